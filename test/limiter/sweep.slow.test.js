import { createWorkload, KINDS, runWorkload, summarizeRuns } from '@forbear/harness/sweep/run.js'
import { expect, test } from 'vitest'

const SEEDS = [101, 102, 103, 104]

/** Bounds on the means of a few seeds, which vary more than those of `bench:sweep`. Times are simulated. */
const UNDER_A_LIMIT = { success: 0.999, requests: 1.45, time: 1.45 }
const UNHARMED = { success: 0.995, requests: Infinity, delay: 2 }
const BOUNDS = {
  'small-batch': { requests: 3.2 },
  'small-burst': { time: 1.8 },
  'weighted-requests': { requests: 1.7 },
  'changing-limit': { time: 1.7 },
  'competing-clients': { requests: 1.8, time: 1.6 },
  lockout: { time: 2.4 },
  'overloaded-with-signal': { requests: 2, time: 2.2 },
  'time-sharing': { success: 0.99, requests: 1.7, time: 2 },
  healthy: { success: 1, requests: 1 },
  'mixed-latency': { success: 1, requests: 1 },
  'caller-timeout': { success: 1, requests: 1, delay: 0.3 },
  'frequent-rejections': { delay: 6 },
  'random-errors': { success: 0.95, delay: 6 },
  'healthy-neighbor': { delay: 0.2 },
  'many-tenants': { delay: 8 },
  'short-deadline': { success: 0, requests: 1.35, delay: 20 },
  'total-outage': { success: 0, requests: 1.05, delay: 0.7 },
  'exhausted-quota': { success: 0, requests: 0.1, delay: 0.5 },
}

test.each(Object.keys(KINDS))('%s stays within its bounds, and loses no call to the limiter', async (kind) => {
  const runs = []
  for (const workload of SEEDS.map((seed) => createWorkload(kind, seed))) {
    runs.push({ result: await runWorkload(workload), baseline: await runWorkload(workload, { gate: false }) })
  }
  const summary = summarizeRuns(runs)
  const { success, ...maximums } = { ...(summary.time ? UNDER_A_LIMIT : UNHARMED), ...BOUNDS[kind] }
  expect.soft(summary.worseCount, 'runs that complete fewer calls than with no limiter').toBe(0)
  expect.soft(summary.success, 'success').toBeGreaterThanOrEqual(success)
  for (const [name, maximum] of Object.entries(maximums)) expect.soft(summary[name], name).toBeLessThanOrEqual(maximum)
})

test.for([
  ['the calls of a batch that were never queued wait for an overloaded server', 'short-timeout', 14, { success: 1 }],
  ['504s lower the concurrency again after they have opened the breaker', 'time-sharing', 33, { success: 0.99 }],
  ['a failed test for random losses leaves no collapsed rate', 'frequent-rejections', 249, { delay: 60 }],
  ['the retries of ids that are always throttled do not lower the rate', 'failing-ids', 11, { delay: 1 }],
  ['those retries do not precede first attempts', 'failing-ids', 15, { delay: 1 }],
])('%s', async ([, kind, seed, { success = 1, delay }]) => {
  const workload = createWorkload(kind, seed)
  const summary = summarizeRuns([
    { result: await runWorkload(workload), baseline: await runWorkload(workload, { gate: false }) },
  ])
  expect(summary.success).toBeGreaterThanOrEqual(success)
  if (delay) expect(summary.delay).toBeLessThan(delay)
})
