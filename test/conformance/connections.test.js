import { createServer } from 'node:http'
import { gzipSync } from 'node:zlib'
import { describe, expect, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { skipWaits } from '../support/fixture.js'
import {
  closeConnection,
  createFixture,
  createRedirectResponse,
  createTruncatedResponse,
  listenOnLoopback,
  resetConnection,
  runCall,
} from '../support/loopback.js'

const BUFFERING_CLIENTS = CLIENTS.filter(({ name }) => !['fetch', 'ky'].includes(name))
const STREAMING_BODY_CLIENTS = CLIENTS.filter((client) => !BUFFERING_CLIENTS.includes(client))

describe.each(CLIENTS)('$name', (client) => {
  test.for([
    ['a reset', resetConnection],
    ['a close before the response', closeConnection],
    ['a close inside the headers', ({ response }) => void response.socket.end('HTTP/1.1 200 OK\r\nA: ')],
  ])('%s is retried, whatever `statusCodes` says', async ([, step]) => {
    const { ok, getRequestTimes } = await runCall(client, [step, 200], { statusCodes: [429] })
    expect([ok, getRequestTimes()]).toEqual([true, [0, 500]])
  })

  test('a refused connection is retried, and hooks see the error', async () => {
    const onFailure = vi.fn()
    const { call, clock } = await createFixture(client, [200], { retries: 1, onFailure })
    const closed = createServer()
    const address = await listenOnLoopback(closed)
    closed.close()
    const { info } = await skipWaits(clock, call(`http://${address}/`))
    expect(info.attempts.map(({ code }) => code)).toEqual(['ECONNREFUSED', 'ECONNREFUSED'])
    expect(onFailure.mock.calls[0][0]).toMatchObject({ status: undefined, error: expect.any(Error) })
  })

  test.for([408, 425, 429, 500, 502, 503, 504, 520, 524, 529])('%i is retried', async (status) => {
    expect((await runCall(client, [status, 200])).ok).toBe(true)
  })

  test.for([400, 401, 404, 409, 410, 413, 501, 505, 999])('%i is final', async (status) => {
    expect(await runCall(client, [status, 200])).toMatchObject({ status, info: { reason: 'not-retryable' } })
  })

  test('a success status in `statusCodes` is retried', async () => {
    expect((await runCall(client, [202, 200], { statusCodes: [202] })).status).toBe(200)
  })

  test.for([
    ['a bad URL', () => ['http://[']],
    ['an unknown scheme', () => ['gopher:orders']],
    ['a bad header name', (url) => [url, { headers: { 'a\u0100b': '1' } }]],
  ])('%s is not retried, and fails as it does without forbear', async ([, request]) => {
    const { call, url, clock, requests } = await createFixture(client, [200])
    const attempt = async (forbear) => {
      const [target, init] = request(url)
      const { error } = await skipWaits(clock, (async () => call(target, { ...init, forbear }))()).catch((error) => ({
        error,
      }))
      return [error.name, error.code, error.message]
    }
    expect(await attempt(undefined)).toEqual(await attempt(false))
    expect([requests, clock.now()]).toEqual([[], 0])
  })

  test('a redirect loop is not retried', async () => {
    const { info } = await runCall(client, [createRedirectResponse(302, '/orders')])
    expect([info.reason, info.attempts.length]).toEqual(['not-retryable', 1])
  })

  test('a failed response whose body is truncated is retried by its status, after its wait', async () => {
    expect(
      (await runCall(client, [createTruncatedResponse(503, { 'Retry-After': '3' }), 200])).getRequestTimes(),
    ).toEqual([0, 3000])
  })

  test('a failed response whose body is truncated is retried although shouldRetry reads it', async () => {
    const shouldRetry = ({ text }) => text().then(() => undefined)
    expect((await runCall(client, [createTruncatedResponse(503), 200], { shouldRetry })).ok).toBe(true)
  })

  test('a 404 whose body is truncated is still final', async () => {
    expect((await runCall(client, [createTruncatedResponse(404), 200])).requests).toHaveLength(1)
  })

  test('the later of two Retry-After fields holds', async () => {
    const script = [{ status: 503, headers: ['Retry-After', '1', 'Retry-After', '4'] }, 200]
    expect((await runCall(client, script)).getRequestTimes()).toEqual([0, 4000])
  })
})

describe.each(BUFFERING_CLIENTS)('$name, which reads the body itself', (client) => {
  test.for([
    ['a plain', createTruncatedResponse(200)],
    [
      'a compressed',
      createTruncatedResponse(200, { 'Content-Encoding': 'gzip' }, gzipSync('part'.repeat(99)).subarray(0, 15)),
    ],
  ])('retries %s body that is truncated after a 200, and does not join the two', async ([, step]) => {
    expect(await runCall(client, [step, 200])).toMatchObject({ ok: true, text: 'response 2' })
  })

  test('does not repeat a write whose 201 is truncated', async () => {
    const { info } = await runCall(client, [createTruncatedResponse(201), 201], {}, { method: 'POST' })
    expect([info.reason, info.mayHaveActed]).toEqual(['unsafe-to-repeat', true])
  })
})

test.for(STREAMING_BODY_CLIENTS)('$name: a body that is truncated after a 200 is final', async (client) => {
  const { error, requests } = await runCall(client, [createTruncatedResponse(200), 200])
  expect([error instanceof Error, requests.length]).toEqual([true, 1])
})
