import { Readable } from 'node:stream'
import axios from 'axios'
import MockAdapter from 'axios-mock-adapter'
import { retryInfo } from 'forbear'
import { retryInterceptor } from 'forbear/axios'
import { manualClock } from 'forbear/testing'
import FormDataPackage from 'form-data'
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
import { resetConnection, startServer } from '../support/loopback.js'

function createClient(config, policy) {
  const api = axios.create({ proxy: false, ...config })
  api.interceptors.request.use(retryInterceptor({ ...NO_BACKOFF, ...policy }))
  return api
}

describe.for(['http', 'fetch'])('on the %s adapter', (adapter) => {
  test('the base URL, both queries and a transform give identical requests, and the transform runs once', async () => {
    const { url, requests } = await startServer([503, 503, createJsonResponse(200, { id: 1 })])
    const transformRequest = vi.fn((data) => JSON.stringify({ data }))
    const transformResponse = vi.fn((text) => JSON.parse(text))
    const api = createClient({ adapter, baseURL: url, params: { a: 1, b: 1 }, transformRequest, transformResponse })
    expect((await api.put('7', { n: 1 }, { params: { b: 2 } })).data).toEqual({ id: 1 })
    expect(requests.map((request) => [request.url, request.body])).toEqual(
      Array(3).fill(['/orders/7?a=1&b=2', '{"data":{"n":1}}']),
    )
    expect([transformRequest.mock.calls.length, transformResponse.mock.calls.length]).toEqual([1, 1])
  })

  test('interceptors on both sides of the retry interceptor run once', async () => {
    const { url } = await startServer([503, 503, createJsonResponse(200, { inner: { id: 1 } })])
    const api = axios.create({ adapter, proxy: false })
    const count = vi.fn((config) => config)
    api.interceptors.request.use(count)
    api.interceptors.response.use(({ data }) => data)
    api.interceptors.request.use(retryInterceptor(NO_BACKOFF))
    api.interceptors.request.use(count)
    api.interceptors.response.use(({ inner }) => inner)
    expect([await api.get(url), count.mock.calls.length]).toEqual([{ id: 1 }, 2])
  })

  test('the last failure is an AxiosError with parsed data, which an error interceptor sees once', async () => {
    const { url } = await startServer([createJsonResponse(503, { busy: true })])
    const api = createClient({ adapter })
    const onError = vi.fn((error) => Promise.reject(error))
    api.interceptors.response.use(undefined, onError)
    const error = await getRejection(api.get(url))
    expect(error).toBeInstanceOf(axios.AxiosError)
    expect([error.response.data, onError.mock.calls.length]).toEqual([{ busy: true }, 1])
    expect(retryInfo(error.response)?.reason).toBe('retries-exhausted')
    expect(JSON.parse(JSON.stringify(error)).config.url).toBe(url)
  })

  test('configured not to throw, it retries, and the last 503 resolves', async () => {
    const { url } = await startServer([503, 200, 503])
    const api = createClient({ adapter, validateStatus: () => true })
    expect((await api.get(url)).status).toBe(200)
    const response = await api.get(url)
    expect([response.data, retryInfo(response).reason]).toEqual(['response 6', 'retries-exhausted'])
  })

  test('a 200 that `validateStatus` rejects is not retried', async () => {
    const { url, requests } = await startServer([200])
    await getRejection(createClient({ adapter, validateStatus: () => false }).get(url))
    expect(requests).toHaveLength(1)
  })

  test('installed twice, it sends three requests for two retries', async () => {
    const { url, requests } = await startServer([500])
    const api = createClient({ adapter }, { retries: 2 })
    api.interceptors.request.use(retryInterceptor({ ...NO_BACKOFF, retries: 2 }))
    await getRejection(api.get(url))
    expect(requests).toHaveLength(3)
  })

  test('`eject` removes it', async () => {
    const { url, requests } = await startServer([500])
    const api = axios.create({ adapter, proxy: false })
    api.interceptors.request.eject(api.interceptors.request.use(retryInterceptor(NO_BACKOFF)))
    await getRejection(api.get(url))
    expect(requests).toHaveLength(1)
  })

  test('`error.config` dispatched again has one wrapper, a live signal and the same key', async () => {
    const { url, clock, getHeaderValues } = await startServer([stallFor(500), 429, 500])
    const api = createClient({ adapter }, { clock, attemptTimeout: 500 })
    const { config } = await getRejection(api.post(url, { n: 1 }))
    const again = await getRejection(api.request(config))
    const [first, second, third] = getHeaderValues('X-Idempotency-Key')
    expect([second === first, third === second, retryInfo(again).reason]).toEqual([true, true, 'unsafe-to-repeat'])
    expect(getHeaderValues('X-Retry-Count')).toEqual([null, null, '1'])
  })

  test('its own `timeout` applies to each attempt and is retried', async () => {
    const { url } = await startServer([neverSettle])
    const error = await getRejection(createClient({ adapter, timeout: 30 }, { retries: 1 }).get(url))
    expect([error.message, retryInfo(error).attempts.length]).toEqual(['timeout of 30ms exceeded', 2])
  })

  test('a deadline error has the code and message that its own timeout would', async () => {
    const { url } = await startServer([neverSettle])
    const config = { adapter, timeoutErrorMessage: 'too slow', transitional: { clarifyTimeoutError: true } }
    const error = await getRejection(createClient(config, { maxDuration: 20 }).get(url))
    expect(error).toMatchObject({ code: 'ETIMEDOUT', message: 'too slow', config: { url } })
  })

  test.for(['before', 'attempt', 'wait'])('a `cancelToken` ends the call: %s', async (when) => {
    const { token, cancel } = axios.CancelToken.source()
    const { url, clock, requests } = await startServer([
      when === 'attempt' ? () => cancel('enough') ?? neverSettle() : createRetryAfterResponse(503, 9),
    ])
    const onGiveUp = vi.fn()
    if (when === 'before') cancel('enough')
    if (when === 'wait') clock.nextWait().then(() => cancel('enough'))
    const error = await getRejection(createClient({ adapter }, { clock, onGiveUp }).get(url, { cancelToken: token }))
    expect([axios.isCancel(error), error.message, clock.pendingTimers()]).toEqual([true, 'enough', 0])
    expect([requests.length, onGiveUp.mock.calls[0][0].reason]).toEqual([when === 'before' ? 0 : 1, 'aborted'])
  })

  test("the shared reason of a `cancelToken` carries no call's report", async () => {
    const { token, cancel } = axios.CancelToken.source()
    const { url } = await startServer([() => cancel() ?? neverSettle()])
    expect(retryInfo(await getRejection(createClient({ adapter }).get(url, { cancelToken: token })))).toBeUndefined()
  })

  test.for([
    ['`auth`', (url) => ({ url, auth: { username: 'a', password: 'b' } })],
    ['credentials in the URL', (url) => ({ url: url.replace('//', '//a:b@') })],
    ['a header', (url) => ({ url, headers: { authorization: 'A' } })],
  ])('a refreshed token overrides %s', async ([, config]) => {
    const { url, getHeaderValues } = await startServer([401, 200])
    const reauthenticate = { origin: url, refresh: () => ({ Authorization: 'B' }) }
    await createClient({ adapter }, { reauthenticate }).request(config(url))
    expect(getHeaderValues('Authorization')).toEqual([expect.stringMatching(/^(Basic YTpi|A)$/), 'B'])
  })

  test.for([
    ['alice', 1],
    ['bob', 2],
  ])('`auth` identifies the user: alice and %s makes %i refreshes', async ([other, count]) => {
    const { url } = await startServer([401, 401, 200])
    const both = Promise.withResolvers()
    let failures = 0
    const refresh = vi.fn(() => both.promise)
    const api = createClient(
      { adapter },
      { reauthenticate: { origin: url, refresh }, onRetry: () => ++failures === 2 && both.resolve() },
    )
    await Promise.all(['alice', other].map((username) => api.get(url, { auth: { username, password: 'p' } })))
    expect(refresh).toHaveBeenCalledTimes(count)
  })

  test('a size limit is not retried', async () => {
    const { url, requests } = await startServer([200])
    const error = await getRejection(createClient({ adapter, maxContentLength: 3 }).get(url))
    expect([requests.length, retryInfo(error).reason]).toEqual([1, 'not-retryable'])
  })

  test.for([undefined, null])('a URL of %s fails as it does without forbear', async (missing) => {
    const { url } = await startServer([200])
    const outcome = (api) =>
      api.request({ url: missing, baseURL: url }).then(
        ({ status }) => status,
        ({ code }) => code,
      )
    expect(await outcome(createClient({ adapter }))).toBe(await outcome(axios.create({ adapter, proxy: false })))
  })

  test('shouldRetry reads an array buffer as text', async () => {
    const { url } = await startServer([200])
    const shouldRetry = async ({ text }) => (await text()) === 'response 1'
    const { data } = await createClient({ adapter, responseType: 'arraybuffer' }, { shouldRetry }).get(url)
    expect(Buffer.from(data).toString()).toBe('response 2')
  })

  test("an override in the instance's defaults merges with the request's", async () => {
    const { url, getHeaderValues } = await startServer([503])
    await getRejection(
      createClient({ adapter, forbear: { retries: 1 } }).get(url, { forbear: { retryCountHeader: 'Try' } }),
    )
    expect(getHeaderValues('Try')).toEqual([null, '1'])
  })

  test('a slow interceptor after the retry interceptor counts toward the deadline', async () => {
    const { url, clock, requests } = await startServer([200])
    const api = axios.create({ adapter, proxy: false })
    // axios runs the last request interceptor first.
    api.interceptors.request.use((config) => clock.advance(2000).then(() => config))
    api.interceptors.request.use(retryInterceptor({ clock, maxDuration: 1000 }))
    expect([retryInfo(await getRejection(api.get(url))).reason, requests]).toEqual(['deadline', []])
  })
})

describe('the form-data package', () => {
  function createForm(text) {
    const data = new FormDataPackage()
    data.append('file', Readable.from([text]), { filename: 'a.txt' })
    return data
  }

  test('is sent once', async () => {
    const { url, requests } = await startServer([503, 200])
    const error = await getRejection(createClient().put(url, createForm('content')))
    expect([requests.length, error.response.status, retryInfo(error).reason]).toEqual([1, 503, 'body-not-replayable'])
  })

  test('is sent complete twice, under its own boundary, when beforeAttempt supplies a fresh one', async () => {
    const { url, requests } = await startServer([resetConnection, 200])
    const beforeAttempt = (request) => request.attempt > 1 && Object.assign(request, { body: createForm('content') })
    await createClient({}, { beforeAttempt }).put(url, createForm('content'))
    const files = requests.map(async ({ body, headers }) =>
      (await new Response(body, { headers }).formData()).get('file').text(),
    )
    expect(await Promise.all(files)).toEqual(['content', 'content'])
  })

  test('is sent complete twice where axios makes it of values in memory', async () => {
    const { url, requests } = await startServer([429, 200])
    await createClient().postForm(url, { name: 'report', pages: 7 })
    const forms = requests.map(async ({ body, headers }) =>
      [...(await new Response(body, { headers }).formData())].join(),
    )
    expect(await Promise.all(forms)).toEqual(Array(2).fill('name,report,pages,7'))
  })

  test('is sent once where axios makes it of a stream', async () => {
    const { url, requests } = await startServer([503, 200])
    const error = await getRejection(createClient().putForm(url, { file: Readable.from(['content']) }))
    expect([requests.length, retryInfo(error).reason]).toEqual([1, 'body-not-replayable'])
  })
})

describe('axios-mock-adapter', () => {
  test('has its statuses, network errors and timeouts retried', async () => {
    const api = createClient()
    const mock = new MockAdapter(api)
    mock
      .onGet('/a')
      .replyOnce(503)
      .onGet('/a')
      .networkErrorOnce()
      .onGet('/a')
      .timeoutOnce()
      .onGet('/a')
      .reply(200, 'done')
    expect((await api.get('/a')).data).toBe('done')
    expect(mock.history.get.map(({ headers }) => headers['X-Retry-Count'])).toEqual([undefined, '1', '2', '3'])
  })

  test('has a throttled write repeated after its wait', async () => {
    const clock = manualClock()
    const api = createClient({ baseURL: 'https://api.test' }, { clock })
    new MockAdapter(api).onPost('/a').replyOnce(429, '', { 'Retry-After': 2 }).onPost('/a').reply(201)
    expect([(await skipWaits(clock, api.post('/a', {}))).status, clock.now()]).toEqual([201, 2000])
  })
})

describe('a custom adapter', () => {
  test('that ignores the signal is aborted at the deadline', async () => {
    const error = await getRejection(createClient({ adapter: neverSettle }, { maxDuration: 10 }).get('/a'))
    expect(retryInfo(error).reason).toBe('deadline')
  })

  test('that throws an error of its own is not retried', async () => {
    const thrown = new TypeError('a bug')
    const adapter = vi.fn().mockRejectedValue(thrown)
    expect([await getRejection(createClient({ adapter }).get('/a')), adapter.mock.calls.length]).toEqual([thrown, 1])
  })

  test('that responds with a retryable status is retried', async () => {
    const adapter = vi.fn(async (config) => ({ status: adapter.mock.calls.length > 1 ? 200 : 503, config }))
    expect((await createClient({ adapter }).get('/a')).status).toBe(200)
  })
})

test('TRACE, which only the http adapter can send, is repeated', async () => {
  const { url } = await startServer([500, 200])
  expect((await createClient({ adapter: 'http' }).request({ url, method: 'TRACE' })).status).toBe(200)
})

test('a failed DNS look-up is retried on the http adapter', async () => {
  const lookup = (_name, _options, done) => done(Object.assign(new Error('no such host'), { code: 'ENOTFOUND' }))
  const error = await getRejection(createClient({ adapter: 'http', lookup }, { retries: 1 }).get('http://api.test/'))
  expect(retryInfo(error).attempts.map(({ code }) => code)).toEqual(['ENOTFOUND', 'ENOTFOUND'])
})

test("the user's `env.fetch` and `fetchOptions` reach the fetch adapter, and no option of forbear's", async () => {
  const fetch = vi.fn(async () => new Response('', { status: 503 }))
  const config = { adapter: 'fetch', env: { fetch }, fetchOptions: { priority: 'low' } }
  await getRejection(createClient(config, { retries: 1 }).get('https://api.test/'))
  expect(fetch.mock.calls.map(([, init]) => init)).toEqual(Array(2).fill({ priority: 'low' }))
})

test('the interceptor is synchronous', () => {
  const adapter = vi.fn(neverSettle)
  const api = axios.create({ adapter })
  api.interceptors.request.use(retryInterceptor(), undefined, { synchronous: true })
  api.get('/a')
  expect(adapter).toHaveBeenCalledOnce()
})

test('a retry has the `URLSearchParams` as they were when the call was made', async () => {
  const params = new URLSearchParams({ page: 1 })
  const { url, requests } = await startServer([() => params.set('page', 2) ?? 503, 200])
  await createClient().get(url, { params })
  expect(requests.map((request) => request.url)).toEqual(Array(2).fill('/orders?page=1'))
})
