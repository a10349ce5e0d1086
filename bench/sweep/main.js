// Usage: main.js [kind pattern] [seed count] [first seed]. A run with no arguments rewrites the published table.
import { createWorkload, KINDS, runWorkload, summarizeRuns } from '@forbear/harness/sweep/run.js'
import { markdownTable, publish } from '../support/publish.js'

const [pattern = '', seedCount = 40, firstSeed = 1] = process.argv.slice(2)

const formatPercent = (ratio) => `${Math.floor(ratio * 1000) / 10}%`

async function measureKind(kind) {
  const runs = []
  for (let index = 0; index < seedCount; index++) {
    const workload = createWorkload(kind, Number(firstSeed) + index)
    runs.push({ result: await runWorkload(workload), baseline: await runWorkload(workload, { gate: false }) })
  }
  const { success, requests, time, delay, worseCount } = summarizeRuns(runs)
  const baseline = summarizeRuns(runs.map((run) => ({ ...run, result: run.baseline })))
  return [
    kind,
    formatPercent(success),
    requests.toFixed(2),
    time?.toFixed(2) ?? `${delay < 0 ? '' : '+'}${delay.toFixed(2)} s`,
    worseCount,
    `${formatPercent(baseline.success)} at ${baseline.requests.toFixed(2)}`,
  ]
}

const rows = []
for (const kind of Object.keys(KINDS)) if (new RegExp(pattern).test(kind)) rows.push(await measureKind(kind))
const table = markdownTable(
  ['Kind', 'Completed', 'Requests per call', 'Time', 'Worse runs', 'With `gate: false`'],
  rows,
)
console.log(table)
if (process.argv.length === 2) publish('sweep', table)
