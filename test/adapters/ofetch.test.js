import { resume, retryInfo } from 'forbear'
import { retryOptions } from 'forbear/ofetch'
import { FetchError, ofetch } from 'ofetch'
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
import { createTruncatedResponse, resetConnection, startServer } from '../support/loopback.js'

const createClient = (policy, hooks, options) =>
  ofetch.create({ ...options, ...retryOptions({ ...NO_BACKOFF, ...policy }, hooks) })

describe('its options', () => {
  test('the base URL, both queries and an object body give identical requests, serialized once', async () => {
    const { url, requests, getHeaderValues } = await startServer([503, 503, createJsonResponse(200, { id: 1 })])
    const toJSON = vi.fn(() => ({ n: 1 }))
    const api = createClient({}, {}, { baseURL: url, query: { a: 1, b: 1 }, headers: { A: 'default' } })
    expect(await api('7', { method: 'PUT', body: { toJSON }, query: { b: 2 }, headers: { A: 'own' } })).toEqual({
      id: 1,
    })
    expect(requests.map((request) => [request.url, request.body])).toEqual(
      Array(3).fill(['/orders/7?a=1&b=2', '{"n":1}']),
    )
    expect([getHeaderValues('Content-Type'), getHeaderValues('A')]).toEqual([
      Array(3).fill('application/json'),
      Array(3).fill('own'),
    ])
    expect(toJSON).toHaveBeenCalledOnce()
  })

  test('the last failure is the FetchError that ofetch alone would throw', async () => {
    for (const step of [createJsonResponse(503, { busy: true }), resetConnection]) {
      const { url } = await startServer([step])
      const seen = (error) => [error instanceof FetchError, error.message, error.data, error.request, error.cause?.name]
      const options = { query: { a: 1 }, method: 'PUT' }
      expect(seen(await getRejection(createClient()(url, options)))).toEqual(
        seen(await getRejection(ofetch(url, options))),
      )
    }
  })

  test('configured not to throw, it retries, and the last 503 resolves', async () => {
    const { url } = await startServer([503, 200, 503])
    const api = createClient({}, {}, { ignoreResponseError: true })
    expect(await api(url, { responseType: 'text' })).toBe('response 2')
    const response = await api.raw(url)
    expect([response.status, response instanceof Response, retryInfo(response).reason]).toEqual([
      503,
      true,
      'retries-exhausted',
    ])
  })

  test.for([
    [{}, 3],
    [{ retry: false }, 1],
    [{ retry: 1 }, 2],
    [{ retry: 9, retryStatusCodes: [500], retryDelay: 60_000 }, 3],
  ])('%j sends %i requests under a policy with two retries', async ([options, count]) => {
    const { url, requests } = await startServer([500])
    await getRejection(createClient({ retries: 2 })(url, options))
    expect(requests).toHaveLength(count)
  })

  test('`create` keeps the policy, and a second one replaces it', async () => {
    const { url, requests } = await startServer([500])
    await getRejection(createClient({ retries: 1 }).create({})(url))
    await getRejection(createClient({ retries: 5 }).create(retryOptions({ ...NO_BACKOFF, retries: 2 }))(url))
    expect(requests).toHaveLength(2 + 3)
  })

  test('one policy given as the hooks of another does not multiply', async () => {
    const { url, requests } = await startServer([500])
    await getRejection(createClient({ retries: 2 }, retryOptions({ ...NO_BACKOFF, retries: 2 }))(url))
    expect(requests).toHaveLength(3)
  })

  test.for([undefined, new AbortController().signal])(
    '`timeout` applies to each attempt, beside a signal too (%#)',
    async (signal) => {
      const { url, clock } = await startServer([stallFor(100)])
      const error = await getRejection(createClient({ clock, retries: 1 })(url, { timeout: 100, signal }))
      expect([error.cause.name, retryInfo(error).attempts.length]).toEqual(['TimeoutError', 2])
    },
  )

  test('a `timeout` before the spread is kept beside `maxDuration`', async () => {
    const { url, clock } = await startServer([stallFor(100), 200])
    const response = await createClient({ clock, maxDuration: 60_000 }, {}, { timeout: 100 }).raw(url)
    expect(retryInfo(response).attempts).toHaveLength(2)
  })

  test("the cause of a `timeout` error is ofetch's own", async () => {
    const { url } = await startServer([neverSettle])
    const getCause = async (api) => {
      const { cause } = await getRejection(api(url, { timeout: 20, retry: 0 }))
      return { class: cause.constructor, name: cause.name, code: cause.code, message: cause.message }
    }
    expect(await getCause(createClient())).toEqual(await getCause(ofetch))
  })

  test("a failed call's options, sent again, have a live signal, the same key and no second layer", async () => {
    const { url, clock, getHeaderValues, getRequestBodies } = await startServer([stallFor(100), 429, 500])
    const api = createClient({ clock, attemptTimeout: 100 })
    const { request, options } = await getRejection(api(url, { method: 'POST', body: { n: 1 } }))
    const again = await getRejection(api(request, options))
    const [first, second, third] = getHeaderValues('X-Idempotency-Key')
    expect([second === first, third === second, retryInfo(again).reason]).toEqual([true, true, 'unsafe-to-repeat'])
    expect([getHeaderValues('X-Retry-Count'), getRequestBodies()]).toEqual([
      [null, null, '1'],
      Array(3).fill('{"n":1}'),
    ])
  })

  test("`parseResponse` failing on a proxy's page is retried by the status, and is final on a 200", async () => {
    const { url, requests } = await startServer([502, createJsonResponse(200, 1), 200])
    const api = createClient({}, {}, { parseResponse: JSON.parse })
    expect(await api(url)).toBe(1)
    expect([(await getRejection(api(url))).name, requests.length]).toEqual(['SyntaxError', 3])
  })

  test('a query that cannot be serialized rejects as in ofetch, and takes no permit', async () => {
    const { url } = await startServer([200])
    const api = createClient({ gate: { concurrency: 1 } })
    const options = { query: { filter: { id: 1n } } }
    expect(await getRejection(api(url, options))).toEqual(await getRejection(ofetch(url, options)))
    expect((await api.raw(url)).status).toBe(200)
  })

  test('a body that cannot be serialized rejects, and leaves no timer', async () => {
    const { url, clock } = await startServer([200])
    const error = await getRejection(
      createClient({ clock, maxDuration: 1000 })(url, { method: 'POST', body: { n: 1n } }),
    )
    expect([error.name, clock.pendingTimers()]).toEqual(['TypeError', 0])
  })
})

describe('its hooks', () => {
  test.for(['the policy', 'the request'])('passed with %s, each runs once for each attempt', async (location) => {
    const { url } = await startServer([503, resetConnection, 200])
    const log = []
    const hooks = {
      onResponse: ({ response }) => void log.push(response.status),
      onResponseError: [() => void log.push('response error')],
      onRequestError: ({ error }) => void log.push(error.name),
    }
    const onRequest = () => void log.push('request')
    await (location === 'the policy'
      ? createClient({}, { onRequest, ...hooks })(url)
      : createClient({}, { onRequest })(url, hooks))
    expect(log).toEqual(['request', 503, 'response error', 'request', 'TypeError', 'request', 200])
  })

  test('onRequest starts from the same request each time', async () => {
    const { url, requests } = await startServer([503, 200])
    const onRequest = (context) => {
      context.request += '/7'
      context.options.headers.append('A', '1')
      context.options.query.n++
      context.options.body = { wrapped: context.options.body }
    }
    await createClient({}, { onRequest })(url, { method: 'PUT', query: { n: 1 }, body: { n: 1 } })
    const seen = requests.map(({ url, headers, body }) => [url, headers.get('A'), body])
    expect(seen).toEqual(Array(2).fill(['/orders/7?n=2', '1', '{"wrapped":{"n":1}}']))
  })

  test('a refreshed token overrides one that onRequest sets, and the first key is pinned', async () => {
    const { url, getHeaderValues } = await startServer([401, 500, 201])
    let count = 0
    const onRequest = ({ options }) => {
      options.headers = { Authorization: 'A', 'Idempotency-Key': `key-${count++}` }
    }
    const reauthenticate = { origin: url, refresh: () => ({ Authorization: 'B' }) }
    await createClient({ reauthenticate, idempotency: { header: 'Idempotency-Key', honored: true } }, { onRequest })(
      url,
      {
        method: 'POST',
      },
    )
    expect([getHeaderValues('Authorization'), getHeaderValues('Idempotency-Key')]).toEqual([
      ['A', 'B', 'B'],
      Array(3).fill('key-0'),
    ])
  })

  test('onResponse may unwrap the data', async () => {
    const { url } = await startServer([createJsonResponse(503, {}), createJsonResponse(200, { inner: 1 })])
    const onResponse = ({ response }) => Object.assign(response, { _data: response._data.inner })
    expect(await createClient({}, { onResponse })(url)).toBe(1)
  })

  describe.for(['onRequest', 'onResponse', 'onResponseError', 'onRequestError'])('%s', (hook) => {
    const script = [hook === 'onRequestError' ? resetConnection : 503]

    test('that throws ends the call with its error', async () => {
      const { url, requests } = await startServer(script)
      const thrown = new TypeError('Failed to fetch')
      expect(await getRejection(createClient({}, { [hook]: () => Promise.reject(thrown) })(url))).toBe(thrown)
      expect([requests.length, retryInfo(thrown).reason]).toEqual([hook === 'onRequest' ? 0 : 1, 'hook-failed'])
    })

    test('that hangs is aborted at the deadline', async () => {
      const { url, clock } = await startServer(script)
      const error = await getRejection(
        createClient({ clock, maxDuration: 1000 }, { [hook]: () => stallFor(1000)({ clock }) })(url),
      )
      expect([error instanceof FetchError, retryInfo(error).reason]).toEqual([true, 'deadline'])
    })
  })
})

describe("a request's own onRequest", () => {
  test("still gets retries, with the server's wait and each hook once for each attempt", async () => {
    const { url, clock, getRequestTimes, getHeaderValues } = await startServer([
      createRetryAfterResponse(503, 2),
      resetConnection,
      200,
    ])
    const onResponse = vi.fn()
    const onRequest = ({ options }) => options.headers.set('A', '1')
    await skipWaits(clock, createClient({ clock }, { onResponse })(url, { onRequest }))
    expect([getRequestTimes(), getHeaderValues('A'), getHeaderValues('X-Retry-Count')]).toEqual([
      [0, 2000, 2000],
      ['1', '1', '1'],
      [null, '1', '2'],
    ])
    expect(onResponse).toHaveBeenCalledTimes(2)
  })

  test('beside its own onResponse, still gets retries, with each hook once for each attempt', async () => {
    const { url, clock, getRequestTimes } = await startServer([createRetryAfterResponse(503, 2), 500, 200])
    const [onResponse, onResponseError] = [vi.fn(), vi.fn()]
    await skipWaits(clock, createClient({ clock }, { onResponseError })(url, { onRequest() {}, onResponse }))
    expect(getRequestTimes()).toEqual([0, 2000, 2000])
    expect([onResponse.mock.calls.length, onResponseError.mock.calls.length]).toEqual([3, 2])
  })

  test('gets identical requests, under a base URL and a default query', async () => {
    const { url, requests } = await startServer([503, 200])
    const api = createClient({}, {}, { baseURL: url, query: { a: 1, b: 1 } })
    await api('7', { onRequest() {}, method: 'PUT', body: { n: 1 }, query: { b: 2 } })
    expect(requests.map((request) => [request.url, request.body])).toEqual(
      Array(2).fill(['/orders/7?a=1&b=2', '{"n":1}']),
    )
  })

  test.for([
    [429, 2],
    [500, 1],
  ])('repeats a POST only if the server did not process it: %i', async ([status, requestCount]) => {
    const { url, getRequestBodies } = await startServer([status, 201])
    const onRequest = ({ options }) => {
      options.body = { wrapped: options.body }
    }
    await createClient()(url, { method: 'POST', body: { n: 1 }, onRequest }).catch(() => {})
    expect(getRequestBodies()).toEqual(Array(requestCount).fill('{"wrapped":{"n":1}}'))
  })

  test('is not aborted during the backoff by the `timeout` of an attempt that already failed', async () => {
    const { url } = await startServer([resetConnection, 200])
    const response = await createClient({ backoff: () => 600 }).raw(url, { timeout: 500, onRequest() {} })
    expect(response.status).toBe(200)
  })

  test('has its `timeout` retried with a live signal', async () => {
    const { url } = await startServer([neverSettle, 200])
    expect((await createClient().raw(url, { timeout: 400, onRequest() {} })).status).toBe(200)
  })

  test('has a Request with a body sent whole or not again', async () => {
    const { url, getRequestBodies } = await startServer([503, 200])
    const error = await getRejection(
      createClient()(new Request(url, { method: 'PUT', body: 'whole' }), { onRequest() {} }),
    )
    expect([getRequestBodies(), error.status]).toEqual([['whole'], 503])
  })

  describe('with every other hook replaced too', () => {
    const createHooks = () => ({
      onRequest: vi.fn(),
      onResponse: vi.fn(),
      onResponseError: vi.fn(),
      onRequestError: vi.fn(),
    })

    test("gets the policy's retries and the server's wait, and each hook runs once per attempt", async () => {
      const { url, clock, getRequestTimes } = await startServer([
        createRetryAfterResponse(503, 2),
        resetConnection,
        200,
      ])
      const hooks = createHooks()
      expect(await skipWaits(clock, createClient({ clock })(url, { ...hooks, responseType: 'text' }))).toBe(
        'response 3',
      )
      expect(getRequestTimes()).toEqual([0, 2000, 2000])
      expect(Object.values(hooks).map((hook) => hook.mock.calls.length)).toEqual([3, 2, 1, 1])
    })

    test('does not repeat an unsafe write that ofetch would', async () => {
      const { url, requests } = await startServer([500])
      const error = await getRejection(createClient()(url, { ...createHooks(), method: 'POST', retry: 2 }))
      expect(requests).toHaveLength(1)
      expect(error).toMatchObject({ name: 'FetchError', status: 500 })
      expect(retryInfo(error).reason).toBe('unsafe-to-repeat')
    })

    test('is sent once with `forbear: false`', async () => {
      const { url, requests } = await startServer([500])
      await expect(createClient()(url, { ...createHooks(), forbear: false })).rejects.toMatchObject({ status: 500 })
      expect(requests).toHaveLength(1)
    })
  })
})

test.for([
  ['an object', { n: 1 }, {}, 'application/json'],
  ['a string', '{"n":1}', {}, 'application/json'],
  ['an object with its own type', { n: 1 }, { 'Content-Type': 'application/ld+json' }, 'application/ld+json'],
])('`beforeAttempt` sees the Content-Type that ofetch sends for %s', async ([, body, headers, expected]) => {
  const { url, getHeaderValues } = await startServer([429, 201])
  const seen = []
  const beforeAttempt = ({ headers }) => void seen.push(headers.get('Content-Type'))
  await createClient({ beforeAttempt })(url, { method: 'POST', body, headers })
  expect(seen).toEqual([expected, expected])
  expect(getHeaderValues('Content-Type')).toEqual(seen)
})

test("`resume()` sends its range request through the instance's `fetch`, and the hooks see one response", async () => {
  const headers = { ETag: '"a"', 'Content-Type': 'text/plain' }
  const { url, getHeaderValues } = await startServer([
    createTruncatedResponse(200, { ...headers, 'Content-Length': 6 }, 'abc'),
    { status: 206, headers: { ...headers, 'Content-Range': 'bytes 3-5/6' }, body: 'def' },
  ])
  const fetchWithToken = (input, init) => fetch(input, { ...init, headers: [...init.headers, ['Authorization', 'A']] })
  const statuses = []
  const onResponse = ({ response }) => void statuses.push(response.status)
  const api = ofetch.create(retryOptions({ ...NO_BACKOFF, use: [resume()] }, { onResponse }), { fetch: fetchWithToken })
  expect(await api(url)).toBe('abcdef')
  expect(getHeaderValues('Authorization')).toEqual(['A', 'A'])
  expect(statuses).toEqual([200])
})

test('an `onRequest` that changes the body and query in place starts from the same ones on each attempt', async () => {
  const { url, requests } = await startServer([429, 429, 201])
  function onRequest({ options }) {
    options.body.price.amount *= 100
    options.query.tags.push('web')
  }
  await createClient({}, { onRequest })(url, { method: 'POST', body: { price: { amount: 5 } }, query: { tags: [] } })
  expect(requests.map((request) => request.url + request.body)).toEqual(
    Array(3).fill('/orders?tags=web{"price":{"amount":500}}'),
  )
})

test('a slow `onRequestError` is called at the deadline, and does not delay the call past it', async () => {
  const { url, clock } = await startServer([stallFor(2000)])
  const onRequestError = vi.fn(neverSettle)
  const error = await getRejection(createClient({ clock, maxDuration: 1000 }, { onRequestError })(url))
  expect([retryInfo(error).reason, onRequestError.mock.calls.length]).toEqual(['deadline', 1])
})
