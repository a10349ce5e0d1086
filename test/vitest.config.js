import { availableParallelism } from 'node:os'
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const resolveSource = (path) => fileURLToPath(new URL(`../packages/${path}.ts`, import.meta.url))

const resolveBuild = (path) => fileURLToPath(new URL(`../dist/${path}.mjs`, import.meta.url))

/** The build renames properties, so the tests run on it. Only coverage needs the source. */
const IS_ON_SOURCE = process.argv.includes('--coverage')

/** Unit tests import source files, and these are their imports. */
const INTERNAL_ALIASES = [
  [/^@forbear\/core$/, resolveSource('core/src/index')],
  [/^@forbear\/core\/(\w+)$/, resolveSource('core/src/$1')],
]

const SOURCE_ALIASES = [
  [/^forbear$/, resolveSource('core/src/index')],
  [/^forbear\/(adapter|testing)$/, resolveSource('core/src/$1')],
  [/^forbear\/lite\/(\w+)$/, resolveSource('$1/src/lite')],
  [/^forbear\/(\w+)$/, resolveSource('$1/src/index')],
]

/** `isLite` gives the tests the lite entries in place of the full ones. */
function createProject({ isLite = false, exclude = [], ...test }) {
  const aliases = [
    ...INTERNAL_ALIASES,
    ...(isLite ? [[/^forbear\/(axios|ky|ofetch|fetch)$/, resolveBuild('lite/$1')]] : []),
    ...(IS_ON_SOURCE ? SOURCE_ALIASES : []),
  ]
  return {
    resolve: { alias: aliases.map(([find, replacement]) => ({ find, replacement })) },
    test: {
      exclude: ['**/node_modules/**', 'runtimes/**', ...exclude],
      tags: [{ name: 'full', description: 'Needs a feature that the lite entries lack.', skip: isLite }],
      // A zone with an odd offset and daylight saving time, so that a date parsed as local time fails a test.
      env: { TZ: 'Australia/Lord_Howe' },
      execArgv: ['--expose-gc'],
      server: { deps: { external: [/\/dist\//] } },
      testTimeout: 20_000,
      ...test,
    },
  }
}

const SLOW_FILES = ['**/*.slow.test.js']

export default defineConfig({
  test: {
    projects: [
      createProject({ name: 'default', include: ['**/*.test.js'], exclude: SLOW_FILES }),
      createProject({ name: 'slow', include: SLOW_FILES, testTimeout: 120_000, hookTimeout: 120_000 }),
      createProject({ name: 'lite', include: ['conformance/*.test.js'], exclude: SLOW_FILES, isLite: true }),
    ],
    reporters: ['minimal'],
    // The default leaves a core idle. One worker more than there are cores fills the time spent on sockets and timers.
    maxWorkers: availableParallelism() + 1,
    coverage: {
      allowExternal: true,
      include: [resolveSource('*/src/**/*')],
      reporter: ['text-summary', 'html'],
      reportsDirectory: '../coverage',
    },
  },
})
