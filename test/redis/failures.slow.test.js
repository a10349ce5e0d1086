import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { CLIENTS, destroyClient } from '@forbear/harness/redis-clients.js'
import { startRedis } from '@forbear/harness/redis-servers.js'
import { retryFetch } from 'forbear/fetch'
import { Redis } from 'ioredis'
import { describe, expect, test, vi } from 'vitest'
import { SCRIPT } from '../../packages/redis/src/script.ts'
import {
  API_URL,
  createThrottledInit,
  describeWithRedis,
  getPeakCount,
  runConcurrently,
  startFleet,
  waitForConnections,
  waitUntil,
} from './support.js'

const rate = { limit: 12, interval: 400 }
const waitForShared = ({ members }, shared) => waitUntil(() => members.every(({ status }) => status?.shared === shared))

/** Keeps calls waiting in each member until `stop`, which returns those that failed. */
function startLoad({ members }) {
  const failed = []
  let isBusy = true
  const workers = runConcurrently(members.length * 6, async (index) => {
    while (isBusy) {
      const response = await members[index % members.length].call()
      if (!response.ok) failed.push(response)
    }
  })
  return async function stop() {
    isBusy = false
    await workers
    return failed
  }
}

/** Returns the requests of the next `ms`, or of a longer time if they are too few to exceed the limit. */
async function collectRequests({ requests }, ms) {
  const startIndex = requests.length
  await sleep(ms)
  await waitUntil(() => requests.length > startIndex + rate.limit)
  return requests.slice(startIndex)
}

/** A TCP proxy that delays each direction by its `delayMs`, and keeps the order of the bytes. */
async function startDelayProxy(redisPort) {
  const server = createServer((client) => {
    const upstream = connect(redisPort, '127.0.0.1')
    for (const [source, destination] of [
      [client, upstream],
      [upstream, client],
    ]) {
      let lastWrite
      source
        .setNoDelay()
        .on('error', () => {})
        .on('close', () => destination.destroy())
      source.on('data', (chunk) => {
        lastWrite = Promise.all([lastWrite, proxy.delayMs && sleep(proxy.delayMs)]).then(() => destination.write(chunk))
      })
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const proxy = { delayMs: 0, ports: [server.address().port], [Symbol.asyncDispose]: async () => void server.close() }
  return proxy
}

describeWithRedis('a fleet under failures', () => {
  test('frees the slot of a killed process', async () => {
    await using redis = await startRedis()
    const gate = { concurrency: 1 }
    using fleet = await startFleet(redis, { size: 1, gate })
    const task = { client: 'ioredis', ports: redis.ports, prefix: fleet.prefix, gate, url: API_URL }
    using child = spawn(process.execPath, [join(import.meta.dirname, 'single-call-process.js'), JSON.stringify(task)])
    await once(child.stdout, 'data')
    const call = fleet.members[0].call()
    await sleep(700)
    expect(fleet.requests).toEqual([])
    child.kill('SIGKILL')
    expect((await call).ok).toBe(true)
    expect(fleet.members[0].wasDisconnected).toBe(false)
  })

  test('defers no waiting call during a short stall, although its process has used more than its share', async () => {
    await using redis = await startRedis()
    using fleet = await startFleet(redis, { size: 4, maxWait: 3500, gate: { rate: { limit: 20, interval: 3000 } } })
    await waitForConnections(redis, fleet)
    await fleet.countSuccesses(1)
    const batch = fleet.members[0].countSuccesses(30)
    await sleep(600)
    redis.pause()
    await sleep(1500)
    redis.resume()
    expect(await batch).toBe(30)
  })

  test('sends a call with a short deadline while Redis has never replied', async () => {
    await using redis = await startRedis()
    redis.pause()
    using fleet = await startFleet(redis, { size: 1, gate: { rate }, maxDuration: 700 })
    expect(await fleet.countSuccesses(1)).toBe(1)
  })

  test('keeps to its share in a scope that it first uses while Redis is unreachable', async () => {
    await using redis = await startRedis()
    using fleet = await startFleet(redis, { size: 3, gate: { rate } })
    await waitForConnections(redis, fleet)
    for (let round = 0; round < 2; round++) await fleet.countSuccesses(2)
    await redis.kill()
    await fleet.countSuccesses(1)
    await runConcurrently(36, (index) => fleet.members[index % 3].call({}, 'https://other.test/'))
    const others = fleet.requests.filter(({ url }) => url.includes('other'))
    expect(getPeakCount(others, rate.interval)).toBeLessThanOrEqual(rate.limit)
  })

  test("continues when Redis's clock steps back", async () => {
    await using redis = await startRedis()
    const connection = CLIENTS.ioredis(redis.ports)
    let clockLeadMs = 3000
    connection.evalsha = (_, ...rest) => connection.eval(SCRIPT.replace('local now = ', `$&${clockLeadMs} + `), ...rest)
    using fleet = await startFleet(redis, { size: 0, gate: { rate } })
    const member = await fleet.addMember({ connection })
    await member.countSuccesses(2)
    clockLeadMs = 0
    expect(await member.countSuccesses(20)).toBe(20)
    expect(member.wasDisconnected).toBe(false)
  })

  test('uses a store that one request brings to a scope that had none', async () => {
    await using redis = await startRedis()
    using fleet = await startFleet(redis, { size: 1 })
    const onChange = vi.fn()
    const fetch = retryFetch({ fetch: async () => new Response(), gate: { rate, onChange } })
    await fetch(API_URL)
    await fetch(API_URL, { forbear: { gate: { store: fleet.members[0].store } } })
    expect(onChange).toHaveBeenLastCalledWith(expect.objectContaining({ shared: true }))
  })

  test('leaves a slow request its slot for longer than a lease', async () => {
    await using redis = await startRedis()
    using fleet = await startFleet(redis, { gate: { concurrency: 1 }, respond: ({ index }) => sleep(index ? 0 : 6500) })
    await waitForConnections(redis, fleet)
    expect(await fleet.countSuccesses(1)).toBe(2)
    expect(fleet.peakInFlightCount).toBe(1)
  })

  test('continues probing when the process with the probe is lost', async () => {
    await using redis = await startRedis()
    const lost = Promise.withResolvers()
    function respond({ index, member }) {
      if (index < 12) return { status: 500 }
      if (index > 12) return undefined
      destroyClient(fleet.members[member].connection)
      lost.resolve(member)
      return new Promise(() => {})
    }
    using fleet = await startFleet(redis, { respond, retries: 6 })
    await waitForConnections(redis, fleet)
    const completed = fleet.members.map((member) => member.countSuccesses(6))
    expect(await completed[1 - (await lost.promise)]).toBe(6)
  })

  describe.each(['ioredis', 'node-redis'])('on %s', (client) => {
    test.each([
      ['is killed, and restarts empty', 'kill', 'start'],
      ['stops replying, and resumes', 'pause', 'resume'],
    ])('keeps to its shares while Redis %s', async (_, fail, recover) => {
      await using redis = await startRedis()
      using fleet = await startFleet(redis, { size: 3, client, gate: { rate } })
      await waitForConnections(redis, fleet)
      const stop = startLoad(fleet)
      await collectRequests(fleet, 500)
      await redis[fail]()
      await waitForShared(fleet, false)
      await sleep(rate.interval)
      expect(getPeakCount(await collectRequests(fleet, 900), rate.interval)).toBeLessThanOrEqual(rate.limit)
      await redis[recover]()
      await waitForShared(fleet, true)
      expect(getPeakCount(await collectRequests(fleet, 900), rate.interval)).toBeLessThanOrEqual(rate.limit)
      expect(await stop()).toEqual([])
    })

    test('runs no command that has timed out', async () => {
      await using redis = await startRedis()
      using fleet = await startFleet(redis, { size: 1, client, gate: { rate: { limit: 100, interval: 60_000 } } })
      await waitForConnections(redis, fleet)
      await fleet.countSuccesses(1)
      await sleep(100)
      await redis.runCommand('flushall')
      redis.pause()
      expect(await fleet.countSuccesses(1)).toBe(1)
      await sleep(100)
      redis.resume()
      await waitUntil(async () => (await redis.runCommand('info', 'errorstats')).includes('STALE'))
      await waitUntil(() => redis.runCommand('keys', '*:state'))
      // The demand that timed out would have taken the lock, which sets the version.
      expect(await redis.runCommand('hget', await redis.runCommand('keys', '*:state'), '#version')).toBe('')
    })
  })

  test.each(['ioredis', 'ioredis 5'])(
    'leaves no command in the offline queue, which would block quit() on %s',
    async (client) => {
      await using redis = await startRedis()
      using fleet = await startFleet(redis, { size: 1, client })
      await waitForConnections(redis, fleet)
      const { connection } = fleet.members[0]
      await redis.kill()
      await waitUntil(() => connection.status !== 'ready')
      await sleep(300)
      expect(await fleet.countSuccesses(2)).toBe(2)
      expect(await connection.quit()).toBe('OK')
    },
  )

  test('completes calls with a short deadline when Redis is slow', async () => {
    await using redis = await startRedis()
    await using proxy = await startDelayProxy(redis.port)
    const options = { size: 1, maxDuration: 600, gate: { rate: { limit: 1000, interval: 1000 } } }
    using fleet = await startFleet(proxy, options)
    await waitForConnections(redis, fleet)
    proxy.delayMs = 130
    const counts = await runConcurrently(30, (index) => sleep(50 * index).then(() => fleet.countSuccesses(1)))
    expect(counts).toEqual(Array(30).fill(1))
  })

  test("keeps to a rate while Redis's latency changes", async () => {
    await using redis = await startRedis()
    await using proxy = await startDelayProxy(redis.port)
    using fleet = await startFleet(proxy, { gate: { rate: { limit: 10, interval: 1000 } }, respond: () => sleep(1200) })
    await waitForConnections(redis, fleet)
    using _timer = setInterval(() => (proxy.delayMs = 100 - proxy.delayMs), 1700)
    expect(await fleet.countSuccesses(35)).toBe(70)
    expect(getPeakCount(fleet.requests, 950)).toBeLessThanOrEqual(10)
  })

  test('completes its calls when Redis was never reachable', async () => {
    await using redis = await startRedis()
    await redis.kill()
    using fleet = await startFleet(redis, { size: 1, gate: { rate } })
    expect(await fleet.countSuccesses(20)).toBe(20)
    expect(fleet.members[0].status.shared).toBe(false)
    expect(getPeakCount(fleet.requests, rate.interval)).toBeLessThanOrEqual(rate.limit)
  })

  test.each([
    ['is full', ['config', 'set', 'maxmemory', '1']],
    ['forbids scripts', ['acl', 'setuser', 'default', '-@scripting']],
    ['forbids channels', ['acl', 'setuser', 'default', 'resetchannels']],
  ])('completes its calls when Redis %s', async (_, command) => {
    await using redis = await startRedis()
    using fleet = await startFleet(redis, { gate: { rate } })
    await waitForConnections(redis, fleet)
    await redis.runCommand(...command)
    expect(await fleet.countSuccesses(15)).toBe(30)
  })

  test('subscribes again when its subscription stops delivering', async () => {
    await using redis = await startRedis()
    using fleet = await startFleet(redis, { size: 0, gate: { concurrency: 1 } })
    const subscribers = []
    class ObservedRedis extends Redis {
      duplicate(options) {
        subscribers.push(super.duplicate(options))
        return subscribers.at(-1)
      }
    }
    const member = await fleet.addMember({ connection: new ObservedRedis({ host: '127.0.0.1', port: redis.port }) })
    await waitForConnections(redis, fleet)
    subscribers[0].removeAllListeners('message')
    expect(await member.countSuccesses(100)).toBe(100)
    await waitUntil(() => subscribers.length === 2)
    expect(fleet.peakInFlightCount).toBe(1)
  })

  test('aborts a waiting call while Redis hangs', async () => {
    await using redis = await startRedis()
    using fleet = await startFleet(redis, { size: 1, gate: { rate } })
    await waitForConnections(redis, fleet)
    redis.pause()
    const [member] = fleet.members
    const signal = AbortSignal.timeout(50)
    expect(await member.call({ signal })).toBe(signal.reason)
    expect(fleet.requests).toEqual([])
  })

  test('sends a call whose deadline is too near to detect that Redis is unreachable', async () => {
    await using redis = await startRedis()
    using fleet = await startFleet(redis, { size: 1, gate: { rate }, maxDuration: 500 })
    await waitForConnections(redis, fleet)
    redis.pause()
    await fleet.countSuccesses(1)
    expect(fleet.requests).toHaveLength(1)
  })

  test('keeps to a rate after Redis has evicted the change log', async () => {
    await using redis = await startRedis()
    using fleet = await startFleet(redis, { maxDuration: 5000, gate: { rate: { limit: 6, interval: 60_000 } } })
    await waitForConnections(redis, fleet)
    const [first, second] = fleet.members
    await first.countSuccesses(1)
    await second.countSuccesses(5)
    await redis.runCommand('del', await redis.runCommand('keys', '*:changes'))
    expect(await first.countSuccesses(1)).toBe(0)
  })

  test('rebuilds what is flushed, an exhausted limit included', async () => {
    await using redis = await startRedis()
    using fleet = await startFleet(redis, { gate: { rate: { limit: 4, interval: 3000 } } })
    await waitForConnections(redis, fleet)
    const completed = fleet.countSuccesses(4)
    await waitUntil(() => fleet.requests.length === 4)
    await sleep(700)
    await redis.runCommand('script', 'flush')
    await redis.runCommand('flushall')
    expect(await completed).toBe(8)
    expect(getPeakCount(fleet.requests, 3000)).toBe(4)
  })

  test("obeys another process's wait after Redis is lost", async () => {
    await using redis = await startRedis()
    const respond = ({ index }) => (index === 0 ? createThrottledInit(3) : undefined)
    using fleet = await startFleet(redis, { respond, gate: { holdNewCalls: true } })
    await waitForConnections(redis, fleet)
    const calls = [fleet.members[0].call()]
    await sleep(300)
    calls.push(fleet.members[1].call())
    await sleep(700)
    await redis.kill()
    await Promise.all(calls)
    expect(fleet.requests[1].at - fleet.requests[0].at).toBeGreaterThan(2990)
  })
})
