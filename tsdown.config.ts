import { readFileSync } from 'node:fs'
import { defineConfig, type UserConfig } from 'tsdown'
import { inlineConstants } from './scripts/inline-constants.ts'
import { orderImports } from './scripts/order-imports.ts'
import { shortenProperties } from './scripts/shorten-properties.ts'
import { useArrowFunctions } from './scripts/use-arrow-functions.ts'

const ADAPTERS = ['axios', 'ky', 'ofetch', 'fetch']
/** These clients have a separate CommonJS build, with its own error classes and types. */
const COMMONJS_ADAPTERS = ['axios', 'ofetch']
const PACKAGES = [...ADAPTERS, 'presets', 'redis', 'opentelemetry']
const RUNTIME_ENTRIES = ['default', 'bundled', 'server', 'browser'].map((name) => `runtime/${name}`)
const CORE_ENTRIES = ['index', 'adapter', 'internal', 'testing', ...RUNTIME_ENTRIES]

const coreEntries = Object.fromEntries(CORE_ENTRIES.map((name) => [name, `packages/core/src/${name}.ts`]))
const packageEntry = (name: string): string => `packages/${name}/src/index.ts`
const liteEntry = (name: string): string => `packages/${name}/src/lite.ts`

/** The presets' parsers are bundled, so that the package has no dependencies. */
const BUNDLED_LIBRARIES = [
  { name: 'graphql-parser', test: /graphql\.web/, licensePath: '@0no-co/graphql.web/LICENSE.md' },
  { name: 'event-stream-parser', test: /eventsource-parser/, licensePath: 'eventsource-parser/LICENSE' },
]

/**
 * A chunk takes its matches and those of their imports that no earlier chunk has. Related code then stays together in a
 * user's bundle, where gzip finds repetition only within 32 kB.
 */
const FEATURE_CHUNKS = [
  {
    name: 'body',
    test: /core.src.(body.(?!stream-error)[\w-]+|http.(manual-redirect|error-chain|headers|origin)|pipeline.fetch-init)\.ts$/,
  },
  { name: 'identity', test: /core.src.auth.identity\.ts$/ },
  { name: 'pipeline', test: /core.src.lite-retrier\.ts$/ },
  { name: 'auth', test: /core.src.middleware.reauthenticate\.ts$/ },
  { name: 'limiter', test: /core.src.middleware.rate-limit\.ts$/ },
]

/** These have the least text in common with an adapter, so they do not go between it and the pipeline. */
const LAST_CHUNKS = ['auth', 'limiter', 'full-schema', 'adapter']

function getLicenseBanner({ name }: { name: string }): string {
  const licensePath = BUNDLED_LIBRARIES.find((library) => library.name === name)?.licensePath
  if (!licensePath) return ''
  return `/* ${licensePath}\n\n${readFileSync(new URL(`node_modules/${licensePath}`, import.meta.url))}*/`
}

const common: UserConfig = {
  format: 'esm',
  platform: 'neutral',
  target: 'esnext',
  fixedExtension: true,
  dts: { sourcemap: false },
  sourcemap: true,
  checks: { bundlerTimings: false },
  plugins: [orderImports(LAST_CHUNKS), inlineConstants(), shortenProperties(), useArrowFunctions()],
  deps: { neverBundle: [/^node:/, /^#/] },
  // Bundlers drop a whole file more surely than a part of one, and `parseRetryAfter` is often imported alone.
  outputOptions: {
    codeSplitting: {
      groups: [
        { name: 'retry-after', test: /http.(retry-after|http-date|header-values)\.ts$/ },
        ...FEATURE_CHUNKS,
        ...BUNDLED_LIBRARIES.map(({ name, test }) => ({ name, test })),
      ],
    },
    paths: { '#runtime': './runtime/default.mjs' },
    postBanner: getLicenseBanner,
  },
}

export default defineConfig([
  {
    ...common,
    name: 'forbear',
    entry: {
      ...coreEntries,
      ...Object.fromEntries(PACKAGES.map((name) => [name, packageEntry(name)])),
      ...Object.fromEntries(ADAPTERS.map((name) => [`lite/${name}`, liteEntry(name)])),
    },
  },
  // The CommonJS adapters require the ESM core, so that a program has one copy of it.
  {
    ...common,
    name: 'forbear',
    format: 'cjs',
    clean: false,
    entry: Object.fromEntries(
      COMMONJS_ADAPTERS.flatMap((name) => [
        [name, packageEntry(name)],
        [`lite-${name}`, liteEntry(name)],
      ]),
    ),
    deps: { neverBundle: [/^@forbear\/core/] },
    outputOptions: {
      paths: (id) => id.replace(/^@forbear\/core(?:\/(\w+))?$/, (_, name = 'index') => `./${name}.mjs`),
    },
  },
  {
    ...common,
    name: '@forbear/core',
    entry: coreEntries,
    outDir: 'packages/core/dist',
  },
  ...PACKAGES.map((name) => ({
    ...common,
    name: `@forbear/${name}`,
    ...(COMMONJS_ADAPTERS.includes(name) && { format: ['esm', 'cjs'] as const }),
    entry: { index: packageEntry(name), ...(ADAPTERS.includes(name) && { lite: liteEntry(name) }) },
    outDir: `packages/${name}/dist`,
    deps: { neverBundle: [/^@forbear\/core/, /^node:/] },
  })),
])
