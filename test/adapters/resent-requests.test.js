import { setTimeout as sleep } from 'node:timers/promises'
import axios from 'axios'
import { mirrors, retryInfo } from 'forbear'
import { retryInterceptor } from 'forbear/axios'
import { retryHooks } from 'forbear/ky'
import { retryOptions } from 'forbear/ofetch'
import ky from 'ky'
import { ofetch } from 'ofetch'
import { describe, expect, test } from 'vitest'
import { getRejection, NO_BACKOFF } from '../support/fixture.js'
import { closeConnection, createStalledResponse, startServer } from '../support/loopback.js'

const ORDER = { amount: 1 }
const REFRESHED_HEADERS = { Authorization: 'new' }

function createAxiosClient(policy, adapter = 'http') {
  const api = axios.create({ adapter, proxy: false })
  api.interceptors.request.use(retryInterceptor(policy))
  return api
}

const createAxiosApp = (adapter, again) => (policy, url) => {
  const api = createAxiosClient(policy, adapter)
  api.interceptors.response.use(undefined, (error) => {
    if (error.response?.status !== 401) throw error
    return api.request(again(error))
  })
  return api.post(url, ORDER)
}

const createKyApp = (again) => (policy, url) => {
  const on401 = (state) => (state.response.status === 401 ? again(api, state) : undefined)
  const api = ky.create({ hooks: retryHooks(policy, { afterResponse: [on401] }) })
  return api.post(url, { json: ORDER })
}

const copyConfig = ({ config }) => ({ ...config, headers: { ...config.headers, ...REFRESHED_HEADERS } })

/** Apps that send a write again themselves after a 401, from the request that their client returned. */
const APPS = Object.entries({
  "axios (http), the error's config": createAxiosApp('http', ({ config }) => config),
  "axios (fetch), the error's config": createAxiosApp('fetch', ({ config }) => config),
  "axios, the response's config": createAxiosApp('http', ({ response }) => response.config),
  'axios, a copy of the config': createAxiosApp('http', copyConfig),
  "ky, a hook's request": createKyApp((api, { request }) => api(request)),
  "ky, a hook's request and options": createKyApp((api, { request, options }) => api(request, options)),
  "ky, a copy of a hook's request": createKyApp((api, { request }) =>
    api(new Request(request), { headers: REFRESHED_HEADERS }),
  ),
  "ky, the error's request": (policy, url) => {
    const api = ky.create({ hooks: retryHooks(policy) })
    return api.post(url, { json: ORDER }).catch(({ request }) => api(request, { json: ORDER }))
  },
  "ofetch, the error's request and options": (policy, url) => {
    const api = ofetch.create(retryOptions(policy))
    return api(url, { method: 'POST', body: ORDER }).catch(({ request, options }) => api(request, options))
  },
})

describe.for(APPS)('%s', ([, app]) => {
  test('keeps its key, so a charge whose response was lost is made once', async () => {
    const { url, getHeaderValues, getRequestBodies } = await startServer([closeConnection, 401, 201])
    await app({ ...NO_BACKOFF, idempotency: { header: 'Idempotency-Key', honored: true } }, url)
    expect(getHeaderValues('Idempotency-Key')).toEqual(Array(3).fill(getHeaderValues('Idempotency-Key')[0] ?? 'a key'))
    expect(getRequestBodies()).toEqual(Array(3).fill('{"amount":1}'))
  })

  test("does not treat forbear's key as the caller's, which would allow a repeat", async () => {
    const { url, getHeaderValues } = await startServer([401, 500, 201])
    const error = await getRejection(app(NO_BACKOFF, url))
    expect(getHeaderValues('X-Idempotency-Key')).toEqual(
      Array(2).fill(getHeaderValues('X-Idempotency-Key')[0] ?? 'a key'),
    )
    expect(retryInfo(error).reason).toBe('unsafe-to-repeat')
  })

  test('does not keep the retry count of its earlier call', async () => {
    const { url, getHeaderValues } = await startServer([429, 401, 201])
    await app(NO_BACKOFF, url)
    expect(getHeaderValues('X-Retry-Count')).toEqual([null, '1', null])
  })

  test('is addressed to its own entry of `mirrors()`, with its own body, after it failed on another', async () => {
    const home = await startServer([429, 201])
    const mirror = await startServer([401, 201])
    const entry = { origin: new URL(mirror.url).origin, rewriteBody: (text) => `[${text}]` }
    await app({ ...NO_BACKOFF, use: [mirrors([new URL(home.url).origin, entry])] }, `${home.url}?id=1`)
    expect(home.requests.map(({ url, body }) => [url, body])).toEqual(Array(2).fill(['/orders?id=1', '{"amount":1}']))
    expect(mirror.getRequestBodies()).toEqual(['[{"amount":1}]'])
  })
})

test.for([
  ['its error', (api, url, options) => api(url, options).catch((error) => api(error.request, error.options))],
  [
    "`onResponseError`'s context",
    async (api, url, options) => {
      const contexts = []
      await getRejection(api(url, { ...options, onResponseError: (context) => void contexts.push(context) }))
      await api(contexts.at(-1).request, contexts.at(-1).options)
    },
  ],
])("ofetch: a request that is sent again from %s takes the caller's token to no mirror", async ([, app]) => {
  const home = await startServer([503, 200])
  const mirror = await startServer([404, 200])
  const entry = { origin: new URL(mirror.url).origin, headers: { 'X-Mirror-Key': 'key' } }
  const baseURL = new URL(home.url).origin
  const api = ofetch.create({ baseURL, ...retryOptions({ ...NO_BACKOFF, use: [mirrors([baseURL, entry])] }) })
  await app(api, '/orders', { query: { id: 1 }, headers: { Authorization: 'Bearer user' } })
  expect(mirror.getHeaderValues('Authorization')).toEqual([null])
  expect(home.requests.map(({ url }) => url)).toEqual(['/orders?id=1', '/orders?id=1'])
})

describe.for([
  ['axios', createAxiosClient, (error) => error.config.headers, (data) => ({ data })],
  ['ky', (policy) => ky.create({ hooks: retryHooks(policy) }), (error) => error.request.headers, (json) => ({ json })],
  ['ofetch', (policy) => ofetch.create(retryOptions(policy)), (error) => error.options.headers, (body) => ({ body })],
])("%s, a failed write's headers", ([, create, getHeaders, withBody]) => {
  test.for([
    ['keep their key for the same write', '', ORDER, 1],
    ['get a new key for another body', '', { amount: 2 }, 2],
    ['get a new key for another query', '?account=2', ORDER, 2],
    ['keep their key with a new token or timestamp in the query', '?access_token=new&timestamp=2', ORDER, 1],
    ['get a new key for another path', '/refunds', ORDER, 2],
  ])('%s', async ([, path, body, keys]) => {
    const { url, getHeaderValues } = await startServer([422, 201])
    const api = create({ idempotency: { header: 'Idempotency-Key', honored: true } })
    const headers = getHeaders(await getRejection(api(url, { method: 'POST', ...withBody(ORDER) })))
    await api(url + path, { method: 'POST', headers, ...withBody(body) })
    expect([new Set(getHeaderValues('Idempotency-Key')).size, getHeaderValues('X-Retry-Count')]).toEqual([
      keys,
      [null, null],
    ])
  })

  test("are overridden by a key of the caller's", async () => {
    const { url, getHeaderValues } = await startServer([422, 429, 201])
    const api = create(NO_BACKOFF)
    const headers = getHeaders(await getRejection(api(url, { method: 'POST' })))
    headers.set('X-Idempotency-Key', 'mine')
    await api(url, { method: 'POST', headers })
    expect([getHeaderValues('X-Idempotency-Key').slice(1), getHeaderValues('X-Retry-Count')]).toEqual([
      ['mine', 'mine'],
      [null, null, '1'],
    ])
  })
})

test("a copy of the config that outlives the error still has forbear's key, and not the caller's", async () => {
  const { url, requests } = await startServer([401, 500, 201])
  const api = createAxiosClient(NO_BACKOFF)
  const config = await api.post(url, ORDER).catch(copyConfig)
  for (let round = 0; round < 3; round++) await sleep(5, globalThis.gc())
  await api.request(config).catch(() => {})
  expect(requests).toHaveLength(2)
})

test.for([
  ['axios', createAxiosClient, () => new axios.AxiosHeaders({ A: '1' })],
  ['ky', () => ky.create({ hooks: retryHooks() }), () => new Headers({ A: '1' })],
  ['ofetch', () => ofetch.create(retryOptions()), () => new Headers({ A: '1' })],
])('%s: a failure leaves no key on the options that two calls share', async ([, create, headers]) => {
  const { url, getHeaderValues } = await startServer([422])
  const [api, shared] = [create(), { method: 'POST', headers: headers() }]
  await getRejection(api(url, shared))
  await getRejection(api(url, shared))
  expect(new Set(getHeaderValues('X-Idempotency-Key')).size).toBe(2)
})

test.for(['idleTimeout', 'maxDuration'])(
  "ky: a write whose response body exceeds `%s` after the call keeps its key on the error's request",
  async (limit) => {
    const { url, clock, getHeaderValues } = await startServer([createStalledResponse(201), 201])
    const api = ky.create({ hooks: retryHooks({ clock, [limit]: 1000 }) })
    const reading = getRejection((await api.post(url, { json: ORDER })).text())
    let error
    reading.then((rejection) => (error = rejection))
    while (!error) await sleep(1, clock.advance(1000))
    expect(retryInfo(error).mayHaveActed).toBe(true)
    await ky.create({ hooks: retryHooks() })(error.request)
    expect(getHeaderValues('X-Idempotency-Key')).toEqual(Array(2).fill(retryInfo(error).idempotencyKey))
  },
)
