import { parseSync } from 'oxc-parser'
import type { TsdownPlugin } from 'tsdown'

/**
 * Turns top-level function declarations into arrow functions, which an application's minifier merges into one
 * declaration. They must be hoisted already, and none may be called with `new`.
 */
export function useArrowFunctions(): TsdownPlugin {
  return {
    name: 'use-arrow-functions',
    renderChunk(source, { fileName }) {
      if (!fileName.endsWith('.mjs')) return null
      let code = source
      for (const node of parseSync(fileName, source).program.body.toReversed()) {
        if (node.type !== 'FunctionDeclaration' || node.generator || !node.id || !node.body) continue
        const body = source.slice(node.body.start, node.end)
        if (/\b(?:this|arguments)\b/.test(body)) continue
        const head = `var ${node.id.name} = ${node.async ? 'async ' : ''}${source.slice(node.id.end, node.body.start)}`
        code = `${code.slice(0, node.start)}${head}=> ${body};${code.slice(node.end)}`
      }
      // No line moves, so the source map stays valid.
      return { code, map: null }
    },
  }
}
