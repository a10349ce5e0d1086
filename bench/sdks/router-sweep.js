// Usage: router-sweep.js [first seed] [seed count]. With no argument, it rewrites the published table.
import { createRandomScenario, simulateBatch } from '@forbear/harness/deployments.js'
import { markdownTable, publish } from '../support/publish.js'

const FAILURE_STATUSES = { 'All stay up': undefined, 'One goes down': 500, 'One runs out of credit': 402 }
const MAX_DURATION_RATIO = 1.25
const MAX_REQUESTS_PER_CALL = 1.2

const [firstSeed = 1000, seedCount = 40] = process.argv.slice(2).map(Number)

const meetsTarget = ({ lostCount, durationRatio, requestsPerCall }) =>
  lostCount === 0 && durationRatio <= MAX_DURATION_RATIO && requestsPerCall <= MAX_REQUESTS_PER_CALL

function formatMedianAndMax(values) {
  const sorted = values.toSorted((first, second) => first - second)
  return `${sorted[sorted.length >> 1].toFixed(2)}, ${sorted.at(-1).toFixed(2)}`
}

const rows = []
for (const [index, [name, failureStatus]] of Object.entries(FAILURE_STATUSES).entries()) {
  const results = []
  for (let offset = 0; offset < seedCount; offset++) {
    const scenario = createRandomScenario(firstSeed + index * seedCount + offset, failureStatus)
    const result = await simulateBatch(scenario)
    results.push(result)
    if (!meetsTarget(result)) console.error(JSON.stringify({ ...result, ...scenario }))
  }
  rows.push([
    name,
    results.reduce((sum, { lostCount }) => sum + lostCount, 0),
    formatMedianAndMax(results.map(({ requestsPerCall }) => requestsPerCall)),
    formatMedianAndMax(results.map(({ durationRatio }) => durationRatio)),
    `${results.filter(meetsTarget).length} of ${seedCount}`,
  ])
}
const table = markdownTable(
  [
    'Deployments',
    'Calls lost',
    'Requests a call: median, worst',
    'Times the ideal: median, worst',
    'Within both bounds',
  ],
  rows,
)
console.log(table)
if (process.argv.length === 2) publish('router-sweep', table)
