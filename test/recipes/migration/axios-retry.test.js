import axios from 'axios'
import axiosRetry, { exponentialDelay, linearDelay } from 'axios-retry'
import { retryInfo } from 'forbear'
import { retryInterceptor } from 'forbear/axios'
import { expect, test, vi } from 'vitest'
import * as recipe from '../../../examples/recipes/from-axios-retry.ts'
import { createRetryAfterResponse, NO_BACKOFF, neverSettle } from '../../support/fixture.js'
import { closeConnection } from '../../support/loopback.js'
import {
  API,
  countRequests,
  getAddedHeaders,
  getRequestCounts,
  getRequestTimes,
  NO_HEADERS_THEN_BOTH,
  repeatTwice,
  simulate,
  testRows,
} from './support.js'

function before(options, config) {
  const api = axios.create(config)
  axiosRetry(api, options)
  return api
}

function after(options, config) {
  const api = axios.create(config)
  api.interceptors.request.use(retryInterceptor(options))
  return api
}

const get = (api) => api.get('/')
const post = (api) => api.post('/', { item: 1 })
const run = (client, script, options, call = get) =>
  simulate(script, (fetch) => call(client(options, { baseURL: API, adapter: 'fetch', env: { fetch } })))
const runBoth = async (script, theirs, ours, call) => [
  await run(before, script, theirs, call),
  await run(after, script, ours, call),
]
const runBothOnSockets = async (script, call) => [
  await countRequests(script, (baseURL) => call(before({}, { baseURL }))),
  await countRequests(script, (baseURL) => call(after(NO_BACKOFF, { baseURL }))),
]

test("the recipe's two clients retry at the same times, and number the retries alike", async () => {
  for (const client of [recipe.before, recipe.after]) {
    const logged = []
    const api = client(API, (retry) => logged.push(retry))
    const { times } = await simulate([503], (fetch) => api.get('/', { adapter: 'fetch', env: { fetch } }))
    expect({ times, logged }).toEqual({ times: [0, 200, 600], logged: [1, 2] })
  }
})

testRows('docs/axios.md', 'Moving from axios-retry', {
  async '`retries`'() {
    expect(getRequestCounts(await runBoth([503]))).toEqual([4, 4])
    expect(getRequestCounts(await runBoth([503], { retries: 1 }, { retries: 1 }))).toEqual([2, 2])
  },
  async 'No `retryDelay`'() {
    expect(getRequestTimes(await runBoth([503, 200], {}, { backoff: { initial: 0 } }))).toEqual(repeatTwice([0, 0]))
    expect((await run(after, [503, 200])).times).toEqual([0, 500])
  },
  async '`retryDelay: exponentialDelay`'() {
    const ours = { retries: 7, backoff: { initial: 200, max: Infinity } }
    const runs = await runBoth([503], { retries: 7, retryDelay: exponentialDelay }, ours)
    expect(getRequestTimes(runs)).toEqual(repeatTwice([0, 200, 600, 1400, 3000, 6200, 12_600, 25_400]))
  },
  async '`retryDelay: linearDelay(ms)`'() {
    const runs = await runBoth([503], { retryDelay: linearDelay(100) }, { backoff: (retry) => (retry + 1) * 100 })
    expect(getRequestTimes(runs)).toEqual(repeatTwice([0, 100, 300, 600]))
  },
  async '`retryDelay: (retryCount, error) => ms`'() {
    const theirs = { retryDelay: (retryCount, error) => retryCount * error.response.status }
    const ours = { backoff: (retry, failure) => (retry + 1) * failure.status }
    expect(getRequestTimes(await runBoth([500], theirs, ours))).toEqual(repeatTwice([0, 500, 1500, 3000]))
  },
  async '`retryCondition(error)`'() {
    const theirs = { retryCondition: (error) => error.response.status === 404 }
    const shouldRetry = vi.fn(({ status }) => status === 404)
    expect(getRequestCounts(await runBoth([404, 200], theirs, { shouldRetry }))).toEqual([2, 2])
    expect(shouldRetry.mock.calls.map(([{ status }]) => status)).toEqual([404, 200])
    expect(getRequestCounts(await runBoth([404, 503], theirs, { statusCodes: [404] }))).toEqual([2, 2])
  },
  async '`shouldResetTimeout: false`, the default'() {
    const script = [{ status: 503, delay: 600 }, 'hang']
    const theirs = await run(before, script, {}, (api) => api.get('/', { timeout: 1000 }))
    const ours = await run(after, script, { ...NO_BACKOFF, maxDuration: 1000 })
    expect([theirs, ours]).toMatchObject(repeatTwice({ endedAt: 1000, error: { code: 'ETIMEDOUT' } }))
  },
  async '`shouldResetTimeout: true`'() {
    const script = [503, 200].map((status) => ({ status, delay: 600 }))
    const runs = await runBoth(script, { shouldResetTimeout: true }, NO_BACKOFF, (api) =>
      api.get('/', { timeout: 1000 }),
    )
    expect(runs).toMatchObject(repeatTwice({ value: { status: 200 } }))
  },
  async '`onRetry(retryCount, error, config)`'() {
    const seen = []
    const theirs = {
      onRetry(retryCount, error, config) {
        seen.push([retryCount, error.response.status])
        config.headers.set('Again', 'yes')
      },
    }
    const ours = {
      onRetry: ({ attempt, status }) => seen.push([attempt, status]),
      beforeAttempt: ({ attempt, headers }) => attempt > 1 && headers.set('Again', 'yes'),
    }
    const runs = await runBoth([503, 200], theirs, ours)
    expect(seen).toEqual(repeatTwice([1, 503]))
    expect(runs.map(({ requests }) => requests.map(({ headers }) => headers.get('Again')))).toEqual(
      repeatTwice([null, 'yes']),
    )
  },
  async '`onMaxRetryTimesExceeded`'() {
    const replacement = new Error('Out of retries')
    const replace = vi.fn(() => Promise.reject(replacement))
    const [theirs, ours] = await runBoth([503], { onMaxRetryTimesExceeded: replace }, { onGiveUp: replace })
    expect([theirs.error, ours.error.status]).toEqual([replacement, 503])
    expect(replace.mock.lastCall[0].reason).toBe('retries-exhausted')
    const intercepted = await run(after, [503], {}, (api) => {
      api.interceptors.response.use(null, (error) => {
        throw retryInfo(error)?.reason === 'retries-exhausted' ? replacement : error
      })
      return get(api)
    })
    expect(intercepted.error).toBe(replacement)
  },
  async '`validateResponse`'() {
    const validateResponse = ({ status }) => status === 404
    expect((await run(before, [404], { validateResponse })).value.status).toBe(404)
    const validateStatus = (status) => status === 404
    expect((await run(after, [404], {}, (api) => api.get('/', { validateStatus }))).value.status).toBe(404)
    const theirs = { validateResponse: ({ status }) => status === 200, retryCondition: () => true }
    const ours = { shouldRetry: ({ status }) => (status === 202 ? { after: 0 } : undefined) }
    expect(getRequestCounts(await runBoth([202, 200], theirs, ours))).toEqual([2, 2])
  },
  async "`'axios-retry': { ... }` on a request"() {
    const call = (api) => api.get('/', { 'axios-retry': { retries: 1 }, forbear: { retries: 1 } })
    expect(getRequestCounts(await runBoth([503], {}, {}, call))).toEqual([2, 2])
  },
  async "`config['axios-retry'].retryCount`"() {
    const retryCount = (result) => (retryInfo(result)?.attempts.at(-1)?.attempt ?? 1) - 1
    for (const failures of [0, 2, 40]) {
      const [theirs, ours] = await runBoth([...Array(failures).fill(503), 200], { retries: 40 }, { retries: 40 })
      expect([theirs.value.config['axios-retry'].retryCount, retryCount(ours.value)]).toEqual(repeatTwice(failures))
    }
  },

  async 'A POST whose connection is reset'() {
    expect(await runBothOnSockets([closeConnection, 200], post)).toEqual([2, 1])
  },
  async 'A POST that gets a 429'() {
    expect(getRequestCounts(await runBoth([429, 200], {}, {}, post))).toEqual([1, 2])
  },
  async 'A POST that gets a 500, when your function returns `true`'() {
    const theirs = { retryCondition: () => true }
    const ours = (verdict) => ({ shouldRetry: ({ status }) => status === 500 && verdict })
    expect(getRequestCounts(await runBoth([500, 200], theirs, ours(true), post))).toEqual([2, 1])
    expect(getRequestCounts(await runBoth([500, 200], theirs, ours({ repeatWrite: true }), post))).toEqual([2, 2])
  },
  async 'Your function rejects'() {
    const bug = new Error('A bug')
    const reject = () => Promise.reject(bug)
    const [theirs, ours] = await runBoth([503], { retryCondition: reject }, { shouldRetry: reject })
    expect([theirs.error.status, ours.error]).toEqual([503, bug])
  },
  async 'A 501, 505 or other rare 5xx'() {
    for (const status of [501, 505, 507]) expect(getRequestCounts(await runBoth([status, 200]))).toEqual([2, 1])
  },
  async 'A 408, 421 or 425'() {
    for (const status of [408, 421, 425]) expect(getRequestCounts(await runBoth([status, 200]))).toEqual([1, 2])
  },
  async 'A timeout (`ECONNABORTED`)'() {
    expect(await runBothOnSockets([neverSettle, 200], (api) => api.get('/', { timeout: 1000 }))).toEqual([1, 2])
  },
  async '`Retry-After`, with a delay function of your own'() {
    const runs = await runBoth(
      [createRetryAfterResponse(429, 5), 200],
      { retryDelay: () => 100 },
      { backoff: () => 100 },
    )
    expect(getRequestTimes(runs)).toEqual([
      [0, 100],
      [0, 5000],
    ])
  },
  async 'A `Retry-After` of an hour, with no time limit'() {
    const [theirs, ours] = await runBoth([createRetryAfterResponse(429, 3600), 200])
    expect([theirs.times, ours.endedAt, retryInfo(ours.error).reason]).toEqual([[0, 3_600_000], 0, 'deferred'])
  },
  async 'A 503 that `validateStatus` accepts'() {
    expect(
      getRequestCounts(await runBoth([503, 200], {}, {}, (api) => api.get('/', { validateStatus: null }))),
    ).toEqual([1, 2])
  },
  async 'Your interceptors'() {
    const interceptors = []
    await runBoth([503, 200], {}, {}, (api) => {
      interceptors.push(vi.fn((config) => config))
      api.interceptors.request.use(interceptors.at(-1))
      return get(api)
    })
    expect(interceptors.map(({ mock }) => mock.calls.length)).toEqual([2, 1])
  },
  async 'Added headers'() {
    const runs = await runBoth([429, 200], { retryCondition: () => true }, {}, post)
    expect(runs.map(getAddedHeaders)).toEqual(NO_HEADERS_THEN_BOTH)
  },
})
