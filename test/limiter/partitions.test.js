import { bucket } from '@forbear/harness/servers.js'
import { expect, test } from 'vitest'
import { createSimulatedClient, getLastEndTime, getMaxDuration, getStatuses, getSuccesses } from './simulated-client.js'

const THROTTLED = { status: 429, retryAfter: 1 }
const OK = { status: 200 }
const slowLimit = () => bucket({ rate: 4, burst: 4, retryAfter: 1 })
const post = (fields) => ({ method: 'POST', body: JSON.stringify(fields) })
const isThrottled = (url, init) => /throttled|\/7\//.test(url + init?.body + [...new Headers(init?.headers)])

// Each gives the path and the options of a call, for `throttled` or `healthy`.
const NEIGHBORS = {
  route: (who) => [`/${who}`],
  origin: (who) => [`https://${who}.test/items`],
  token: (who) => ['/items', { headers: { Authorization: `Bearer ${who}` } }],
  cookie: (who) => ['/items', { headers: { Cookie: `session=${who}` } }],
  'key header': (who) => ['/items', { headers: { 'X-Shopify-Access-Token': who } }],
  'key in the query': (who) => [`/items?key=${who}`],
  channel: (who) => [`/channels/${who === 'throttled' ? 7 : 8}/messages`],
  model: (who) => ['/chat', post({ model: who })],
}

test.each([...Object.entries(NEIGHBORS), ['field that only the responses show', (who) => ['/chat', post({ who })]]])(
  'calls that arrive beside a throttled %s are not held up',
  async (_, request) => {
    const limiter = slowLimit()
    const api = createSimulatedClient((now, url, init) => (isThrottled(url, init) ? limiter(now) : OK))
    const [[throttledPath, throttledInit], [healthyPath, healthyInit]] = [request('throttled'), request('healthy')]
    const [throttled, healthy] = await api.run(
      api.runBatch(120, () => throttledPath, throttledInit),
      api.runAfter(1000, () => api.runSteady(150, 70, () => healthyPath, healthyInit)),
    )
    expect(getStatuses([...throttled, ...healthy])).toEqual([200])
    expect(getMaxDuration(healthy)).toBeLessThan(200)
  },
)

test.each(Object.entries(NEIGHBORS))('a batch is not held up by its one throttled %s', async (_, request) => {
  const limiter = slowLimit()
  const api = createSimulatedClient((now, url, init) => (isThrottled(url, init) ? limiter(now) : OK))
  const of = (n) => request(n % 3 ? 'healthy' : 'throttled')
  const results = await api.run(
    api.runBatch(
      300,
      (n) => of(n)[0],
      (n) => of(n)[1],
    ),
  )
  expect(getStatuses(results)).toEqual([200])
  expect(getLastEndTime(results.filter((_, n) => n % 3))).toBeLessThan(1500)
})

test('a second route with a faster limit of its own runs at its own pace', async () => {
  const [slow, fast] = [slowLimit(), bucket({ rate: 60, burst: 10, retryAfter: 1 })]
  const api = createSimulatedClient((now, url) => (url.includes('slow') ? slow : fast)(now))
  const results = await api.run(api.runBatch(100, '/slow'), api.runBatch(400, '/fast'))
  expect(getStatuses(results.flat())).toEqual([200])
  expect(getLastEndTime(results[1])).toBeLessThan(9000)
})

test.each([undefined, 4])(
  'ids that are always rejected hold up no other call, and fail soon after maxWait (Retry-After: %s)',
  async (retryAfter) => {
    const api = createSimulatedClient((_, url) => (url.endsWith('3') ? { status: 429, retryAfter } : OK))
    const results = await api.run(api.runBatch(600, (n) => `/items/${n}`))
    expect(getSuccesses(results)).toHaveLength(540)
    expect(getLastEndTime(getSuccesses(results))).toBeLessThan(500)
    expect(getLastEndTime(results)).toBeLessThan(80_000)
  },
)

test.each([THROTTLED, { status: 429 }, { status: 503 }])(
  'five calls that meet %o retry about as with no limiter',
  async (failure) => {
    const timeline = async (gate) => {
      const api = createSimulatedClient(() => failure, { gate })
      await api.run(api.runBatch(5, '/items'))
      return api.getSendTimes()
    }
    const [gated, alone] = [await timeline(true), await timeline(false)]
    expect(gated).toHaveLength(alone.length)
    expect(gated.filter((at, n) => Math.abs(at - alone[n]) > 250)).toEqual([])
  },
)

test('gate.bucket keeps apart what the default cannot tell', async () => {
  const limiter = slowLimit()
  const api = createSimulatedClient((now, url, init) => (isThrottled(url, init) ? limiter(now) : OK), {
    gate: { bucket: ({ body }) => body },
  })
  const [, healthy] = await api.run(
    api.runBatch(100, '/chat', post('throttled')),
    api.runBatch(100, '/chat', post('healthy')),
  )
  expect(getLastEndTime(healthy)).toBeLessThan(300)
})

test('a gate.key that throws ends a failed call with its error, and leaves a healthy call alone', async () => {
  const problem = new Error('no tenant')
  const key = () => {
    throw problem
  }
  const api = createSimulatedClient((_, url) => ({ status: url.includes('fine') ? 200 : 503 }), { gate: { key } })
  const [failed, healthy] = await api.run(api.call('/bad'), api.call('/fine'))
  expect([failed.outcome, failed.info.reason, healthy.status]).toEqual([problem, 'hook-failed', 200])
})
