import { retryInfo } from 'forbear'
import { describe, expect, test } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { createRetryAfterResponse, EPOCH, respondAfter, skipWaits, stallFor } from '../support/fixture.js'
import { createFixture, resetConnection, runCall } from '../support/loopback.js'

test.for([undefined, null, 'text', 503, {}, new Error('other'), new Response()])('%s has no report', (subject) => {
  expect(retryInfo(subject)).toBeUndefined()
})

test('an error that is its own cause has no report', () => {
  const error = new Error('loop')
  error.cause = error
  expect(retryInfo(error)).toBeUndefined()
})

describe.each(CLIENTS)('$name', (client) => {
  test('a report has every attempt, with its outcome, duration and wait', async () => {
    const { info } = await runCall(client, [
      respondAfter(10, createRetryAfterResponse(429, 2)),
      resetConnection,
      respondAfter(30, createRetryAfterResponse(503, 'soon')),
      respondAfter(40, 200),
    ])
    expect(info).toStrictEqual({
      reason: 'succeeded',
      message: 'Succeeded after 4 attempts.',
      attempts: [
        { attempt: 1, status: 429, duration: 10, wait: 2000, waitSource: 'server' },
        { attempt: 2, code: 'ECONNRESET', duration: 0, wait: 1000, waitSource: 'backoff' },
        { attempt: 3, status: 503, duration: 30, wait: 2000, waitSource: 'backoff', defect: 'Retry-After: soon' },
        { attempt: 4, status: 200, duration: 40 },
      ],
      elapsed: 5080,
      operationElapsed: 80,
      queueDuration: 0,
      mayHaveActed: false,
    })
  })

  test.for([
    ['not-retryable', 'statusCodes', [404]],
    ['retries-exhausted', 'retries', [503]],
    ['unsafe-to-repeat', 'idempotency', [500], {}, { method: 'POST' }],
    ['deadline', 'maxDuration', [503], { maxDuration: 100 }],
    ['operation-budget', 'maxOperationDuration', [stallFor(100)], { maxOperationDuration: 100 }],
    ['deferred', 'maxWait', [createRetryAfterResponse(503, 61)]],
    ['deferred', 'maxDuration', [createRetryAfterResponse(503, 61)], { maxDuration: 1000 }],
  ])('the message of %s is one sentence that names %s', async ([reason, option, script, policy, init]) => {
    const { info } = await runCall(client, script, policy, init)
    expect(info).toMatchObject({ reason, message: expect.stringContaining(`\`${option}`) })
    expect(info.message).toMatch(/^[A-Z][^.\n]+\.$/)
  })

  test.for([
    ['retries-exhausted', [createRetryAfterResponse(503, 7)], { retries: 0 }],
    ['not-retryable', [createRetryAfterResponse(410, 7)]],
    ['unsafe-to-repeat', [createRetryAfterResponse(500, 7)], {}, { method: 'POST' }],
  ])("`retryAt` is the server's time, also for %s", async ([reason, script, policy, init]) => {
    expect((await runCall(client, script, policy, init)).info).toMatchObject({ reason, retryAt: EPOCH + 7000 })
  })

  test("`retryAt` is the last response's alone", async () => {
    expect((await runCall(client, [createRetryAfterResponse(503, 1), 404])).info).not.toHaveProperty('retryAt')
  })

  test('a redirect that the caller handles is returned untouched, with `retryAt`', async () => {
    const script = [{ status: 307, headers: { Location: '/later', 'Retry-After': '30' }, body: 'moved' }]
    const { requests, status, text, info } = await runCall(client, script, {}, { redirect: 'manual', maxRedirects: 0 })
    expect([requests.length, status, text, info.retryAt]).toEqual([1, 307, 'moved', EPOCH + 30_000])
  })

  test('the list of attempts is bounded, and keeps the first and the latest', async () => {
    const { info } = await runCall(client, [503], { retries: 39 })
    const numbers = info.attempts.map(({ attempt }) => attempt)
    expect([numbers.length, numbers[0], numbers.at(-1)]).toEqual([32, 1, 40])
  })

  test('a report is plain JSON with no credential, query string or body', async () => {
    const { call, url, clock } = await createFixture(
      client,
      [{ status: 503, body: 'secret' }, stallFor(100), resetConnection],
      {
        attemptTimeout: 100,
      },
    )
    const init = { method: 'PUT', body: 'secret', headers: { Authorization: 'Bearer secret' } }
    const { info } = await skipWaits(clock, call(`${url}?token=secret`, init))
    expect(JSON.parse(JSON.stringify(info))).toStrictEqual(info)
    expect(JSON.stringify(info)).not.toContain('secret')
  })

  test('a report is found through the cause of a wrapping error', async () => {
    const { error, info } = await runCall(client, [resetConnection], { retries: 0 })
    expect(retryInfo(new Error('wrapped', { cause: error }))).toBe(info)
    expect(info.reason).toBe('retries-exhausted')
  })
})
