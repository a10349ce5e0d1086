import { expect, test } from 'vitest'
import { createHandler } from '../../examples/recipes/service.ts'
import { createJsonResponse, createRetryAfterResponse, neverSettle } from '../support/fixture.js'
import { closeConnection, waitForClose } from '../support/loopback.js'
import { skipDefaultWaits, startApiServer, useManualClock } from './support.js'

const TIMEOUT_HEADER = 'X-Request-Timeout-Ms'

/** Puts three layers of the recipe in front of a scripted database. `editHeaders` changes each inner layer's response. */
async function createChain(script, editHeaders = () => {}) {
  const database = await startApiServer(...script)
  let { url } = database
  for (let layer = 0; layer < 2; layer++) {
    const handle = createHandler(url)
    const server = await startApiServer(async ({ headers }) => {
      const response = await handle(new Request('http://service.test', { headers }))
      editHeaders(response.headers)
      return { status: response.status, headers: Object.fromEntries(response.headers), body: await response.text() }
    })
    url = server.url
  }
  const handle = createHandler(url)
  return { database, call: (init) => handle(new Request('http://service.test', init)) }
}

test('a success passes through, and each attempt carries the time that remains', async () => {
  const waits = skipDefaultWaits()
  const { database, call } = await createChain([closeConnection, createJsonResponse(200, { id: 1 })])
  const response = await call({ headers: { [TIMEOUT_HEADER]: '1000' } })
  expect(await response.json()).toEqual({ id: 1 })
  expect(waits).toEqual([50])
  expect(database.getHeaderValues(TIMEOUT_HEADER)).toEqual(['850', '800'])
})

test.for([undefined, 'soon', '1e12'])('a timeout of %s gets the maximum', async (value) => {
  useManualClock()
  const { database, call } = await createChain([createJsonResponse(200, {})])
  await call({ headers: value && { [TIMEOUT_HEADER]: value } })
  expect(database.getHeaderValues(TIMEOUT_HEADER)).toEqual(['4850'])
})

test.for(['0', '-5', '50'])('a timeout of %s sends nothing', async (value) => {
  const { database, call } = await createChain([200])
  expect((await call({ headers: { [TIMEOUT_HEADER]: value } })).status).toBe(504)
  expect(database.requests).toEqual([])
})

test('the innermost layer aborts a stalled request before its callers time out', async () => {
  const clock = useManualClock()
  const { database, call } = await createChain([() => clock.advance(850).then(neverSettle)])
  const response = await call({ headers: { [TIMEOUT_HEADER]: '1000' } })
  await waitForClose(database.requests[0])
  expect({ ok: response.ok, elapsed: clock.now() }).toEqual({ ok: false, elapsed: 850 })
})

test('a long Retry-After reaches the outermost caller with no wait', async () => {
  const waits = skipDefaultWaits()
  const { database, call } = await createChain([createRetryAfterResponse(429, 3)])
  const response = await call()
  expect({ status: response.status, waits, requestCount: database.requests.length }).toEqual({
    status: 503,
    waits: [],
    requestCount: 1,
  })
  expect(Number(response.headers.get('Retry-After'))).toBeGreaterThanOrEqual(1)
})

test('three layers send 3 requests to a failing database, and several times as many without X-Should-Retry', async () => {
  skipDefaultWaits()
  const withHeader = await createChain([500])
  const withoutHeader = await createChain([500], (headers) => headers.delete('X-Should-Retry'))
  for (const { call } of [withHeader, withoutHeader]) expect((await call()).ok).toBe(false)
  expect(withHeader.database.requests).toHaveLength(3)
  expect(withoutHeader.database.requests.length).toBeGreaterThanOrEqual(9)
})
