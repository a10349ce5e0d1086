// Traffic that the limiter cannot speed up, and must not harm. These have no `idealMs`, and report their added delay.
import { bucket, flaky, outage, partitionServer, QUOTA_FORMATS, slowly } from '../servers.js'
import { createServiceTime, createUserCall, getItem, getToken } from './sampler.js'
import { createBurst, createSteady, delayTraffic, mergeTraffic } from './traffic.js'

const accept = () => ({ status: 200 })
const createMeasuredCall = (createCall) => (index) => ({ ...createCall(index), isMeasured: true })

function sampleRandomErrors({ sampleInteger, sampleLog, pickOne }, shareRange, statuses, createTraffic) {
  const [share, status, callCount] = [sampleLog(...shareRange), pickOne(...statuses), sampleInteger(200, 1000)]
  const retryAfter = pickOne(undefined, undefined, 1)
  return {
    parameters: { share, status, callCount, retryAfter },
    createServer: (random) => slowly(50, flaky({ share, status, retryAfter, random })),
    runTraffic: createTraffic(callCount),
  }
}

const createSteadyItems = (callCount) => createSteady(callCount, 15_000, getItem)

/** Calls that differ from their neighbors in one attribute. */
const NEIGHBORS = {
  route: (name, index) => ({ path: `/${name}/${index}` }),
  user: (name, index) => ({ ...getItem(index), headers: { authorization: `Bearer ${name}` } }),
  model: (name, index) => ({ path: '/chat', method: 'PUT', body: JSON.stringify({ model: name, input: `${index}` }) }),
  method: (name, index) => ({ ...getItem(index), method: name === 'limited' ? 'DELETE' : 'GET' }),
}

export const NO_HARM = {
  healthy: ({ sampleInteger, pickOne }) => {
    const [callCount, meanMs, isExponential] = [
      sampleInteger(40, 1500),
      pickOne(0, 100, 1000, 30_000),
      pickOne(true, false),
    ]
    return {
      parameters: { callCount, meanMs, isExponential },
      createServer: (random) => slowly(createServiceTime(meanMs, isExponential, random), accept),
      runTraffic: createBurst(callCount, getItem),
    }
  },
  'mixed-latency': ({ sampleInteger, sampleLog }) => {
    const [callCount, medianMs, spread] = [sampleInteger(200, 1500), sampleInteger(20, 1000), sampleLog(3, 100)]
    return {
      parameters: { callCount, medianMs, spread },
      createServer: (random) => slowly(() => medianMs * spread ** (random() + random() - 1), accept),
      runTraffic: createBurst(callCount, getItem),
    }
  },
  'caller-timeout': ({ sampleInteger, sampleLog, latency }) => {
    const [callCount, serviceMs] = [sampleInteger(40, 1000), sampleInteger(50, 5000)]
    const timeoutMs = 1.2 * (serviceMs + latency) + sampleLog(400, 2000)
    return {
      parameters: { callCount, serviceMs, timeoutMs },
      createServer: (random) => slowly(createServiceTime(serviceMs, false, random), accept),
      runTraffic: createBurst(callCount, (index) => ({ ...getItem(index), timeoutMs })),
    }
  },
  'random-errors': (sampler) => sampleRandomErrors(sampler, [0.03, 0.6], [429, 500, 503], createSteadyItems),
  'frequent-rejections': (sampler) => sampleRandomErrors(sampler, [0.25, 0.6], [429, 503], createSteadyItems),
  'rejections-in-batch': (sampler) =>
    sampleRandomErrors(sampler, [0.1, 0.6], [429, 503], (callCount) => createBurst(callCount, getItem)),
  'failing-ids': ({ sampleInteger, pickOne }) => {
    const [period, callCount] = [sampleInteger(3, 30), sampleInteger(200, 1000)]
    const failure = { status: pickOne(429, 500, 503), retryAfter: pickOne(undefined, 2) }
    const createCall = (index) => ({ ...getItem(index), isMeasured: index % period > 0 })
    return {
      parameters: { period, callCount, ...failure },
      createServer: () => (_, url) => (url.split('/').at(-1) % period ? accept() : failure),
      runTraffic: pickOne(createBurst(callCount, createCall), createSteady(callCount, 15_000, createCall)),
    }
  },
  'after-incident': ({ sampleInteger, sampleLog, pickOne }) => {
    const [rate, seconds, status] = [sampleInteger(10, 60), sampleLog(0.5, 10), pickOne(429, 500, 503)]
    const recoversAt = (3 + seconds) * 1000
    return {
      parameters: { rate, seconds, status },
      createServer: () => slowly(50, outage({ from: 3, seconds, status })),
      runTraffic: mergeTraffic(
        createSteady(Math.round((rate * (recoversAt + 5000)) / 1000), recoversAt + 5000, getItem),
        delayTraffic(recoversAt + 5000, createSteady(rate * 5, 5000, createMeasuredCall(getItem))),
        delayTraffic(recoversAt + 10_000, createBurst(100, createMeasuredCall(getItem))),
      ),
    }
  },
  'periodic-batches': ({ sampleInteger, sampleLog, pickOne }) => {
    const limit = { rate: sampleLog(1, 10), burst: sampleInteger(20, 60), retryAfter: pickOne(undefined, 'exact') }
    const periodMs = (limit.burst * 1000) / limit.rate
    const createBatch = (index) =>
      delayTraffic((index + 4) * periodMs, createBurst(Math.floor(limit.burst * 0.7), createMeasuredCall(getItem)))
    return {
      parameters: limit,
      createServer: () => bucket(limit),
      runTraffic: mergeTraffic(createBurst(3 * limit.burst, getItem), ...[0, 1, 2, 3].map(createBatch)),
    }
  },
  'healthy-neighbor': ({ sampleBucket, sampleWindow, pickOne }) => {
    const [attribute, fault] = [pickOne(...Object.keys(NEIGHBORS)), pickOne('bucket', 'quota', 'errors')]
    const createCall = (name) => (index) => ({ ...NEIGHBORS[attribute](name, index), isMeasured: name === 'healthy' })
    const { createServer } = {
      bucket: sampleBucket({ rate: 5 }),
      quota: sampleWindow({ quota: 30, seconds: 30, retryAfter: 'exact', formatQuota: QUOTA_FORMATS.legacy }),
      errors: { createServer: () => () => ({ status: 500 }) },
    }[fault]
    const isLimited = (url, init) => /limited|DELETE/.test([url, getToken(url, init), init.method, init.body].join())
    return {
      parameters: { attribute, fault },
      createServer: (random) =>
        partitionServer(isLimited, (key) => (key ? createServer() : flaky({ share: 0.02, status: 500, random }))),
      runTraffic: mergeTraffic(
        fault === 'errors' ? createSteady(600, 15_000, createCall('limited')) : createBurst(100, createCall('limited')),
        delayTraffic(1000, createSteady(150, 15_000, createCall('healthy'))),
      ),
    }
  },
  'many-tenants': ({ sampleBucket, sampleWindow, sampleInteger, pickOne }) => {
    const [heavyCount, fault] = [sampleInteger(3, 40), pickOne('bucket', 'window', 'daily')]
    const limit = {
      bucket: sampleBucket({ rate: 1, burst: 5 }),
      window: sampleWindow({ quota: 10, seconds: 20, formatQuota: pickOne(undefined, QUOTA_FORMATS.legacy) }),
      daily: sampleWindow({ quota: 10, seconds: 86_400, retryAfter: 'exact' }),
    }[fault]
    const createLightCall = (index) => ({
      ...getItem(index),
      headers: { authorization: `Bearer light-${index % 100}` },
    })
    return {
      parameters: { heavyCount, fault },
      createServer: () => partitionServer(getToken, limit.createServer),
      runTraffic: mergeTraffic(
        pickOne(createBurst, (count, createCall) => createSteady(count, 8000, createCall))(
          30 * heavyCount,
          createUserCall(heavyCount),
        ),
        createSteady(300, 30_000, createMeasuredCall(createLightCall)),
      ),
    }
  },
  'short-deadline': ({ sampleBatch, sampleBucket, sampleWindow, sampleInteger, pickOne }) => ({
    ...sampleBatch(pickOne(sampleBucket(), sampleWindow())),
    idealMs: undefined,
    options: { maxDuration: sampleInteger(2000, 20_000) },
  }),
  'total-outage': ({ sampleInteger, pickOne }) => {
    const [status, callCount, userCount] = [pickOne(429, 500, 503), sampleInteger(300, 1000), pickOne(1, 1, 500)]
    return {
      parameters: { status, callCount, userCount },
      createServer: () => () => ({ status }),
      runTraffic: createSteady(callCount, 10_000, createUserCall(status === 429 ? 1 : userCount)),
    }
  },
  'exhausted-quota': ({ sampleWindow, sampleInteger, pickOne }) => {
    const window = sampleWindow({ quota: sampleInteger(10, 60), seconds: pickOne(900, 86_400), retryAfter: 'exact' })
    return {
      parameters: window,
      createServer: window.createServer,
      runTraffic: pickOne(createBurst(1000, getItem), createSteady(1000, 20_000, getItem)),
    }
  },
}
