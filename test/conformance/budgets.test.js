import { manualClock } from 'forbear/testing'
import { describe, expect, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { createRetryAfterResponse, EPOCH, respondAfter, stallFor } from '../support/fixture.js'
import { createFixture, runCall } from '../support/mocked.js'

const createConstantBackoff = (initial) => ({ initial, factor: 1, jitter: 0 })
const createClockWithRandom = (random) => ({ ...manualClock(EPOCH), random: () => random })

describe.each(CLIENTS)('$name', (client) => {
  describe('backoff', () => {
    test('grows by its factor up to its max', async () => {
      const { getRequestTimes } = await runCall(client, [503], {
        retries: 4,
        backoff: { initial: 100, factor: 3, max: 1000 },
      })
      expect(getRequestTimes()).toEqual([0, 100, 400, 1300, 2300])
    })

    test('stops growing at 8 s by default', async () => {
      const { info } = await runCall(client, [503], { retries: 6 })
      expect(info.attempts.map(({ wait }) => wait)).toEqual([500, 1000, 2000, 4000, 8000, 8000, undefined])
    })

    test('jitter takes up to its share off', async () => {
      expect((await runCall(client, [503, 200], { clock: createClockWithRandom(0.8) })).getRequestTimes()).toEqual([
        0, 400,
      ])
    })

    test("a function gets the retry number, the failure and the server's delay", async () => {
      const backoff = vi.fn((retry, _, serverDelay) => serverDelay ?? 100 + retry)
      const { getRequestTimes } = await runCall(client, [500, createRetryAfterResponse(429, 0), 502, 200], { backoff })
      expect(getRequestTimes()).toEqual([0, 100, 100, 202])
      expect(backoff.mock.calls.map(([retry, { status }, delay]) => [retry, status, delay])).toEqual([
        [0, 500, undefined],
        [1, 429, 0],
        [2, 502, undefined],
      ])
    })

    test("a function cannot shorten the server's wait", async () => {
      expect(
        (await runCall(client, [createRetryAfterResponse(429, 3), 200], { backoff: () => 0 })).getRequestTimes(),
      ).toEqual([0, 3000])
    })

    test.for([Number.NaN, -1, undefined])('a function that returns %s ends the call', async (delay) => {
      const { requests, error, info } = await runCall(client, [503], { backoff: () => delay })
      expect([requests.length, error.name, info.reason]).toEqual([1, 'TypeError', 'hook-failed'])
    })

    test("wins over a shorter wait of the server's", async () => {
      const { getRequestTimes, info } = await runCall(client, [createRetryAfterResponse(503, 1), 200], {
        backoff: createConstantBackoff(3000),
      })
      expect([getRequestTimes(), info.attempts[0].waitSource]).toEqual([[0, 3000], 'backoff'])
    })
  })

  describe('spread', () => {
    test("comes after the server's time, and is at most a tenth of the wait", async () => {
      const { getRequestTimes } = await runCall(client, [createRetryAfterResponse(429, 10), 200], {
        clock: createClockWithRandom(0.999),
      })
      expect(getRequestTimes()).toEqual([0, 10_999])
    })

    test('is at most half the slack', async () => {
      const policy = { clock: createClockWithRandom(0.999), maxDuration: 10_500, reserve: 100 }
      expect((await runCall(client, [createRetryAfterResponse(429, 10), 200], policy)).getRequestTimes()).toEqual([
        0, 10_200,
      ])
    })
  })

  describe('admission', () => {
    test('a wait that leaves no reserve defers the call before it sleeps', async () => {
      const onRetry = vi.fn()
      const script = [respondAfter(700_000, { ...createRetryAfterResponse(503, 250), body: 'busy' })]
      const { clock, status, text, info } = await runCall(client, script, {
        maxDuration: 1e6,
        reserve: 100_000,
        onRetry,
      })
      expect([clock.now(), status, text]).toEqual([700_000, 503, 'busy'])
      expect(info).toMatchObject({ reason: 'deferred', retryAt: EPOCH + 950_000, elapsed: 700_000 })
      expect(onRetry).not.toHaveBeenCalled()
    })

    test('a retry must start strictly before the deadline', async () => {
      expect(
        (await runCall(client, [createRetryAfterResponse(503, 2), 200], { maxDuration: 2000 })).getRequestTimes(),
      ).toEqual([0])
      expect(
        (await runCall(client, [createRetryAfterResponse(503, 2), 200], { maxDuration: 2001 })).getRequestTimes(),
      ).toEqual([0, 2000])
    })

    test('a backoff that does not fit is not shortened', async () => {
      const { clock, getRequestTimes, text, info } = await runCall(client, [503], { maxDuration: 1400 })
      expect([getRequestTimes(), clock.now(), text, info.reason]).toEqual([[0, 500], 500, 'response 2', 'deadline'])
    })

    test('`reserve` does not hold back a first attempt', async () => {
      expect((await runCall(client, [200], { maxDuration: 100, reserve: 500 })).ok).toBe(true)
    })

    test('`maxWait` is 60 s without a deadline and unlimited with one', async () => {
      expect((await runCall(client, [createRetryAfterResponse(503, 60), 200])).ok).toBe(true)
      expect((await runCall(client, [createRetryAfterResponse(503, 61), 200])).info.reason).toBe('deferred')
      expect((await runCall(client, [createRetryAfterResponse(429, 62), 200])).ok).toBe(true)
      expect((await runCall(client, [createRetryAfterResponse(429, 63), 200])).info.reason).toBe('deferred')
      expect((await runCall(client, [createRetryAfterResponse(503, 600), 200], { maxDuration: 1e6 })).ok).toBe(true)
    })

    test('a given `maxWait` holds beside a deadline, and the message names it', async () => {
      const { info } = await runCall(client, [createRetryAfterResponse(503, 2), 200], {
        maxDuration: 1e6,
        maxWait: 1999,
      })
      expect(info).toMatchObject({ reason: 'deferred', message: expect.stringContaining('`maxWait`') })
    })

    test('valid waits that repeat do not move the deadline', async () => {
      const { getRequestTimes, info } = await runCall(client, [createRetryAfterResponse(429, 3)], {
        retries: Infinity,
        maxDuration: 10_000,
      })
      expect([getRequestTimes(), info.reason, info.retryAt]).toEqual([
        [0, 3000, 6000, 9000],
        'deferred',
        EPOCH + 12_000,
      ])
    })

    test.for(['onFailure', 'onRetry'])('is checked again after a slow %s', async (hook) => {
      const policy = ({ clock }) => ({ maxDuration: 2000, reserve: 500, [hook]: () => clock.advance(1600) })
      const { clock, requests, text, info } = await runCall(client, [503, 200], policy)
      expect([requests.length, clock.now(), text, info.reason]).toEqual([1, 1600, 'response 1', 'deadline'])
    })

    test('is checked again after a slow beforeAttempt, and the last response is still readable', async () => {
      const { requests, text, info } = await runCall(client, [503, 200], ({ clock }) => ({
        maxDuration: 2000,
        reserve: 500,
        beforeAttempt: ({ attempt }) => attempt > 1 && clock.advance(1100),
      }))
      expect([requests.length, text, info.reason]).toEqual([1, 'response 1', 'deadline'])
    })

    test("a hook's time counts towards the wait", async () => {
      const policy = ({ clock }) => ({ onRetry: () => clock.advance(1500) })
      expect((await runCall(client, [createRetryAfterResponse(503, 2), 200], policy)).getRequestTimes()).toEqual([
        0, 2000,
      ])
    })
  })

  describe('limits', () => {
    test("the deadline aborts an attempt in flight with the client's timeout error", async () => {
      const { error, info, requests } = await runCall(client, [stallFor(1000)], { maxDuration: 1000 })
      expect([client.isTimeout(error), requests.length]).toEqual([true, 1])
      expect(info).toMatchObject({ reason: 'deadline', elapsed: 1000, operationElapsed: 1000 })
    })

    test.for(['maxDuration', 'maxOperationDuration'])('a %s of 0 sends nothing', async (limit) => {
      const { error, requests, info } = await runCall(client, [200], { [limit]: 0 })
      expect([client.isTimeout(error), requests, info.attempts]).toEqual([true, [], []])
    })

    test('each call has a deadline of its own', async () => {
      const { run, clock } = await createFixture(client, [200], { maxDuration: 1000 })
      await clock.advance(5000)
      expect((await run()).ok).toBe(true)
    })

    test('attempt timeouts are retried until the deadline aborts the last', async () => {
      const policy = { attemptTimeout: 400, maxDuration: 1000, backoff: createConstantBackoff(50) }
      const { getRequestTimes, error, info } = await runCall(
        client,
        [stallFor(400), stallFor(400), stallFor(100)],
        policy,
      )
      expect([getRequestTimes(), client.isTimeout(error)]).toEqual([[0, 450, 900], true])
      expect(info).toMatchObject({ reason: 'deadline', elapsed: 1000, operationElapsed: 900 })
    })

    test("an attempt timeout with no retry left is the client's timeout error", async () => {
      const { error, info } = await runCall(client, [stallFor(400)], { attemptTimeout: 400, retries: 1 })
      expect([client.isTimeout(error), info.reason, info.attempts.length]).toEqual([true, 'retries-exhausted', 2])
    })

    test("an attempt's timeout does not reach into the next", async () => {
      const { ok } = await runCall(client, [respondAfter(300, 503), respondAfter(399, 200)], {
        attemptTimeout: 400,
        backoff: createConstantBackoff(1),
      })
      expect(ok).toBe(true)
    })

    test('`maxOperationDuration` sums attempts and leaves out waits and hooks', async () => {
      const policy = ({ clock }) => ({ maxOperationDuration: 1000, onFailure: () => clock.advance(2000) })
      const { error, info } = await runCall(
        client,
        [respondAfter(400, createRetryAfterResponse(503, 30)), respondAfter(400, 503), stallFor(200)],
        policy,
      )
      expect([client.isTimeout(error), info.reason, info.operationElapsed]).toEqual([true, 'operation-budget', 1000])
      expect(info.attempts.map(({ duration }) => duration)).toEqual([400, 400, 200])
    })

    test.for([[200], [503, 200], [404], [503], [createRetryAfterResponse(503, 999)]])(
      'no timer outlives a call (%#)',
      async (script) => {
        const { clock } = await runCall(client, script, { maxDuration: 60_000, attemptTimeout: 5000 })
        expect(clock.pendingTimers()).toBe(0)
      },
    )
  })
})
