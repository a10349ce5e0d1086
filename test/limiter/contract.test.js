import { bucket, fixedWindow, outage, partitionServer, slowly } from '@forbear/harness/servers.js'
import { limitRate, observeEvents } from 'forbear'
import { retryFetch } from 'forbear/fetch'
import { retryFetch as liteRetryFetch } from 'forbear/lite/fetch'
import { describe, expect, test } from 'vitest'
import { createSimulatedClient, getMaxDuration, getReasons, getStatuses } from './simulated-client.js'

const accept = () => ({ status: 200 })
const getToken = (_, init) => new Headers(init.headers).get('Authorization')
const asUser = (name) => ({ headers: { Authorization: `Bearer ${name}` } })

/** The most requests that were sent within `duration` ms. */
const getPeakCount = (times, duration) =>
  Math.max(...times.map((start) => times.filter((time) => time >= start && time < start + duration).length))

describe('throttled retries that the limiter paces', () => {
  async function countAttempts(policy) {
    const api = createSimulatedClient((_, url) => ({ status: url.includes('blocked') ? 429 : 200 }), policy)
    await api.run(api.call('/items').then(() => api.call('/blocked')))
    return api.getSendTimes('blocked').length
  }

  test('do not count against the default of `retries`, up to ten of them', async () => {
    expect(await countAttempts({})).toSatisfy((count) => count > 4 && count <= 14)
  })

  test('count against a `retries` that is given', async () => {
    expect(await countAttempts({ retries: 3 })).toBe(4)
  })
})

describe('a quota that is spent for the day', () => {
  function createClient() {
    const createServer = (token) => {
      const serve = fixedWindow({ quota: 5, seconds: 86_400 })
      return (now) => ({ ...serve(now), body: token, headers: { 'Set-Cookie': 'session=1' } })
    }
    return createSimulatedClient(partitionServer(getToken, createServer))
  }

  test("defers calls with no request, and gives them a copy of their own user's response", async () => {
    const api = createClient()
    const results = await api.run(api.runSteady(400, 10, '/items', (index) => asUser(index % 2 ? 'a' : 'b')))
    expect(api.requests.length).toBeLessThan(60)
    const copies = results.flatMap(({ outcome, info }, index) =>
      info?.attempts.length === 0 ? { outcome, index } : [],
    )
    expect(copies.length).toBeGreaterThan(340)
    for (const { outcome, index } of copies) {
      expect([outcome.status, await outcome.text()]).toEqual([429, `Bearer ${index % 2 ? 'a' : 'b'}`])
      expect(Number(outcome.headers.get('Retry-After'))).toBeGreaterThan(86_000)
      expect(outcome.headers.has('Set-Cookie')).toBe(false)
    }
  })

  test('does not defer another user', async () => {
    const api = createClient()
    await api.run(api.runSteady(100, 10, '/items', asUser('a')))
    expect(getStatuses(await api.run(api.runBatch(5, '/items', asUser('b'))))).toEqual([200])
  })
})

describe("onOutage: 'reject'", () => {
  test('ends calls at once while the breaker is open, and recovers by a probe', async () => {
    const api = createSimulatedClient(outage({ from: 1, seconds: 5 }), { gate: { onOutage: 'reject' } })
    const results = await api.run(api.runSteady(500, 20, '/items'))
    const rejected = results.filter(({ from }) => from > 1200 && from < 5900)
    expect(getReasons(rejected)).toEqual(['gate-closed'])
    expect(getMaxDuration(rejected)).toBeLessThan(30)
    expect(rejected.filter(({ info }) => !info.retryAt)).toEqual([])
    expect(api.getSendTimes().filter((at) => at > 1200 && at < 5900).length).toBeLessThan(15)
    expect(getStatuses(results.slice(-50))).toEqual([200])
  })

  test('ends a probe that fails at once, although the server asks for a wait', async () => {
    const api = createSimulatedClient(() => ({ status: 503, retryAfter: 2 }), { gate: { onOutage: 'reject' } })
    const rejected = (await api.run(api.runSteady(500, 20, '/items'))).filter(({ from }) => from > 200)
    expect(rejected.filter(({ info }) => info.attempts.length > 0).length).toBeGreaterThan(0)
    expect([getReasons(rejected), getMaxDuration(rejected) < 30]).toEqual([['gate-closed'], true])
  })

  test('still waits for a rate limit', async () => {
    const api = createSimulatedClient(bucket({ rate: 20, burst: 5 }), { gate: { onOutage: 'reject' } })
    expect(getStatuses(await api.run(api.runBatch(100, '/items')))).toEqual([200])
  })
})

describe('concurrency: 1', () => {
  test.each([{ status: 503 }, { status: 429, retryAfter: 3 }])(
    'keeps the order of calls through %o',
    async (failure) => {
      const acceptedUrls = []
      let failureCount = 0
      const serve = (_, url) => {
        if (/=[25]$/.test(url) && failureCount++ % 3 < 2) return failure
        acceptedUrls.push(url)
        return accept()
      }
      const api = createSimulatedClient(serve, { gate: { concurrency: 1 } })
      await api.run(api.runBatch(20, '/items'))
      expect(acceptedUrls.map((url) => Number(url.split('=')[1]))).toEqual([...Array(20).keys()])
    },
  )

  test.each(['beforeAttempt', 'shouldRetry', 'onRetry'])('lets %s make a call on the same client', async (hook) => {
    const callInner = async ({ url }) => void (url.includes('outer') && (await api.call('/inner')))
    const serve = (_, url) => ({ status: url.includes('outer') && !api.getSendTimes('outer')[1] ? 503 : 200 })
    const api = createSimulatedClient(serve, { gate: { concurrency: 1 }, [hook]: callInner })
    expect(await api.run(api.call('/outer'))).toMatchObject({ status: 200, at: expect.toSatisfy((at) => at < 4000) })
  })
})

describe('a limit with its own key', () => {
  const getHostUrl = (index) => `https://host-${index % 10}.test/`

  test('caps the concurrency of all origins, beside one for each', async () => {
    const concurrency = [{ limit: 8, key: 'all' }, { limit: 2 }]
    const api = createSimulatedClient(slowly(1000, accept), { gate: { concurrency } })
    await api.run(api.runBatch(200, (index) => getHostUrl(Math.floor(index / 20))))
    expect(getPeakCount(api.getSendTimes(), 1000)).toBe(8)
    expect(getPeakCount(api.getSendTimes('host-3'), 1000)).toBe(2)
  })

  test('caps the rate of all origins', async () => {
    const api = createSimulatedClient(accept, { gate: { rate: { limit: 5, interval: 1000, key: 'all' } } })
    await api.run(api.runBatch(50, getHostUrl))
    expect(getPeakCount(api.getSendTimes(), 1000)).toBe(5)
  })
})

describe('a configured rate', () => {
  const gate = { rate: { limit: 10, interval: 1000 } }

  test('is charged at the send, after a slow hook', async () => {
    const beforeAttempt = () => api.sleep(Math.max(0, 3500 - api.clock.now()))
    const api = createSimulatedClient(accept, { gate, beforeAttempt })
    await api.run(api.runBatch(60, '/items'))
    expect(getPeakCount(api.getSendTimes(), 1000)).toBe(10)
  })

  test('is not split by a header or a parameter that names no user', async () => {
    const api = createSimulatedClient(accept, { gate })
    const createInit = (index) => ({ headers: { Authorization: 'one', 'X-Partition-Key': `${index}` } })
    await api.run(api.runBatch(40, (index) => `/items?key=${index}`, createInit))
    expect(getPeakCount(api.getSendTimes(), 1000)).toBe(10)
  })

  test('survives a token refresh', async () => {
    let token = 'old'
    const refresh = () => {
      token = 'new'
      return asUser(token).headers
    }
    const serve = (_, ...request) => ({ status: getToken(...request) === 'Bearer old' ? 401 : 200 })
    const api = createSimulatedClient(serve, { gate, reauthenticate: { origin: 'https://api.test', refresh } })
    const results = await api.run(api.runSteady(60, 20, '/items', () => asUser(token)))
    expect([getStatuses(results), getPeakCount(api.getSendTimes(), 1000)]).toEqual([[200], 10])
  })

  test('is kept for each user that beforeAttempt names', async () => {
    const beforeAttempt = ({ url, headers }) => headers.set('Authorization', url.includes('first') ? 'a' : 'b')
    const api = createSimulatedClient(accept, { gate, beforeAttempt })
    await api.run(api.runBatch(30, '/first'), api.runBatch(30, '/second'))
    expect([getPeakCount(api.getSendTimes('first'), 1000), getPeakCount(api.getSendTimes(), 1000)]).toEqual([10, 20])
  })

  test('holds no body that beforeAttempt has opened for a queued call', async () => {
    let openCount = 0
    const beforeAttempt = (request) => {
      openCount++
      request.headers.set('Authorization', 'signed')
      request.body = new ReadableStream({ cancel: () => openCount-- })
    }
    const api = createSimulatedClient(accept, { gate, beforeAttempt })
    const [results, heldCount] = await api.run(
      api.runBatch(100, '/files', { method: 'PUT' }),
      api.runAfter(500, () => openCount - api.requests.length),
    )
    expect([getStatuses(results), heldCount]).toEqual([[200], 0])
  })

  test('is kept by a client that another one sends through', async () => {
    const api = createSimulatedClient(accept)
    const outer = retryFetch({ clock: api.clock, fetch: retryFetch({ clock: api.clock, fetch: api.fetch, gate }) })
    await api.run(Promise.all(Array.from({ length: 40 }, () => outer('https://api.test/'))))
    expect([api.requests.length, getPeakCount(api.getSendTimes(), 1000)]).toEqual([40, 10])
  })

  test('is kept by a lite entry with limitRate', async () => {
    const api = createSimulatedClient(accept)
    const fetch = liteRetryFetch({ clock: api.clock, fetch: api.fetch, use: [limitRate(gate)] })
    await api.run(Promise.all(Array.from({ length: 40 }, () => fetch('https://api.test/'))))
    expect(getPeakCount(api.getSendTimes(), 1000)).toBe(10)
  })
})

test('the work for each call does not grow with the number of buckets or waiting calls', async () => {
  async function countReviews(callCount) {
    let reviewCount = 0
    // Each review of a waiting call asks again for a cost that is still unknown.
    const cost = () => void reviewCount++
    const gate = { concurrency: 4, rate: { limit: 40, interval: 100 }, bucket: ({ url }) => url, cost }
    const api = createSimulatedClient(accept, { gate }, { latency: 10 })
    await api.run(api.runBatch(callCount, '/items'))
    return reviewCount / callCount
  }
  const [few, many] = [await countReviews(200), await countReviews(2000)]
  expect(few).toBeGreaterThan(1)
  expect(many).toBeLessThan(2 * few)
})

test('events report the wait, the learned rate and the circuit breaker', async () => {
  const events = []
  const limit = bucket({ rate: 20, burst: 5 })
  const serve = (now) => (now > 3000 && now < 5000 ? { status: 500 } : limit(now))
  const api = createSimulatedClient(serve, { use: [observeEvents((event) => events.push(event))] })
  await api.run(api.runBatch(200, '/items'))
  const select = (type, field) => events.filter((event) => event.type === type).map((event) => event[field])
  expect(new Set(select('queued', 'reason'))).toEqual(new Set(['slow-start', 'rate-limit', 'circuit-open']))
  expect(select('limit', 'rate').at(-1)).toSatisfy((rate) => rate > 10 && rate < 25)
  expect(select('circuit', 'state').slice(-2)).toEqual(['open', 'closed'])
})
