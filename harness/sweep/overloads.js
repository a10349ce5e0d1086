// Servers with no rate limit, whose latency grows with the load until requests time out or are shed.
import { createTimeSharingServer, createWorkerPool } from '../servers.js'
import { clamp, createServiceTime, DISTANT_TIMEOUT_MS, getItem } from './sampler.js'
import { createBurst, createSteady, delayTraffic, mergeTraffic } from './traffic.js'

/** `timeoutRange` bounds the timeout, as a multiple of the mean service time. */
function sampleOverload({ sampleInteger, sampleLog, pickOne }, createServer, timeoutRange, callTimeoutMs) {
  const [workerCount, meanMs, isExponential] = [sampleInteger(2, 32), sampleInteger(50, 1000), pickOne(true, false)]
  const timeoutMs = Math.round(Math.max(1500, meanMs * sampleLog(...timeoutRange)))
  const callCount = clamp((workerCount * timeoutMs * sampleLog(4, 8)) / meanMs, 200, 2500)
  const isClientTimeout = pickOne(true, false)
  const gatewayTimeoutMs = isClientTimeout ? Infinity : timeoutMs
  return {
    parameters: { workerCount, meanMs, isExponential, timeoutMs, callCount, isClientTimeout },
    createServer: (random) =>
      createServer({
        workerCount,
        gatewayTimeoutMs,
        timeoutMs,
        getServiceMs: createServiceTime(meanMs, isExponential, random),
      }),
    runTraffic: createBurst(callCount, (index) => ({ ...getItem(index), timeoutMs: callTimeoutMs })),
    options: isClientTimeout ? { attemptTimeout: timeoutMs } : {},
    idealMs: (callCount * meanMs) / workerCount,
  }
}

export const OVERLOADS = {
  'overloaded-batch': (sampler) => sampleOverload(sampler, createWorkerPool, [20, 40]),
  'overloaded-with-signal': (sampler) => sampleOverload(sampler, createWorkerPool, [20, 40], DISTANT_TIMEOUT_MS),
  'short-timeout': (sampler) => sampleOverload(sampler, createWorkerPool, [5, 20]),
  'time-sharing': (sampler) =>
    sampleOverload(
      sampler,
      (server) => createTimeSharingServer({ ...server, coreCount: server.workerCount }),
      [20, 40],
    ),
  'load-shedding': (sampler) =>
    sampleOverload(sampler, (server) => createWorkerPool({ ...server, maxQueueMs: server.timeoutMs / 20 }), [20, 40]),
  'load-spike': ({ sampleInteger, sampleLog, pickOne }) => {
    const [workerCount, rate, utilization] = [sampleInteger(2, 8), sampleLog(15, 40), sampleLog(0.5, 0.8)]
    const gatewayTimeoutMs = pickOne(3000, 5000)
    const meanMs = (workerCount * 1000) / rate
    return {
      parameters: { workerCount, rate, utilization, gatewayTimeoutMs },
      createServer: (random) =>
        createWorkerPool({ workerCount, gatewayTimeoutMs, getServiceMs: createServiceTime(meanMs, false, random) }),
      runTraffic: mergeTraffic(
        createSteady(Math.round(60 * rate * utilization), 60_000, getItem),
        delayTraffic(5000, createSteady(Math.round(10 * rate), 4000, getItem)),
      ),
      idealMs: 60_000,
    }
  },
}
