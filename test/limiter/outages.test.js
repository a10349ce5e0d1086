import { bucket, fixedWindow, flaky, outage, QUOTA_FORMATS, slowly } from '@forbear/harness/servers.js'
import { describe, expect, test } from 'vitest'
import {
  createSimulatedClient,
  failFirstAttempts,
  getLastEndTime,
  getMaxDuration,
  getReasons,
  getStatuses,
  getSuccesses,
} from './simulated-client.js'

const healthy = () => ({ status: 200 })
const exact = { backoff: { jitter: 0 } }

test.each([
  [503, 'gate-closed'],
  [500, 'gate-closed'],
  [429, 'deferred'],
])('a %i that never clears costs few requests, and calls end on about their own schedule', async (status, reason) => {
  const api = createSimulatedClient(outage({ seconds: Infinity, status }), exact)
  const results = await api.run(api.runBatch(200, '/items'))
  expect(api.getSendTimes().length).toBeLessThan(220)
  expect(getStatuses(results)).toEqual([status])
  expect(getReasons(results)).toContain(reason)
  expect(Math.min(...results.map(({ at }) => at))).toBeGreaterThanOrEqual(500 + 1000 + 2000)
  // A call that probes late still has its own backoffs to sit out.
  expect(results.filter(({ at }) => at > 7000).length).toBeLessThan(4)
  expect(getLastEndTime(results)).toBeLessThan(10_000)
})

test('an outage is seen across credentials', async () => {
  const api = createSimulatedClient(outage({ seconds: Infinity }))
  await api.run(api.runSteady(400, 20, '/items', (n) => ({ headers: { Authorization: `Signature ${n}` } })))
  expect(api.getSendTimes().length).toBeLessThan(440)
})

test('an outage after healthy traffic is not waited out as a limit is', async () => {
  const api = createSimulatedClient(outage({ from: 2, seconds: Infinity }))
  const results = await api.run(api.runSteady(500, 20, '/items'))
  expect(getMaxDuration(results)).toBeLessThan(7000)
  expect(getReasons(results)).not.toContain('deferred')
})

test('a server that is back just before the last retry is due loses no call', async () => {
  const api = createSimulatedClient(outage({ seconds: 3.5 }), exact)
  expect(getStatuses(await api.run(api.runBatch(200, '/items')))).toEqual([200])
})

test('busy traffic is back at full speed soon after a brief outage', async () => {
  const api = createSimulatedClient(outage({ from: 2, seconds: 3 }), {}, { latency: 10 })
  const results = await api.run(api.runSteady(1600, 5, '/items'))
  expect(getMaxDuration(results.filter(({ from }) => from > 6000))).toBeLessThan(100)
})

test('a brief outage before slow responses loses no call to its deadline', async () => {
  const api = createSimulatedClient(slowly(6000, outage({ seconds: 0.5 })), { maxDuration: 9000 })
  expect(getStatuses(await api.run(api.runBatch(200, '/items')))).toEqual([200])
})

test.each([
  [503, 3],
  [500, 3],
  [429, 1],
  [429, 2],
])('a %i that each request meets %i times loses no call', async (status, count) => {
  const api = createSimulatedClient(failFirstAttempts({ status }, count))
  expect(getStatuses(await api.run(api.runBatch(100, '/items')))).toEqual([200])
})

test('with endless retries, an outage longer than maxWait loses no call', async () => {
  const api = createSimulatedClient(outage({ seconds: 150 }), { retries: Infinity })
  expect(getStatuses(await api.run(api.runBatch(50, '/items')))).toEqual([200])
})

test('a short backoff with endless retries is held until the deadline, without spinning', async () => {
  const policy = { retries: Infinity, backoff: { initial: 5, factor: 0 }, maxDuration: 5000 }
  const api = createSimulatedClient(outage({ seconds: Infinity }), policy)
  expect(getLastEndTime(await api.run(api.runBatch(50, '/items')))).toBeLessThanOrEqual(5001)
  expect(api.getSendTimes().length).toBeLessThan(1500)
})

test('holdNewCalls keeps first attempts off a server that is down', async () => {
  const api = createSimulatedClient(outage({ seconds: 2 }), { gate: { holdNewCalls: true } })
  const [, late] = await api.run(
    api.runBatch(50, '/early'),
    api.runAfter(600, () => api.runBatch(50, '/late')),
  )
  expect(api.getSendTimes('late').filter((at) => at < 2000).length).toBeLessThan(5)
  expect(getStatuses(late)).toEqual([200])
})

/** `serve`, but for an outage that begins `from` ms in. */
const addOutage =
  (serve, from, ms, status) =>
  (now, ...request) =>
    now >= from && now < from + ms ? { status } : serve(now, ...request)

describe.each([500, 503])('an outage of %is in the middle of a batch', (status) => {
  test.each([
    ['a learned pace', () => bucket({ rate: 20, burst: 10, retryAfter: 1 }), {}, 5000],
    ['a limiter that says 503', () => bucket({ rate: 20, burst: 10, status: 503 }), {}, 5000],
    [
      'an advertised quota',
      () => fixedWindow({ quota: 50, seconds: 2, formatQuota: QUOTA_FORMATS.dictionary }),
      {},
      3000,
    ],
    ['a configured rate', () => healthy, { gate: { rate: { limit: 20, interval: 1000 } } }, 3000],
    ['a configured concurrency', () => slowly(200, healthy), { gate: { concurrency: 4 } }, 3000],
    ['slow start', () => slowly(100, healthy), {}, 150],
  ])('loses no call that waits for %s', async (_, server, policy, from) => {
    const api = createSimulatedClient(addOutage(server(), from, 20_000, status), policy)
    expect(getStatuses(await api.run(api.runBatch(400, '/items')))).toEqual([200])
  })

  test('is not waited on for ever', async () => {
    const api = createSimulatedClient(addOutage(bucket({ rate: 20, burst: 10 }), 5000, Infinity, status))
    const results = await api.run(api.runBatch(400, '/items'))
    expect(getLastEndTime(results)).toBeLessThan(140_000)
    expect(api.getSendTimes().length).toBeLessThan(600)
  })
})

test.each([
  [20, 10],
  [100, 10],
  [20, 200],
])('random rejections beside a limit of %i a second, %i ms away, do not sink the pace', async (rate, latency) => {
  const [noise, limit] = [flaky({ share: 0.1, status: 429 }), bucket({ rate, burst: 10 })]
  const api = createSimulatedClient((now) => (noise().status === 429 ? { status: 429 } : limit(now)), {}, { latency })
  expect(getLastEndTime(await api.run(api.runBatch(600, '/items')))).toBeLessThan((3 * 600_000) / rate)
})

test('an outage that begins during slow start, after some 429s, loses no call', async () => {
  const results = []
  for (const from of [900, 1100, 1300, 1500]) {
    const api = createSimulatedClient(addOutage(slowly(1500, bucket({ rate: 10, burst: 25 })), from, 7000, 503))
    results.push(...(await api.run(api.runBatch(100, '/items'))))
  }
  expect(getStatuses(results)).toEqual([200])
})

describe('a throttled batch outlasts a call that ends early', () => {
  // A signal sends all 100 first attempts before a response arrives, so request 101 is a retry.
  function runBatch(failingRequestNumber, createInit) {
    let requestCount = 0
    function serve(now) {
      if (++requestCount === failingRequestNumber) return { status: 500 }
      return requestCount <= 50 || now > 20_000 ? { status: 200 } : { status: 429, retryAfter: 1 }
    }
    const api = createSimulatedClient(serve, {}, { latency: 800 })
    return api.run(api.runBatch(100, '/items', (n) => ({ signal: new AbortController().signal, ...createInit(n) })))
  }

  test('as a write that gets a server error', async () => {
    expect(getSuccesses(await runBatch(101, () => ({ method: 'POST' })))).toHaveLength(99)
  })

  test('at its own deadline', async () => {
    const results = await runBatch(undefined, (n) => (n === 99 ? { forbear: { maxDuration: 8000 } } : {}))
    expect(getSuccesses(results)).toHaveLength(99)
  })
})

test('a batch that starts while other clients hold the whole limit loses no call', async () => {
  const limit = bucket({ rate: 20, burst: 5, retryAfter: 1 })
  const api = createSimulatedClient((now) => (now < 20_000 ? { status: 429, retryAfter: 1 } : limit(now)))
  expect(getStatuses(await api.run(api.runBatch(100, '/items')))).toEqual([200])
  expect(api.getSendTimes().length).toBeLessThan(200)
})
