import * as fc from 'fast-check'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { assertProperty } from '../support/seeded.js'
import { checkInvariants } from './invariants.js'
import { predictCall } from './reference-model.js'
import { runScript } from './run-script.js'
import { batchScript, SUCCESS, singleCallScript, throttledBatchScript } from './scripts.js'

const SINGLE_CALL_REASONS = [
  ...['succeeded', 'not-retryable', 'unsafe-to-repeat', 'retries-exhausted', 'deadline', 'operation-budget'],
  ...['deferred', 'clock-unknown', 'aborted', 'hook-failed'],
]

/** Compares each of `clients` with the reference model. They must send with the global `fetch`. */
export function describeModel(clients) {
  beforeAll(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }))
  afterAll(() => {
    vi.useRealTimers()
    vi.unstubAllGlobals()
  })

  describe.each(clients)('$name', { timeout: 120_000 }, (client) => {
    test('a single call starts each attempt and ends exactly when, and why, the model says', async () => {
      const reasons = new Set()
      await assertProperty(singleCallScript, 1000, async (script) => {
        const seen = await runScript(script, client)
        checkInvariants(script, seen)
        const [{ attempts, reports, settledAt }] = seen.traces
        const actual = { starts: attempts.map(({ startedAt }) => startedAt), reason: reports[0].reason, settledAt }
        expect(actual).toEqual(predictCall(script))
        reasons.add(actual.reason)
      })
      expect(reasons, 'the scripts reach every ending').toEqual(new Set(SINGLE_CALL_REASONS))
    })

    // Too rare a coincidence for the random scripts above.
    test('a response that comes after its attempt was aborted is not classified', async () => {
      const late = { ...SUCCESS, ends: 401, latency: 100, ignoresSignal: true, onFailure: 100 }
      const calls = [{ startAt: 0, method: 'GET', hooked: true, steps: [late] }]
      const policy = { retries: 0, attemptTimeout: 50 }
      const { traces } = await runScript(
        { policy, calls, refresh: 0, clockSteps: [], timerErrors: [0], randoms: [0] },
        client,
      )
      expect(traces[0].reports).toMatchObject([{ reason: 'retries-exhausted', attempts: [{ duration: 50 }] }])
    })

    test('a batch keeps every invariant under jitter, faulty timers, the rate limiter and a campaign', async () => {
      const reached = new Set()
      await assertProperty(fc.oneof(batchScript, throttledBatchScript), 150, async (script) => {
        const seen = await runScript(script, client)
        checkInvariants(script, seen)
        for (const [{ reason, attempts }] of seen.traces.map(({ reports }) => reports)) {
          reached.add(reason)
          for (const { waitSource } of attempts) reached.add(waitSource)
        }
      })
      expect([...reached]).toEqual(expect.arrayContaining(['succeeded', 'deadline', 'aborted', 'superseded', 'gate']))
    })
  })
}
