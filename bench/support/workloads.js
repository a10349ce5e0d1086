const FIFTY_A_SECOND = { limit: 50, interval: 1000, burst: 10 }

/**
 * Workloads on real sockets, the longest first. `server` names nginx or a handler of bench/limits/server-process.js, which is given
 * `rate`, `pool` or `fault`. A client that is configured with the limit gets `rate`, or `pool.workerCount` as its concurrency.
 */
export const WORKLOADS = {
  'per minute': { server: 'express', rate: { limit: 100, interval: 60_000 }, load: { calls: 300 } },
  overload: {
    server: 'worker pool',
    pool: { workerCount: 4, serviceTimeMs: 50, timeoutMs: 2000 },
    load: { calls: 600 },
  },
  nginx: { server: 'nginx', rate: FIFTY_A_SECOND, load: { calls: 300 } },
  express: { server: 'express', rate: { limit: 60, interval: 2000 }, load: { calls: 300 } },
  bucket: { server: 'bucket', rate: FIFTY_A_SECOND, load: { calls: 300 } },
  pool: { server: 'bucket', rate: FIFTY_A_SECOND, load: { calls: 300, workers: 20 } },
  outage: { server: 'outage', fault: { seconds: 3600 }, load: { calls: 1000, perSecond: 100 } },
  blip: { server: 'outage', fault: { seconds: 2 }, load: { calls: 400, perSecond: 100 } },
  flaky: { server: 'flaky', fault: { share: 0.2 }, load: { calls: 500, perSecond: 100 } },
}

/** The least time in which a token bucket (which has a `burst`), a fixed window or a worker pool serves `callCount` calls. */
export function getIdealDurationMs({ rate, pool }, callCount) {
  if (pool) return Math.ceil(callCount / pool.workerCount) * pool.serviceTimeMs
  if (!rate) return undefined
  const { limit, interval, burst } = rate
  return burst ? ((callCount - burst) * interval) / limit : (Math.ceil(callCount / limit) - 1) * interval
}
