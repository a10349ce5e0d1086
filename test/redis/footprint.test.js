import { readFileSync } from 'node:fs'
import { startRedis } from '@forbear/harness/redis-servers.js'
import { expect, test } from 'vitest'
import {
  createThrottledInit,
  describeWithRedis,
  readInfoCounter,
  runConcurrently,
  startFleet,
  waitForConnections,
  waitUntil,
} from './support.js'

describeWithRedis('a fleet sends to Redis', () => {
  test('no credential in any command, a version in every key, and an expiry on each', async () => {
    await using redis = await startRedis()
    const gate = { rate: { limit: 3, interval: 100.25 } }
    using fleet = await startFleet(redis, {
      gate,
      respond: ({ index }) => (index === 0 ? createThrottledInit(1) : undefined),
    })
    await waitForConnections(redis, fleet)
    const monitor = await fleet.members[0].connection.monitor()
    const commands = []
    monitor.on('monitor', (_, words) => commands.push(words.join(' ')))
    const headers = { Authorization: 'Bearer SECRET', Cookie: 'id=SECRET', 'X-API-Key': 'SECRET' }
    await runConcurrently(8, (index) =>
      fleet.members[index % 2].call({ headers }, 'https://api.test/hooks/SECRET?key=SECRET'),
    )
    await fleet.members[0].call({ forbear: { gate: { key: 'SECRET', bucket: () => 'SECRET' } } })
    await fleet.members[0].connection.echo('end')
    await waitUntil(() => commands.includes('echo end'))
    monitor.disconnect()
    expect(commands.filter((command) => command.startsWith('PUBLISH')).length).toBeGreaterThan(0)
    expect(commands.filter((command) => command.includes('SECRET'))).toEqual([])

    const keys = (await redis.runCommand('keys', '*')).split('\n')
    expect(keys.length).toBeGreaterThan(2)
    for (const key of keys) {
      expect(key).toMatch(new RegExp(`^${fleet.prefix}:v3\\.`))
      expect(Number(await redis.runCommand('pttl', key)), key).not.toBe(-1)
    }
  })

  test("messages only on channels in the hash slot of the script's keys", async () => {
    await using redis = await startRedis()
    const respond = ({ index }) => (index === 0 ? { status: 429 } : undefined)
    using fleet = await startFleet(redis, { size: 3, gate: { concurrency: 1 }, respond })
    await waitForConnections(redis, fleet)
    const monitor = await fleet.members[0].connection.monitor()
    const getHashTag = (name) => /\{(.+?)\}/.exec(name)?.[1]
    const messages = []
    let keyTags
    monitor.on('monitor', (_, [command, first, keyCount, ...keys]) => {
      if (command.startsWith('eval')) keyTags = [...new Set(keys.slice(0, keyCount).map(getHashTag))]
      if (command === 'PUBLISH') messages.push({ keyTags, channelTag: getHashTag(first) })
    })
    await fleet.countSuccesses(3)
    monitor.disconnect()
    expect(new Set(messages.map(({ channelTag }) => channelTag)).size).toBe(2)
    for (const { keyTags, channelTag } of messages) expect(keyTags).toEqual([channelTag])
  })

  test('at most 2 kB for a call, however many buckets there are, and the script only once', async () => {
    await using redis = await startRedis()
    const gate = { bucket: ({ url }) => url, rate: { limit: 100_000, interval: 60_000 } }
    using fleet = await startFleet(redis, { size: 1, gate, prefix: 'forbear' })
    await waitForConnections(redis, fleet)
    const [member] = fleet.members
    await runConcurrently(200, (index) => member.call({}, `https://api.test/old/${index}`))
    const bytesBefore = await readInfoCounter(redis, 'total_net_input_bytes')
    for (let index = 0; index < 30; index++) await member.call({}, `https://api.test/new/${index}`)
    expect(((await readInfoCounter(redis, 'total_net_input_bytes')) - bytesBefore) / 30).toBeLessThanOrEqual(2000)
    expect(await readInfoCounter(redis, 'cmdstat_eval:calls')).toBe(1)
  })

  test('only what the ACL in its documentation allows', async () => {
    await using redis = await startRedis()
    const page = readFileSync(new URL('../../docs/redis.md', import.meta.url), 'utf8')
    await redis.runCommand(.../^ACL SETUSER[^`]+/m.exec(page)[0].trim().split(/\s+/))
    const respond = ({ index }) => (index === 0 ? { status: 429 } : undefined)
    const clientOptions = { username: 'forbear', password: 'PASSWORD' }
    using fleet = await startFleet(redis, { prefix: 'forbear', clientOptions, gate: { concurrency: 20 }, respond })
    // Enough permits to trim the change log.
    expect(await fleet.countSuccesses(200)).toBe(400)
    expect(await redis.runCommand('acl', 'log')).toBe('')
    expect(await readInfoCounter(redis, 'cmdstat_zpopmin:calls')).toBeGreaterThan(0)
  })
})
