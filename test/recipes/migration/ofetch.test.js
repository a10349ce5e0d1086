import { retryOptions } from 'forbear/ofetch'
import { ofetch } from 'ofetch'
import { expect, test } from 'vitest'
import * as recipe from '../../../examples/recipes/from-ofetch.ts'
import { createRetryAfterResponse, NO_BACKOFF } from '../../support/fixture.js'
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

const run = (script, defaults, request = {}) =>
  simulate(script, (fetch) =>
    ofetch.create(defaults, { fetch })(API, typeof request === 'function' ? request() : request),
  )
const runBoth = async (script, theirs, ours, request) => [
  await run(script, theirs, request),
  await run(script, retryOptions(ours), request),
]
const POST = { method: 'POST' }

test("the recipe's two clients make the same retries, and run the same hooks", async () => {
  for (const client of [recipe.before, recipe.after]) {
    const statuses = []
    const hooks = { onResponseError: ({ response }) => void statuses.push(response.status) }
    const requests = await countRequests([500, 502, 503], (url) => client(url, hooks)('/'))
    expect({ requests, statuses }).toEqual({ requests: 3, statuses: [500, 502, 503] })
  }
})

testRows('docs/ofetch.md', "Moving from ofetch's own retry", {
  async '`retry`'() {
    expect(getRequestCounts(await runBoth([503]))).toEqual([2, 4])
    expect(getRequestCounts(await runBoth([503], { retry: 5 }, { retries: 5 }))).toEqual([6, 6])
  },
  async '`retryDelay: ms`'() {
    const runs = await runBoth([503], { retry: 3, retryDelay: 9000 }, { backoff: () => 9000 })
    expect(getRequestTimes(runs)).toEqual(repeatTwice([0, 9000, 18_000, 27_000]))
    expect(getRequestTimes(await runBoth([503, 200]))).toEqual([
      [0, 0],
      [0, 500],
    ])
  },
  async '`retryDelay: (context) => ms`'() {
    const theirs = { retryDelay: ({ response }) => response.status }
    expect(getRequestTimes(await runBoth([502, 200], theirs, { backoff: (_, { status }) => status }))).toEqual(
      repeatTwice([0, 502]),
    )
  },
  async '`retryStatusCodes`'() {
    const runs = await runBoth([404, 503], { retry: 3, retryStatusCodes: [404] }, { statusCodes: [404] })
    expect(getRequestCounts(runs)).toEqual([2, 2])
    expect(getRequestCounts(await runBoth([409, 200]))).toEqual([2, 1])
    for (const status of [421, 520, 524, 529]) expect(getRequestCounts(await runBoth([status, 200]))).toEqual([1, 2])
  },
  async '`timeout`'() {
    expect(await runBoth(['hang'], { retry: 0 }, { retries: 0 }, { timeout: 1000 })).toMatchObject(
      repeatTwice({ endedAt: 1000, error: { cause: { name: 'TimeoutError' } } }),
    )
    expect((await run(['hang'], retryOptions({ maxDuration: 2000 }), { timeout: 1000 })).endedAt).toBe(2000)
  },
  async '`retry` on a request'() {
    expect(getRequestCounts(await runBoth([503], {}, {}, { retry: 5, forbear: { retries: 5 } }))).toEqual([6, 6])
    expect(getRequestCounts(await runBoth([503], {}, {}, { retry: 5 }))).toEqual([6, 4])
  },

  async '`Retry-After`'() {
    expect(getRequestTimes(await runBoth([createRetryAfterResponse(429, 5), 200]))).toEqual([
      [0, 0],
      [0, 5000],
    ])
  },
  async 'A POST that gets a 500 or a reset, with `retry` set'() {
    expect(getRequestCounts(await runBoth([500, 200], { retry: 3 }, {}, POST))).toEqual([2, 1])
    expect(await countRequests([closeConnection, 200], (url) => ofetch(url, { ...POST, retry: 3 }))).toBe(2)
    expect(
      await countRequests([closeConnection, 200], (url) => ofetch.create(retryOptions(NO_BACKOFF))(url, POST)),
    ).toBe(1)
  },
  async 'A POST that gets a 429, by default'() {
    expect(getRequestCounts(await runBoth([429, 200], {}, {}, POST))).toEqual([1, 2])
  },
  async 'A PUT or DELETE, by default'() {
    for (const method of ['PUT', 'DELETE'])
      expect(getRequestCounts(await runBoth([503, 200], {}, {}, { method }))).toEqual([1, 2])
  },
  async 'A failed connection, when 500 is not among the statuses'() {
    const ours = retryOptions({ ...NO_BACKOFF, statusCodes: [429] })
    expect(await countRequests([closeConnection, 200], (url) => ofetch(url, { retryStatusCodes: [429] }))).toBe(1)
    expect(await countRequests([closeConnection, 200], (url) => ofetch.create(ours)(url))).toBe(2)
  },
  async 'The retry after a `timeout`'() {
    const [theirs, ours] = await runBoth(['hang', 200], {}, {}, { timeout: 1000 })
    expect([theirs.error.cause.name, theirs.endedAt, ours.value]).toEqual(['TimeoutError', 1000, {}])
  },
  async 'A 503 with `ignoreResponseError`'() {
    expect(getRequestCounts(await runBoth([503, 200], {}, {}, { ignoreResponseError: true }))).toEqual([1, 2])
  },
  async 'An abort during the wait'() {
    function createAbortingInit() {
      const controller = new AbortController()
      setTimeout(() => controller.abort(), 100)
      return { signal: controller.signal }
    }
    const runs = await runBoth([503], { retryDelay: 500 }, {}, createAbortingInit)
    expect(runs.map(({ endedAt }) => endedAt)).toEqual([500, 100])
  },
  async 'Added headers'() {
    expect((await runBoth([429, 200], { retry: 1 }, {}, POST)).map(getAddedHeaders)).toEqual(NO_HEADERS_THEN_BOTH)
  },
})
