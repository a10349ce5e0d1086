import ky, { ForceRetryError } from 'ky'
import { describe, expect, test, vi } from 'vitest'
import { getRejection, neverSettle } from '../support/fixture.js'

const URL = 'https://api.test/'
const createMockFetch = (status) => vi.fn(async () => new Response('body', { status }))
const IMMEDIATE_RETRY = { limit: 1, delay: () => 0 }

describe('ky, without forbear', () => {
  test('gives `init` a copy of the options, and runs a hook that is added to the list meanwhile', async () => {
    const fetch = createMockFetch(200)
    const late = (options) => Object.assign(options, { fetch })
    const options = { fetch: neverSettle, hooks: { init: [({ hooks }) => hooks.init.push(late)] } }
    await ky(URL, options)
    expect([fetch.mock.calls.length, options.fetch, options.hooks.init.length]).toEqual([1, neverSettle, 1])
  })

  test('appends hooks in `extend`', async () => {
    const log = []
    const addLogging = (name) => ({ fetch: createMockFetch(200), hooks: { init: [() => log.push(name)] } })
    await ky.create(addLogging('parent')).extend(addLogging('child'))(URL)
    expect(log).toEqual(['parent', 'child'])
  })

  test('neither times out nor retries a `beforeRequest` hook, or the response that it gives', async () => {
    const fetch = createMockFetch(200)
    const slow = () => new Promise((resolve) => setTimeout(resolve, 20, new Response(null, { status: 503 })))
    const error = await getRejection(
      ky(URL, { fetch, timeout: 1, retry: IMMEDIATE_RETRY, hooks: { beforeRequest: [slow] } }),
    )
    expect([error.name, fetch.mock.calls]).toEqual(['HTTPError', []])
  })

  test('retries a `ForceRetryError` from `fetch` whatever the method, and then takes `ky.stop`', async () => {
    const fetch = () => Promise.reject(new ForceRetryError({ delay: 0 }))
    expect(await ky.post(URL, { fetch, hooks: { beforeRetry: [() => ky.stop] } })).toBeUndefined()
  })

  test('asks `throwHttpErrors` only after `afterResponse`', async () => {
    const log = []
    const hooks = { afterResponse: [async () => void log.push('hook')] }
    await ky(URL, { fetch: createMockFetch(404), hooks, throwHttpErrors: () => !log.push('rule') })
    expect(log).toEqual(['hook', 'rule'])
  })

  test('marks `ky.retry()` by its `options`, and obeys it without asking', async () => {
    const [fetch, shouldRetry] = [createMockFetch(200), vi.fn(() => false)]
    const hooks = { afterResponse: [() => ky.retry({ delay: 0 })] }
    await getRejection(ky.post(URL, { fetch, hooks, retry: { limit: 2, shouldRetry } }))
    expect([ky.retry({ delay: 7 }).options, 'options' in ky.retry()]).toEqual([{ delay: 7 }, true])
    expect([fetch.mock.calls.length, shouldRetry.mock.calls]).toEqual([3, []])
  })

  test('obeys a limit that a hook lowers in its `options`', async () => {
    const fetch = createMockFetch(503)
    await getRejection(
      ky(URL, { fetch, hooks: { afterResponse: [({ options }) => void Object.assign(options.retry, { limit: 0 })] } }),
    )
    expect(fetch).toHaveBeenCalledOnce()
  })

  test('passes unknown options on to `fetch`', async () => {
    const fetch = createMockFetch(200)
    await ky(URL, { fetch, unknown: false })
    expect(fetch.mock.calls[0][1]).toEqual({ unknown: false })
  })

  test('keeps the headers object when it copies a response for progress', async () => {
    const response = new Response('body')
    const copy = await ky(URL, { fetch: async () => response, onDownloadProgress() {} })
    expect([copy === response, copy.headers === response.headers]).toEqual([false, true])
  })

  test("reads an error's body through its stream, and a shortcut's through the response's method", async () => {
    const createResponse = (status) => async () =>
      Object.assign(new Response('stream', { status }), { text: async () => 'method' })
    expect((await getRejection(ky(URL, { fetch: createResponse(404) }))).data).toBe('stream')
    expect(await ky(URL, { fetch: createResponse(200) }).text()).toBe('method')
  })

  test('shows no hook an abort whose reason is no Error', async () => {
    const hook = vi.fn()
    const hooks = { beforeRequest: [hook], beforeError: [hook] }
    expect([
      await getRejection(ky(URL, { fetch: neverSettle, hooks, signal: AbortSignal.abort('no') })),
      hook.mock.calls,
    ]).toEqual(['no', []])
  })
})
