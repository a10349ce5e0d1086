import { setTimeout as sleep } from 'node:timers/promises'
import { startRedis } from '@forbear/harness/redis-servers.js'
import { bucket } from '@forbear/harness/servers.js'
import { platformClock } from 'forbear'
import { expect, test } from 'vitest'
import {
  createThrottledInit,
  describeWithRedis,
  getPeakCount,
  runConcurrently,
  startFleet,
  startSuiteServer,
  waitForConnections,
  waitUntil,
} from './support.js'

describeWithRedis('a fleet shares', () => {
  const redis = startSuiteServer(startRedis)

  test('the rate that it learns', async () => {
    const limiter = bucket({ rate: 50, burst: 10 })
    const respond = ({ at }) => (limiter(at).status === 429 ? createThrottledInit(1) : undefined)
    using fleet = await startFleet(redis, { size: 6, respond })
    await waitForConnections(redis, fleet)
    expect(await fleet.countSuccesses(40)).toBe(240)
    expect(fleet.requests.length / 240).toBeLessThan(1.5)
  })

  test('a quota that only one process has received', async () => {
    const headers = { 'RateLimit-Limit': 100, 'RateLimit-Remaining': 0, 'RateLimit-Reset': 2 }
    using fleet = await startFleet(redis, { respond: ({ index }) => (index === 0 ? { headers } : undefined) })
    await waitForConnections(redis, fleet)
    await fleet.members[0].call()
    await sleep(300)
    expect((await fleet.members[1].call()).ok).toBe(true)
    expect(fleet.requests[1].at - fleet.requests[0].at).toBeGreaterThan(1990)
  })

  test('the probing of an outage', async () => {
    // No process has enough failures of its own to open its circuit breaker.
    using fleet = await startFleet(redis, { size: 6, respond: () => ({ status: 500 }) })
    await waitForConnections(redis, fleet)
    expect(await fleet.countSuccesses(5)).toBe(0)
    // Separately they would send four requests a call.
    expect(fleet.requests.length).toBeLessThan(3 * 30)
  })

  test('which route is limited, so that a process on another route is not delayed', async () => {
    const limiter = bucket({ rate: 5, burst: 2 })
    const respond = ({ url, at }) =>
      url.endsWith('search') && limiter(at).status === 429 ? createThrottledInit(1) : undefined
    using fleet = await startFleet(redis, { respond, retries: 10 })
    await waitForConnections(redis, fleet)
    const stop = new AbortController()
    const searches = runConcurrently(60, () =>
      fleet.members[0].call({ signal: AbortSignal.any([stop.signal]) }, 'https://api.test/search'),
    )
    await sleep(1500)
    const startIndex = fleet.requests.length
    expect(await fleet.members[1].countSuccesses(100)).toBe(100)
    // In one partition the two would alternate.
    expect(fleet.requests.slice(startIndex).filter(({ member }) => member === 0).length).toBeLessThan(20)
    stop.abort()
    await searches
  })

  test('a configured rate, in equal parts however long the queues, and all of it for the last process', async () => {
    using fleet = await startFleet(redis, { size: 3, gate: { rate: { limit: 20, interval: 1000, burst: 1 } } })
    await waitForConnections(redis, fleet)
    await runConcurrently(3, (index) => fleet.members[index].countSuccesses(index === 0 ? 50 : 10))
    const shares = Object.groupBy(fleet.requests.slice(0, 24), ({ member }) => member)
    expect(Math.min(...[0, 1, 2].map((member) => shares[member].length))).toBeGreaterThanOrEqual(6)
    // A third of the limit would be seven.
    expect(getPeakCount(fleet.requests.slice(-20), 1000)).toBeGreaterThan(10)
  })

  test('a configured cost, with no expensive call starved by the cheap ones of another process', async () => {
    const cost = ({ url }) => (url.endsWith('expensive') ? 10 : 1)
    using fleet = await startFleet(redis, { gate: { rate: { limit: 10, interval: 200, cost } } })
    await waitForConnections(redis, fleet)
    const cheap = fleet.members[0].countSuccesses(100)
    await waitUntil(() => fleet.requests.length > 0)
    await Promise.all([cheap, fleet.members[1].call({}, 'https://api.test/expensive')])
    expect(fleet.requests.findIndex(({ member }) => member === 1)).toBeLessThan(70)
  })

  test('one rate and one wait, on machines whose clocks are 30 s apart', async () => {
    const gate = { holdNewCalls: true, rate: { limit: 5, interval: 300 } }
    using fleet = await startFleet(redis, {
      size: 0,
      gate,
      respond: ({ index }) => (index === 0 ? createThrottledInit(2) : undefined),
    })
    for (const skew of [0, 30_000, -30_000]) {
      const clock = {
        ...platformClock,
        now: () => performance.now() + skew,
        utc: () => ({ epochMs: Date.now() + skew }),
      }
      await fleet.addMember({ clock })
    }
    await waitForConnections(redis, fleet)
    const throttled = fleet.members[0].call()
    await waitUntil(() => fleet.requests.length > 0)
    await sleep(300)
    await Promise.all([throttled, ...fleet.members.map((member) => member.countSuccesses(8))])
    expect(fleet.requests).toHaveLength(26)
    expect(fleet.requests[1].at - fleet.requests[0].at).toBeGreaterThan(1990)
    expect(getPeakCount(fleet.requests, 300)).toBeLessThanOrEqual(5)
  })

  test('a global concurrency limit beside a rate for each origin', async () => {
    const gate = { concurrency: [{ limit: 3, key: 'crawler' }], rate: { limit: 4, interval: 300 } }
    using fleet = await startFleet(redis, { size: 3, gate, respond: () => sleep(40) })
    await waitForConnections(redis, fleet)
    const responses = await runConcurrently(60, (index) =>
      fleet.members[index % 3].call({}, `https://site-${index % 4}.test/`),
    )
    expect(responses.filter(({ ok }) => ok)).toHaveLength(60)
    expect(fleet.peakInFlightCount).toBe(3)
    for (const requests of Map.groupBy(fleet.requests, ({ url }) => url).values()) {
      expect(getPeakCount(requests, 300)).toBeLessThanOrEqual(4)
    }
  })
})
