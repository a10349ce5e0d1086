import { retryInfo } from 'forbear'
import { retryFetch } from 'forbear/fetch'
import * as undici from 'undici'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { createJsonResponse, getRejection, NO_BACKOFF } from '../support/fixture.js'
import { createRedirectResponse, createStalledResponse, startServer } from '../support/loopback.js'

afterEach(() => void vi.unstubAllGlobals())

describe('the global fetch', () => {
  test('is looked up at each call', async () => {
    const retrying = retryFetch()
    vi.stubGlobal('fetch', async () => new Response('replaced'))
    expect(await (await retrying('https://api.test/')).text()).toBe('replaced')
  })

  const wrapCopyingInit = (inner) => async (input, init) => inner(input, await { ...init })
  const wrapRebuildingRequest = (inner) => (input, init) => inner(new Request(input, init), { forbear: init?.forbear })

  test.for([
    ['the wrapper itself', () => retryFetch(NO_BACKOFF)],
    ['a wrapper around it', () => wrapCopyingInit(retryFetch(NO_BACKOFF))],
    ['a wrapper around it that builds a new Request', () => wrapRebuildingRequest(retryFetch(NO_BACKOFF))],
    ['the wrapper, assigned twice', () => vi.stubGlobal('fetch', retryFetch(NO_BACKOFF)) && retryFetch(NO_BACKOFF)],
  ])('may be %s, with no recursion and no multiplied attempts', async ([, make]) => {
    const { url, requests } = await startServer([500])
    const wrapper = make()
    let calls = 0
    vi.stubGlobal('fetch', (...request) =>
      ++calls < 50 ? wrapper(...request) : Promise.reject(new Error('recursion')),
    )
    expect([(await fetch(url)).status, requests.length]).toEqual([500, 4])
    expect([(await fetch(url, { forbear: false })).status, requests.length]).toEqual([500, 5])
  })
})

test('a custom `fetch` gets unknown options, and is not called as a method', async () => {
  const fetch = vi.fn(async () => new Response(''))
  await retryFetch({ fetch })('https://api.test/', { cf: { cacheTtl: 5 }, forbear: { retries: 0 } })
  expect([Object.entries(fetch.mock.calls[0][1]), fetch.mock.contexts]).toEqual([
    [['cf', { cacheTtl: 5 }]],
    [undefined],
  ])
})

test("a package's `fetch` has its own kind of Request retried", async () => {
  const { url, getRequestBodies } = await startServer([429, 201])
  await retryFetch({ ...NO_BACKOFF, fetch: undici.fetch })(new undici.Request(url, { method: 'POST', body: 'order' }))
  expect(getRequestBodies()).toEqual(['order', 'order'])
})

test.for([
  ['a plain object', { status: 503 }],
  ['one Response for every attempt', new Response('busy', { status: 503 })],
])('a mock may respond with %s', async ([, response]) => {
  const fetch = vi.fn(async () => response)
  const { status } = await retryFetch({ ...NO_BACKOFF, fetch, maxDuration: 60_000 })('https://api.test/')
  expect([status, fetch.mock.calls.length]).toEqual([503, 4])
})

test('a `fetch` that is no function is named', () => {
  expect(() => retryFetch({ fetch: 'native' })).toThrow('`fetch`')
})

test('a URL and headers that the caller reuses at once are sent as they were', async () => {
  const { url, requests } = await startServer([503, 200])
  const [target, headers] = [new URL(url), new Headers({ A: '1' })]
  const pending = retryFetch(NO_BACKOFF)(target, { headers })
  target.search = 'later'
  headers.set('A', '2')
  await pending
  expect(requests.map((request) => [request.url, request.headers.get('A')])).toEqual(Array(2).fill(['/orders', '1']))
})

test('a Request may stand in for `init`', async () => {
  const { url, requests } = await startServer([503, 200])
  await retryFetch(NO_BACKOFF)(url, new Request(url, { method: 'DELETE', headers: { A: '1' } }))
  expect(requests.map((request) => [request.method, request.headers.get('A')])).toEqual(Array(2).fill(['DELETE', '1']))
})

test('a Request whose body is used rejects as it does with fetch', async () => {
  const { url } = await startServer([200])
  const request = new Request(url, { method: 'PUT', body: 'x' })
  await request.text()
  expect((await getRejection(retryFetch()(request))).message).toBe((await getRejection(fetch(request))).message)
})

test("a Request's referrer policy is kept", async () => {
  const fetch = vi.fn(async (input, init) => new Response(new Request(input, init).referrerPolicy))
  const request = new Request('https://api.test/', { referrerPolicy: 'no-referrer' })
  expect(await (await retryFetch({ fetch, maxDuration: 60_000 })(request)).text()).toBe('no-referrer')
})

describe('the response', () => {
  test('is a native one that knows its URL, and its clones do too', async () => {
    const { url } = await startServer([503, createRedirectResponse(302, '/moved'), createJsonResponse(200, 1)])
    const response = await retryFetch({ ...NO_BACKOFF, maxDuration: 60_000 })(url)
    for (const copy of [response.clone(), response]) {
      expect([copy instanceof Response, copy.redirected, copy.url]).toEqual([true, true, new URL('/moved', url).href])
      expect(await Response.prototype.json.call(copy)).toBe(1)
    }
    expect(retryInfo(response).reason).toBe('succeeded')
  })

  test.for(['json', 'text', 'arrayBuffer', 'blob', 'bytes', 'formData'])(
    'has its %s() aborted at the deadline',
    async (reader) => {
      const { url, clock } = await startServer([createStalledResponse(200)])
      const response = await retryFetch({ clock, maxDuration: 1000 })(url)
      const failure = getRejection(response.clone()[reader]())
      await clock.advance(1000)
      expect((await failure).name).toBe('TimeoutError')
    },
  )

  test('stays readable after the deadline if its body has arrived, and gets a short grace period if not', async () => {
    const { url, clock } = await startServer([200, createStalledResponse(200)])
    const fetch = retryFetch({ clock, maxDuration: 1000 })
    const [arrived, stalled] = [await fetch(url), await fetch(url)]
    await clock.advance(60_000)
    expect(await arrived.text()).toBe('response 1')
    const failure = getRejection(stalled.text())
    await clock.advance(250)
    expect(retryInfo(await failure).reason).toBe('deadline')
  })
})

test('a retry has the headers that its `Request` had when the call was made', async () => {
  const { url, getHeaderValues } = await startServer([503, 200])
  const request = new Request(url, { headers: { Authorization: 'alice' } })
  const pending = retryFetch(NO_BACKOFF)(request)
  request.headers.set('Authorization', 'bob')
  await pending
  expect(getHeaderValues('Authorization')).toEqual(['alice', 'alice'])
})

class Deletion {
  get method() {
    return 'DELETE'
  }
}

test.for([
  ['inherits', Object.create({ method: 'DELETE' })],
  ['has as a getter of its class', new Deletion()],
])('a setting that `init` %s is kept', async ([, init]) => {
  const { url, requests } = await startServer([503, 200])
  await retryFetch(NO_BACKOFF)(url, init)
  expect(requests.map(({ method }) => method)).toEqual(['DELETE', 'DELETE'])
})
