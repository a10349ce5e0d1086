import { setTimeout as sleep } from 'node:timers/promises'
import { applyLoad } from '@forbear/harness/load.js'
import { CLIENTS, destroyClient } from '@forbear/harness/redis-clients.js'
import { startRedis } from '@forbear/harness/redis-servers.js'
import { bucket } from '@forbear/harness/servers.js'
import { retryFetch } from 'forbear/fetch'
import { redisStore } from 'forbear/redis'
import { formatResult } from '../limits/table.js'
import { getIdealDurationMs } from '../support/workloads.js'

const RATE = { limit: 200, interval: 1000, burst: 20 }
const CALL_COUNT = 1000
const LATENCY_MS = 20

export const GROWTH_COLUMNS = [
  'Calls',
  'Scripts a request',
  'Scripts a second',
  'kB written a call',
  'MB a second',
  'Redis CPU',
]

async function readCounters(redis) {
  const info = await redis.runCommand('info', 'everything')
  const readCounter = (name) => Number(new RegExp(`${name}[:=]([\\d.]+)`).exec(info)[1])
  return [
    readCounter('cmdstat_evalsha:calls'),
    readCounter('total_net_input_bytes'),
    readCounter('total_net_input_bytes') + readCounter('total_net_output_bytes'),
    readCounter('used_cpu_sys') + readCounter('used_cpu_user'),
  ]
}

/** One process simulates `size`, each with its own connections, store and limiter. Redis is real, and the API a model. */
export async function simulateFleet(size, { isConfigured } = {}) {
  await using redis = await startRedis()
  using connections = new DisposableStack()
  const limiter = bucket({ rate: RATE.limit, burst: RATE.burst })
  let requests = 0
  async function fetch() {
    requests++
    const { status } = limiter(performance.now())
    await sleep(LATENCY_MS)
    return new Response(null, { status, headers: status === 429 ? { 'Retry-After': 1 } : {} })
  }
  const members = []
  while (members.length < size) {
    const client = connections.adopt(CLIENTS.ioredis(redis.ports), destroyClient)
    members.push(retryFetch({ fetch, gate: { store: redisStore(client), rate: isConfigured ? RATE : undefined } }))
    await client.ping()
  }
  await sleep(300)

  const before = await readCounters(redis)
  const start = performance.now()
  const call = (index) =>
    members[index % size]('https://api.test/items').then(
      ({ ok }) => ok,
      () => false,
    )
  const completed = await applyLoad({ calls: CALL_COUNT, perSecond: CALL_COUNT }, call, sleep)
  const ms = performance.now() - start
  const [scripts, inputBytes, bytes, cpu] = (await readCounters(redis)).map((count, index) => count - before[index])
  return [
    formatResult({
      completed: completed / CALL_COUNT,
      requestsPerCall: requests / CALL_COUNT,
      ms,
      ideal: getIdealDurationMs({ rate: RATE }, CALL_COUNT),
    }),
    (scripts / requests).toFixed(1),
    Math.round((scripts / ms) * 1000).toLocaleString('en'),
    (inputBytes / CALL_COUNT / 1000).toFixed(1),
    (bytes / ms / 1000).toFixed(1),
    `${Math.round((cpu / ms) * 100_000)}%`,
  ]
}
