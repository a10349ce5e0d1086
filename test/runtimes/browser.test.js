import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { createProject } from './support/project.js'
import { bundle, launchChromium } from './support/runtimes.js'

const CLIENT_NAMES = ['fetch', 'ky', 'ofetch', 'axios'].flatMap((name) => [name, `lite/${name}`])
/** Long enough for every tab to get its 401 during the first refresh. */
const TOKEN_LATENCY_MS = 200
const WAIT = { timeout: 20_000, interval: 10 }

const project = createProject(['browser'])
let browser
let script
beforeAll(async () => {
  script = await bundle(project, 'runtimes/browser/page.js', { format: 'iife' })
  browser = await launchChromium()
})
afterAll(() => browser?.close())

/** Starts an API whose refresh token rotates, and opens `tabCount` tabs of one browser profile on it. */
async function openTabs(tabCount) {
  const api = { generation: 0, isRevoked: false, tokenRequestCount: 0, requests: [] }
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request
    const body = await text(request)
    response.setHeader('Cache-Control', 'no-store')
    if (url === '/' && method === 'GET') return response.setHeader('Content-Type', 'text/html').end('<!doctype html>')
    if (url === '/favicon.ico') return response.end()
    api.requests.push(`${method} ${url}`)
    if (url === '/token') {
      api.tokenRequestCount++
      api.isRevoked ||= body !== `${api.generation}`
      const generation = ++api.generation
      await sleep(TOKEN_LATENCY_MS)
      return response.writeHead(api.isRevoked ? 400 : 200).end(`${generation}`)
    }
    if (url === '/redirect' && headers['x-api-key']) return response.writeHead(302, { Location: '/public' }).end()
    const isAuthorized = !api.isRevoked && /^access-[1-9]/.test(headers.authorization)
    response.writeHead(url === '/public' || isAuthorized ? 200 : 401).end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const context = await browser.newContext()
  const uncaughtErrors = []
  context.on('weberror', (error) => uncaughtErrors.push(error.error()))
  onTestFinished(async () => {
    await context.close()
    server.close().closeAllConnections()
    expect(uncaughtErrors).toEqual([])
  })
  const tabs = []
  while (tabs.length < tabCount) {
    const tab = await context.newPage()
    await tab.goto(`http://127.0.0.1:${server.address().port}/`)
    await tab.addScriptTag({ content: script })
    tabs.push(tab)
  }
  return { api, context, tabs }
}

const countLocks = (tab, state) => tab.evaluate(async (state) => (await navigator.locks.query())[state].length, state)

describe.each(CLIENT_NAMES)('%s', (name) => {
  /** Makes five calls with an expired token, and resolves with their statuses. */
  const runExpiredCalls = (tab, { usesStore = true, speed = 1 } = {}) =>
    tab.evaluate(
      async ({ name, usesStore, speed }) => {
        const reauthenticate = { origin: location.origin, refresh, ...(usesStore && { getCredentials }) }
        const call = createClient(name, { reauthenticate, clock: createClock(speed) })
        const calls = [1, 2, 3, 4, 5].map((index) => call(`/data?${index}`, { headers: { Authorization: 'access-0' } }))
        return (await Promise.all(calls)).map(({ status, message }) => status ?? message)
      },
      { name, usesStore, speed },
    )

  /** Starts a refresh that never finishes, in a tab whose timers never fire. */
  async function holdLock(tab) {
    await tab.evaluate((name) => {
      const reauthenticate = { origin: location.origin, refresh: () => new Promise(() => {}) }
      createClient(name, { reauthenticate, clock: createClock(0) })('/data')
    }, name)
    await vi.waitFor(async () => expect(await countLocks(tab, 'held')).toBe(1), WAIT)
  }

  describe('tabs', () => {
    test.for([
      ['share one refresh through `getCredentials`', true, 1],
      ['refresh in turn without `getCredentials`', false, 3],
    ])('three tabs %s', async ([, usesStore, tokenRequestCount]) => {
      const { api, tabs } = await openTabs(3)
      const statuses = await Promise.all(tabs.map((tab) => runExpiredCalls(tab, { usesStore })))
      expect(api).toMatchObject({ isRevoked: false, tokenRequestCount })
      expect(statuses.flat()).toEqual(Array(15).fill(200))
    })

    test('a tab that closes releases the lock', async () => {
      const { tabs } = await openTabs(2)
      await holdLock(tabs[0])
      const pending = runExpiredCalls(tabs[1])
      await vi.waitFor(async () => expect(await countLocks(tabs[1], 'pending')).toBe(1), WAIT)
      await tabs[0].close()
      expect(await pending).toEqual(Array(5).fill(200))
    })

    test('a frozen tab loses the lock after the timeout, to one tab at a time', async () => {
      const { api, tabs } = await openTabs(3)
      await holdLock(tabs[0])
      const statuses = await Promise.all(tabs.slice(1).map((tab) => runExpiredCalls(tab, { speed: 15 })))
      expect(api).toMatchObject({ isRevoked: false, tokenRequestCount: 1 })
      expect(statuses.flat()).toEqual(Array(10).fill(200))
    })
  })

  test('a redirect that could leak a refreshed header fails with an error that names it', async () => {
    const { api, tabs } = await openTabs(1)
    const { message, info } = await tabs[0].evaluate((name) => {
      const reauthenticate = { origin: location.origin, refresh: () => ({ 'X-API-Key': 'secret' }) }
      return createClient(name, { reauthenticate })('/redirect')
    }, name)
    expect(message).toMatch(/hides its Location, so x-api-key could reach another origin/)
    expect([info.reason, api.requests]).toEqual(['not-retryable', ['GET /redirect', 'GET /redirect']])
  })

  describe('waitForOnline', () => {
    test('holds a read and a write without using a retry, and sends them on the `online` event', async () => {
      const { api, context, tabs } = await openTabs(1)
      await context.setOffline(true)
      await tabs[0].waitForFunction(() => !navigator.onLine)
      // With no timers, only the event can release the calls.
      await tabs[0].evaluate((name) => {
        const call = createClient(name, { use: [waitForOnline()], retries: 0, clock: createClock(0) })
        globalThis.results = Promise.all([call('/public'), call('/public', { method: 'POST', body: 'note' })])
      }, name)
      await sleep(100)
      await context.setOffline(false)
      expect((await tabs[0].evaluate(() => results)).map(({ status }) => status)).toEqual([200, 200])
      expect(api.requests.sort()).toEqual(['GET /public', 'POST /public'])
    })

    test('ends a held write at its deadline or abort, as never sent', async () => {
      const { api, context, tabs } = await openTabs(1)
      await context.setOffline(true)
      await tabs[0].waitForFunction(() => !navigator.onLine)
      const reports = await tabs[0].evaluate(async (name) => {
        const reports = []
        const options = { use: [waitForOnline()], onGiveUp: (info) => reports.push(info) }
        await createClient(name, { ...options, maxDuration: 50 })('/public', { method: 'POST' })
        await createClient(name, options)('/public', { method: 'POST', signal: AbortSignal.timeout(50) })
        return reports
      }, name)
      const neverSent = { attempts: [], mayHaveActed: false }
      expect(reports).toMatchObject([
        { reason: 'deadline', ...neverSent },
        { reason: 'aborted', ...neverSent },
      ])
      expect(api.requests).toEqual([])
    })

    test('sends after one probe if `navigator.onLine` is wrong', async () => {
      const { api, tabs } = await openTabs(1)
      await tabs[0].evaluate(async (name) => {
        Object.defineProperty(navigator, 'onLine', { value: false })
        const call = createClient(name, { use: [waitForOnline()], clock: createClock(2) })
        await call('/public', { method: 'POST' })
        await call('/public')
      }, name)
      expect(api.requests).toEqual(['HEAD /', 'POST /public', 'GET /public'])
    })
  })
})
