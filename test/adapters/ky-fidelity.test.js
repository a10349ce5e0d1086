import { setTimeout as sleep } from 'node:timers/promises'
import { retryFetch } from 'forbear/fetch'
import { retryHooks } from 'forbear/ky'
import ky, { ResponseSizeError, TimeoutError } from 'ky'
import { describe, expect, test, vi } from 'vitest'
import { createJsonResponse, getRejection, NO_BACKOFF, neverSettle } from '../support/fixture.js'
import { resetConnection, startServer } from '../support/loopback.js'

const createClient = (policy, hooks, options) =>
  ky.create({ ...options, hooks: retryHooks({ ...NO_BACKOFF, ...policy }, hooks) })
const DEADLINE = { maxDuration: 60_000 }

describe.for([
  ['bare ky', (hooks, options) => ky.create({ retry: { delay: () => 0 }, ...options, hooks })],
  ['forbear', (hooks, options) => createClient({}, hooks, options)],
  ['forbear with a deadline', (hooks, options) => createClient(DEADLINE, hooks, options)],
])('%s', ([, create]) => {
  test('`extend` may clear the `init` hooks', async () => {
    const { url } = await startServer([200])
    expect(
      await create()
        .extend({ hooks: { init: undefined } })(url)
        .text(),
    ).toBe('response 1')
  })

  test('`beforeRequest` may return a Request from another realm', async () => {
    const url = 'https://api.test/'
    const headers = new Headers({ 'X-Token': 'a' })
    const createRequest = () => ({ [Symbol.toStringTag]: 'Request', url, method: 'GET', headers, clone: createRequest })
    const fetch = async (request) => new Response(request.headers.get('X-Token'))
    expect(await create({ beforeRequest: [createRequest] }, { fetch })(url).text()).toBe('a')
  })

  test('a streamed upload is cancelled when `fetch` throws', async () => {
    const cancel = vi.fn()
    const api = create({}, { retry: 0, fetch: () => Promise.reject(new Error('no route')) })
    await getRejection(api.post('https://api.test/', { body: new ReadableStream({ cancel }) }))
    await vi.waitFor(() => expect(cancel).toHaveBeenCalledOnce())
  })

  test('`parseJson` receives the request that was sent', async () => {
    const fetch = vi.fn(async () => Response.json({}))
    const api = create({}, { fetch, parseJson: (_, { request }) => request })
    expect(await api.post('https://api.test/', { json: {} }).json()).toBe(fetch.mock.calls[0][0])
  })

  test.for([503, 200])('`maxResponseSize` applies to the %i that `afterResponse` reads', async (status) => {
    const { url } = await startServer([{ status, body: 'x'.repeat(100) }])
    const read = []
    const afterResponse = [async ({ response }) => void read.push(await response.text())]
    const error = await getRejection(create({ afterResponse }, { maxResponseSize: 10 })(url))
    expect([error instanceof ResponseSizeError, read]).toEqual([true, []])
  })

  test('`parseJson` reads each response that `afterResponse` sees, and its clones', async () => {
    const { url } = await startServer([createJsonResponse(503, 1), createJsonResponse(200, 2)])
    const read = []
    const afterResponse = [async ({ response }) => void read.push(await response.clone().json(), await response.json())]
    const parseJson = (text, { request, response }) => `${request.method} ${response.status} ${text}`
    expect(await create({ afterResponse }, { parseJson })(url).json()).toBe('GET 200 2')
    expect(read).toEqual(['GET 503 1', 'GET 503 1', 'GET 200 2', 'GET 200 2'])
  })

  describe.for([
    ['a status', 404],
    ['a failed connection', resetConnection],
  ])('after %s, `error.request` is the one returned by', ([, last]) => {
    const moved = ({ request }) => new Request(`${request.url.split('?')[0]}?moved`, { headers: { Moved: 'yes' } })
    const createForcedRetryHooks = (state) =>
      state.response.status === 503 ? ky.retry({ request: moved(state) }) : undefined

    test.for([
      ['beforeRequest', moved],
      ['beforeRetry', moved],
      ['afterResponse', createForcedRetryHooks],
    ])('`%s`', async ([name, hook]) => {
      const { url } = await startServer([503, last])
      const beforeError = vi.fn(({ error }) => error)
      const error = await getRejection(create({ [name]: [hook], beforeError: [beforeError] })(url))
      const requests = [error.request, beforeError.mock.calls[0][0].request]
      expect(requests.map(({ url, headers }) => [url, headers.get('Moved')])).toEqual(
        Array(2).fill([`${url}?moved`, 'yes']),
      )
    })
  })

  test.for([
    ['an error of its own skips', () => new Error('mine'), 0],
    ["the attempt's error goes through", ({ error }) => error, 1],
  ])('when `beforeRetry` throws, %s `beforeError`', async ([, make, count]) => {
    const { url } = await startServer([503])
    const beforeRetry = vi.fn(async (state) => Promise.reject(make(state)))
    const beforeError = vi.fn(({ error }) => error)
    const error = await getRejection(create({ beforeRetry: [beforeRetry], beforeError: [beforeError] })(url))
    await expect(beforeRetry.mock.results[0].value).rejects.toBe(error)
    expect(beforeError).toHaveBeenCalledTimes(count)
  })

  test('`ky.retry()` repeats a POST that got a 200', async () => {
    const { url, getRequestBodies } = await startServer([200])
    const afterResponse = [({ retryCount }) => (retryCount ? undefined : ky.retry())]
    expect(await create({ afterResponse }).post(url, { body: 'order' }).text()).toBe('response 2')
    expect(getRequestBodies()).toEqual(['order', 'order'])
  })

  test.for([201, 200])('an `afterResponse` that reads a %i and returns it still resolves', async (status) => {
    const { url, requests } = await startServer([status])
    const afterResponse = [({ response }) => response.text().then(() => response)]
    expect([(await create({ afterResponse }).post(url)).status, requests.length]).toEqual([status, 1])
  })

  test.for(['offline', 0, null, undefined, { code: 1 }])('a `fetch` that rejects with %j gives that', async (value) => {
    const fetch = vi.fn(() => Promise.reject(value))
    expect(await getRejection(create({}, { fetch })('https://api.test/'))).toBe(value)
    expect(fetch).toHaveBeenCalledOnce()
  })

  test("hooks see the caller's own `retry`, and no option of forbear's", async () => {
    const seen = []
    const recordState = ({ options, error }) => {
      const { limit, methods, statusCodes, shouldRetry } = options.retry
      seen.push([
        limit,
        methods.includes('post'),
        statusCodes.includes(503),
        shouldRetry,
        Reflect.ownKeys(options.context),
      ])
      return error
    }
    const hooks = {
      beforeRequest: [recordState],
      afterResponse: [recordState],
      beforeRetry: [(state) => void recordState(state)],
      beforeError: [recordState],
    }
    recordState(
      await getRejection(
        create(hooks)((await startServer([503, 404])).url, { retry: { limit: 1 }, context: { mine: 1 } }),
      ),
    )
    expect(seen).toEqual(Array(6).fill([1, false, true, undefined, ['mine']]))
  })
})

describe('a hook that sends the request again itself', () => {
  async function countRequestsUntilIdle(status, createHooks) {
    const { url, requests } = await startServer([...Array(200).fill(status), 400])
    const api = createClient(
      { maxDuration: 400 },
      createHooks(() => api),
    )
    await getRejection(api(url))
    await sleep(100)
    const atEnd = requests.length
    await sleep(700)
    return { atEnd, later: requests.length - atEnd }
  }

  test.for([
    ['`afterResponse` through the instance', 401, (api) => ({ afterResponse: [(s) => api()(s.request, s.options)] })],
    ['`beforeRetry` through plain ky', 503, () => ({ beforeRetry: [(s) => ky(s.request, s.options)] })],
    ['`beforeRetry` through the instance', 503, (api) => ({ beforeRetry: [(s) => api()(s.request, s.options)] })],
  ])('%s makes few requests, and none after the deadline', async ([, status, createHooks]) => {
    const { atEnd, later } = await countRequestsUntilIdle(status, createHooks)
    expect(later).toBe(0)
    expect(atEnd).toBeLessThan(20)
  })
})

describe.for([
  ['`maxDuration`', { maxDuration: 300 }, {}],
  ['`totalTimeout`', {}, { totalTimeout: 300 }],
  ['`totalTimeout` beside a later deadline', DEADLINE, { totalTimeout: 300 }],
])('%s ends with a TimeoutError', ([, policy, options]) => {
  test.for([
    ['a slow `parseJson`', 200, { parseJson: neverSettle }, undefined],
    ["a slow `parseJson` of an error's body", 404, { parseJson: neverSettle }, undefined],
    ['a slow schema', 200, {}, { '~standard': { version: 1, vendor: 'test', validate: neverSettle } }],
  ])('%s', async ([, status, parsing, schema]) => {
    const { url } = await startServer([createJsonResponse(status, {})])
    expect(await getRejection(createClient(policy, {}, { ...options, ...parsing })(url).json(schema))).toBeInstanceOf(
      TimeoutError,
    )
  })
})

describe('a `toJSON` that hides a password', () => {
  const hide = () => ({ name: 'a' })
  const createUserWithHiddenToJson = () =>
    Object.defineProperty({ name: 'a', password: 'secret' }, 'toJSON', { value: hide })
  async function getSentUser(api, user) {
    const { url, requests } = await startServer([200])
    await api.post(url, { json: { user } })
    return JSON.parse(requests[0].body).user
  }

  test('is dropped by ky itself under any `init` hook, if a plain object has it as a non-enumerable property', async () => {
    expect(await getSentUser(ky, createUserWithHiddenToJson())).toEqual({ name: 'a' })
    expect(await getSentUser(ky.create({ hooks: { init: [() => {}] } }), createUserWithHiddenToJson())).toHaveProperty(
      'password',
    )
  })

  test("is applied in that form too with `retryFetch` as ky's `fetch`", async () => {
    expect(
      await getSentUser(ky.create({ fetch: retryFetch(), retry: 0, timeout: false }), createUserWithHiddenToJson()),
    ).toEqual({
      name: 'a',
    })
  })

  test.for([
    ['inherited', Object.assign(Object.create({ toJSON: hide }), { password: 'secret' })],
    ['enumerable', { password: 'secret', toJSON: hide }],
  ])('is applied under `retryHooks` when it is %s', async ([, user]) => {
    expect(await getSentUser(createClient(), user)).toEqual({ name: 'a' })
  })
})
