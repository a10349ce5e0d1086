import { setTimeout as sleep } from 'node:timers/promises'
import { destroyClient } from '@forbear/harness/redis-clients.js'
import { startRedis } from '@forbear/harness/redis-servers.js'
import { expect, test } from 'vitest'
import {
  describeWithRedis,
  readInfoCounter,
  runConcurrently,
  startFleet,
  waitForConnections,
  waitUntil,
} from './support.js'

describeWithRedis('a fleet sends to Redis', () => {
  test('no command while it is idle', async () => {
    await using redis = await startRedis()
    using fleet = await startFleet(redis, { gate: { concurrency: 2 } })
    await fleet.countSuccesses(5)
    await sleep(1000)
    const before = await readInfoCounter(redis, 'cmdstat_evalsha:calls')
    await sleep(1500)
    expect(await readInfoCounter(redis, 'cmdstat_evalsha:calls')).toBe(before)
  })

  test('commands that follow the sending rate, with 10,000 calls waiting and many processes lost', {
    concurrent: false,
  }, async () => {
    await using redis = await startRedis()
    using fleet = await startFleet(redis, { size: 21, gate: { rate: { limit: 20, interval: 1000, burst: 1 } } })
    await waitForConnections(redis, fleet)
    const [survivor, ...lostMembers] = fleet.members
    const stops = fleet.members.map(() => new AbortController())
    const calls = fleet.members.map((member, index) =>
      runConcurrently(member === survivor ? 10_000 : 5, () =>
        member.call({ signal: AbortSignal.any([stops[index].signal]) }),
      ),
    )
    await waitUntil(() => fleet.requests.length > 10)
    for (const { connection } of lostMembers) destroyClient(connection)
    for (const stop of stops.slice(1)) stop.abort()
    await sleep(1500)

    const [scriptsBefore, requestsBefore] = [
      await readInfoCounter(redis, 'cmdstat_evalsha:calls'),
      fleet.requests.length,
    ]
    await waitUntil(() => fleet.requests.length >= requestsBefore + 30)
    const scripts = (await readInfoCounter(redis, 'cmdstat_evalsha:calls')) - scriptsBefore
    expect(scripts / (fleet.requests.length - requestsBefore)).toBeLessThan(10)
    expect(survivor.status.shared).toBe(true)
    stops[0].abort()
    await Promise.all(calls)
  })
})
