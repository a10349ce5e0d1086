// Limits that the client is not configured with.
import {
  addLockout,
  bucket,
  chainServers,
  createModelQuotaFormat,
  flaky,
  outage,
  partitionServer,
  QUOTA_FORMATS,
  slidingWindow,
  slots,
} from '../servers.js'
import { clamp, createServiceTime, createUserCall, getItem, getToken } from './sampler.js'

const ROUTES = ['users', 'orders', 'search', 'files', 'teams', 'events', 'labels', 'notes']
const CALLS_PER_PARTITION = 120

function sampleWeightedBatch({ sampleBatch, sampleLog, random }, overrides) {
  const lengths = Array.from({ length: 400 }, () => (random() < 0.1 ? 2000 : 100 + Math.floor(200 * random())))
  const limit = { rate: sampleLog(1000, 20_000), cost: ({ body }) => body.length, ...overrides }
  const totalCost = lengths.reduce((sum, length) => sum + length)
  const getMinMs = () => ((totalCost - limit.burst) * 1000) / limit.rate
  const createCall = (index) => ({ path: '/chat', method: 'POST', body: 'x'.repeat(lengths[index]) })
  return sampleBatch(
    { ...limit, callCount: lengths.length, createServer: () => bucket(limit), getMinMs },
    { createCall },
  )
}

/** `count` partitions, each with a bucket of its own. */
function samplePartitionedBatch({ sampleBatch, sampleBucket, sampleLog }, count, getKey, createCall) {
  const limit = sampleBucket({ rate: sampleLog(1, 10) })
  const createServer = () => partitionServer(getKey, limit.createServer)
  const getMinMs = () => limit.getMinMs(CALLS_PER_PARTITION)
  return sampleBatch(
    { ...limit, count, callCount: CALLS_PER_PARTITION * count, createServer, getMinMs },
    { createCall },
  )
}

export const RATE_LIMITS = {
  'token-bucket': ({ sampleBatch, sampleBucket, pickOne }) =>
    sampleBatch(sampleBucket(pickOne({}, {}, { status: 503, retryAfter: undefined }))),
  'small-burst': ({ sampleBatch, sampleBucket, sampleLog, pickOne }) =>
    sampleBatch(sampleBucket({ rate: sampleLog(5, 100), burst: pickOne(1, 2, 3) })),
  'fixed-window': ({ sampleBatch, sampleWindow }) => sampleBatch(sampleWindow()),
  'sliding-window': ({ sampleBatch, sampleWindow }) => sampleBatch(sampleWindow({}, slidingWindow)),
  'advertised-quota': ({ sampleBatch, sampleBucket, sampleWindow, pickOne, sampleInteger }) => {
    const formatQuota = pickOne(...Object.values(QUOTA_FORMATS))
    const window = sampleWindow({ formatQuota, retryAfter: 'exact', seconds: pickOne(10, 60) })
    return sampleBatch(pickOne(window, sampleBucket({ formatQuota, burst: sampleInteger(30, 100) })))
  },
  'concurrency-limit': ({ sampleBatch, sampleInteger, pickOne }) => {
    const [count, meanMs, isExponential] = [sampleInteger(2, 30), sampleInteger(300, 3000), pickOne(true, false)]
    const retryAfter = pickOne(undefined, 1)
    const createServer = (random) =>
      slots({ count, retryAfter, getServiceMs: createServiceTime(meanMs, isExponential, random) })
    const getMinMs = (callCount) => (callCount / count - 1) * meanMs
    const callCount = clamp(count * 40, 200, 1200)
    return sampleBatch({ count, isExponential, callCount, createServer, getMinMs }, { serviceMs: meanMs })
  },
  'stacked-limits': ({ sampleBatch, sampleBucket, sampleWindow, pickOne }) => {
    const outer = sampleWindow({ seconds: pickOne(10, 60) })
    const inner = sampleBucket({ rate: (4 * outer.quota) / outer.seconds, burst: clamp(outer.quota / 8, 2, 100) })
    return sampleBatch({
      ...outer,
      createServer: () => chainServers(inner.createServer(), outer.createServer()),
      getMinMs: (callCount) => outer.getMinMs(callCount) + inner.getMinMs(((callCount - 1) % outer.quota) + 1),
    })
  },
  'noisy-limit': ({ sampleBatch, sampleBucket, sampleLog }) => {
    const [limit, share] = [sampleBucket(), sampleLog(0.02, 0.2)]
    const createServer = (random) => chainServers(flaky({ share, status: 429, random }), limit.createServer())
    return sampleBatch({ ...limit, share, createServer })
  },
  'charged-rejections': ({ sampleBatch, sampleBucket, sampleWindow, pickOne }) =>
    sampleBatch(pickOne(sampleBucket({ rejectionCost: 1 }), sampleWindow({ countsRejections: true }, slidingWindow))),
  lockout: ({ sampleBatch, sampleInteger, sampleWindow, pickOne }) => {
    const window = sampleWindow({ quota: sampleInteger(3, 12), seconds: 1 }, slidingWindow)
    const lockout = { lockoutMs: pickOne(10_000, 30_000), retryAfter: pickOne(undefined, 'exact') }
    const createServer = () => addLockout(window.createServer(), lockout)
    return sampleBatch({ ...window, ...lockout, callCount: window.quota * 100, createServer }, { serviceMs: 100 })
  },
  'weighted-requests': (sampler) =>
    sampleWeightedBatch(sampler, {
      burst: sampler.pickOne(4000, 20_000),
      retryAfter: sampler.pickOne(undefined, 'exact'),
    }),
  'advertised-tokens': (sampler) => {
    const estimateRatio = sampler.sampleLog(0.5, 2)
    const overrides = {
      burst: 20_000,
      retryAfter: 'exact',
      formatQuota: createModelQuotaFormat('Tokens'),
      estimateRatio,
    }
    const cost = ({ body }) => body.length * estimateRatio
    return { ...sampleWeightedBatch(sampler, overrides), options: { gate: { cost } } }
  },
  'small-batch': ({ sampleBatch, sampleBucket, sampleInteger, sampleLog }) => {
    const limit = sampleBucket({ rate: sampleLog(0.1, 4), burst: sampleInteger(1, 4) })
    return sampleBatch(limit, { callCount: limit.burst + sampleInteger(4, 40), pattern: 'burst' })
  },
  'changing-limit': ({ sampleBatch, sampleBucket, sampleLog, pickOne }) => {
    const limit = sampleBucket({ rate: sampleLog(5, 40) })
    const [factor, changesAt] = [pickOne(0.1, 0.25, 0.5, 2, 5, 20), sampleLog(3000, 15_000)]
    const rate = (now) => limit.rate * (now < changesAt ? 1 : factor)
    return sampleBatch({
      ...limit,
      factor,
      callCount: Math.round(limit.burst + limit.rate * (changesAt / 1000 + 30 * Math.min(factor, 2))),
      createServer: () => bucket({ ...limit, rate }),
      getMinMs: (callCount) => changesAt + (limit.getMinMs(callCount) - changesAt) / factor,
    })
  },
  'competing-clients': ({ sampleBatch, sampleBucket, pickOne }) => ({
    ...sampleBatch(sampleBucket()),
    clientCount: pickOne(2, 4),
  }),
  'limit-per-route': (sampler) => {
    const count = sampler.pickOne(2, 4, 8)
    const createCall = (index) => ({ path: `/${ROUTES[index % count]}/${index}` })
    return samplePartitionedBatch(sampler, count, (url) => url.split('/')[3], createCall)
  },
  'limit-across-routes': ({ sampleBatch, sampleBucket, sampleWindow, pickOne }) => {
    const [routeCount, runLength] = [pickOne(2, 4, 8), pickOne(1, 50)]
    const createCall = (index) => ({ path: `/${ROUTES[Math.floor(index / runLength) % routeCount]}/${index}` })
    return sampleBatch(pickOne(sampleBucket(), sampleWindow()), { createCall })
  },
  'limit-per-user': (sampler) => {
    const count = sampler.pickOne(2, 5, 10)
    return samplePartitionedBatch(sampler, count, getToken, createUserCall(count))
  },
  'limit-across-users': ({ sampleBatch, sampleBucket, sampleWindow, pickOne }) => {
    const userCount = pickOne(10, 100, 10_000)
    const limit = pickOne(sampleBucket(), sampleWindow())
    return sampleBatch({ ...limit, userCount }, { createCall: createUserCall(userCount) })
  },
  'outage-in-batch': ({ sampleBatch, sampleBucket, sampleLog, pickOne }) => {
    const limit = sampleBucket({ rate: sampleLog(2, 40) })
    const fault = { from: sampleLog(1, 4), seconds: sampleLog(1, 45), status: pickOne(500, 502, 503) }
    const createServer = () => chainServers(outage(fault), limit.createServer())
    const getMinMs = (callCount) => limit.getMinMs(callCount - limit.burst) + fault.seconds * 1000
    return sampleBatch({ ...limit, ...fault, createServer, getMinMs }, { pattern: 'burst', createCall: getItem })
  },
}
