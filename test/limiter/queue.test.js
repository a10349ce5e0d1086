import { bucket, fixedWindow, QUOTA_FORMATS, slowly } from '@forbear/harness/servers.js'
import { createCampaign } from 'forbear'
import { describe, expect, test } from 'vitest'
import {
  createSimulatedClient,
  getLastEndTime,
  getMaxDuration,
  getReasons,
  getStatuses,
  getSuccesses,
} from './simulated-client.js'

const tenPerSecond = () => bucket({ rate: 10, burst: 2, retryAfter: 1 })
const ONE_A_SECOND = { gate: { rate: { limit: 1, interval: 1000 } } }

test('no retry leaves before the time that the server gave its call', async () => {
  const api = createSimulatedClient(fixedWindow({ quota: 20, seconds: 3 }))
  const results = await api.run(api.runBatch(100, '/items'))
  const waits = results.flatMap(({ info }) => info?.attempts.filter(({ status }) => status === 429) ?? [])
  expect(waits.length).toBeGreaterThan(10)
  expect(Math.min(...waits.map(({ wait }) => wait))).toBeGreaterThanOrEqual(1000)
})

test('time in the queue is reported as the gate’s wait, and is no attempt’s time', async () => {
  const api = createSimulatedClient(tenPerSecond(), { attemptTimeout: 100, maxOperationDuration: 100 })
  const results = await api.run(api.runBatch(50, '/items'))
  expect(getStatuses(results)).toEqual([200])
  const { info } = results.find(({ at }) => at === getLastEndTime(results))
  expect(info.attempts[0].waitSource).toBe('gate')
  expect(info.elapsed).toBeGreaterThan(4000)
  expect(info.queueDuration).toBeGreaterThan(3000)
  expect(info.operationElapsed).toBeLessThan(100)
})

describe('an advancing queue', () => {
  test('loses no call, however far past maxWait it reaches', async () => {
    const api = createSimulatedClient(tenPerSecond(), { maxWait: 3000 })
    const results = await api.run(api.runBatch(400, '/items'))
    expect(getStatuses(results)).toEqual([200])
    expect(getLastEndTime(results)).toBeGreaterThan(39_000)
  })

  test.each([1, 2, 3, 4])('loses no call when its limit falls to a quarter (seed %i)', async (seed) => {
    const limiter = bucket({ rate: (now) => (now < 8000 ? 10 : 2.5), burst: 8, retryAfter: 1 })
    const api = createSimulatedClient(limiter, {}, { latency: 80, seed })
    expect(getStatuses(await api.run(api.runBatch(130, '/items')))).toEqual([200])
  })

  test('that keeps growing takes no more than it can serve within maxWait', async () => {
    const api = createSimulatedClient(tenPerSecond(), { maxWait: 5000 })
    const results = await api.run(api.runSteady(1200, 50, '/items'))
    expect(getMaxDuration(results)).toBeLessThan(2 * 5000)
    expect(getSuccesses(results).length).toBeGreaterThan(570)
    expect(getReasons(results.filter(({ status }) => status !== 200))).toEqual(['deferred'])
  })

  test.each([1, 2, 3])('stays bounded and cheap through a long overload (seed %i)', async (seed) => {
    const api = createSimulatedClient(bucket({ rate: 8, burst: 5, retryAfter: 1 }), {}, { seed })
    const results = await api.run(api.runSteady(7200, 1000 / 24, '/items'))
    expect(api.getSendTimes().length).toBeLessThan(1.1 * 7200)
    expect(getMaxDuration(results.slice(2400))).toBeLessThan(65_000)
  })

  test('goes on when the timers of the calls at its head never fire, as when a workerd request ends', async () => {
    const api = createSimulatedClient(tenPerSecond())
    const { setTimer } = api.clock
    let waits = 0
    api.clock.setTimer = (fire, ms, purpose) => {
      const dead = purpose === 'wait' && api.clock.now() >= 1000 && waits++ < 15
      return setTimer(dead ? () => {} : fire, ms, purpose)
    }
    api.runBatch(30, '/items')
    expect(getStatuses(await api.run(api.runAfter(2500, () => api.runBatch(15, '/items'))))).toEqual([200])
  })
})

describe('a call that gets no permit', () => {
  test('ends by its deadline, has been sent, and is deferred to a time in the future', async () => {
    const api = createSimulatedClient(tenPerSecond(), { maxDuration: 10_000 })
    const results = await api.run(api.runBatch(400, '/items'))
    const lost = results.filter(({ status }) => status !== 200)
    expect(getLastEndTime(results)).toBeLessThanOrEqual(10_001)
    expect(getSuccesses(results).length).toBeGreaterThan(90)
    expect([getStatuses(lost), getReasons(lost)]).toEqual([[429], ['deferred']])
    expect(lost.filter(({ info, at }) => !(info.retryAt > at))).toEqual([])
  })

  test('is deferred also if the server names no wait', async () => {
    const api = createSimulatedClient(bucket({ rate: 10, burst: 2 }), { maxDuration: 10_000 })
    const lost = (await api.run(api.runBatch(400, '/items'))).slice(32).filter(({ status }) => status === 429)
    expect(lost.length).toBeGreaterThan(200)
    expect(getReasons(lost)).toEqual(['deferred'])
  })

  test('waits for a reset before its deadline, although no accept has shown the latency yet', async () => {
    const limit = fixedWindow({ quota: 30, seconds: 2, formatQuota: QUOTA_FORMATS.dictionary })
    const api = createSimulatedClient(slowly(600, limit), { maxDuration: 19_000 })
    expect(getStatuses(await api.run(api.runSteady(80, 6, '/items')))).toEqual([200])
  })

  test('ends at once if the server asks for more than maxWait', async () => {
    const api = createSimulatedClient(fixedWindow({ quota: 50, seconds: 18_000 }))
    const results = await api.run(api.runBatch(300, '/items'))
    expect(getLastEndTime(results)).toBeLessThan(1000)
    expect(results.filter(({ info }) => info?.retryAt >= 18_000_000)).toHaveLength(250)
  })

  test('is never sent past a configured limit, and ends with a timeout error', async () => {
    const api = createSimulatedClient(() => ({ status: 200 }), { gate: { rate: { limit: 1, interval: 3_600_000 } } })
    const [, { outcome, info, at }] = await api.run(api.runBatch(2, '/items'))
    expect([outcome.name, info.reason, info.attempts]).toEqual(['TimeoutError', 'deferred', []])
    expect(info.retryAt).toBeGreaterThanOrEqual(3_600_000)
    expect(at).toBeLessThanOrEqual(1000)
  })
})

describe('holdNewCalls: true', () => {
  const strict = { gate: { holdNewCalls: true } }

  test('sends nothing into a wait that the server announced', async () => {
    const api = createSimulatedClient(fixedWindow({ quota: 1, seconds: 30 }), strict)
    await api.run(api.runBatch(2, '/items'), api.runSteady(3, 5000, '/late'))
    expect(api.getSendTimes().filter((at) => at > 0 && at < 30_000)).toEqual([])
  })

  test('defers a call unsent if that wait outlasts its deadline', async () => {
    const api = createSimulatedClient(fixedWindow({ quota: 1, seconds: 30 }), strict)
    const late = api.runAfter(1000, () => api.call('/late', { forbear: { maxDuration: 5000 } }))
    const [, { info, at }] = await api.run(api.runBatch(2, '/items'), late)
    expect([info.reason, at, api.getSendTimes('late')]).toEqual(['deferred', 1000, []])
  })
})

describe('order', () => {
  const order = (api) => api.requests.map(({ url }) => new URL(url).pathname.slice(1))

  test('is a higher priority first, then the nearer deadline, then the earlier call', async () => {
    const api = createSimulatedClient(() => ({ status: 200 }), ONE_A_SECOND)
    await api.run(
      api.call('/first'),
      api.call('/plain'),
      api.call('/low', { forbear: { gate: { priority: -1 } } }),
      api.call('/far', { forbear: { maxDuration: 50_000 } }),
      api.call('/later'),
      api.call('/near', { forbear: { maxDuration: 20_000 } }),
      api.call('/high', { forbear: { gate: { priority: 1 } } }),
    )
    expect(order(api)).toEqual(['first', 'high', 'near', 'far', 'plain', 'later', 'low'])
  })

  test('starves no call', async () => {
    const api = createSimulatedClient(() => ({ status: 200 }), ONE_A_SECOND)
    await api.run(
      api.call('/first'),
      api.call('/low'),
      api.runBatch(40, '/high', { forbear: { gate: { priority: 1 } } }),
    )
    expect(order(api).indexOf('low')).toBeLessThan(10)
  })

  test('lets calls with a deadline pass a batch under a learned limit', async () => {
    const api = createSimulatedClient(tenPerSecond())
    const urgent = api.runAfter(3000, () => api.runSteady(20, 1000, '/items', { forbear: { maxDuration: 3000 } }))
    expect(getStatuses((await api.run(api.runBatch(400, '/items'), urgent)).flat())).toEqual([200])
  })

  test('holds back a write that could not finish before its deadline', async () => {
    const api = createSimulatedClient(
      slowly(2000, () => ({ status: 200 })),
      { gate: { concurrency: 1 }, maxDuration: 5000 },
    )
    const results = await api.run(api.runBatch(3, '/orders', { method: 'POST' }))
    expect(api.getSendTimes()).toHaveLength(2)
    expect(results[2].info).toMatchObject({ reason: 'deferred', mayHaveActed: false })
  })
})

test('an abort leaves the queue at once, and those behind move up', async () => {
  const api = createSimulatedClient(tenPerSecond())
  const controller = new AbortController()
  api.runAfter(2000, () => controller.abort())
  const [left, stayed] = await api.run(
    api.runBatch(300, '/items', { signal: controller.signal }),
    api.runAfter(500, () => api.runBatch(10, '/items')),
  )
  expect(getLastEndTime(left)).toBe(2000)
  expect(getStatuses(stayed)).toEqual([200])
  expect(getLastEndTime(stayed)).toBeLessThan(5000)
  expect(api.clock.pendingTimers()).toBe(0)
})

test('a superseded campaign empties the queue', async () => {
  const api = createSimulatedClient(tenPerSecond())
  const campaign = createCampaign({ maxDuration: 60_000, clock: api.clock })
  api.runAfter(2000, () => campaign.supersede())
  expect(getLastEndTime(await api.run(api.runBatch(100, '/items', { forbear: { campaign } })))).toBe(2000)
  expect(Math.max(...api.getSendTimes())).toBeLessThanOrEqual(2000)
})
