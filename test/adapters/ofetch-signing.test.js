import { retryOptions } from 'forbear/ofetch'
import { ofetch } from 'ofetch'
import { expect, test } from 'vitest'
import { getRejection, NO_BACKOFF } from '../support/fixture.js'
import { resetConnection, startServer } from '../support/loopback.js'

test.for([
  ['an object', (nonce) => ({ nonce }), JSON.stringify],
  ['a string', (nonce) => `nonce ${nonce}`, String],
  ['URLSearchParams', (nonce) => new URLSearchParams({ nonce }), String],
  ['a Buffer', (nonce) => Buffer.from(`nonce ${nonce}`), String],
])('%s that `onRequest` sets on each attempt is sent with its own signature', async ([, make, serialize]) => {
  const { url, getHeaderValues, getRequestBodies } = await startServer([503, resetConnection, 200])
  let nonce = 0
  const onRequest = ({ options }) => {
    options.body = make(++nonce)
    options.headers.set('Signature', serialize(options.body))
  }
  await ofetch.create(retryOptions(NO_BACKOFF, { onRequest }))(url, { method: 'PUT', body: make(0) })
  const expected = [1, 2, 3].map((value) => serialize(make(value)))
  expect([getRequestBodies(), getHeaderValues('Signature')]).toEqual([expected, expected])
})

test('the response hooks and the error see each request as it was sent', async () => {
  const { url, requests } = await startServer([503, 404])
  const seen = []
  const recordState = ({ request, options }) =>
    void seen.push([request, options.body, options.headers.get('Content-Type')])
  const api = ofetch.create(retryOptions(NO_BACKOFF, { onResponse: recordState, onResponseError: recordState }))
  recordState(await getRejection(api(url, { method: 'PUT', body: { a: 1 }, query: { b: 2 } })))
  expect(seen).toEqual(Array(5).fill([`${url}?b=2`, requests[1].body, 'application/json']))
})
