import { getEventListeners } from 'node:events'
import { createCampaign, retryInfo } from 'forbear'
import { retryHooks, withRetry } from 'forbear/ky'
import ky, { ForceRetryError, HTTPError, NetworkError, TimeoutError } from 'ky'
import { describe, expect, test, vi } from 'vitest'
import {
  createJsonResponse,
  createRetryAfterResponse,
  getRejection,
  NO_BACKOFF,
  neverSettle,
  skipWaits,
  stallFor,
} from '../support/fixture.js'
import { createStalledResponse, resetConnection, startServer, waitForClose } from '../support/loopback.js'

const createClient = (policy, hooks, options) =>
  withRetry(ky.create({ ...options, hooks }), { ...NO_BACKOFF, ...policy })

describe('its options', () => {
  test('the prefix, both queries and `json` give identical requests, serialized once', async () => {
    const { url, requests } = await startServer([503, 503, createJsonResponse(200, { id: 1 })])
    const stringifyJson = vi.fn((data) => JSON.stringify({ data }))
    const api = createClient({}, {}, { prefix: url, searchParams: { a: 1 }, stringifyJson })
    expect(await api.put('7', { json: { n: 1 }, searchParams: { b: 2 } }).json()).toEqual({ id: 1 })
    expect(requests.map((request) => [request.url, request.body])).toEqual(
      Array(3).fill(['/orders/7?a=1&b=2', '{"data":{"n":1}}']),
    )
    expect(requests.map(({ headers }) => headers.get('Accept'))).toEqual(Array(3).fill('application/json'))
    expect(stringifyJson).toHaveBeenCalledOnce()
  })

  test('its error classes are kept', async () => {
    const failure = async (step) => getRejection(createClient({ retries: 1 })((await startServer([step])).url))
    const error = await failure(createJsonResponse(503, { busy: true }))
    expect([error instanceof HTTPError, error.data]).toEqual([true, { busy: true }])
    expect(await failure(resetConnection)).toBeInstanceOf(NetworkError)
  })

  test.for([false, () => false])(
    'configured not to throw, it retries, and the last 503 resolves (%#)',
    async (throwHttpErrors) => {
      const { url } = await startServer([503, 200, 503])
      const api = createClient({}, {}, { throwHttpErrors })
      expect((await api(url)).status).toBe(200)
      const response = await api(url)
      expect([await response.text(), retryInfo(response).reason]).toEqual(['response 6', 'retries-exhausted'])
    },
  )

  test.for([
    [undefined, 3],
    [0, 1],
    [{ limit: 1 }, 2],
    [9, 3],
  ])('`retry: %j` sends %i requests under a policy with two retries', async ([retry, count]) => {
    const { url, requests } = await startServer([500])
    await getRejection(createClient({ retries: 2 })(url, { retry }))
    expect(requests).toHaveLength(count)
  })

  test.for([
    ['`retry.methods` without the method', { methods: ['get'] }, 1],
    ['`retry.methods` with it, in any case', { methods: ['DELETE'] }, 3],
    ['`retry.shouldRetry` that returns false', { shouldRetry: async () => false }, 1],
    ['`retry.shouldRetry` that returns undefined', { shouldRetry() {} }, 3],
    ['`retry.shouldRetry` that allows one retry', { shouldRetry: ({ retryCount }) => retryCount < 2 }, 2],
  ])('%s', async ([, retry, requestCount]) => {
    const { url, requests } = await startServer([502])
    const error = await getRejection(createClient({ retries: 2 }).delete(url, { retry }))
    expect(error).toMatchObject({ name: 'HTTPError', data: `response ${requestCount}` })
    expect(requests).toHaveLength(requestCount)
  })

  test('`retry.shouldRetry` receives the error that `beforeRetry` does', async () => {
    const { url } = await startServer([createJsonResponse(503, { busy: true }), resetConnection, 200])
    const [shouldRetry, beforeRetry] = [vi.fn(), vi.fn()]
    await createClient({}, { beforeRetry: [beforeRetry] })(url, { retry: { shouldRetry } })
    const [first, second] = shouldRetry.mock.calls.map(([state]) => state)
    expect(first).toMatchObject({ error: { name: 'HTTPError', data: { busy: true } }, retryCount: 1 })
    expect(second).toMatchObject({ error: { name: 'NetworkError' }, retryCount: 2 })
    expect(beforeRetry.mock.calls[0][0].error).toBe(first.error)
  })

  test('`retry.methods` and `retry.shouldRetry` cannot allow an unsafe write', async () => {
    const { url, requests } = await startServer([500])
    await getRejection(createClient().post(url, { retry: { methods: ['post'], shouldRetry: () => true } }))
    expect(requests).toHaveLength(1)
  })

  test('`retry.methods` does not prevent a token refresh or `ky.retry()`', async () => {
    const { url, requests } = await startServer([401, 202, 201])
    const reauthenticate = { origin: url, refresh: () => ({ Authorization: 'B' }) }
    const afterResponse = [({ response }) => (response.status === 202 ? ky.retry() : undefined)]
    await createClient({ reauthenticate }, { afterResponse }).post(url, { retry: { methods: ['get'] } })
    expect(requests).toHaveLength(3)
  })

  test('`timeout` applies to each attempt and is retried', async () => {
    const { url } = await startServer([neverSettle])
    const error = await getRejection(createClient({ retries: 2 })(url, { timeout: 30 }))
    expect(error).toBeInstanceOf(TimeoutError)
    expect(retryInfo(error)).toMatchObject({ reason: 'retries-exhausted', attempts: { length: 3 } })
  })

  test.for([{}, { maxDuration: 60_000 }])(
    'an attempt after a `timeout` is sent with a signal that is not aborted (%j)',
    async (policy) => {
      const { url, requests } = await startServer([neverSettle, 200])
      expect((await createClient(policy).put(url, { timeout: 400, body: 'x' })).ok).toBe(true)
      await waitForClose(requests[0])
    },
  )

  test('`timeout` does not cover the wait', async () => {
    const responses = [new Response(null, { status: 503, headers: { 'Retry-After-Ms': '60' } }), new Response()]
    const response = await createClient()('https://api.test/', { fetch: async () => responses.shift(), timeout: 20 })
    expect(retryInfo(response).attempts.map(({ status }) => status)).toEqual([503, 200])
  })

  test('`timeout` does not cover beforeAttempt', async () => {
    const beforeAttempt = () => new Promise((resolve) => setTimeout(resolve, 60))
    const response = await createClient({ beforeAttempt })('https://api.test/', {
      fetch: async () => new Response(),
      timeout: 20,
    })
    expect(response.ok).toBe(true)
  })

  test('`totalTimeout` only lowers the deadline', async () => {
    const { url, clock } = await startServer([createRetryAfterResponse(503, 2)])
    const getReason = async (maxDuration, totalTimeout) =>
      retryInfo(await getRejection(createClient({ clock, maxDuration })(url, { totalTimeout }))).reason
    expect([await getReason(60_000, 1000), await getReason(1000, 60_000)]).toEqual(['deferred', 'deferred'])
  })

  test('the deadline covers the `.json()` shortcut', async () => {
    const { url } = await startServer([createStalledResponse(200)])
    const error = await getRejection(createClient({ maxDuration: 200 })(url).json())
    expect([error instanceof TimeoutError, retryInfo(error).reason]).toEqual([true, 'deadline'])
  })

  test.for([{ onDownloadProgress() {} }, { maxResponseSize: 100 }, { parseJson: JSON.parse }])(
    'a response that ky rebuilds keeps its report, and the deadline (%#)',
    async (options) => {
      const { url, clock } = await startServer([503, createJsonResponse(200, 1), createStalledResponse(200)])
      const response = await createClient({ clock, maxDuration: 1000 })(url, options)
      expect([await response.json(), response.url, retryInfo(response).reason]).toEqual([1, url, 'succeeded'])
      expect(await getRejection(createClient({ maxDuration: 200 })(url, options).json())).toBeInstanceOf(TimeoutError)
    },
  )

  test('upload progress is reported for each attempt', async () => {
    const { url, getRequestBodies } = await startServer([429, 201])
    const onUploadProgress = vi.fn()
    await createClient().post(url, { body: 'order', onUploadProgress })
    expect([getRequestBodies(), onUploadProgress.mock.calls.filter(([{ percent }]) => percent === 1).length]).toEqual([
      ['order', 'order'],
      2,
    ])
  })

  test('`maxResponseSize` is not retried', async () => {
    const { url, requests } = await startServer([200])
    const error = await getRejection(createClient()(url, { maxResponseSize: 3 }).text())
    expect([error.name, requests.length]).toEqual(['ResponseSizeError', 1])
  })

  test('a custom `fetch` finds the added headers and the referrer policy', async () => {
    const seen = []
    const fetch = async (input, init) => {
      const { headers, referrerPolicy } = new Request(input, init)
      seen.push([input.headers.get('X-Retry-Count'), headers.get('A'), referrerPolicy])
      return new Response(null, { status: seen.length > 1 ? 200 : 503 })
    }
    await createClient({ maxDuration: 60_000 })('https://api.test/', {
      fetch,
      headers: { A: '1' },
      referrerPolicy: 'no-referrer',
    })
    expect(seen).toEqual([
      [null, '1', 'no-referrer'],
      ['1', '1', 'no-referrer'],
    ])
  })

  test('a stream inside a Request, which ky buffers, is sent whole each time', async () => {
    const { url, getRequestBodies } = await startServer([503, 200])
    await createClient()(new Request(url, { method: 'PUT', body: new Blob(['whole']).stream(), duplex: 'half' }))
    expect(getRequestBodies()).toEqual(['whole', 'whole'])
  })

  test('`onGiveUp` runs before an aborted call rejects, however long the pipeline is', async () => {
    const controller = new AbortController()
    const { url } = await startServer([() => controller.abort() ?? neverSettle()])
    const onGiveUp = vi.fn()
    const policy = { gate: { concurrency: 1 }, idleTimeout: 60_000, maxDuration: 60_000, beforeAttempt() {}, onGiveUp }
    const pending = createClient(policy)(url, { signal: controller.signal })
    expect(await pending.catch(() => onGiveUp.mock.calls.length)).toBe(1)
  })

  test('an HTTPError leaves no listener on the signal', async () => {
    const { url } = await startServer([404])
    const { signal } = new AbortController()
    await getRejection(createClient({ attemptTimeout: 60_000 })(url, { signal }))
    expect(getEventListeners(signal, 'abort')).toEqual([])
  })
})

describe('an error body that ky begins to read at the deadline', () => {
  /** The response arrives as the deadline passes, before its timer has fired. */
  async function callAtDeadline(createResponse) {
    let late = 0
    const { url, clock } = await startServer([
      (request) => {
        late = 1000
        return createResponse(request)
      },
    ])
    const { promise: ended, resolve: onGiveUp } = Promise.withResolvers()
    const policy = { maxDuration: 1000, onGiveUp, clock: { ...clock, now: () => clock.now() + late } }
    const failure = getRejection(createClient(policy)(url))
    await ended
    return { clock, failure }
  }

  test('is kept if it has arrived', async () => {
    const { failure } = await callAtDeadline(() => createJsonResponse(404, { missing: true }))
    expect((await failure).data).toEqual({ missing: true })
  })

  test('delays the call for 10 ms at most if it stalls', async () => {
    const { clock, failure } = await callAtDeadline(createStalledResponse(404))
    await clock.advance(10)
    expect(await failure).toBeInstanceOf(TimeoutError)
  })
})

describe('extend', () => {
  test('keeps the policy, and adds hooks', async () => {
    const { url, getHeaderValues } = await startServer([500])
    const hooks = { init: [(options) => Object.assign(options, { headers: { A: '1' } })] }
    await getRejection(createClient({ retries: 2 }).extend({ hooks })(url))
    expect(getHeaderValues('A')).toEqual(['1', '1', '1'])
  })

  test('with a second policy replaces the first, and leaves the parent alone', async () => {
    const { url, requests } = await startServer([500])
    const parent = createClient({ retries: 3 })
    const child = parent.extend({ hooks: retryHooks({ ...NO_BACKOFF, retries: 2 }) })
    for (const api of [child, child, parent]) await getRejection(api(url))
    expect(requests).toHaveLength(3 + 3 + 4)
  })

  test('with the same hooks again does not double them', async () => {
    const { url, requests } = await startServer([500])
    const hooks = retryHooks({ ...NO_BACKOFF, retries: 2 })
    await getRejection(ky.create({ hooks }).extend({ hooks })(url))
    expect(requests).toHaveLength(3)
  })

  test('one hooks object can be reused across calls', async () => {
    const { url, requests } = await startServer([500])
    const hooks = retryHooks({ ...NO_BACKOFF, retries: 1 })
    hooks.init.push(() => {})
    for (let call = 0; call < 2; call++) await getRejection(ky(url, { hooks }))
    expect([requests.length, hooks.init.length]).toEqual([4, 2])
  })
})

describe('its hooks', () => {
  test('beforeRequest and beforeError run once, afterResponse and beforeRetry for each attempt', async () => {
    const { url } = await startServer([503, resetConnection, 404])
    const log = []
    await getRejection(
      createClient(
        {},
        {
          beforeRequest: [() => void log.push('request')],
          afterResponse: [({ response }) => void log.push(response.status)],
          beforeRetry: [({ error, retryCount }) => void log.push(`${error.name} ${retryCount}`)],
          beforeError: [({ error }) => void log.push('error') ?? error],
        },
      )(url),
    )
    expect(log).toEqual(['request', 503, 'HTTPError 1', 'NetworkError 2', 404, 'error'])
  })

  test.for([0, 30])("beforeRetry finds the failed response's data after a wait of %i ms", async (initial) => {
    const { url } = await startServer([createJsonResponse(503, { busy: true }), 200])
    const seen = vi.fn()
    await createClient({ backoff: { initial } }, { beforeRetry: [({ error }) => seen(error.data)] })(url)
    expect(seen).toHaveBeenCalledWith({ busy: true })
  })

  test('a refreshed token overrides one that they set, and the first key is pinned', async () => {
    const { url, getHeaderValues } = await startServer([401, 500, 201])
    const setHeaders = ({ request, retryCount }) => {
      request.headers.set('Authorization', 'A')
      request.headers.set('Idempotency-Key', `key-${retryCount}`)
    }
    const reauthenticate = { origin: url, refresh: () => ({ Authorization: 'B' }) }
    await createClient(
      { reauthenticate, idempotency: { header: 'Idempotency-Key', honored: true } },
      { beforeRequest: [setHeaders], beforeRetry: [setHeaders] },
    ).post(url)
    expect([getHeaderValues('Authorization'), getHeaderValues('Idempotency-Key')]).toEqual([
      ['A', 'B', 'B'],
      Array(3).fill('key-0'),
    ])
  })

  test('a retry that beforeRetry sends to another origin gets no refreshed token', async () => {
    const [{ url }, other] = await Promise.all([startServer([401]), startServer([200])])
    const reauthenticate = { origin: url, refresh: () => ({ Authorization: 'B' }) }
    await createClient({ reauthenticate }, { beforeRetry: [() => new Request(other.url)] })(url)
    expect(other.getHeaderValues('Authorization')).toEqual([null])
  })

  test('a method that beforeRequest changes is the one that counts', async () => {
    const { url, requests } = await startServer([429, 500, 200])
    const beforeRequest = [({ request }) => new Request(request, { method: 'POST' })]
    expect(retryInfo(await getRejection(createClient({}, { beforeRequest }).get(url))).reason).toBe('unsafe-to-repeat')
    expect(requests).toHaveLength(2)
  })

  test('a response that afterResponse returns is the one that is classified', async () => {
    const { url, requests } = await startServer([503])
    const text = await createClient({}, { afterResponse: [() => new Response('cached')] })(url).text()
    expect([text, requests.length]).toEqual(['cached', 1])
  })

  test.for(['beforeRequest', 'beforeRetry'])('a response from %s is returned', async (hook) => {
    const { url } = await startServer([503])
    expect(await createClient({ maxDuration: 60_000 }, { [hook]: [() => new Response('cached')] })(url).text()).toBe(
      'cached',
    )
  })

  test('`ky.stop` ends the call', async () => {
    const { url, requests } = await startServer([503])
    const onGiveUp = vi.fn()
    expect(await createClient({ onGiveUp }, { beforeRetry: [() => ky.stop] })(url)).toBeUndefined()
    expect([requests.length, onGiveUp.mock.calls.length]).toEqual([1, 1])
  })

  test('an error that beforeError returns inherits the report', async () => {
    const { url } = await startServer([404])
    const error = await getRejection(createClient({}, { beforeError: [() => new RangeError('mine')] })(url))
    expect([error.message, retryInfo(error).reason]).toEqual(['mine', 'not-retryable'])
  })

  describe.for(['beforeRequest', 'afterResponse', 'beforeRetry'])('%s', (hook) => {
    test('that throws ends the call with its error', async () => {
      const { url, requests } = await startServer([503])
      const thrown = new TypeError('Failed to fetch')
      expect(await getRejection(createClient({}, { [hook]: [() => Promise.reject(thrown)] })(url))).toBe(thrown)
      expect([requests.length, retryInfo(thrown).reason]).toEqual([hook === 'beforeRequest' ? 0 : 1, 'hook-failed'])
    })

    test('that hangs is aborted at the deadline', async () => {
      const { url, clock } = await startServer([503])
      const error = await getRejection(
        createClient({ clock, maxDuration: 1000 }, { [hook]: [() => stallFor(1000)({ clock })] })(url),
      )
      expect([error instanceof TimeoutError, retryInfo(error).reason]).toEqual([true, 'deadline'])
    })
  })

  test('a campaign that is superseded in beforeRetry starts nothing', async () => {
    const { url, requests } = await startServer([503])
    const campaign = createCampaign({ maxDuration: 60_000 })
    const error = await getRejection(createClient({ campaign }, { beforeRetry: [() => campaign.supersede()] })(url))
    expect([requests.length, retryInfo(error).reason]).toEqual([1, 'superseded'])
  })
})

describe('ky.retry()', () => {
  const createForcedRetryHooks = (options) => ({
    afterResponse: [({ response }) => (response.status === 201 ? undefined : ky.retry(options))],
  })

  test("repeats a write, after its own delay or the server's longer one", async () => {
    const { url, clock, getRequestTimes, getHeaderValues } = await startServer([
      200,
      createRetryAfterResponse(500, 2),
      201,
    ])
    await skipWaits(clock, createClient({ clock }, createForcedRetryHooks({ delay: 300 })).post(url))
    expect([getRequestTimes(), new Set(getHeaderValues('X-Idempotency-Key')).size]).toEqual([[0, 300, 2300], 1])
  })

  test.for([
    [{ retries: 1 }, 2, 'retries-exhausted'],
    [{ maxDuration: 200 }, 1, 'deadline'],
  ])('cannot pass %j', async ([policy, count, reason]) => {
    const { url, clock, requests } = await startServer([200])
    const error = await getRejection(
      skipWaits(clock, createClient({ clock, ...policy }, createForcedRetryHooks({ delay: 300, code: 'AGAIN' }))(url)),
    )
    expect([error instanceof ForceRetryError, error.code]).toEqual([true, 'AGAIN'])
    expect([requests.length, retryInfo(error).reason]).toEqual([count, reason])
  })

  test('may supply its own request', async () => {
    const { url, getHeaderValues } = await startServer([200, 201])
    await createClient({}, createForcedRetryHooks({ request: new Request(url, { headers: { A: '1' } }) }))(url)
    expect(getHeaderValues('A')).toEqual([null, '1'])
  })

  test('cannot loop on responses that beforeRetry returns', async () => {
    const { url, requests } = await startServer([200])
    const error = await getRejection(
      createClient({}, { ...createForcedRetryHooks(), beforeRetry: [() => new Response('')] })(url),
    )
    expect([error instanceof ForceRetryError, requests.length]).toEqual([true, 1])
  })
})
