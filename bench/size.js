// Usage: size.js [--check]. Measures each import as a bundler would, and fails if one is over its limit.
// Without `--check`, it rewrites the published tables.
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'
import { markdownTable, publish } from './support/publish.js'

const ROOT = join(import.meta.dirname, '..')

/** An import, its entry point, and its limit in gzipped bytes, which is set just above its size to stop growth. */
const IMPORTS = [
  ['parseRetryAfter', 'forbear', 1000],
  ['retry', 'forbear', 13_500],
  ['retryFetch', 'forbear/lite/fetch', 16_300],
  ['retryInterceptor', 'forbear/lite/axios', 18_300],
  ['withRetry', 'forbear/lite/ky', 18_800],
  ['retryOptions', 'forbear/lite/ofetch', 18_100],
  ['retryFetch', 'forbear/fetch', 34_400],
  ['retryInterceptor', 'forbear/axios', 36_700],
  ['retryHooks', 'forbear/ky', 36_300],
  ['withRetry', 'forbear/ky', 36_900],
  ['retryOptions', 'forbear/ofetch', 36_100],
]

/** Imports that are measured by what they add to `forbear/lite/fetch`. */
const EXTENSIONS = [
  ['limitRate', 'forbear'],
  ['refreshCredentials', 'forbear'],
  ['waitForOnline', 'forbear'],
  ['logEvents', 'forbear'],
  ['resume', 'forbear'],
  ['mirrors', 'forbear'],
  ['createCampaign', 'forbear'],
  ['openai', 'forbear/presets'],
  ['graphql', 'forbear/presets'],
]

/** A source file counts toward the first part whose pattern matches its path. */
const PARTS = [
  ['Idempotency keys', /idempoten|multipart|uuid|parameters/],
  ['Wait and quota headers', /http\/(server-hint|header-values|rate-limit|structured|http-date)|requested-time/],
  ['Connection errors', /connection-failure|error-chain|runtime/],
  ['Replaying request bodies, and the deadline on response bodies', /\/body\//],
  ['Option checks', /\/policy\/|option-rule|lite-retrier/],
  ['Reports and their messages', /report|stop-reason|attempt-log/],
  ['Timers, budgets and signals', /\/(time|signal)\//],
  ['The pipeline, retry decisions and hooks', /\/core\//],
  ['The adapter', /./],
]

async function bundle(contents, options) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    minify: true,
    format: 'esm',
    external: ['axios', 'ky', 'ofetch'],
    write: false,
    ...options,
    metafile: true,
  })
  const [{ inputs, bytes }] = Object.values(metafile.outputs)
  return { inputs, bytes, gzippedBytes: gzipSync(outputFiles[0].contents, { level: 9 }).length }
}

const formatKilobytes = (bytes) => (bytes / 1000).toFixed(1)

async function createImportTable() {
  const rows = []
  for (const [name, entry, limit] of IMPORTS) {
    const source = `export { ${name} } from '${entry}'`
    const { gzippedBytes } = await bundle(source)
    const server = await bundle(source, { platform: 'node' })
    rows.push([`\`${name}\` from \`${entry}\``, formatKilobytes(gzippedBytes), formatKilobytes(server.gzippedBytes)])
    if (gzippedBytes > limit) {
      console.error(`${name} from ${entry} is ${gzippedBytes - limit} bytes over its limit of ${limit}`)
      process.exitCode = 1
    }
  }
  const lite = "export { retryFetch } from 'forbear/lite/fetch'"
  const baseline = await bundle(lite)
  for (const [name, entry] of EXTENSIONS) {
    const { gzippedBytes } = await bundle(`${lite}; export { ${name} } from '${entry}'`)
    rows.push([
      `\`${name}\`, beside \`forbear/lite/fetch\``,
      `+${formatKilobytes(gzippedBytes - baseline.gzippedBytes)}`,
      '',
    ])
  }
  return markdownTable(['Import', 'kB in a page', 'kB on a server'], rows)
}

// From the source, because the build has merged the files.
async function createPartTable() {
  const { inputs, bytes, gzippedBytes } = await bundle("export { retryFetch } from './packages/fetch/src/lite.ts'", {
    alias: { '#runtime': './packages/core/src/runtime/browser.ts' },
  })
  const pathsByPart = Map.groupBy(Object.keys(inputs), (path) => PARTS.find(([, pattern]) => pattern.test(path))[0])
  const rows = PARTS.map(([part]) => {
    const minifiedBytes = pathsByPart.get(part).reduce((sum, path) => sum + inputs[path].bytesInOutput, 0)
    return [part, formatKilobytes((gzippedBytes * minifiedBytes) / bytes)]
  })
  return markdownTable(['Part of `forbear/lite/fetch`', 'kB'], rows)
}

const tables = `${await createImportTable()}\n\n${await createPartTable()}`
console.log(tables)
if (!process.argv.includes('--check')) publish('size', tables)
