import { getEventListeners } from 'node:events'
import { describe, expect, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { neverSettle, skipWaits } from '../support/fixture.js'
import { createFixture, runCall, waitForClose } from '../support/loopback.js'

const REASONS = [
  ['no reason', undefined],
  ['a string', 'enough'],
  ['an Error', new Error('enough')],
  ['a timeout', new DOMException('late', 'TimeoutError')],
  ['an error like a reset', Object.assign(new Error('gone'), { code: 'ECONNRESET' })],
]

describe.each(CLIENTS)('$name', (client) => {
  describe.for([{}, { maxDuration: 60_000 }])('with %j', (limits) => {
    describe.for(REASONS)('an abort with %s', ([, reason]) => {
      /** Runs a call that `arrange(abort)` aborts, and checks how it ends. */
      async function expectAborted(requestCount, arrange) {
        const controller = new AbortController()
        const abort = () => {
          controller.abort(reason)
          return neverSettle()
        }
        const onGiveUp = vi.fn()
        const { script = [503], policy, during } = arrange(abort)
        const { start, clock, requests } = await createFixture(client, script, { ...limits, ...policy, onGiveUp })
        const pending = start({ signal: controller.signal })
        const { error } = await (during ? during(clock).then(() => pending) : skipWaits(clock, pending))

        expect(client.isAbort(error, controller.signal.reason)).toBe(true)
        expect(onGiveUp.mock.calls.map(([info]) => info.reason)).toEqual(['aborted'])
        expect([requests.length, clock.pendingTimers()]).toEqual([requestCount, 0])
        await Promise.all(requests.map(waitForClose))
      }

      test('before the call sends nothing', () =>
        expectAborted(0, (abort) => {
          abort()
          return {}
        }))

      test('ends a wait at once', () =>
        expectAborted(1, (abort) => ({ during: (clock) => clock.nextWait().then(() => void abort()) })))

      test('inside onRetry does not wait for the hook', () =>
        expectAborted(1, (abort) => ({ policy: { onRetry: abort } })))

      test('inside beforeAttempt sends nothing', () =>
        expectAborted(0, (abort) => ({ policy: { beforeAttempt: abort } })))

      test('in the second attempt is not retried, whatever shouldRetry says', () =>
        expectAborted(2, (abort) => ({ script: [503, abort], policy: { shouldRetry: () => true } })))
    })
  })

  test("an abort's reason carries no call's report", async () => {
    const { error, info } = await runCall(client, [200], {}, { signal: AbortSignal.abort(new Error('shared')) })
    expect(error).toBeInstanceOf(Error)
    expect(info).toBeUndefined()
  })

  test("a hook's signal fires on an abort", async () => {
    const controller = new AbortController()
    const onRetry = vi.fn(() => controller.abort())
    await runCall(client, [503], { onRetry }, { signal: controller.signal })
    expect(onRetry.mock.calls[0][0].signal.aborted).toBe(true)
  })

  test('no listener is left on a long-lived signal', async () => {
    const { signal } = new AbortController()
    const { run } = await createFixture(client, [503, 200, 200, { status: 204 }, 404, 503], { maxDuration: 60_000 })
    for (let call = 0; call < 5; call++) await run({ signal })
    expect(getEventListeners(signal, 'abort')).toEqual([])
  })
})
