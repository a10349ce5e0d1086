import type { TsdownPlugin } from 'tsdown'

/**
 * Moves the imports of the `lastChunks` to the end of each chunk's imports, in that order, which is then their order in
 * an application's bundle. No module has a side effect, so any order is correct.
 */
export function orderImports(lastChunks: readonly string[]): TsdownPlugin {
  const pattern = /^import .* from "\.\.?\/.*";$/gm
  const getRank = (line: string): number => lastChunks.findIndex((name) => line.includes(`/${name}-`))
  return {
    name: 'order-imports',
    renderChunk(source) {
      const imports = (source.match(pattern) ?? []).toSorted((left, right) => getRank(left) - getRank(right))
      // No other line moves, so the source map stays valid.
      return { code: source.replace(pattern, () => imports.shift() as string), map: null }
    },
  }
}
