import { createFetch, createFetchError, FetchError } from 'ofetch'
import { describe, expect, test, vi } from 'vitest'
import { getRejection, neverSettle } from '../support/fixture.js'

function createMockClient(status, defaults) {
  const fetch = vi.fn(async () => new Response('body', { status }))
  return { fetch, api: createFetch({ fetch, defaults }) }
}

describe('ofetch, without forbear', () => {
  test('with no hooks, builds the URL and body and calls `fetch` in one synchronous run', () => {
    const fetch = vi.fn(neverSettle)
    createFetch({ fetch }).raw('a', { baseURL: '/base', query: { q: 1 }, method: 'POST', body: { n: 1 } })
    expect(fetch).toHaveBeenCalledWith('/base/a?q=1', expect.objectContaining({ body: '{"n":1}' }))
  })

  test('sends the request and options that `onRequest` puts on the context, symbols too', async () => {
    const { api, fetch } = createMockClient(200)
    const options = { headers: new Headers(), [Symbol.for('mark')]: true }
    await api('/a', { onRequest: (context) => Object.assign(context, { request: '/b', options }) })
    expect(fetch.mock.calls[0][0]).toBe('/b')
    expect(fetch.mock.calls[0][1]).toBe(options)
  })

  test('leaves the body unread under `responseType: "stream"`', async () => {
    const response = await createMockClient(200).api.raw('/a', { responseType: 'stream' })
    expect(await response.text()).toBe('body')
  })

  test('fires no hook when reading the body fails', async () => {
    const body = new ReadableStream({ pull: (controller) => controller.error('truncated') })
    const hook = vi.fn()
    const api = createFetch({ fetch: async () => new Response(body) })
    const error = await getRejection(api('/a', { onResponse: hook, onResponseError: hook, onRequestError: hook }))
    expect([error, hook.mock.calls]).toEqual(['truncated', []])
  })

  test.for(['onResponse', 'onRequestError'])(
    'retries with the options that %s leaves, if it shows a failed status',
    async (hook) => {
      const fetch = vi.fn(async () => new Response('second'))
      if (hook === 'onRequestError') fetch.mockRejectedValueOnce(new DOMException('', 'AbortError'))
      const onRequest = vi.fn()
      const triggerRetry = (context) => {
        delete context.error
        Object.assign(context, { response: { status: 500 }, options: { retry: 1, retryStatusCodes: [500], onRequest } })
      }
      expect(await createFetch({ fetch })('/a', { method: 'POST', [hook]: triggerRetry })).toBe('second')
      expect([fetch.mock.calls.length, onRequest.mock.calls.length]).toEqual([2, 1])
    },
  )

  test('passes `retryDelay` the context, and retries with the options that it leaves', async () => {
    const onRequest = vi.fn()
    const retryDelay = (context) => {
      context.options = { ...context.options, onRequest }
      return 0
    }
    await getRejection(createMockClient(503).api('/a', { retryDelay }))
    expect(onRequest).toHaveBeenCalledOnce()
  })

  test("lets a request's hook replace the default one", async () => {
    const [fallback, own] = [vi.fn(), vi.fn()]
    await createMockClient(200, { onRequest: fallback }).api('/a', { onRequest: own })
    expect([fallback.mock.calls.length, own.mock.calls.length]).toEqual([0, 1])
  })

  test.for(['onRequest', 'onResponse'])('rejects with what %s throws, and does not retry it', async (hook) => {
    const throwing = vi.fn(() => Promise.reject('mine'))
    const error = await getRejection(createMockClient(503).api('/a', { [hook]: throwing }))
    expect([error, throwing.mock.calls.length]).toEqual(['mine', 1])
  })

  test('rejects the statuses from 400 to 599 alone', async () => {
    const rejects = (status) =>
      createMockClient(status)
        .api('/a', { retry: 0 })
        .then(
          () => false,
          () => true,
        )
    expect(await Promise.all([399, 400, 599].map(rejects))).toEqual([false, true, true])
  })

  test('ignores `timeout` beside a signal, and otherwise aborts with a plain error of code 23', async () => {
    const { api, fetch } = createMockClient(200)
    const { signal } = new AbortController()
    await api('/a', { signal, timeout: 1 })
    expect(fetch.mock.calls[0][1].signal).toBe(signal)
    fetch.mockImplementation(
      (_, init) => new Promise((_, reject) => init.signal.addEventListener('abort', () => reject(init.signal.reason))),
    )
    const { cause } = await getRejection(api('/a', { timeout: 1, retry: 0 }))
    expect([cause.code, cause instanceof DOMException]).toEqual([23, false])
  })

  test('makes its error from a context, with the cause', () => {
    const error = createFetchError({ request: '/a', options: {}, error: 'why' })
    expect([error instanceof FetchError, error.cause]).toEqual([true, 'why'])
  })
})
