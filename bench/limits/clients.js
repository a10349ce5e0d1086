import { setTimeout as sleep } from 'node:timers/promises'

// Libraries are imported on use, because each cell starts a process.

const RIVAL_RETRY_COUNT = 10

/** forbear's backoff. After a `Retry-After`, a random fraction of the backoff is added, which spreads a batch. */
function getTunedDelay(retryIndex, retryAfter) {
  const backoff = Math.min(500 * 2 ** retryIndex, 8000)
  return retryAfter ? retryAfter * 1000 + Math.random() * backoff : backoff * (1 - Math.random() / 4)
}

export async function readBody(pendingResponse) {
  const response = await pendingResponse
  await response.text()
  return response
}

export const wrapFetch = (fetch) => async (url) => {
  const { ok, status } = await readBody(fetch(url))
  if (!ok) throw new Error(`The call ended with status ${status}`)
}

/** A plain limiter does not retry, so a failed call is submitted to it again. */
export const wrapLimiter = (sendLimited) => async (url) => {
  for (let retryIndex = 0; ; retryIndex++) {
    const { ok, status, headers } = await sendLimited(url)
    if (ok) return
    if (retryIndex === RIVAL_RETRY_COUNT) throw new Error(`The call ended with status ${status}`)
    await sleep(getTunedDelay(retryIndex, headers.get('retry-after')))
  }
}

/** As in Bottleneck's manual: even spacing for a token bucket, and a reservoir for a window. */
export function getBottleneckSettings({ limit, interval, burst }) {
  if (burst) return { minTime: interval / limit }
  return { reservoir: limit, reservoirRefreshAmount: limit, reservoirRefreshInterval: interval }
}

async function createBottleneckClient(settings) {
  const { default: Bottleneck } = await import('bottleneck')
  return wrapLimiter(new Bottleneck(settings).wrap((url) => readBody(fetch(url))))
}

async function createForbearClient(options) {
  const { retryFetch } = await import('forbear/fetch')
  return wrapFetch(retryFetch(options))
}

async function createTunedKyClient(limit) {
  const { default: ky } = await import('ky')
  return (url) => {
    let retryAfter
    const shouldRetry = ({ error }) => {
      retryAfter = error.response?.headers.get('retry-after')
    }
    const delay = (attemptNumber) => getTunedDelay(attemptNumber - 1, retryAfter)
    return ky(url, { retry: { limit, afterStatusCodes: [], shouldRetry, delay } }).text()
  }
}

async function createAwsAdaptiveClient() {
  const { AdaptiveRetryStrategy } = await import('@smithy/util-retry')
  const strategy = new AdaptiveRetryStrategy(async () => RIVAL_RETRY_COUNT + 1)
  return async (url) => {
    let token = await strategy.acquireInitialRetryToken('bench')
    for (;;) {
      const { ok, status, headers } = await readBody(fetch(url))
      if (ok) return strategy.recordSuccess(token)
      const retryAfter = headers.get('retry-after')
      token = await strategy.refreshRetryTokenForRetry(token, {
        errorType: status === 429 ? 'THROTTLING' : 'TRANSIENT',
        retryAfterHint: retryAfter ? new Date(Date.now() + retryAfter * 1000) : undefined,
      })
    }
  }
}

/** Even spacing for a token bucket, as for Bottleneck. With learning on, one 429 would replace the configured limit. */
function getEffectSettings({ limit, interval, burst }) {
  const rate = burst ? { algorithm: 'token-bucket', limit: 1, window: interval / limit } : { limit, window: interval }
  return { ...rate, disableAdaptiveLearning: true }
}

/**
 * `withRateLimiter` requires a limit, so without one it gets a limit that is out of reach, which it replaces with what it
 * learns from the headers. It retries a 429 without bound, and `retryTransient` retries the other failures.
 */
async function createEffectClient(settings = { limit: 1e6, window: 1000 }) {
  const [Effect, Schedule, FetchHttpClient, HttpClient, RateLimiter] = await Promise.all(
    ['Effect', 'Schedule', 'http/FetchHttpClient', 'http/HttpClient', 'persistence/RateLimiter'].map(
      (name) => import(`effect/${name}`),
    ),
  )
  const limiter = await Effect.runPromise(Effect.provide(RateLimiter.make, RateLimiter.layerStoreMemory))
  const schedule = Schedule.addDelay(Schedule.forever, ({ attempt }) => Effect.sync(() => getTunedDelay(attempt - 1)))
  const client = (await Effect.runPromise(Effect.provide(HttpClient.HttpClient, FetchHttpClient.layer))).pipe(
    HttpClient.withRateLimiter({ limiter, key: 'bench', ...settings }),
    HttpClient.retryTransient({ schedule, times: RIVAL_RETRY_COUNT }),
    HttpClient.filterStatusOk,
  )
  return (url) => Effect.runPromise(Effect.flatMap(client.get(url), (response) => response.text))
}

// Each entry takes the workload, and returns a function that GETs a URL and rejects if the call fails.

const UNCONFIGURED_CLIENTS = {
  forbear: () => createForbearClient(),
  async 'forbear on axios'() {
    const [{ default: axios }, { retryInterceptor }] = await Promise.all([import('axios'), import('forbear/axios')])
    const api = axios.create({ proxy: false })
    api.interceptors.request.use(retryInterceptor())
    return api
  },
  async 'forbear on ky'() {
    const [{ default: ky }, { retryHooks }] = await Promise.all([import('ky'), import('forbear/ky')])
    const api = ky.create({ hooks: retryHooks() })
    return (url) => api(url).text()
  },
  async 'forbear on ofetch'() {
    const [{ ofetch }, { retryOptions }] = await Promise.all([import('ofetch'), import('forbear/ofetch')])
    return ofetch.create(retryOptions())
  },
  async 'ky, 10 retries'() {
    const { default: ky } = await import('ky')
    return (url) => ky(url, { retry: RIVAL_RETRY_COUNT }).text()
  },
  'ky, 10 retries, tuned': () => createTunedKyClient(RIVAL_RETRY_COUNT),
  'AWS adaptive': createAwsAdaptiveClient,
  Effect: () => createEffectClient(),
}

const RATE_LIMIT_CLIENTS = {
  ...UNCONFIGURED_CLIENTS,
  'forbear, configured': ({ rate }) => createForbearClient({ gate: { rate } }),
  'Effect, configured': ({ rate }) => createEffectClient(getEffectSettings(rate)),
  'Bottleneck, configured': ({ rate }) => createBottleneckClient(getBottleneckSettings(rate)),
  async 'p-throttle, configured'({ rate }) {
    const { default: pThrottle } = await import('p-throttle')
    const throttle = pThrottle(rate.burst ? { limit: 1, interval: rate.interval / rate.limit } : rate)
    return wrapLimiter(throttle((url) => readBody(fetch(url))))
  },
}

const OVERLOAD_CLIENTS = {
  ...UNCONFIGURED_CLIENTS,
  'forbear, configured': ({ pool }) => createForbearClient({ gate: { concurrency: pool.workerCount } }),
  'Effect, configured': ({ pool: { workerCount, serviceTimeMs = 1 } }) =>
    createEffectClient({ algorithm: 'token-bucket', limit: workerCount, window: serviceTimeMs }),
  'Bottleneck, configured': ({ pool }) => createBottleneckClient({ maxConcurrent: pool.workerCount }),
}

const FAULT_CLIENTS = {
  forbear: UNCONFIGURED_CLIENTS.forbear,
  'forbear, holdNewCalls': () => createForbearClient({ gate: { holdNewCalls: true } }),
  'ky, 3 retries, tuned': () => createTunedKyClient(3),
  'AWS adaptive': createAwsAdaptiveClient,
}

export const getClients = ({ rate, pool }) => (rate ? RATE_LIMIT_CLIENTS : pool ? OVERLOAD_CLIENTS : FAULT_CLIENTS)
