import axios from 'axios'
import MockAdapter from 'axios-mock-adapter'
import { describe, expect, test, vi } from 'vitest'
import { getRejection } from '../support/fixture.js'
import {
  createRedirectResponse,
  createStalledResponse,
  createTruncatedResponse,
  startServer,
} from '../support/loopback.js'

const api = axios.create({ adapter: 'http', proxy: false })
const createMockAdapter = () => vi.fn(async (config) => ({ status: 200, data: '{"raw":true}', headers: {}, config }))

describe('axios, without forbear', () => {
  test('calls the adapter that an interceptor sets, between the transforms, with unknown options', async () => {
    const adapter = createMockAdapter()
    const instance = axios.create()
    instance.interceptors.request.use((config) => Object.assign(config, { adapter }))
    const { data } = await instance.post('/a', { n: 1 }, { unknown: { a: 1 } })
    expect([data, adapter.mock.calls[0][0].data, adapter.mock.calls[0][0].unknown]).toEqual([
      { raw: true },
      '{"n":1}',
      { a: 1 },
    ])
  })

  test('copies plain objects in a config, but no function or class instance', async () => {
    const unknown = { plain: {}, instance: new (class {})(), function() {} }
    const { config } = await api.get('/a', { adapter: createMockAdapter(), unknown })
    expect(Object.keys(unknown).map((name) => config.unknown[name] === unknown[name])).toEqual([false, true, true])
  })

  test('calls no adapter for a request that is already aborted', async () => {
    const adapter = createMockAdapter()
    const error = await getRejection(api.get('/a', { adapter, signal: AbortSignal.abort() }))
    expect([axios.isCancel(error), adapter.mock.calls]).toEqual([true, []])
  })

  test('notifies a late subscriber of a cancelled token immediately', () => {
    const { token, cancel } = axios.CancelToken.source()
    const listener = vi.fn()
    cancel()
    token.subscribe(listener)
    expect(listener).toHaveBeenCalledWith(token.reason)
  })

  test('names the http adapter, and makes a fetch adapter for each `env.fetch`', () => {
    const getFetchAdapter = (fetch) => axios.getAdapter('fetch', { env: { fetch } })
    expect([axios.getAdapter('http').adapterName, getFetchAdapter(fetch).adapterName ?? 'fetch']).toEqual([
      'http',
      'fetch',
    ])
    expect(new Set([fetch, fetch, vi.fn()].map(getFetchAdapter)).size).toBe(2)
  })

  test('gives `env.fetch` a Request and the `fetchOptions`', async () => {
    const fetch = vi.fn(async () => new Response(''))
    await api.get('https://api.test/', { adapter: 'fetch', env: { fetch }, fetchOptions: { unknown: fetch } })
    expect(fetch).toHaveBeenCalledWith(expect.any(Request), expect.objectContaining({ unknown: fetch }))
  })

  test("puts a failed fetch's cause under ERR_NETWORK, in the place of the TypeError", async () => {
    const cause = new Error('certificate')
    const fetch = () => Promise.reject(new TypeError('fetch failed', { cause }))
    const error = await getRejection(api.get('https://api.test/', { adapter: 'fetch', env: { fetch } }))
    expect([error.code, error.cause]).toEqual(['ERR_NETWORK', cause])
  })

  describe.for(['http', 'fetch'])('on %s', (adapter) => {
    test('uses one message for a rejected status', async () => {
      const { url } = await startServer([503])
      expect((await getRejection(api.get(url, { adapter }))).message).toBe('Request failed with status code 503')
    })

    test('puts `auth` and credentials in the URL in the place of the header', async () => {
      const { url, getHeaderValues } = await startServer([200])
      const config = { adapter, headers: { Authorization: 'mine' } }
      await api.get(url, { ...config, auth: { username: 'a', password: 'b' } })
      await api.get(url.replace('//', '//a:b@'), config)
      expect(getHeaderValues('Authorization')).toEqual(['Basic YTpi', 'Basic YTpi'])
    })
  })

  describe('on http', () => {
    test('counts redirects on the request, and shows the final URL', async () => {
      const { url } = await startServer([createRedirectResponse(302, '/orders'), 200])
      const { request } = await api.get(url)
      expect([request._redirectable._redirectCount, request.res.responseUrl]).toEqual([1, url])
    })

    test('lets `beforeRedirect` see the target and remove a header', async () => {
      const { url, getHeaderValues } = await startServer([createRedirectResponse(302, '/moved'), 200])
      const beforeRedirect = ({ href, headers }) => href.endsWith('/moved') && delete headers.A
      await api.get(url, { headers: { A: '1' }, beforeRedirect })
      expect(getHeaderValues('A')).toEqual(['1', null])
    })

    test('keeps a second Retry-After in the raw headers alone', async () => {
      const { url } = await startServer([{ status: 200, headers: ['Retry-After', '1', 'Retry-After', '4'] }])
      const { headers, request } = await api.get(url)
      expect([headers['retry-after'], request.res.rawHeaders.slice(0, 4)]).toEqual([
        '1',
        ['Retry-After', '1', 'Retry-After', '4'],
      ])
    })

    test('identifies a truncated body only by the error message', async () => {
      const { url } = await startServer([createTruncatedResponse(200)])
      const error = await getRejection(api.get(url))
      expect([error.message, error.cause, error.response.status]).toEqual(['stream has been aborted', undefined, 200])
    })

    test('shows the status behind an abort in the body on the raw request', async () => {
      const { url } = await startServer([createStalledResponse(429)])
      const controller = new AbortController()
      const error = await getRejection(
        api.get(url, { signal: controller.signal, onDownloadProgress: () => controller.abort() }),
      )
      expect((error.request._currentRequest ?? error.request).res.statusCode).toBe(429)
    })
  })

  test('under axios-mock-adapter, echoes the URL and gives a network error no code', async () => {
    const instance = axios.create()
    new MockAdapter(instance).onGet('/a').reply(200).onGet('/b').networkError()
    expect((await instance.get('/a')).request).toStrictEqual({ responseURL: '/a' })
    const { message, code } = await getRejection(instance.get('/b'))
    expect([message, code]).toEqual(['Network Error', undefined])
  })
})
