// Usage: main.js [workload pattern] [client pattern]. A full run rewrites the published table and chart.
import { writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { startChild } from '../support/child.js'
import { publish } from '../support/publish.js'
import { getIdealDurationMs, WORKLOADS } from '../support/workloads.js'
import { drawChart } from './chart.js'
import { getClients } from './clients.js'
import { startServer } from './servers.js'
import { formatResult, formatTables } from './table.js'

/** Cells sleep most of the time, so they overlap. No other process starts during a cell's first burst. */
const START_INTERVAL_MS = 800
/** A call that is still pending after this long counts as lost. It exceeds three windows of the per-minute limit. */
const CUTOFF_MS = 200_000

const [workloadPattern, clientPattern] = [2, 3].map((index) => new RegExp(process.argv[index] ?? ''))
const cells = Object.entries(WORKLOADS)
  .filter(([workload]) => workloadPattern.test(workload))
  .flatMap(([workload, details]) =>
    Object.keys(getClients(details))
      .filter((client) => clientPattern.test(client))
      .map((client) => ({ client, workload, ...details })),
  )

async function measureCell(cell, onStart) {
  const { client, workload, load } = cell
  await using server = await startServer(cell)
  using child = startChild(new URL('client-process.js', import.meta.url), {
    ...cell,
    origin: server.origin,
    cutoffMs: CUTOFF_MS,
  })
  await child.next()
  onStart()
  const { completedCount, ms } = await child.ask('go')
  const result = {
    client,
    workload,
    ms,
    ideal: getIdealDurationMs(cell, load.calls),
    completed: completedCount / load.calls,
    requestsPerCall: (await server.getRequestCount()) / load.calls,
  }
  console.error(`${workload.padEnd(12)} ${client.padEnd(24)} ${formatResult(result)}`)
  return result
}

const running = []
for (const cell of cells) {
  await new Promise((onStart) => running.push(measureCell(cell, onStart)))
  await sleep(START_INTERVAL_MS)
}
const results = await Promise.all(running)
const table = formatTables(results)
console.log(table)
if (process.argv.length === 2) {
  publish('limits', table)
  writeFileSync(new URL('../../docs/bucket.svg', import.meta.url), drawChart(results))
}
