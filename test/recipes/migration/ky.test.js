import { retryInfo } from 'forbear'
import { retryHooks } from 'forbear/ky'
import ky from 'ky'
import { expect, test } from 'vitest'
import * as recipe from '../../../examples/recipes/from-ky.ts'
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

const runBoth = async (script, retry, ours, request, random) => [
  await simulate(script, (fetch) => ky.create({ fetch, retry })(API, request), random),
  await simulate(script, (fetch) => ky.create({ fetch, hooks: retryHooks(ours) })(API, request), random),
]
const POST = { method: 'POST' }

test("the recipe's two clients retry at the same times, and run the same hooks", async () => {
  for (const client of [recipe.before, recipe.after]) {
    const counts = []
    const hooks = { beforeRetry: [({ retryCount }) => void counts.push(retryCount)] }
    const { times } = await simulate([503], (fetch) => client(API, hooks).get('', { fetch }))
    expect({ times, counts }).toEqual({ times: [0, 300, 900], counts: [1, 2] })
  }
})

testRows('docs/ky.md', "Moving from ky's own retry", {
  async '`retry.limit`'() {
    expect(getRequestCounts(await runBoth([503]))).toEqual([3, 4])
    expect(getRequestCounts(await runBoth([503], { limit: 5 }, { retries: 5 }))).toEqual([6, 6])
  },
  async '`retry.methods`'() {
    for (const method of ['GET', 'HEAD', 'PUT', 'DELETE', 'OPTIONS', 'QUERY']) {
      expect(getRequestCounts(await runBoth([500, 200], {}, {}, { method }))).toEqual([2, 2])
    }
    expect(getRequestCounts(await runBoth([500, 200], { methods: ['post'] }, { idempotent: true }, POST))).toEqual([
      2, 2,
    ])
    const ours = { shouldRetry: ({ method }) => (method === 'GET' ? undefined : false) }
    expect(getRequestCounts(await runBoth([500, 200], { methods: ['get'] }, ours, { method: 'PUT' }))).toEqual([1, 1])
  },
  async '`retry.statusCodes`'() {
    expect(getRequestCounts(await runBoth([409, 503], { statusCodes: [409] }, { statusCodes: [409] }))).toEqual([2, 2])
    for (const status of [421, 425, 520, 524, 529])
      expect(getRequestCounts(await runBoth([status, 200]))).toEqual([1, 2])
    expect(getRequestCounts(await runBoth([createRetryAfterResponse(413, 1), 413]))).toEqual([2, 2])
  },
  async '`retry.afterStatusCodes`'() {
    expect(
      getRequestTimes(await runBoth([createRetryAfterResponse(500, 5), 200], { afterStatusCodes: [500] })),
    ).toEqual(repeatTwice([0, 5000]))
  },
  async '`retry.maxRetryAfter`'() {
    const limits = [{ maxRetryAfter: 400 }, { maxWait: 400, backoff: { initial: 300 } }]
    const [theirs, ours] = await runBoth([503], ...limits)
    expect(theirs.times).toEqual([0, 300, 900])
    expect([ours.times, retryInfo(ours.error).reason]).toEqual([[0, 300], 'deferred'])
  },
  async '`retry.delay(attemptCount)`'() {
    expect(getRequestTimes(await runBoth([503], {}, { retries: 2, backoff: { initial: 300 } }))).toEqual(
      repeatTwice([0, 300, 900]),
    )
    const runs = await runBoth([503], { limit: 3, delay: (count) => count * 100 }, { backoff: (n) => (n + 1) * 100 })
    expect(getRequestTimes(runs)).toEqual(repeatTwice([0, 100, 300, 600]))
  },
  async '`retry.backoffLimit`'() {
    const runs = await runBoth([503], { limit: 3, backoffLimit: 400 }, { backoff: { initial: 300, max: 400 } })
    expect(getRequestTimes(runs)).toEqual(repeatTwice([0, 300, 700, 1100]))
  },
  async '`retry.jitter`'() {
    const runs = await runBoth([503, 200], { jitter: true }, { backoff: { initial: 300, jitter: 1 } }, {}, () => 0.5)
    expect(getRequestTimes(runs)).toEqual(repeatTwice([0, 150]))
  },
  async '`retry.retryOnTimeout`'() {
    expect(getRequestCounts(await runBoth(['hang', 200], { retryOnTimeout: true }))).toEqual([2, 2])
    const ours = { shouldRetry: ({ error }) => (error?.name === 'TimeoutError' ? false : undefined) }
    expect(getRequestCounts(await runBoth(['hang', 200], {}, ours))).toEqual([1, 1])
  },
  async '`retry.shouldRetry({ error, retryCount })`'() {
    const theirs = { shouldRetry: ({ error, retryCount }) => error.response.status === 404 && retryCount < 2 }
    const ours = { shouldRetry: ({ status, attempt, error }) => status === 404 && attempt < 2 && !error }
    expect(getRequestCounts(await runBoth([404], theirs, ours))).toEqual([2, 2])
  },
  async '`totalTimeout`'() {
    const theirs = await simulate([503, 'hang'], (fetch) => ky(API, { fetch, totalTimeout: 2000 }))
    const ours = await simulate([503, 'hang'], (fetch) => ky(API, { fetch, hooks: retryHooks({ maxDuration: 2000 }) }))
    expect([theirs, ours]).toMatchObject(repeatTwice({ endedAt: 2000, error: { name: 'TimeoutError' } }))
  },
  async '`retry: { ... }` on a request'() {
    const request = { retry: { limit: 5 }, context: { forbear: { retries: 5 } } }
    expect(getRequestCounts(await runBoth([503], {}, {}, request))).toEqual([6, 6])
    expect(getRequestCounts(await runBoth([503], {}, {}, { retry: 5 }))).toEqual([6, 4])
  },

  async "A server's wait over `maxRetryAfter` or `maxWait`"() {
    const [theirs, ours] = await runBoth(
      [createRetryAfterResponse(429, 30), 200],
      { maxRetryAfter: 1000 },
      { maxWait: 1000 },
    )
    expect([theirs.times, ours.endedAt, retryInfo(ours.error).reason]).toEqual([[0, 1000], 0, 'deferred'])
  },
  async "A server's wait past the deadline"() {
    const [theirs, ours] = await runBoth([createRetryAfterResponse(429, 30), 200], {}, {}, { totalTimeout: 5000 })
    expect(theirs).toMatchObject({ endedAt: 5000, error: { name: 'TimeoutError' } })
    expect(ours).toMatchObject({ endedAt: 0, error: { name: 'HTTPError' } })
    expect(retryInfo(ours.error).retryAt).toEqual(expect.any(Number))
  },
  async 'A `Retry-After` of an hour, with no time limit'() {
    const [theirs, ours] = await runBoth([createRetryAfterResponse(429, 3600), 200])
    expect([theirs.times, ours.endedAt, retryInfo(ours.error).reason]).toEqual([[0, 3_600_000], 0, 'deferred'])
  },
  async '`Retry-After: 0`'() {
    expect(getRequestTimes(await runBoth([createRetryAfterResponse(503, 0), 200]))).toEqual([
      [0, 0],
      [0, 500],
    ])
  },
  async 'A POST that gets a 429'() {
    expect(getRequestCounts(await runBoth([429, 200], {}, {}, POST))).toEqual([1, 2])
  },
  async 'A 503 with `throwHttpErrors: false`'() {
    expect(getRequestCounts(await runBoth([503, 200], {}, {}, { throwHttpErrors: false }))).toEqual([1, 2])
  },
  async 'Added headers'() {
    expect((await runBoth([429, 200], { methods: ['post'] }, {}, POST)).map(getAddedHeaders)).toEqual(
      NO_HEADERS_THEN_BOTH,
    )
  },
})

test('neither repeats a POST whose connection is reset', async () => {
  expect(await countRequests([closeConnection, 200], (url) => ky.post(url))).toBe(1)
  expect(await countRequests([closeConnection, 200], (url) => ky.post(url, { hooks: retryHooks(NO_BACKOFF) }))).toBe(1)
})
