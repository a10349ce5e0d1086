// Runs seeded random workloads through `retryFetch` in simulated time.
import { retryFetch } from 'forbear/fetch'
import { seeded } from '../servers.js'
import { simulatedNetwork } from '../simulate.js'
import { NO_HARM } from './no-harm.js'
import { OVERLOADS } from './overloads.js'
import { RATE_LIMITS } from './rate-limits.js'
import { createSampler } from './sampler.js'

/** Each kind takes a sampler and returns a workload. Its `idealMs` is a lower bound on its duration. */
export const KINDS = { ...RATE_LIMITS, ...OVERLOADS, ...NO_HARM }

const NETWORK_JITTER = 0.2
/** A run that loses more calls ends early, so its duration does not count. */
const MIN_TIMED_SUCCESS = 0.98

const getMean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length
const hashName = (name) => [...name].reduce((hash, character) => Math.imul(hash, 31) + character.charCodeAt(0), 7)

export function createWorkload(kind, seed) {
  const kindSeed = hashName(kind) + seed * 7919
  const sampler = createSampler(kindSeed)
  return { seed: kindSeed, latency: sampler.latency, ...KINDS[kind](sampler) }
}

/**
 * A call of the workload is `{ path, isMeasured?, timeoutMs?, ...init }`, where `timeoutMs` stands for the caller's
 * `AbortSignal.timeout()`. If any call `isMeasured`, the success ratio and the percentile cover only those.
 */
export async function runWorkload(workload, overrides) {
  const { seed, latency, clientCount = 1 } = workload
  const serve = workload.createServer(seeded(seed + 2))
  const { clock, fetch, sleep, requests, run } = simulatedNetwork(serve, { latency, jitter: NETWORK_JITTER, seed })
  const clients = Array.from({ length: clientCount }, () =>
    retryFetch({ ...workload.options, ...overrides, clock, fetch }),
  )
  const records = []

  async function call({ path, isMeasured, timeoutMs, ...init }) {
    const record = { isMeasured, startedAt: clock.now() }
    const send = clients[records.push(record) % clientCount]
    const controller = timeoutMs && new AbortController()
    const abort = () => controller.abort(new DOMException(`No response in ${timeoutMs} ms`, 'TimeoutError'))
    const cancelTimeout = controller && clock.setTimer(abort, timeoutMs, 'limit')
    const response = await send(`https://api.test${path}`, { ...init, signal: controller?.signal }).catch(() => {})
    record.isSuccess = !!response?.ok
    record.durationMs = clock.now() - record.startedAt
    cancelTimeout?.()
  }

  const { ms } = await run(workload.runTraffic({ call, sleep }))
  const measured = records.some(({ isMeasured }) => isMeasured)
    ? records.filter(({ isMeasured }) => isMeasured)
    : records
  const durations = measured.map(({ durationMs }) => durationMs).sort((first, second) => first - second)
  return {
    callCount: measured.length,
    successRatio: measured.filter(({ isSuccess }) => isSuccess).length / measured.length,
    requestsPerCall: requests.length / records.length,
    timeRatio: workload.idealMs && ms / workload.idealMs,
    p95Ms: durations[Math.floor(durations.length * 0.95)],
    requests,
  }
}

/** Whether a run completed fewer calls than its `baseline`, by more than chance explains. */
function isWorse({ result, baseline: { successRatio, callCount } }) {
  return result.successRatio < successRatio - 0.01 - 3 * Math.sqrt((successRatio * (1 - successRatio)) / callCount)
}

/** Aggregates `{ result, baseline }` pairs, where the baseline ran with `gate: false`. */
export function summarizeRuns(runs) {
  const results = runs.map(({ result }) => result)
  const timed = results.filter(({ timeRatio, successRatio }) => timeRatio && successRatio > MIN_TIMED_SUCCESS)
  const delays = runs.map(({ result, baseline }) => (result.p95Ms - baseline.p95Ms) / 1000)
  return {
    success: getMean(results.map(({ successRatio }) => successRatio)),
    requests: getMean(results.map(({ requestsPerCall }) => requestsPerCall)),
    time: timed.length ? Math.exp(getMean(timed.map(({ timeRatio }) => Math.log(timeRatio)))) : undefined,
    delay: results[0].timeRatio ? undefined : getMean(delays),
    worseCount: runs.filter(isWorse).length,
  }
}
