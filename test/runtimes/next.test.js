import { spawn } from 'node:child_process'
import { readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { stripTypeScriptTypes } from 'node:module'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { listenOnLoopback } from '../support/loopback.js'
import { createProject, ROOT, RUNTIMES_DIRECTORY, runCommand } from './support/project.js'

const NEXT = join(RUNTIMES_DIRECTORY, 'node_modules/next/dist/bin/next')

/** An API that counts the requests for each path. The first ones follow that path's script, and the rest succeed. */
function createApi() {
  const counts = {}
  const scripts = {}
  const server = createServer(({ url }, response) => {
    counts[url] = (counts[url] ?? 0) + 1
    const step = scripts[url]?.shift() ?? 200
    if (step === 'hang') return
    if (step === 'reset') return response.destroy()
    if (step === 'stall') return response.write('{')
    response.writeHead(step, { 'X-RateLimit-Remaining': 5000, 'X-RateLimit-Reset': Math.ceil(Date.now() / 1000) + 60 })
    response.end(JSON.stringify({ name: `kettle ${counts[url]}`, count: counts[url] }))
  })
  afterAll(() => server.close().closeAllConnections())
  return { server, counts, scripts }
}

describe.each([false, true])('a Next.js app with cacheComponents: %s', (cacheComponents) => {
  const project = createProject(['next'])
  const { server, counts, scripts } = createApi()
  let app
  let origin

  beforeAll(async () => {
    const cwd = join(project, 'runtimes/next')
    for (const name of ['next', 'react', 'react-dom']) {
      symlinkSync(realpathSync(join(RUNTIMES_DIRECTORY, 'node_modules', name)), join(project, 'node_modules', name))
    }
    // As JavaScript, because Next.js would install TypeScript for a `.ts` file.
    const recipe = readFileSync(join(ROOT, 'examples/recipes/nextjs/api.ts'), 'utf8')
    writeFileSync(join(cwd, 'api.js'), stripTypeScriptTypes(recipe))
    const env = {
      ...process.env,
      NODE_ENV: 'production',
      NEXT_TELEMETRY_DISABLED: '1',
      CACHE_COMPONENTS: String(cacheComponents),
      API_URL: `http://${await listenOnLoopback(server)}`,
    }
    scripts['/products/prerendered'] = [503]
    await runCommand(process.execPath, [NEXT, 'build'], { cwd, env })
    const stdio = ['ignore', 'pipe', 'inherit']
    app = spawn(process.execPath, [NEXT, 'start', '--hostname', '127.0.0.1', '--port', '0'], { cwd, env, stdio })
    for await (const line of createInterface(app.stdout)) {
      origin = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0]
      if (origin) break
    }
  })
  afterAll(() => app?.kill())

  /** The text of each `<output>` on a page. */
  async function visit(path) {
    const html = await (await fetch(origin + path, { signal: AbortSignal.timeout(20_000) })).text()
    return Array.from(html.matchAll(/<output>(.*?)<\/output>/g), ([, text]) => text)
  }

  function callTwice(path, script, init = {}) {
    scripts[path] = script
    // JSON has no Infinity, but reads a number that is too large as one.
    const query = new URLSearchParams({ path, init: JSON.stringify(init).replace('null', '1e999') })
    return visit(`/twice?${query}`)
  }

  test('a page is prerendered at build time, through a 503', async () => {
    expect(await visit('/prerendered')).toEqual(['kettle 2'])
    expect(counts['/products/prerendered']).toBe(2)
  })

  test('no-store keeps a page from being prerendered', async () => {
    expect(counts['/uncached']).toBeUndefined()
    expect([await visit('/uncached'), await visit('/uncached')]).toEqual([['1'], ['2']])
  })

  test('under maxDuration, the cache serves later visits and two components share a request', async () => {
    expect(await visit('/products/plain')).toEqual(['kettle 1', '1', '1'])
    expect(await visit('/products/plain')).toEqual(['kettle 1', '2', '2'])
  })

  test('the response to a retry is cached, until its tag is revalidated', async () => {
    scripts['/products/flaky'] = [503]
    const name = async () => (await visit('/products/flaky'))[0]
    expect([await name(), await name()]).toEqual(['kettle 2', 'kettle 2'])
    await fetch(`${origin}/revalidate`, { method: 'POST' })
    await expect.poll(name).toBe('kettle 3')
  })

  test('a cached POST is sent once', async () => {
    const init = { method: 'POST', body: '{"query":"{ me }"}', cache: 'force-cache' }
    expect([await callTwice('/graphql', [], init), await callTwice('/graphql', [], init)].flat()).toEqual(
      Array(4).fill('1'),
    )
  })

  test.each([
    ['a 503', 503, {}],
    ['a reset', 'reset', {}],
    [
      'a 503, with no header or deadline to tell the retry apart',
      503,
      { retryCountHeader: false, maxDuration: Infinity },
    ],
    ['a timeout', 'hang', { attemptTimeout: 1000 }],
  ])('the retry after %s does not get the memoized failure', async (name, step, forbear) => {
    const outcomes = await callTwice(`/${encodeURIComponent(name)}`, [step], { forbear })
    expect(outcomes).toEqual(Array(2).fill(expect.stringMatching(/^[23]$/)))
  })

  test('the retry of a cached request does not queue behind the attempt that timed out', async () => {
    const init = { cache: 'force-cache', forbear: { attemptTimeout: 1000 } }
    expect(await callTwice('/locked', ['hang'], init)).toEqual(Array(2).fill(expect.stringMatching(/^[23]$/)))
  })

  test.each(['hang', 'stall'])('maxDuration ends a shared request on a %s', async (step) => {
    expect(await callTwice(`/${step}`, [step], { forbear: { maxDuration: 1000 } })).toEqual(
      Array(2).fill('TimeoutError'),
    )
    expect(counts[`/${step}`]).toBe(1)
  })

  test('a call with time left retries a shared request that another has abandoned', async () => {
    scripts['/abandoned'] = ['hang']
    const init = JSON.stringify({ forbear: { maxDuration: 1000 } })
    const outcomes = await visit(`/twice?${new URLSearchParams({ path: '/abandoned', init, second: '{}' })}`)
    expect(outcomes.toSorted()).toEqual(['2', 'TimeoutError'])
  })

  test.each([undefined, 'force-cache'])(
    'requests with different credentials share nothing (cache: %s)',
    async (cache) => {
      const [init, second] = ['one', 'other'].map((user) => JSON.stringify({ cache, headers: { Authorization: user } }))
      const outcomes = await visit(`/twice?${new URLSearchParams({ path: `/private/${cache}`, init, second })}`)
      expect(outcomes.toSorted()).toEqual(['1', '2'])
    },
  )

  test('a failure that is final has its report', async () => {
    expect(await callTwice('/missing', [404])).toEqual(['not-retryable', 'not-retryable'])
    expect(counts['/missing']).toBe(1)
  })
})
