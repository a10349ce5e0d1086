import {
  bucket,
  fixedWindow,
  outage,
  QUOTA_FORMATS,
  seeded,
  slidingWindow,
  slots,
  slowly,
} from '@forbear/harness/servers.js'
import { expect, test } from 'vitest'
import { createSimulatedClient, getSuccesses } from './simulated-client.js'

const SEED_COUNT = 120 * Number(process.env.FORBEAR_RUNS_FACTOR ?? 1)

/** A server, a traffic pattern and a policy, all drawn from `seed`. */
function sampleScenario(seed) {
  const random = seeded(seed)
  const pickOne = (...choices) => choices[Math.floor(random() * choices.length)]
  const sampleInteger = (min, max) => Math.round(min * (max / min) ** random())
  const retryAfter = pickOne(undefined, 1, sampleInteger(2, 10))
  const limit = {
    rate: sampleInteger(2, 200),
    burst: sampleInteger(2, 60),
    quota: sampleInteger(5, 150),
    seconds: pickOne(1, 2, 10, 60),
    retryAfter,
  }
  const fault = { from: pickOne(0, 1), seconds: sampleInteger(200, 8000) / 1000, status: pickOne(429, 500, 503) }
  const failurePeriod = sampleInteger(3, 30)
  const getId = (url) => url.split('=')[1]
  const servers = {
    healthy: () => () => ({ status: 200 }),
    bucket: () => bucket(limit),
    nginx: () => bucket({ ...limit, retryAfter: undefined, status: 503 }),
    window: () => fixedWindow({ ...limit, retryAfter: retryAfter ? 'exact' : null }),
    advertised: () => fixedWindow({ ...limit, retryAfter: 'exact', formatQuota: QUOTA_FORMATS.dictionary }),
    sliding: () => slidingWindow(limit),
    slots() {
      const serviceRandom = seeded(1)
      const getServiceMs = () => 20 * limit.quota * (0.2 + 1.6 * serviceRandom())
      return slots({ count: limit.burst, getServiceMs, retryAfter })
    },
    outage: () => outage(fault),
    'failing ids': () => (_, url) => (getId(url) % failurePeriod ? { status: 200 } : { status: 429, retryAfter }),
    // Each call has its own random sequence, so that its attempts fail alike with and without the limiter.
    flaky() {
      const sequences = new Map()
      return (_, url) => {
        const sequence = sequences.getOrInsert(url, seeded(seed + 1000 * getId(url)))
        return { status: sequence() < 1 / failurePeriod ? fault.status : 200 }
      }
    },
  }
  const callCount = sampleInteger(10, 300)
  const [workerCount, gap] = [sampleInteger(2, 40), sampleInteger(5, 200)]
  const patterns = {
    batch: (api) => api.runBatch(callCount, '/items'),
    pool: (api) => api.runPool(workerCount, callCount, '/items'),
    stream: (api) => api.runSteady(callCount, gap, '/items'),
  }
  const [server, pattern] = [pickOne(...Object.keys(servers)), pickOne(...Object.keys(patterns))]
  const serviceMs = server === 'slots' ? 0 : pickOne(0, 0, sampleInteger(50, 2000))
  return {
    seed,
    server,
    pattern,
    policy: pickOne({}, {}, { maxDuration: sampleInteger(3000, 30_000) }, { retries: sampleInteger(1, 8) }),
    latency: sampleInteger(5, 300),
    createServer: () => slowly(serviceMs, servers[server]()),
    runTraffic: patterns[pattern],
  }
}

test.each(Array.from({ length: SEED_COUNT }, (_, index) => sampleScenario(index + 1)))(
  'seed $seed, a $pattern against $server: at least as many calls complete as with no limiter',
  async ({ createServer, policy, latency, runTraffic, seed }) => {
    const countSuccesses = async (gate) => {
      const api = createSimulatedClient(createServer(), { ...policy, gate }, { latency, seed })
      return getSuccesses(await api.run(runTraffic(api))).length
    }
    expect(await countSuccesses(true)).toBeGreaterThanOrEqual(await countSuccesses(false))
  },
)
