import { Readable } from 'node:stream'
import { mirrors, resume } from 'forbear'
import { retryFetch } from 'forbear/fetch'
import { retryHooks } from 'forbear/ky'
import { retryOptions } from 'forbear/ofetch'
import ky from 'ky'
import { ofetch } from 'ofetch'
import { describe, expect, test } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { reserveClosedPort } from '../support/closed-port.js'
import { createRedirectResponse, createTruncatedResponse, runCall, startServer } from '../support/loopback.js'
import { createOptions } from './support.js'

const refresh = () => ({ 'X-API-Key': 'secret' })
const getOrigin = ({ url }) => new URL(url).origin
const POST = { method: 'POST', body: 'order', headers: { 'Content-Type': 'text/plain' } }

describe.each(CLIENTS)('$name', (client) => {
  // follow-redirects, which axios's http adapter uses, has its own errors.
  const usesFetch = client.name !== 'axios (http)'
  const runAfterRefresh = (script, init, options) =>
    runCall(client, [401, ...script], createOptions(refresh, options), init)

  test('a same-origin redirect is followed within one attempt, with the refreshed header', async () => {
    const script = [createRedirectResponse(302, '/a/b?c=1'), createRedirectResponse(301, 'd'), 200]
    const { text, requests, info, getHeaderValues } = await runAfterRefresh(script)
    expect(requests.map(({ url }) => url)).toEqual(['/orders', '/orders', '/a/b?c=1', '/a/d'])
    expect(getHeaderValues('X-API-Key')).toEqual([null, 'secret', 'secret', 'secret'])
    expect([text, info.attempts.length]).toEqual([expect.stringContaining('4'), 2])
  })

  test('a cross-origin redirect is followed without credentials, which do not return with the origin', async () => {
    const other = await startServer([({ url }) => createRedirectResponse(302, url.split('?')[1])])
    const redirect = ({ headers }) => createRedirectResponse(302, `${other.url}?http://${headers.get('Host')}/back`)
    const headers = { Authorization: 'own', Cookie: 'a=b', 'X-Trace': '1' }
    const { status, requests } = await runAfterRefresh([redirect, 200], { headers })
    expect(status).toBe(200)
    for (const request of [other.requests[0], requests[2]]) {
      const values = ['X-API-Key', 'Authorization', 'Cookie', 'X-Trace'].map((name) => request.headers.get(name))
      expect(values).toEqual([null, null, null, '1'])
    }
  })

  test.for([
    [301, 'POST', 'GET'],
    [302, 'POST', 'GET'],
    [302, 'PUT', 'PUT'],
    [303, 'PUT', 'GET'],
    [307, 'POST', 'POST'],
    [308, 'PATCH', 'PATCH'],
  ])('a %i turns a %s into a %s', async ([status, method, expectedMethod]) => {
    const { requests } = await runAfterRefresh([createRedirectResponse(status, '/next'), 200], { ...POST, method })
    const { body, headers, method: actualMethod } = requests[2]
    const expectedContent = expectedMethod === 'GET' ? ['', null] : ['order', 'text/plain']
    expect([actualMethod, body, headers.get('Content-Type')]).toEqual([expectedMethod, ...expectedContent])
  })

  test('a 307 sends a form again with a matching boundary', async () => {
    const body = new FormData()
    body.set('item', 'book')
    const { requests } = await runAfterRefresh([createRedirectResponse(307, '/next'), 200], { method: 'POST', body })
    const form = await new Response(requests[2].body, { headers: requests[2].headers }).formData()
    expect(form.get('item')).toBe('book')
  })

  test.runIf(usesFetch)('a 307 does not send a stream again', async () => {
    const beforeAttempt = (request) => {
      request.body = ReadableStream.from(Readable.from([Buffer.from('order')]))
    }
    const { error, requests } = await runAfterRefresh([createRedirectResponse(307, '/next'), 200], POST, {
      beforeAttempt,
    })
    expect([error.message, requests.length]).toEqual([expect.stringContaining('the request body is a stream'), 2])
  })

  test.for([429, 401, 503])('a write is not repeated after a %i behind a redirect', async (status) => {
    const { info, requests } = await runAfterRefresh([createRedirectResponse(303, '/receipt'), status], POST)
    expect([info.reason, info.mayHaveActed, requests.length]).toEqual(['unsafe-to-repeat', true, 3])
  })

  test('a write is not repeated after a refused connection behind a redirect', async () => {
    const { info } = await runAfterRefresh([createRedirectResponse(303, (await reserveClosedPort()).url)], POST)
    expect([info.reason, info.mayHaveActed]).toEqual(['unsafe-to-repeat', true])
  })

  test('a request that turns redirects off gets the 3xx', async () => {
    const init = { redirect: 'manual', maxRedirects: 0 }
    const { status, requests } = await runAfterRefresh([createRedirectResponse(302, '/next'), 200], init)
    expect([status, requests.length]).toEqual([302, 2])
  })

  test.runIf(usesFetch)("`redirect: 'error'` fails", async () => {
    const init = { redirect: 'error', fetchOptions: { redirect: 'error' } }
    const { ok, status, requests } = await runAfterRefresh([createRedirectResponse(302, '/next')], init, { retries: 0 })
    expect([ok, status, requests.length]).toEqual([false, undefined, 2])
  })

  test.runIf(usesFetch).for([
    ['/orders', 'the limit of 20', 22],
    ['data:text/plain,forged', 'not an http(s) URL', 2],
  ])('a redirect to %s fails without a retry', async ([location, message, requestCount]) => {
    const { error, info, requests } = await runAfterRefresh([createRedirectResponse(302, location)])
    expect([error.message, info.reason]).toEqual([expect.stringContaining(message), 'not-retryable'])
    expect(requests.length).toBe(requestCount)
  })

  test('the rest of a download follows a redirect without leaking the header', async () => {
    const headers = { ETag: '"1"', 'Accept-Ranges': 'bytes' }
    const rest = { status: 206, headers: { ...headers, 'Content-Range': 'bytes 4-999/1000' }, body: 'x'.repeat(996) }
    const storage = await startServer([createTruncatedResponse(200, headers), rest])
    const script = [createRedirectResponse(302, storage.url)]
    const { text, getHeaderValues } = await runAfterRefresh(script, {}, { use: [resume()] })
    expect([text.length, getHeaderValues('X-API-Key')]).toEqual([1000, [null, 'secret', 'secret']])
    expect(storage.getHeaderValues('X-API-Key')).toEqual([null, null])
  })

  test("a mirror's header follows a redirect within the mirror, and no further", async () => {
    const other = await startServer([200])
    const mirror = await startServer([createRedirectResponse(307, '/next'), createRedirectResponse(307, other.url)])
    const { status } = await runCall(client, [503], (primary) => ({
      use: [mirrors([getOrigin(primary), { origin: getOrigin(mirror), headers: refresh() }])],
    }))
    expect([status, mirror.getHeaderValues('X-API-Key')]).toEqual([200, ['secret', 'secret']])
    expect(other.getHeaderValues('X-API-Key')).toEqual([null])
  })
})

test('the response and its clone have the final `url` and `redirected`', async () => {
  const location = Buffer.from('/café').toString('latin1')
  const server = await startServer([401, createRedirectResponse(307, location), 200])
  const response = await retryFetch(createOptions(refresh)(server))(new Request(server.url, POST))
  for (const { url, redirected } of [response, response.clone()]) {
    expect([url, redirected]).toEqual([`${getOrigin(server)}/caf%C3%A9`, true])
  }
  expect(server.getRequestBodies()).toEqual(['order', 'order', 'order'])
})

test("ofetch's `baseURL` and `query` are not applied to a redirect's URL", async () => {
  const server = await startServer([401, createRedirectResponse(302, '/next'), 200])
  const api = ofetch.create({ baseURL: server.url, ...retryOptions(createOptions(refresh)(server)) })
  await api('/1', { query: { key: 'private' } })
  expect(server.requests.map(({ url }) => url)).toEqual(['/orders/1?key=private', '/orders/1?key=private', '/next'])
})

test("ky's custom `fetch` that reads only the request does not leak the header", async () => {
  const other = await startServer([200])
  const server = await startServer([401, createRedirectResponse(302, other.url)])
  await ky(server.url, { hooks: retryHooks(createOptions(refresh)(server)), fetch: (request) => fetch(request) })
  expect(other.getHeaderValues('X-API-Key')).toEqual([null])
})
