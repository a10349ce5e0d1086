import { bucket, seeded, slidingWindow, slots, slowly } from '@forbear/harness/servers.js'
import { createServiceTime } from '@forbear/harness/sweep/sampler.js'
import { retryFetch } from 'forbear/fetch'
import { describe, expect, test } from 'vitest'
import { createSimulatedClient, failFirstAttempts, getLastEndTime, getStatuses } from './simulated-client.js'

const healthy = () => ({ status: 200 })
const withRate = (rate, policy) => ({ ...policy, gate: { rate } })

/** A client whose request number `n` takes `delay(n)` ms longer to reach the server. */
function createDelayedClient(delay, serve, policy) {
  let sent = 0
  const api = createSimulatedClient(serve, {
    ...policy,
    fetch: (...request) => api.runAfter(delay(sent++), () => api.fetch(...request)),
  })
  return api
}

describe('rate', () => {
  const random = seeded(1)

  test.each([
    ['no delay', () => 0],
    ['a handshake before the first requests', (n) => (n < 20 ? 700 : 0)],
    ['random delays', () => 900 * random()],
    ['a sudden delay', (n) => (n > 100 && n < 110 ? 800 : 100)],
    ['long delays', () => 2000 + 500 * random()],
  ])('is never exceeded as the server sees it, with %s', async (_, delay) => {
    const api = createDelayedClient(
      delay,
      slidingWindow({ quota: 20, seconds: 1 }),
      withRate({ limit: 20, interval: 1000 }),
    )
    await api.run(api.runBatch(200, '/items'))
    expect(api.getSendTimes()).toHaveLength(200)
  })

  test('with a burst is spread evenly, also after a handshake', async () => {
    const policy = withRate({ limit: 50, interval: 1000, burst: 10 })
    const api = createDelayedClient((n) => (n < 10 ? 200 : 0), bucket({ rate: 50, burst: 11 }), policy)
    expect(getLastEndTime(await api.run(api.runBatch(300, '/items')))).toBeLessThan(6400)
    expect(api.getSendTimes()).toHaveLength(300)
  })

  test('with a burst leaves room for first requests that arrive unevenly', async () => {
    const policy = withRate({ limit: 50, interval: 1000, burst: 10 })
    const api = createDelayedClient((n) => (n > 0 && n < 10 ? 80 : 0), bucket({ rate: 50, burst: 10 }), policy)
    await api.run(api.runBatch(300, '/items'))
    expect(api.getSendTimes()).toHaveLength(300)
  })

  test('is kept up although responses take many intervals', async () => {
    const api = createSimulatedClient(
      slowly(5000, slidingWindow({ quota: 20, seconds: 1 })),
      withRate({ limit: 20, interval: 1000 }),
    )
    expect(getLastEndTime(await api.run(api.runBatch(600, '/items')))).toBeLessThan(44_000)
    expect(api.getSendTimes()).toHaveLength(600)
  })

  test('counts retries', async () => {
    const api = createSimulatedClient(failFirstAttempts({ status: 500 }), withRate({ limit: 5, interval: 1000 }))
    expect(getStatuses(await api.run(api.runBatch(30, '/items')))).toEqual([200])
    expect(api.getSendTimes().filter((at, n, all) => at < all[n - 5] + 1000)).toEqual([])
  })

  test('may be a list, and an expensive call is not starved by cheap ones', async () => {
    const cost = ({ body }) => Number(body)
    const rates = [
      { limit: 50, interval: 1000 },
      { limit: 100, interval: 1000, cost },
    ]
    const api = createSimulatedClient(slidingWindow({ quota: 100, seconds: 1, cost }), withRate(rates))
    const put = (body) => ({ method: 'PUT', body })
    const [, expensive] = await api.run(
      api.runSteady(200, 40, '/cheap', put('5')),
      api.runAfter(500, () => api.call('/expensive', put('90'))),
    )
    expect(expensive.at).toBeLessThan(2000)
    expect(api.getSendTimes()).toHaveLength(201)
  })

  test('does not hold a request that costs nothing', async () => {
    const api = createSimulatedClient(
      healthy,
      withRate({ limit: 1, interval: 10_000, cost: ({ method }) => +(method === 'POST') }),
    )
    await api.run(api.runBatch(3, '/write', { method: 'POST' }), api.call('/read'))
    expect(api.getSendTimes('read')).toEqual([0])
  })

  test('that is too high has the true one learned beneath it', async () => {
    const api = createSimulatedClient(bucket({ rate: 10, burst: 5 }), withRate({ limit: 40, interval: 1000 }))
    expect(getStatuses(await api.run(api.runBatch(400, '/items')))).toEqual([200])
    expect(api.getSendTimes().length).toBeLessThan(480)
  })

  test('holds for each credential by itself, however many there are', async () => {
    const api = createSimulatedClient(healthy, withRate({ limit: 1, interval: 30_000 }))
    await api.run(api.runBatch(3000, '/items', (n) => ({ headers: { Authorization: `user ${n % 1500}` } })))
    expect(api.getSendTimes().filter((at) => at < 30_000)).toHaveLength(1500)
  })

  test.each(['Api', 'Subscription', 'Auth', 'Access', 'App', 'Application', 'Client', 'License', 'Secret'])(
    'holds for each value of X-%s-Key by itself',
    async (name) => {
      const api = createSimulatedClient(healthy, withRate({ limit: 1, interval: 30_000 }))
      await api.run(api.runBatch(4, '/items', (n) => ({ headers: { [`X-${name}-Key`]: `user ${n % 2}` } })))
      expect(api.getSendTimes().filter((at) => at < 30_000)).toHaveLength(2)
    },
  )

  test.each([101, -1, Number.NaN, '1'])('fails a call that costs %s, by name, and sends nothing', async (cost) => {
    const api = createSimulatedClient(healthy, withRate({ limit: 100, interval: 1000, cost: () => cost }))
    const { outcome } = await api.run(api.call('/items'))
    expect(outcome.message).toContain('`gate.rate.cost()` must be a number from 0 to 100')
    expect(api.getSendTimes()).toEqual([])
  })
})

describe('concurrency', () => {
  const ONE = { gate: { concurrency: 1 } }

  test('is never exceeded', async () => {
    const api = createSimulatedClient(slots({ count: 4, getServiceMs: createServiceTime(300, false, seeded(1)) }), {
      gate: { concurrency: 4 },
    })
    expect(getLastEndTime(await api.run(api.runBatch(100, '/items')))).toBeLessThan(9000)
    expect(api.getSendTimes()).toHaveLength(100)
  })

  test('loses no call to responses that take longer than maxWait', async () => {
    const api = createSimulatedClient(slowly(90_000, healthy), ONE)
    expect(getStatuses(await api.run(api.runBatch(3, '/items')))).toEqual([200])
  })

  /** The first response has `chunks` of 64 KB, one a second. `use` gets it, and the second call is timed. */
  async function getSecondSendTime(chunks, use) {
    let left = chunks
    const pull = (stream) =>
      api.runAfter(1000, () => (left-- > 0 ? stream.enqueue(new Uint8Array(65_536)) : stream.close())).catch(() => {})
    const api = createSimulatedClient(
      (_, url) => ({ status: 200, body: url.includes('first') ? new ReadableStream({ pull }) : null }),
      ONE,
    )
    await api.run(
      api.call('/first').then(({ outcome }) => use(outcome, api)),
      api.call('/second'),
    )
    return Math.floor(api.getSendTimes('second')[0] / 1000)
  }

  test('holds a slot for as long as the body is being read', async () => {
    expect(await getSecondSendTime(100, (response) => response.arrayBuffer())).toBe(101)
  })

  test('frees it when the body is cancelled', async () => {
    expect(await getSecondSendTime(100, (response, api) => api.runAfter(3000, () => response.body.cancel()))).toBe(3)
  })

  test('frees it a second after the first megabyte if nobody reads the body', async () => {
    expect(await getSecondSendTime(100, () => {})).toBe(16 + 1)
  })

  test('frees it after ten minutes if the request has vanished, as on workerd', async () => {
    const api = createSimulatedClient(healthy, {
      ...ONE,
      fetch: (url) => (url.includes('lost') ? new Promise(() => {}) : api.fetch(url)),
    })
    api.call('/lost')
    expect((await api.run(api.call('/next'))).at).toSatisfy((at) => at >= 600_000 && at < 700_000)
  })
})

test('a call that shouldRetry makes does not wait for the response that it is classifying', async () => {
  const shouldRetry = async ({ url }) => void (url.includes('outer') && (await api.call('/inner')))
  const api = createSimulatedClient(healthy, withRate({ limit: 1, interval: 100 }, { shouldRetry }))
  expect((await api.run(api.call('/outer'))).at).toBeLessThan(200)
})

describe('a bad value is rejected by name', () => {
  test.each([
    ['gate.rate', { rate: 100 }],
    ['gate.rate', { rate: [null] }],
    ['gate.rate.limit', { rate: { interval: 1000 } }],
    ['gate.rate.limit', { rate: { limit: 0, interval: 1000 } }],
    ['gate.rate.interval', { rate: [{ limit: 1, interval: Infinity }] }],
    ['gate.rate.burst', { rate: { limit: 1, interval: 1, burst: -1 } }],
    ['gate.rate.cost', { rate: { limit: 1, interval: 1, cost: async () => 1 } }],
    ['gate.rate.per', { rate: { limit: 1, per: 1000 } }],
    ['gate.concurrency', { concurrency: 0 }],
    ['gate.concurrency', { concurrency: 1.5 }],
    ['gate.concurrency.limit', { concurrency: [{ key: 'all' }] }],
    ['gate.concurrency.key', { concurrency: [{ limit: 1, key: 1 }] }],
    ['gate.onOutage', { onOutage: 'fail' }],
    ['gate.priority', { priority: Number.NaN }],
    ['gate.onChange', { onChange: 'log' }],
    ['gate.key', { key: async () => 'tenant' }],
    ['gate.bucket', { bucket: async () => 'search' }],
    ['gate.store', { store: {} }],
  ])('%s in %o', (name, gate) => {
    expect(() => retryFetch({ gate })).toThrow(`\`${name}\``)
  })

  test('gate.key that gives a promise', async () => {
    const api = createSimulatedClient(healthy, { gate: { key: () => Promise.resolve('tenant') } })
    expect((await api.run(api.call('/items'))).outcome.message).toContain('`gate.key()` must be a string')
  })
})

test('a long poll does not hold a configured rate until it is answered', async () => {
  const serve = (_, url) => ({ status: 200, takes: url.includes('poll') ? 300_000 : 0 })
  const api = createSimulatedClient(serve, withRate({ limit: 2, interval: 1000 }))
  const [, results] = await api.run(api.runBatch(2, '/poll'), api.runBatch(10, '/items'))
  expect(getLastEndTime(results)).toBeLessThan(15_000)
})

test('one quick response does not slow a configured rate of slow ones for good', async () => {
  const serve = (_, url) => ({ status: 200, takes: url.endsWith('=0') ? 0 : 3000 })
  const api = createSimulatedClient(serve, withRate({ limit: 10, interval: 1000 }))
  expect(getLastEndTime(await api.run(api.runBatch(600, '/items')))).toBeLessThan(100_000)
})

test('a limit of half a request is one in two intervals', async () => {
  const api = createSimulatedClient(slidingWindow({ quota: 1, seconds: 2 }), withRate({ limit: 0.5, interval: 1000 }))
  expect(getStatuses(await api.run(api.runBatch(5, '/items')))).toEqual([200])
  expect(api.getSendTimes()).toHaveLength(5)
})

const jwt = (claims) => `Bearer eyJhbGc.${Buffer.from(JSON.stringify(claims)).toString('base64url')}.${claims.iat}`

describe.each([
  [
    'OAuth 1',
    (user, n) => ({ Authorization: `OAuth oauth_nonce="${n}", oauth_token="${user}", oauth_signature="${n}"` }),
  ],
  [
    'AWS',
    (user, n) => ({ Authorization: `AWS4-HMAC-SHA256 Credential=${user}/s3, SignedHeaders=host, Signature=${n}` }),
  ],
  ['a fresh JWT', (user, n) => ({ Authorization: jwt({ iss: user, iat: n, exp: n + 60, jti: `${n}` }) })],
  ["a load balancer's cookie", (user, n) => ({ Cookie: `session=${user}; AWSALB=${n}` })],
])('requests that are each signed anew, by %s,', (_, headersOf) => {
  test.each([1, 2])('share the configured rate of their user, of %i', async (users) => {
    const api = createSimulatedClient(healthy, withRate({ limit: 5, interval: 1000 }))
    await api.run(api.runBatch(30, '/items', (n) => ({ headers: headersOf(`user${n % users}`, n) })))
    expect(api.getSendTimes().filter((at) => at < 1000)).toHaveLength(5 * users)
  })
})

test('a stream that is still being read keeps its slot for longer than ten minutes', async () => {
  let events = 0
  const pull = (stream) =>
    api.runAfter(5000, () => (++events > 360 ? stream.close() : stream.enqueue(new Uint8Array(1))))
  const serve = (_, url) => ({ status: 200, body: url.includes('events') ? new ReadableStream({ pull }) : null })
  const api = createSimulatedClient(serve, { gate: { concurrency: 1 } })
  const reading = api.call('/events').then(({ outcome }) => outcome.bytes())
  await api.run(reading, api.call('/items'))
  expect(api.getSendTimes('items')[0]).toBeGreaterThanOrEqual(360 * 5000)
})
