import { minify } from 'terser'
import type { TsdownPlugin } from 'tsdown'

/**
 * Inlines the constants and variables that have one use, which esbuild would keep in an application's bundle, and
 * hoists functions, so that the declarations between them merge.
 */
export function inlineConstants(): TsdownPlugin {
  return {
    name: 'inline-constants',
    async renderChunk(source, { fileName }) {
      if (!fileName.endsWith('.mjs')) return null
      const { code = source, map } = await minify(source, {
        module: true,
        mangle: false,
        compress: {
          defaults: false,
          evaluate: true,
          reduce_vars: true,
          collapse_vars: true,
          unused: true,
          hoist_funs: true,
          if_return: true,
          conditionals: true,
          comparisons: true,
          passes: 2,
        },
        format: { beautify: true, comments: 'all', preserve_annotations: true },
        sourceMap: true,
      })
      return { code, map: map as string }
    },
  }
}
