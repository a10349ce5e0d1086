import { setTimeout as delay } from 'node:timers/promises'
import { startModelServer } from '@forbear/harness/model-server.js'
import { markdownTable, publish } from '../support/publish.js'
import { CLIENTS } from './framework-clients.js'
import { CALL_COUNT, SCENARIOS } from './framework-scenarios.js'

const EXPECTED_TEXT = 'Done.'
const LATENCY_MS = 200
/** A cell uses the CPU mostly at its start, so cells overlap and start this far apart. */
const STAGGER_MS = 2000

async function measureCell(scenarioName, clientName) {
  const { createFaults, isStreamed, hasFallback } = SCENARIOS[scenarioName]
  using primary = await startModelServer({ text: EXPECTED_TEXT, latencyMs: LATENCY_MS, getFault: createFaults() })
  using fallback = await startModelServer({ text: EXPECTED_TEXT, latencyMs: LATENCY_MS })
  const callModel = CLIENTS[clientName](primary.origin, hasFallback ? fallback.origin : undefined)
  const startedAt = performance.now()
  const results = await Promise.allSettled(Array.from({ length: CALL_COUNT }, () => callModel(isStreamed)))
  return [
    scenarioName,
    clientName,
    results.filter(({ value }) => value === EXPECTED_TEXT).length,
    (primary.getRequestCount() + fallback.getRequestCount()).toLocaleString('en'),
    ((performance.now() - startedAt) / 1000).toFixed(1),
  ]
}

// An argument selects the cells that match it, and leaves the benchmarks page unchanged.
const [pattern] = process.argv.slice(2)
const cells = Object.keys(SCENARIOS)
  .flatMap((scenarioName) => Object.keys(CLIENTS).map((clientName) => [scenarioName, clientName]))
  .filter((cell) => new RegExp(pattern ?? '').test(cell.join(': ')))
const rows = await Promise.all(cells.map((cell, index) => delay(index * STAGGER_MS).then(() => measureCell(...cell))))
const table = markdownTable(['Scenario', 'Client', `Completed, of ${CALL_COUNT}`, 'Requests', 'Seconds'], rows)
console.log(table)
if (!pattern) publish('sdks-frameworks', table)
