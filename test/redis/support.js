import { setTimeout as sleep } from 'node:timers/promises'
import { CLIENTS, destroyClient } from '@forbear/harness/redis-clients.js'
import { HAS_REDIS } from '@forbear/harness/redis-servers.js'
import { retryFetch } from 'forbear/fetch'
import { redisStore } from 'forbear/redis'
import { afterAll, beforeAll, describe, vi } from 'vitest'

/** Every `fetch` in these tests is a mock, so no request reaches it. */
export const API_URL = 'https://api.test/items'

/** Like `describe`, with concurrent tests. Without `redis-server`, it prints a notice and skips. */
export function describeWithRedis(title, body) {
  if (!HAS_REDIS) process.stderr.write(`Skipped "${title}": redis-server is not installed.\n`)
  describe.skipIf(!HAS_REDIS)(title, { concurrent: true, timeout: 60_000 }, body)
}

/** One server for a whole suite. The object is filled in before its first test. */
export function startSuiteServer(start) {
  const server = {}
  beforeAll(async () => void Object.assign(server, await start()), 30_000)
  afterAll(() => server[Symbol.asyncDispose]())
  return server
}

export const waitUntil = (condition) => vi.waitUntil(condition, { timeout: 20_000, interval: 10 })
export const runConcurrently = (count, run) => Promise.all(Array.from({ length: count }, (_, index) => run(index)))
export const createThrottledInit = (seconds) => ({ status: 429, headers: { 'Retry-After': seconds } })

/** The most requests that arrived within any `windowMs`. */
export const getPeakCount = (requests, windowMs) =>
  Math.max(...requests.map((first) => requests.filter(({ at }) => at >= first.at && at < first.at + windowMs).length))

export async function readInfoCounter(server, name) {
  return Number(new RegExp(`${name}[:=](\\d+)`).exec(await server.runCommand('info', 'everything'))?.[1] ?? 0)
}

/**
 * Simulates `size` processes, each with its own connections, store and limiter, that call one mock API.
 * `respond(request)` returns the init of a response, 200 by default.
 */
export async function startFleet(
  server,
  { size = 2, client = 'ioredis', clientOptions, respond, gate, prefix = crypto.randomUUID(), ...options } = {},
) {
  const requests = []
  const members = []
  const fleet = {
    requests,
    prefix,
    members,
    inFlightCount: 0,
    peakInFlightCount: 0,
    addMember,
    async countSuccesses(callCount) {
      const counts = await Promise.all(members.map((member) => member.countSuccesses(callCount)))
      return counts.reduce((sum, count) => sum + count)
    },
    [Symbol.dispose]: () => members.map(({ connection }) => destroyClient(connection)),
  }

  async function addMember({ connection, ...overrides } = {}) {
    connection ??= await CLIENTS[client](server.ports, clientOptions)
    const store = redisStore(connection, { prefix })
    const member = { index: members.length, connection, store, wasDisconnected: false }
    async function fetch(url) {
      const request = { url: `${url}`, member: member.index, index: requests.length, at: performance.now() }
      requests.push(request)
      fleet.peakInFlightCount = Math.max(fleet.peakInFlightCount, ++fleet.inFlightCount)
      const [init] = await Promise.all([respond?.(request), sleep(5)])
      fleet.inFlightCount--
      return new Response(null, init)
    }
    function onChange(status) {
      member.status = status
      member.wasDisconnected ||= !status.shared
    }
    member.fetch = retryFetch({ ...options, ...overrides, fetch, gate: { ...gate, store, onChange } })
    member.call = (init, url = API_URL) => member.fetch(url, init).catch((error) => error)
    member.countSuccesses = async (callCount) =>
      (await runConcurrently(callCount, () => member.call())).filter(({ ok }) => ok).length
    members.push(member)
    return member
  }

  await runConcurrently(size, () => addMember())
  return fleet
}

/** Resolves once the store of each member has completed its handshake. */
export async function waitForConnections(server, { prefix, members }) {
  await waitUntil(async () => {
    const [channel] = (await server.runCommand('pubsub', 'channels', `${prefix}:*{limited}`)).split('\n')
    const counts = (await server.runCommand('pubsub', 'numsub', channel)).match(/^\d+$/gm)
    return counts.reduce((sum, count) => sum + Number(count), 0) >= members.length
  })
  // The handshake's script follows the subscription, and is sent twice if Redis has not cached it.
  for (let round = 0; round < 3; round++)
    await Promise.all(members.map(({ connection }) => connection.get('{limited}')))
}
