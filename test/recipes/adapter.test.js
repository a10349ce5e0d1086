import { retryInfo } from 'forbear'
import { expect, test } from 'vitest'
import { retryRequest } from '../../examples/recipes/undici-adapter.ts'
import { createJsonResponse, createRetryAfterResponse, getRejection, neverSettle } from '../support/fixture.js'
import { closeConnection } from '../support/loopback.js'
import { skipDefaultWaits, startApiServer } from './support.js'

test('a failed connection and a busy server are retried, and counted', async () => {
  const waits = skipDefaultWaits()
  const { url, requests } = await startApiServer(
    closeConnection,
    createRetryAfterResponse(503, 9),
    createJsonResponse(200, 'done'),
  )
  const reply = await retryRequest()(url)
  expect([reply.text, retryInfo(reply).attempts.length, waits]).toEqual(['"done"', 3, [500, 9000]])
  expect(requests.map(({ headers }) => headers.get('X-Retry-Count'))).toEqual([null, '1', '2'])
})

test('a write is repeated with its key only while the server rejects it unprocessed', async () => {
  skipDefaultWaits()
  const { url, requests } = await startApiServer(429, 500, 200)
  const info = retryInfo(await retryRequest()(url, { method: 'post', body: 'order' }))
  expect(info).toMatchObject({ reason: 'unsafe-to-repeat', idempotencyKey: expect.any(String) })
  const sent = requests.map(({ headers, body }) => [headers.get('x-idempotency-key'), body])
  expect(sent).toEqual(Array(2).fill([info.idempotencyKey, 'order']))
})

test("one request's deadline aborts an attempt that gets no response", async () => {
  const { url } = await startApiServer(neverSettle)
  const error = await getRejection(retryRequest()(url, { forbear: { maxDuration: 50 } }))
  expect([error.name, retryInfo(error).reason]).toEqual(['TimeoutError', 'deadline'])
})
