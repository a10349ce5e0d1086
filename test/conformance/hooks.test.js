import { describe, expect, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import {
  createJsonResponse,
  createRetryAfterResponse,
  EPOCH,
  neverSettle,
  respondAfter,
  stallFor,
} from '../support/fixture.js'
import { runCall } from '../support/mocked.js'

const CONTROL_HOOKS = ['beforeAttempt', 'shouldRetry', 'onFailure', 'onRetry']

describe.each(CLIENTS)('$name', (client) => {
  describe('shouldRetry', () => {
    test('reads a failed body, declines, and leaves the body to the caller', async () => {
      const shouldRetry = async (view) => (await view.json()).error !== 'no credit'
      const { requests, text, info } = await runCall(client, [createJsonResponse(429, { error: 'no credit' })], {
        shouldRetry,
      })
      expect([requests.length, text, info.reason]).toEqual([1, '{"error":"no credit"}', 'not-retryable'])
    })

    test('retries a 200 after a wait of its own', async () => {
      const shouldRetry = async ({ json }) => (await json()).throttled && { after: 800 }
      const script = [createJsonResponse(200, { throttled: true }), createJsonResponse(200, { id: 1 })]
      const { getRequestTimes, text } = await runCall(client, script, { shouldRetry })
      expect([getRequestTimes(), text]).toEqual([[0, 800], '{"id":1}'])
    })

    test('cannot pass `retries`, and the last 200 is returned', async () => {
      const { ok, text, info } = await runCall(client, [200], { retries: 1, shouldRetry: () => true })
      expect([ok, text, info.reason]).toEqual([true, 'response 2', 'retries-exhausted'])
    })

    test('cannot pass the deadline', async () => {
      const { getRequestTimes, info } = await runCall(client, [200], {
        maxDuration: 1000,
        shouldRetry: () => ({ after: 1000 }),
      })
      expect([getRequestTimes(), info.reason, info.retryAt]).toEqual([[0], 'deferred', EPOCH + 1000])
    })

    test("cannot shorten the server's wait", async () => {
      const { getRequestTimes } = await runCall(client, [createRetryAfterResponse(429, 3)], {
        retries: 1,
        shouldRetry: () => ({ after: 1 }),
      })
      expect(getRequestTimes()).toEqual([0, 3000])
    })

    test('leaves `undefined` to the default rule, and `false` does not fail a 200', async () => {
      const { info } = await runCall(client, [503, 200], {
        shouldRetry: ({ status }) => (status > 200 ? undefined : false),
      })
      expect([info.reason, info.attempts.length]).toEqual(['succeeded', 2])
    })

    test('outranks `statusCodes` and the should-retry header', async () => {
      const script = [{ status: 404, headers: { 'X-Should-Retry': 'false' } }, 200]
      expect((await runCall(client, script, { shouldRetry: ({ status }) => status === 404 })).ok).toBe(true)
    })

    test('sees an attempt that timed out', async () => {
      const shouldRetry = vi.fn(() => false)
      const { error } = await runCall(client, [stallFor(100)], { attemptTimeout: 100, shouldRetry })
      const [[view]] = shouldRetry.mock.calls
      expect([view.status, await view.text(), view.error instanceof Error]).toEqual([undefined, '', true])
      expect(client.isTimeout(error)).toBe(true)
    })

    test.for(['yes', 500, { after: -1 }, { delay: 1 }])('ends the call if it returns %j', async (verdict) => {
      const { requests, error } = await runCall(client, [503], { shouldRetry: () => verdict })
      expect([requests.length, error.message]).toEqual([1, expect.stringContaining('shouldRetry()')])
    })
  })

  test('hooks run in order', async () => {
    const log = []
    const hooks = [...CONTROL_HOOKS, 'onSuccess', 'onGiveUp'].map((name) => [name, () => void log.push(name)])
    await runCall(client, [503, 200], Object.fromEntries(hooks))
    expect(log).toEqual([...CONTROL_HOOKS, 'beforeAttempt', 'shouldRetry', 'onSuccess'])
  })

  test('onFailure runs for the last failure too, and onRetry does not', async () => {
    const policy = { onFailure: vi.fn(), onRetry: vi.fn() }
    await runCall(client, [503, 404], policy)
    expect([policy.onFailure.mock.calls.length, policy.onRetry.mock.calls.length]).toEqual([2, 1])
  })

  test('every callback gets the same view, and each can read the body', async () => {
    const seen = []
    const recordView = async ({ attempt, method, url, status, headers, error, signal, native, text }) => {
      const types = [signal instanceof AbortSignal, native.status]
      seen.push([attempt, method, url, status, headers.get('Retry-After'), error, ...types, await text()])
    }
    const policy = { retries: 1, shouldRetry: recordView, onFailure: recordView, onRetry: recordView }
    const { url } = await runCall(client, [{ ...createRetryAfterResponse(503, 1), body: 'busy' }], policy, {
      method: 'put',
    })
    const view = (attempt) => [attempt, 'PUT', url, 503, '1', undefined, true, 503, 'busy']
    expect(seen).toEqual([1, 1, 1, 2, 2].map(view))
  })

  test('onRetry gets the wait and whose it is', async () => {
    const onRetry = vi.fn()
    await runCall(client, [createRetryAfterResponse(429, 2), 503, 200], { onRetry })
    expect(onRetry.mock.calls.map(([{ wait, waitSource }]) => [wait, waitSource])).toEqual([
      [2000, 'server'],
      [1000, 'backoff'],
    ])
  })

  test('beforeAttempt sees the body and the added headers, and its changes hold for one attempt', async () => {
    const beforeAttempt = async (request) => {
      const { headers, attempt } = request
      headers.append('Signature', `${await request.text()}/${headers.get('X-Retry-Count')}`)
      if (attempt !== 2) return
      headers.delete('A')
      request.body = 'a longer body'
    }
    const init = { method: 'PUT', body: 'body', headers: { A: '1' } }
    const { getHeaderValues, getRequestBodies } = await runCall(client, [503, 503, 200], { beforeAttempt }, init)
    expect(getHeaderValues('Signature')).toEqual(['body/null', 'body/1', 'body/2'])
    expect(getHeaderValues('A')).toEqual(['1', null, '1'])
    expect(getRequestBodies()).toEqual(['body', 'a longer body', 'body'])
  })

  describe.for(CONTROL_HOOKS)('%s', (hook) => {
    const requestCount = hook === 'beforeAttempt' ? 0 : 1

    test('that throws ends the call with its error, however retryable that looks', async () => {
      const thrown = Object.assign(new TypeError('fetch failed'), { code: 'ECONNRESET' })
      const { requests, error, info } = await runCall(client, [503, 200], { [hook]: () => Promise.reject(thrown) })
      expect(error).toBe(thrown)
      expect([requests.length, info.reason]).toEqual([requestCount, 'hook-failed'])
    })

    test('that throws a string ends the call with it', async () => {
      const { requests, error } = await runCall(client, [503, 200], { [hook]: () => Promise.reject('no') })
      expect([requests.length, error]).toEqual([requestCount, 'no'])
    })

    test('that hangs is aborted at the deadline, and its signal fires', async () => {
      let signal
      const { requests, error, info } = await runCall(client, [503, 200], ({ clock }) => ({
        maxDuration: 5000,
        [hook](view) {
          signal = view.signal
          return clock.advance(5000).then(neverSettle)
        },
      }))
      expect([requests.length, client.isTimeout(error), signal.aborted]).toEqual([requestCount, true, true])
      expect(info).toMatchObject({ reason: 'deadline', elapsed: 5000, operationElapsed: 0 })
    })
  })

  test("beforeAttempt's time is no attempt's time", async () => {
    const policy = ({ clock }) => ({ attemptTimeout: 100, retries: 0, beforeAttempt: () => clock.advance(500) })
    expect((await runCall(client, [respondAfter(99, 200)], policy)).ok).toBe(true)
  })

  test('onSuccess gets the report of a first try, and can read the body', async () => {
    const reported = Promise.withResolvers()
    const onSuccess = (info, last) => reported.resolve(Promise.all([info, last.text()]))
    const { text } = await runCall(client, [respondAfter(30, 200)], { onSuccess })
    const [info, read] = await reported.promise
    expect(info).toMatchObject({ reason: 'succeeded', attempts: [{ attempt: 1, status: 200, duration: 30 }] })
    expect([text, read]).toEqual(['response 1', 'response 1'])
  })

  test('onGiveUp gets the same report as retryInfo, once', async () => {
    const policy = { onGiveUp: vi.fn(), onSuccess: vi.fn() }
    const { info } = await runCall(client, [503], policy)
    expect(policy.onGiveUp.mock.calls.map(([reportedInfo, last]) => [reportedInfo, last.status])).toEqual([[info, 503]])
    expect(policy.onSuccess).not.toHaveBeenCalled()
  })

  test.for([
    ['hangs', neverSettle],
    ['rejects', () => Promise.reject(new Error('listener'))],
    ['throws', () => JSON.parse('{')],
  ])('a final listener that %s changes nothing', async ([, listener]) => {
    const policy = { onSuccess: listener, onGiveUp: listener, maxDuration: 1000 }
    expect(await runCall(client, [200], policy)).toMatchObject({ ok: true, text: 'response 1' })
    expect(await runCall(client, [404], policy)).toMatchObject({ status: 404, text: 'response 1' })
  })
})
