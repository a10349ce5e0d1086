import { createRequire } from 'node:module'
import { join } from 'node:path'
import { expect, test } from 'vitest'

const ROOT = join(import.meta.dirname, '../..')
const { build } = createRequire(join(ROOT, 'bench/'))('esbuild')

/** A string that occurs in only one preset. */
const MARKERS = {
  openai: 'insufficient_quota',
  anthropic: 'spend_limit_reached',
  google: 'retryDelay',
  github: 'secondary rate',
  stripe: 'lock_timeout',
  shopify: 'restoreRate',
  discord: 'retry_after',
  slack: 'fatal_error',
  notion: 'service_overload',
  airtable: 'listRecords',
}

async function bundlePreset(name) {
  const stdin = { contents: `export { ${name} } from 'forbear/presets'`, resolveDir: ROOT }
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, format: 'esm', write: false })
  return outputFiles[0].text
}

test.for([
  ['@0no-co/graphql.web', 'OperationDefinition', ['github', 'shopify']],
  ['eventsource-parser', 'invalid-retry', ['openai', 'anthropic', 'google']],
])('%s is bundled only with the presets that use it', async ([, marker, expectedNames]) => {
  const names = Object.keys(MARKERS)
  const bundles = await Promise.all(names.map(bundlePreset))
  expect(names.filter((_, index) => bundles[index].includes(marker))).toEqual(expectedNames)
})

test.for(Object.keys(MARKERS))('a bundle with %s has no other preset', async (name) => {
  const code = await bundlePreset(name)
  expect(Object.keys(MARKERS).filter((preset) => code.includes(MARKERS[preset]))).toEqual([name])
})
