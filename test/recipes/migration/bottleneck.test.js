import Bottleneck from 'bottleneck'
import { createCampaign } from 'forbear'
import { retryFetch } from 'forbear/fetch'
import { afterEach, expect, test, vi } from 'vitest'
import * as recipe from '../../../examples/recipes/from-bottleneck.ts'
import { createRetryAfterResponse } from '../../support/fixture.js'
import { API, getRequestCounts, repeatTwice, simulate, testRows } from './support.js'

afterEach(() => vi.unstubAllGlobals())

const SLOW = [{ status: 200, delay: 1000 }]
const read = async (response) => (await response).text()
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms))
const runBatch = (count, call) => Promise.allSettled(Array.from({ length: count }, (_, index) => call(index)))

// Bottleneck makes its jobs' ids from `Math.random()`.
const { random } = Math

/** Runs `count` calls at once through each library. `theirs` and `ours` take a `fetch`, and return the call. */
const runBoth = async (script, count, theirs, ours) => [
  await simulate(script, (fetch) => runBatch(count, theirs(fetch)), random),
  await simulate(script, (fetch) => runBatch(count, ours(fetch))),
]

const limited =
  (options, { job = () => ({}), url = () => API, prepare } = {}) =>
  (fetch) => {
    const limiter = new Bottleneck(options)
    prepare?.(limiter)
    return (index) => limiter.schedule(job(index), () => read(fetch(url(index))))
  }

const gated =
  (options, { init = () => ({}), url = () => API } = {}) =>
  (fetch) => {
    const api = retryFetch({ ...options, fetch })
    return (index) => read(api(url(index), init(index)))
  }

/** Each library adds a little to a wait, so times are compared in whole steps. */
const roundToSteps = (runs, step = 1000) => runs.map(({ times }) => times.map((time) => Math.round(time / step)))

test("the recipe's two clients send at the same pace, with at most five in flight", async () => {
  const client = (create) => (fetch) => {
    vi.stubGlobal('fetch', fetch)
    const api = create()
    return () => read(api(API))
  }
  const script = [200, ...SLOW]
  const runs = await runBoth(script, 7, client(recipe.before), client(recipe.after))
  for (const tenths of roundToSteps(runs, 100)) {
    expect(tenths.slice(0, 6)).toEqual([0, 1, 2, 3, 4, 5])
    expect(tenths[6]).toBeGreaterThanOrEqual(11)
  }
})

const RESERVOIR = { reservoir: 2, reservoirRefreshAmount: 2, reservoirRefreshInterval: 5000 }
const RATE = { limit: 2, interval: 5000 }
const ONE_A_SECOND = { limit: 60, interval: 60_000, burst: 1 }

testRows('docs/recipes/from-bottleneck.md', 'Options', {
  async '`minTime: ms`'() {
    const runs = await runBoth([200], 3, limited({ minTime: 1000 }), gated({ gate: { rate: ONE_A_SECOND } }))
    expect(roundToSteps(runs)).toEqual(repeatTwice([0, 1, 2]))
  },
  async '`maxConcurrent`'() {
    const runs = await runBoth(SLOW, 5, limited({ maxConcurrent: 2 }), gated({ gate: { concurrency: 2 } }))
    expect(roundToSteps(runs)).toEqual(repeatTwice([0, 0, 1, 1, 2]))
  },
  async '`reservoir`, refreshed at an interval'() {
    const runs = await runBoth([200], 5, limited(RESERVOIR), gated({ gate: { rate: RATE } }))
    expect(roundToSteps(runs)).toEqual(repeatTwice([0, 0, 5, 5, 10]))
  },
  async 'A reservoir and `minTime`, or `chain()`'() {
    const ours = gated({ gate: { rate: [RATE, ONE_A_SECOND] } })
    const chained = limited(RESERVOIR, { prepare: (limiter) => limiter.chain(new Bottleneck({ minTime: 1000 })) })
    for (const theirs of [limited({ ...RESERVOIR, minTime: 1000 }), chained]) {
      expect(roundToSteps(await runBoth([200], 4, theirs, ours))).toEqual(repeatTwice([0, 1, 5, 6]))
    }
  },
  async "A job's `weight`"() {
    const theirs = limited(RESERVOIR, { job: () => ({ weight: 2 }) })
    const ours = gated({ gate: { rate: { ...RATE, cost: () => 2 }, concurrency: 1 } })
    expect(roundToSteps(await runBoth([200], 3, theirs, ours))).toEqual(repeatTwice([0, 5, 10]))
  },
  async "A job's `priority`, where 0 goes first"() {
    const url = (index) => `${API}?${index}`
    const theirs = limited({ maxConcurrent: 1 }, { url, job: (index) => ({ priority: index === 3 ? 0 : 5 }) })
    const init = (index) => ({ forbear: { gate: { priority: index === 3 ? 1 : 0 } } })
    const runs = await runBoth(SLOW, 4, theirs, gated({ gate: { concurrency: 1 } }, { url, init }))
    expect(runs.map(({ requests }) => requests.map((request) => request.url))).toEqual(
      repeatTwice([0, 3, 1, 2].map(url)),
    )
  },
  async "A job's `expiration`"() {
    const theirs = limited({}, { job: () => ({ expiration: 1000 }) })
    const runs = await runBoth(['hang'], 1, theirs, gated({ attemptTimeout: 1000, retries: 0 }))
    expect(runs.map(({ endedAt }) => Math.round(endedAt / 1000))).toEqual([1, 1])
    expect(runs.map(({ requests }) => requests[0].signal.aborted)).toEqual([false, true])
  },
  async '`Bottleneck.Group`'() {
    const url = (index) => `${API}?tenant=${index % 2}`
    function theirs(fetch) {
      const group = new Bottleneck.Group({ minTime: 1000 })
      return (index) => group.key(url(index)).schedule(() => fetch(url(index)))
    }
    const ours = gated({ gate: { rate: ONE_A_SECOND, key: (request) => request.url } }, { url })
    expect(roundToSteps(await runBoth([200], 4, theirs, ours))).toEqual(repeatTwice([0, 0, 1, 1]))
  },
  async "`on('failed')`"() {
    function theirs(fetch) {
      const limiter = new Bottleneck()
      limiter.on('failed', (_, { retryCount }) => (retryCount < 2 ? 1000 : undefined))
      return () => limiter.schedule(async () => (await fetch(API)).ok || Promise.reject(new Error('Failed')))
    }
    expect(roundToSteps(await runBoth([500], 1, theirs, gated({ retries: 2, backoff: () => 1000 })))).toEqual(
      repeatTwice([0, 1, 2]),
    )
  },
  async '`counts()`'() {
    const seen = []
    let status
    const prepare = (limiter) => pause(500).then(() => seen.push(limiter.counts()))
    function ours(fetch) {
      pause(500).then(() => seen.push(status))
      return gated({ gate: { concurrency: 2, onChange: (latest) => (status = latest) } })(fetch)
    }
    await runBoth(SLOW, 5, limited({ maxConcurrent: 2 }, { prepare }), ours)
    expect(seen).toMatchObject([
      { QUEUED: 3, EXECUTING: 2 },
      { waiting: 3, inFlight: 2 },
    ])
  },
  async '`stop()`'() {
    const theirs = limited({ maxConcurrent: 1 }, { prepare: (limiter) => pause(500).then(() => limiter.stop()) })
    function ours(fetch) {
      const campaign = createCampaign({ maxDuration: 60_000 })
      pause(500).then(() => campaign.cancel())
      return gated({ campaign, gate: { concurrency: 1 } })(fetch)
    }
    const runs = await runBoth(SLOW, 2, theirs, ours)
    expect(getRequestCounts(runs)).toEqual([1, 1])
    expect(runs.map(({ value }) => value.map(({ status }) => status))).toEqual([
      ['fulfilled', 'rejected'],
      ['rejected', 'rejected'],
    ])
  },

  async 'A 429 with `Retry-After`'() {
    expect(roundToSteps(await runBoth([createRetryAfterResponse(429, 5), 200], 1, limited({}), gated({})))).toEqual([
      [0],
      [0, 5],
    ])
  },
  async 'Requests to two origins, or with two API keys'() {
    const url = (index) => `https://api-${index}.test/`
    const init = (index) => ({ headers: { Authorization: `Bearer key-${index}` } })
    for (const difference of [{ url }, { init }]) {
      const theirs = limited({ minTime: 1000 }, difference)
      expect(
        roundToSteps(await runBoth([200], 2, theirs, gated({ gate: { rate: ONE_A_SECOND } }, difference))),
      ).toEqual([
        [0, 1],
        [0, 0],
      ])
      const shared = gated({ gate: { rate: ONE_A_SECOND, key: 'all' } }, difference)
      expect(roundToSteps(await runBoth([200], 2, theirs, shared))).toEqual(repeatTwice([0, 1]))
    }
  },
  async 'A slow response, under a rate'() {
    expect(roundToSteps(await runBoth(SLOW, 4, limited(RESERVOIR), gated({ gate: { rate: RATE } })))).toEqual([
      [0, 0, 5, 5],
      [0, 0, 6, 6],
    ])
  },
  async 'A response whose body is still arriving'() {
    const slowBody = (fetch) => async (input, init) => {
      await fetch(input, init)
      return new Response(new ReadableStream({ start: (body) => pause(1000).then(() => body.close()) }))
    }
    function theirs(fetch) {
      const limiter = new Bottleneck({ maxConcurrent: 1 })
      return () => read(limiter.schedule(() => slowBody(fetch)(API)))
    }
    const ours = (fetch) => gated({ gate: { concurrency: 1 } })(slowBody(fetch))
    expect(roundToSteps(await runBoth([200], 2, theirs, ours))).toEqual([
      [0, 0],
      [0, 1],
    ])
  },
})
