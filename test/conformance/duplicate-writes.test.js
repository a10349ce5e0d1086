import { describe, expect, test } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { reserveClosedPort } from '../support/closed-port.js'
import { createRetryAfterResponse, EPOCH, formatHttpDate, skipWaits, stallFor } from '../support/fixture.js'
import { createFixture, createRedirectResponse, resetConnection, runCall } from '../support/loopback.js'

const POST = { method: 'POST', body: 'order' }
const HONORED = { idempotency: { header: 'Idempotency-Key', honored: true } }
const ORIGIN_UNKNOWN = [520, 521, 522, 523, 524, 529]

describe.each(CLIENTS)('$name', (client) => {
  const isAxios = client.name.startsWith('axios')
  const createFetchInit = (init) => (isAxios ? { fetchOptions: init } : init)

  describe('a gateway may respond after the origin has acted', () => {
    test.for([
      createRetryAfterResponse(503, 2),
      createRetryAfterResponse(503, formatHttpDate(2000)),
      { status: 503, headers: { 'Retry-After-Ms': '2000' } },
      ...[502, 504, ...ORIGIN_UNKNOWN].map((status) => createRetryAfterResponse(status, 2)),
    ])('so a write is not repeated after %j', async (step) => {
      const { requests, info } = await runCall(client, [step, 201], {}, POST)
      expect(requests).toHaveLength(1)
      expect(info).toMatchObject({ reason: 'unsafe-to-repeat', mayHaveActed: true, retryAt: EPOCH + 2000 })
    })

    test('nor after a 503 for which `shouldRetry` returns a wait', async () => {
      const shouldRetry = ({ status }) => status === 503 && { after: 10 }
      expect((await runCall(client, [503, 201], { shouldRetry }, { method: 'PATCH' })).requests).toHaveLength(1)
    })

    test('unless its key is honored', async () => {
      const { status, getRequestTimes } = await runCall(client, [createRetryAfterResponse(503, 2), 201], HONORED, POST)
      expect([status, getRequestTimes()]).toEqual([201, [0, 2000]])
    })
  })

  test.for([421, 425, ...ORIGIN_UNKNOWN, createRetryAfterResponse(413, 1)])(
    'a read is retried after %j',
    async (step) => {
      // Twice, since fetch repeats a first 421 by itself.
      expect((await runCall(client, [step, step, 200])).status).toBe(200)
    },
  )

  test.for([421, 425, createRetryAfterResponse(413, 1)])(
    '%j says that nothing was done, so a write is repeated',
    async (step) => {
      expect((await runCall(client, [step, 201], {}, POST)).getRequestBodies()).toEqual(['order', 'order'])
    },
  )

  test.for([413, createRetryAfterResponse(413, 'never'), 501, 505, 525, 526])('%j is final', async (step) => {
    expect((await runCall(client, [step, 200])).info.reason).toBe('not-retryable')
  })

  test.for([600, 999])('the status %i is retried when `statusCodes` has it', async (status) => {
    const { info } = await runCall(client, [status, 200], { statusCodes: [status] })
    expect(info.attempts.map((attempt) => attempt.status)).toEqual([status, 200])
  })

  describe('a success is not repeated', () => {
    test.for([200, 201, 202, 204])(
      'when `shouldRetry` always returns `repeatWrite`, and a POST gets %i',
      async (code) => {
        const shouldRetry = () => ({ repeatWrite: true })
        const { requests, status } = await runCall(client, [500, { status: code }], { shouldRetry }, POST)
        expect([requests.length, status]).toEqual([2, code])
      },
    )

    test('when a 201 also asks for a retry in its headers', async () => {
      const step = { status: 201, headers: { 'Retry-After': '1', 'X-Should-Retry': 'true' } }
      expect((await runCall(client, [step], {}, POST)).requests).toHaveLength(1)
    })
  })

  describe('a 409', () => {
    test.for([
      ['an honored key', HONORED, {}],
      ["the caller's honored key", HONORED, { 'Idempotency-Key': 'mine' }],
    ])('to the retry of a write with %s is waited out', async ([, policy, headers]) => {
      const script = [stallFor(100), 409, 409, 201]
      const { status, getHeaderValues } = await runCall(
        client,
        script,
        { ...policy, attemptTimeout: 100 },
        { ...POST, headers },
      )
      expect([status, new Set(getHeaderValues('Idempotency-Key')).size]).toEqual([201, 1])
    })

    test('that outlasts the retries leaves the outcome unknown', async () => {
      const { info } = await runCall(client, [resetConnection, 409], HONORED, POST)
      expect(info).toMatchObject({ reason: 'retries-exhausted', mayHaveActed: true })
    })

    test.for([
      ['to a first attempt', [409, 201], HONORED, 'POST'],
      ['to a retry with a key that the server may not read', [429, 409, 201], {}, 'POST'],
      ['to the retry of a PUT with no key', [500, 409, 201], HONORED, 'PUT'],
      ['that says not to retry', [500, { status: 409, headers: { 'X-Should-Retry': 'false' } }, 201], HONORED, 'POST'],
    ])('%s is final', async ([, script, policy, method]) => {
      const { status, info } = await runCall(client, script, policy, { method })
      expect([status, info.reason]).toEqual([409, 'not-retryable'])
    })
  })

  test('a keyed form is the same bytes on each attempt, boundary included', async () => {
    const body = new FormData()
    body.append('name', 'report')
    body.append('file', new Blob(['content']), 'report.txt')
    const { getRequestBodies, getHeaderValues } = await runCall(client, [503, resetConnection, 200], HONORED, {
      method: 'POST',
      body,
    })
    expect(getRequestBodies()).toEqual(Array(3).fill(expect.stringContaining('content')))
    expect([new Set(getRequestBodies()).size, new Set(getHeaderValues('Content-Type')).size]).toEqual([1, 1])
  })

  const redirectsOff = isAxios ? [{ maxRedirects: 0 }] : []
  if (client.name !== 'axios (http)')
    redirectsOff.push(createFetchInit({ redirect: 'error' }), createFetchInit({ redirect: 'manual' }))

  describe.for(redirectsOff)('with %j', (direct) => {
    test('a write whose connection is refused is repeated', async () => {
      const { url, open } = await reserveClosedPort()
      const { call, clock } = await createFixture(client, [], { onRetry: open })
      expect((await skipWaits(clock, call(url, { ...POST, ...direct }))).status).toBe(201)
    })

    test('a write that never connects has not acted', async () => {
      const { call, clock } = await createFixture(client, [])
      const { info } = await skipWaits(clock, call((await reserveClosedPort()).url, { ...POST, ...direct }))
      expect(info).toMatchObject({ reason: 'retries-exhausted', mayHaveActed: false })
    })

    test('a write whose connection is reset is not repeated', async () => {
      const { info } = await runCall(client, [resetConnection, 201], {}, { ...POST, ...direct })
      expect(info).toMatchObject({ reason: 'unsafe-to-repeat', mayHaveActed: true })
    })
  })

  test.for([303, 307])('a write whose connection is refused behind a %i is not repeated', async (status) => {
    const { requests, info } = await runCall(
      client,
      [createRedirectResponse(status, (await reserveClosedPort()).url)],
      {},
      POST,
    )
    expect([requests.length, info.reason, info.mayHaveActed]).toEqual([1, 'unsafe-to-repeat', true])
  })

  describe.skipIf(client.name === 'axios (http)')("a framework's cache", () => {
    async function distinctRequests(init) {
      const { run, requests } = await createFixture(client, [200])
      for (let made = 0; made < 3; made++) await run({ ...POST, ...createFetchInit(init) })
      return new Set(requests.map(({ headers }) => JSON.stringify([...headers]))).size
    }

    test.for([{ cache: 'force-cache' }, { next: { revalidate: 60 } }, { next: { tags: ['orders'] } }])(
      'sees identical requests for a POST with %j',
      async (init) => expect(await distinctRequests(init)).toBe(1),
    )

    test('is not used with `no-store`, so each write has its key', async () => {
      expect(await distinctRequests({ cache: 'no-store' })).toBe(3)
    })
  })
})
