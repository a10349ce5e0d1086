import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { stripVTControlCharacters } from 'node:util'
import { startRedis } from '@forbear/harness/redis-servers.js'
import { build } from 'esbuild'
import { beforeAll, describe, expect, test } from 'vitest'
import { createTempDirectory, ROOT, RUNTIMES_DIRECTORY, resolveBinary, runCommand } from './support/project.js'

const SCOPED = ['core', 'axios', 'ky', 'ofetch', 'fetch', 'presets', 'redis', 'opentelemetry']
const EXPECTED_OUTPUT = {
  ...Object.fromEntries(['axios', 'ky', 'ofetch', 'fetch', 'preset', 'redis'].map((name) => [name, [503, 200]])),
  mirrors: [true, false],
  shared: true,
  retry: 2,
  sameAxios: true,
}

const { devDependencies } = JSON.parse(readFileSync(join(ROOT, 'test/package.json'), 'utf8'))
const PEERS = ['axios', 'ky', 'ofetch', 'ioredis', 'redis', '@opentelemetry/api'].map(
  (name) => `${name}@${devDependencies[name]}`,
)
// ofetch's own declarations import these without depending on them.
const OFETCH_TYPES = ['undici@8', '@types/node@26']

/** A user's machine: none of this checkout's tools. */
const USER_PATH = process.env.PATH.split(delimiter).filter((path) => !path.includes('node_modules'))
const runAsUser = (cwd) => ({ cwd, env: { ...process.env, PATH: USER_PATH.join(delimiter), REDIS_PORT: redis.port } })

let redis
beforeAll(async () => {
  redis = await startRedis()
  return () => redis[Symbol.asyncDispose]()
})

const packs = createTempDirectory()
const getTarballPath = (name) => join(packs, `${name}.tgz`)
beforeAll(async () => {
  await runCommand('pnpm', ['pack', '--out', getTarballPath('forbear')], { cwd: ROOT })
  for (const name of SCOPED)
    await runCommand('pnpm', ['pack', '--out', getTarballPath(name)], { cwd: join(ROOT, 'packages', name) })
})

describe.each(['forbear', ...SCOPED])('the tarball of %s', (name) => {
  test('passes publint', async () => {
    const output = await runCommand(resolveBinary('publint'), ['run', getTarballPath(name), '--strict'])
    // The core's `browser` field is deliberate: a page with no bundler cannot resolve the `imports` that publint suggests.
    const expected = ['forbear', 'core'].includes(name) ? /^1\. pkg\.browser with an object value/ : /^All good/
    expect(stripVTControlCharacters(output).match(/^(?:\d+\. |All good).*/gm)).toEqual([
      expect.stringMatching(expected),
    ])
  })

  test('passes attw', async () => {
    // It exits with an error for any problem in the profile. It also prints those outside it, such as `require` of an ES module.
    const args = [getTarballPath(name), '--no-definitely-typed', '--profile', 'esm-only']
    expect(await runCommand(resolveBinary('attw'), args)).toContain('node16 (from ESM)')
  })

  test('carries the licence', async () => {
    expect(await runCommand('tar', ['-tzf', getTarballPath(name)])).toContain('package/LICENSE')
  })
})

const toScopedNames = (source) =>
  source
    .replaceAll(/'forbear\/(axios|ky|ofetch|fetch|presets|redis|opentelemetry)'/g, "'@forbear/$1'")
    .replaceAll(/'forbear(?=['/])/g, "'@forbear/core")

describe.each([
  ['the root tarball', [getTarballPath('forbear')], String],
  ['the scoped tarballs', SCOPED.map(getTarballPath), toScopedNames],
  ['the git URL', [`git+${pathToFileURL(ROOT)}`], String],
])('a project that installs %s', (_, specs, rename) => {
  const project = createTempDirectory()
  const output = async (file) => JSON.parse(await runCommand(process.execPath, [file], runAsUser(project)))
  beforeAll(async () => {
    writeFileSync(join(project, 'package.json'), '{}')
    for (const file of readdirSync(join(RUNTIMES_DIRECTORY, 'consumer'))) {
      writeFileSync(join(project, file), rename(readFileSync(join(RUNTIMES_DIRECTORY, 'consumer', file), 'utf8')))
    }
    for (const extension of ['mts', 'cts']) copyFileSync(join(project, 'types.ts'), join(project, `types.${extension}`))
    await runCommand(
      'npm',
      ['install', '--no-audit', '--no-fund', '--prefer-offline', ...specs, ...PEERS, ...OFETCH_TYPES],
      runAsUser(project),
    )
  })

  test.each(['main.mjs', 'main.cjs', 'mixed.mjs'])('retries from %s', async (file) => {
    expect(await output(file)).toEqual(EXPECTED_OUTPUT)
  })

  // Node can require an ES module, so this is the one reason for the CommonJS build.
  test("beside CommonJS axios, the ES module build loads a second axios, whose errors are not the user's", async () => {
    expect(await output('two-copies.mjs')).toEqual({ ...EXPECTED_OUTPUT, sameAxios: false })
  })

  test.each(['main.mjs', 'main.cjs'])('retries from a minified bundle of %s', async (file) => {
    const outfile = join(project, 'bundle.cjs')
    await build({ entryPoints: [join(project, file)], outfile, bundle: true, minify: true, platform: 'node' })
    expect(await output(outfile)).toEqual(EXPECTED_OUTPUT)
  })

  test.each([
    ['types.mts', 'nodenext'],
    ['types.cts', 'nodenext'],
    ['types.ts', 'preserve'],
  ])('type-checks %s with module %s, our declarations included', async (file, module) => {
    const strict = ['--strict', '--exactOptionalPropertyTypes', '--skipLibCheck', 'false']
    const args = [file, '--noEmit', '--module', module, '--target', 'esnext', ...strict]
    expect(await runCommand(join(ROOT, 'node_modules/.bin/tsc'), args, { cwd: project })).toBe('')
  })

  test('has no `any` in our declarations', () => {
    const declarations = ['forbear', '@forbear']
      .map((name) => join(project, 'node_modules', name))
      .filter(existsSync)
      .flatMap((directory) => readdirSync(directory, { recursive: true }).map((file) => join(directory, file)))
      .filter((file) => /\.d\.[cm]ts$/.test(file))
    const code = (file) => readFileSync(file, 'utf8').replaceAll(/\/\*.*?\*\//gs, '')
    expect(declarations.length).toBeGreaterThan(0)
    expect(declarations.filter((file) => /\bany\b/.test(code(file)))).toEqual([])
  })
})

test('with no peer installed, what needs none loads, and nothing else is installed', async () => {
  await runCommand(
    'npm',
    ['install', '--no-audit', '--no-fund', '--prefix', packs, getTarballPath('forbear')],
    runAsUser(packs),
  )
  const script = "['', '/fetch', '/presets', '/redis'].every((path) => Object.keys(require('forbear' + path)).length)"
  expect(await runCommand(process.execPath, ['--print', script], runAsUser(packs))).toBe('true\n')
  expect(readdirSync(join(packs, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['forbear'])
})
