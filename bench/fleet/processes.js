import { startRedis } from '@forbear/harness/redis-servers.js'
import { startServer } from '../limits/servers.js'
import { formatResult } from '../limits/table.js'
import { startChild } from '../support/child.js'
import { getIdealDurationMs, WORKLOADS } from '../support/workloads.js'

/** A call that has not ended after this long counts as lost. */
const CUTOFF_MS = 15_000

async function runFleet({ processes, killAfterMs, ...task }, waitForStart) {
  await using redis = await startRedis()
  using workers = new DisposableStack()
  const script = new URL('worker.js', import.meta.url)
  const children = Array.from({ length: processes }, () =>
    workers.use(startChild(script, { ...task, port: redis.port, cutoffMs: CUTOFF_MS })),
  )
  await Promise.all(children.map((child) => child.next()))
  await waitForStart?.()
  if (killAfterMs) setTimeout(redis.kill, killAfterMs)
  const parts = await Promise.all(children.map((child) => child.ask('go')))
  return { completed: parts.reduce((sum, part) => sum + part.completed, 0), ms: Math.max(...parts.map(({ ms }) => ms)) }
}

/** Six processes with 60 calls each, at a token bucket on a real socket. */
export async function measureUnderLimit({ client, killAfterMs }, waitForStart) {
  const { rate } = WORKLOADS.bucket
  await using server = await startServer(WORKLOADS.bucket)
  const task = { client, killAfterMs, rate, origin: server.origin, processes: 6, calls: 60 }
  const { completed, ms } = await runFleet(task, waitForStart)
  const requestsPerCall = (await server.getRequestCount()) / 360
  return formatResult({ completed: completed / 360, requestsPerCall, ms, ideal: getIdealDurationMs({ rate }, 360) })
}

/** Four processes with 2,000 calls in all, a limit far out of reach, and a transport that costs nothing. */
export async function measureThroughput(client) {
  const { completed, ms } = await runFleet({ client, rate: { limit: 1e6, interval: 60_000 }, processes: 4, calls: 500 })
  return `${Math.round((completed / ms) * 1000).toLocaleString('en')} calls a second`
}
