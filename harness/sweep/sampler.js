// Random parameters, and the parts that most kinds of workload share.
import { bucket, fixedWindow, seeded, slowly } from '../servers.js'
import { createBurst, createPool, createSteady } from './traffic.js'

/** A signal that never fires, as an SDK's calls have. */
export const DISTANT_TIMEOUT_MS = 1e8
const STEADY_DURATION_MS = 8000

export const getItem = (index) => ({ path: `/items/${index}` })
export const clamp = (value, min, max) => Math.round(Math.min(max, Math.max(min, value)))

export function createSampler(seed) {
  const random = seeded(seed)
  const pickOne = (...choices) => choices[Math.floor(random() * choices.length)]
  const sampleLog = (min, max) => min * (max / min) ** random()
  const sampleInteger = (min, max) => Math.round(sampleLog(min, max))
  const latency = sampleInteger(10, 300)

  /** `getMinMs(callCount)` is the least time in which the limit accepts that many requests. */
  function sampleBucket(overrides) {
    const rate = overrides?.rate ?? sampleLog(1, 200)
    const burst = clamp(rate * sampleLog(0.1, 2), 2, 100)
    const parameters = { rate, burst, retryAfter: pickOne(undefined, 1, 'exact'), ...overrides }
    return {
      ...parameters,
      callCount: clamp(parameters.burst + rate * sampleLog(10, 60), 200, 1200),
      createServer: () => bucket(parameters),
      getMinMs: (callCount) => (Math.max(0, callCount - parameters.burst) * 1000) / rate,
    }
  }

  function sampleWindow(overrides, createWindow = fixedWindow) {
    const seconds = overrides?.seconds ?? pickOne(1, 5, 10, 60)
    const retryAfter = pickOne(null, 'exact', 'exact', seconds)
    const parameters = { quota: sampleInteger(15, 250), seconds, retryAfter, opensOnRequest: true, ...overrides }
    return {
      ...parameters,
      callCount: clamp(parameters.quota * sampleLog(3, 8), 200, 1200),
      createServer: () => createWindow(parameters),
      getMinMs: (callCount) => (Math.ceil(callCount / parameters.quota) - 1) * seconds * 1000,
    }
  }

  /** A batch against `limit`: all at once, from a worker pool, or at a steady rate. A third carry a signal. */
  function sampleBatch(limit, overrides = {}) {
    const { callCount = limit.callCount, createCall = getItem } = overrides
    const { pattern = pickOne('burst', 'burst', 'pool', 'steady'), serviceMs = pickOne(0, 0, 100, 1500) } = overrides
    const timeoutMs = pickOne(undefined, undefined, DISTANT_TIMEOUT_MS)
    const workerCount = pattern === 'pool' ? sampleInteger(2, 100) : callCount
    const createTimedCall = (index) => ({ ...createCall(index), timeoutMs })
    const trafficMs =
      pattern === 'steady' ? STEADY_DURATION_MS : (Math.ceil(callCount / workerCount) - 1) * (latency + serviceMs)
    return {
      parameters: { ...limit, callCount, pattern, serviceMs, timeoutMs, workerCount },
      createServer: (serverRandom) =>
        slowly(() => serviceMs * (0.5 + serverRandom()), limit.createServer(serverRandom)),
      runTraffic: {
        burst: createBurst(callCount, createTimedCall),
        pool: createPool(callCount, workerCount, createTimedCall),
        steady: createSteady(callCount, STEADY_DURATION_MS, createTimedCall),
      }[pattern],
      idealMs: Math.max(limit.getMinMs(callCount), trafficMs) + latency + serviceMs,
    }
  }

  return { random, pickOne, sampleLog, sampleInteger, sampleBucket, sampleWindow, sampleBatch, latency }
}

export function createServiceTime(meanMs, isExponential, random) {
  return () => meanMs * (isExponential ? -Math.log(1 - random()) : 0.8 + 0.4 * random())
}

export const getToken = (_, init) => new Headers(init.headers).get('authorization')

export function createUserCall(userCount) {
  return (index) => ({ ...getItem(index), headers: { authorization: `Bearer user-${index % userCount}` } })
}
