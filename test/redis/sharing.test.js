import { setTimeout as sleep, setImmediate as waitForNextTask } from 'node:timers/promises'
import { startRedis } from '@forbear/harness/redis-servers.js'
import { retryInfo } from 'forbear'
import { expect, test } from 'vitest'
import {
  createThrottledInit,
  describeWithRedis,
  startFleet,
  startSuiteServer,
  waitForConnections,
  waitUntil,
} from './support.js'

describeWithRedis('a fleet shares', () => {
  const redis = startSuiteServer(startRedis)

  test('the slow start window', async () => {
    const release = Promise.withResolvers()
    using fleet = await startFleet(redis, { size: 4, respond: () => release.promise })
    await waitForConnections(redis, fleet)
    const completed = fleet.countSuccesses(40)
    await waitUntil(() => fleet.requests.length >= 32)
    await sleep(300)
    release.resolve()
    // After 250 ms with no response, the window grows.
    const first = fleet.requests.filter(({ at }) => at < fleet.requests[0].at + 200)
    expect(first.length).toBeLessThanOrEqual(32 + 4)
    expect(await completed).toBe(160)
  })

  test('a configured concurrency', async () => {
    using fleet = await startFleet(redis, { size: 3, gate: { concurrency: 4 }, respond: () => sleep(60) })
    await waitForConnections(redis, fleet)
    expect(await fleet.countSuccesses(10)).toBe(30)
    expect(fleet.peakInFlightCount).toBe(4)
  })

  test('the longest wait, which neither a shorter one nor an older success replaces', async () => {
    const late = Promise.withResolvers()
    const answers = [late.promise, late.promise.then(() => createThrottledInit(1)), createThrottledInit(60)]
    const options = { size: 3, retries: 0, maxDuration: 10_000, gate: { holdNewCalls: true } }
    using fleet = await startFleet(redis, { ...options, respond: ({ index }) => answers[index] })
    await waitForConnections(redis, fleet)
    const calls = []
    for (const member of fleet.members) {
      calls.push(member.call())
      await waitUntil(() => fleet.requests.length === calls.length)
    }
    await calls[2]
    await sleep(100)
    late.resolve()
    await Promise.all(calls)
    await sleep(1200)

    const newcomer = await fleet.addMember()
    for (const member of [fleet.members[0], newcomer]) {
      const { reason, retryAt } = retryInfo(await member.call())
      expect(reason).toBe('deferred')
      expect(retryAt).toBeGreaterThan(performance.timeOrigin + fleet.requests[2].at + 59_900)
    }
    expect(fleet.requests).toHaveLength(3)
  })

  test('a wait, with a process whose first call has a signal', async () => {
    const options = { size: 1, retries: 0, gate: { holdNewCalls: true }, respond: () => createThrottledInit(3600) }
    using fleet = await startFleet(redis, options)
    await waitForConnections(redis, fleet)
    await fleet.members[0].call()
    await waitUntil(() => redis.runCommand('keys', `${fleet.prefix}:*{limited}`))
    const newcomer = await fleet.addMember()
    expect(retryInfo(await newcomer.call({ signal: new AbortController().signal })).reason).toBe('deferred')
    expect(fleet.requests).toHaveLength(1)
  })

  test('nothing across credentials or prefixes', async () => {
    const options = { maxDuration: 5000, gate: { rate: { limit: 1, interval: 60_000 } } }
    using fleet = await startFleet(redis, options)
    using other = await startFleet(redis, options)
    await waitForConnections(redis, fleet)
    const callAs = (member, token) => member.call({ headers: { Authorization: token } })
    expect((await callAs(fleet.members[0], 'a')).ok).toBe(true)
    expect((await callAs(fleet.members[1], 'b')).ok).toBe(true)
    expect((await callAs(other.members[0], 'a')).ok).toBe(true)
    expect(retryInfo(await callAs(fleet.members[1], 'a')).reason).toBe('deferred')
  })

  test('no round trip before a single call on a healthy scope', async () => {
    await using server = await startRedis()
    using fleet = await startFleet(server, { size: 1 })
    await waitForConnections(server, fleet)
    server.pause()
    for (const sent of [1, 2, 3]) {
      const call = fleet.members[0].call()
      await waitForNextTask()
      expect(fleet.requests).toHaveLength(sent)
      await call
    }
  })
})
