import { describe, expect, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { createRetryAfterResponse, neverSettle, skipWaits, stallFor } from '../support/fixture.js'
import {
  closeConnection,
  createFixture,
  createRedirectResponse,
  resetConnection,
  runCall,
  startServer,
} from '../support/loopback.js'

const POST = { method: 'POST', body: 'order' }
const HONORED = { idempotency: { header: 'Idempotency-Key', honored: true } }
const SHOULD_RETRY_RESPONSE = { status: 423, headers: { 'X-Should-Retry': 'true' } }

const UNPROCESSED_RESPONSES = [
  ['408', 408],
  ['429', 429],
  ['a throttling 403', createRetryAfterResponse(403, 1)],
  ['X-Should-Retry', SHOULD_RETRY_RESPONSE],
]

const AMBIGUOUS_OUTCOMES = [
  ['500', 500],
  ['502', 502],
  ['a bare 503', 503],
  ['503 with Retry-After', createRetryAfterResponse(503, 1)],
  ['503 with Retry-After-Ms', { status: 503, headers: { 'Retry-After-Ms': '10' } }],
  ['500 with X-Should-Retry', { ...SHOULD_RETRY_RESPONSE, status: 500 }],
  ['504', 504],
  ['503 with a bad Retry-After', createRetryAfterResponse(503, 'soon')],
  ['503 with a decimal Retry-After', createRetryAfterResponse(503, '1.5')],
  ['503 with only a quota reset', { status: 503, headers: { 'RateLimit-Remaining': '0', 'RateLimit-Reset': '1' } }],
  ['500 with Retry-After', createRetryAfterResponse(500, 1)],
  ['a reset', resetConnection],
  ['a timeout', stallFor(100)],
]

describe.each(CLIENTS)('$name', (client) => {
  test.for(['GET', 'HEAD', 'OPTIONS', 'PUT', 'DELETE', 'QUERY', 'put'])(
    '%s is repeated, with no key',
    async (method) => {
      const { ok, getHeaderValues } = await runCall(client, [500, resetConnection, 200], {}, { method })
      expect([ok, getHeaderValues('X-Idempotency-Key')]).toEqual([true, [null, null, null]])
    },
  )

  test.for(['POST', 'post', 'Post', 'PATCH', 'LOCK'])('%s is a write', async (method) => {
    const { getHeaderValues, info } = await runCall(client, [429, 500, 200], {}, { method })
    expect(getHeaderValues('X-Idempotency-Key')).toEqual([info.idempotencyKey, info.idempotencyKey])
    expect(info.reason).toBe('unsafe-to-repeat')
  })

  test.for(AMBIGUOUS_OUTCOMES)('a write is not repeated after %s, unless the key is honored', async ([, step]) => {
    const { requests, info } = await runCall(client, [step, 201], { attemptTimeout: 100 }, POST)
    expect([requests.length, info.reason, info.mayHaveActed]).toEqual([1, 'unsafe-to-repeat', true])
    const { status, getRequestBodies } = await runCall(client, [step, 201], { attemptTimeout: 100, ...HONORED }, POST)
    expect([status, getRequestBodies()]).toEqual([201, ['order', 'order']])
  })

  test.for(UNPROCESSED_RESPONSES)('a write is repeated after %s', async ([, step]) => {
    const { status, getRequestBodies } = await runCall(client, [step, 201], { idempotency: false }, POST)
    expect([status, getRequestBodies()]).toEqual([201, ['order', 'order']])
  })

  describe.for([302, 303, 307])('behind a %i', (code) => {
    test.for(UNPROCESSED_RESPONSES)('%s is no reason to repeat it', async ([, step]) => {
      const { requests, info } = await runCall(client, [createRedirectResponse(code, '/orders'), step, 201], {}, POST)
      expect([requests.length, info.reason, info.mayHaveActed]).toEqual([2, 'unsafe-to-repeat', true])
    })
  })

  test.for([
    ['Idempotency-Key', undefined],
    ['x-idempotency-key', undefined],
    ['Acme-Key', 'acme-key'],
  ])("the caller's own %s is kept, and gets no other beside it", async ([name, header]) => {
    const init = { ...POST, headers: { [name]: 'mine' } }
    const { ok, requests, info } = await runCall(client, [429, 201], { idempotency: { header } }, init)
    const keys = requests.map(({ headers }) => [...headers].filter(([header]) => header.endsWith('-key')))
    expect(keys).toEqual(Array(2).fill([[name.toLowerCase(), 'mine']]))
    expect([ok, info.idempotencyKey]).toEqual([true, 'mine'])
  })

  test.for([
    [undefined, 'Idempotency-Key'],
    [undefined, 'X-Idempotency-Key'],
    [false, 'Idempotency-Key'],
    [{ header: 'Idempotency-Key', honored: false }, 'Idempotency-Key'],
    [{ header: 'Idempotency-Key', honored: () => false }, 'Idempotency-Key'],
  ])("with `idempotency: %j`, the caller's own %s allows no repeat", async ([idempotency, name]) => {
    const { requests, info } = await runCall(client, [504, 201], { idempotency }, { ...POST, headers: { [name]: 'k' } })
    expect([requests.length, info.reason]).toEqual([1, 'unsafe-to-repeat'])
    expect(info.message).toContain('honored: true')
  })

  test("the caller's own key allows a repeat where its header is honored", async () => {
    const init = { ...POST, headers: { 'idempotency-key': 'mine' } }
    const { status, getHeaderValues } = await runCall(client, [504, 201], HONORED, init)
    expect([status, getHeaderValues('Idempotency-Key')]).toEqual([201, ['mine', 'mine']])
  })

  test("the honored header gets a key beside the caller's key in another header", async () => {
    const idempotency = { header: 'PayPal-Request-Id', honored: true }
    const init = { ...POST, headers: { 'Idempotency-Key': 'mine' } }
    const { info, getHeaderValues } = await runCall(client, [504, 201], { idempotency }, init)
    expect(getHeaderValues('PayPal-Request-Id')).toEqual(Array(2).fill(info.idempotencyKey))
    expect(info.idempotencyKey).not.toBe('mine')
  })

  test('a DELETE gets a key where an `honored` function says that the server reads one', async () => {
    const idempotency = { header: 'Idempotency-Key', honored: () => true }
    const { info, getHeaderValues } = await runCall(client, [504, 200], { idempotency }, { method: 'DELETE' })
    expect(getHeaderValues('Idempotency-Key')).toEqual(Array(2).fill(expect.stringMatching(info.idempotencyKey)))
  })

  test('generated keys have no suffix in common', async () => {
    const { run, getHeaderValues } = await createFixture(client, [201])
    for (let index = 0; index < 3; index++) await run(POST)
    expect(new Set(getHeaderValues('X-Idempotency-Key').map((key) => key.slice(-10))).size).toBe(3)
  })

  test.for(['', undefined])('a key of %j is no key', async (value) => {
    const { info } = await runCall(client, [500, 201], {}, { ...POST, headers: { 'Idempotency-Key': value } })
    expect(info.reason).toBe('unsafe-to-repeat')
  })

  test('naming the header does not make the key honored', async () => {
    const { info } = await runCall(client, [500, 201], { idempotency: { header: 'Idempotency-Key' } }, POST)
    expect(info.reason).toBe('unsafe-to-repeat')
  })

  test('an honored key that beforeAttempt takes off protects nothing', async () => {
    const beforeAttempt = ({ headers }) => headers.delete('Idempotency-Key')
    const { getHeaderValues, info } = await runCall(client, [500, 201], { ...HONORED, beforeAttempt }, POST)
    expect([getHeaderValues('Idempotency-Key'), info.reason]).toEqual([[null], 'unsafe-to-repeat'])
  })

  test("the first attempt's key is pinned against a hook that sets a new one each time", async () => {
    const beforeAttempt = ({ headers, attempt }) => headers.set('Idempotency-Key', `key-${attempt}`)
    const { getHeaderValues } = await runCall(client, [429, 201], { beforeAttempt }, POST)
    expect([getHeaderValues('Idempotency-Key'), getHeaderValues('X-Idempotency-Key')]).toEqual([
      ['key-1', 'key-1'],
      [null, null],
    ])
  })

  test.for([
    [true, 1],
    [{ after: 10 }, 1],
    [{ repeatWrite: false }, 1],
    [{ repeatWrite: true }, 2],
  ])('shouldRetry returning %j for a write leads to %i requests', async ([verdict, count]) => {
    const shouldRetry = ({ status }) => (status === 500 ? verdict : undefined)
    expect((await runCall(client, [500, 201], { shouldRetry }, POST)).requests).toHaveLength(count)
  })

  test('a write that succeeded is not repeated for a plain `true`', async () => {
    const { requests, status, info } = await runCall(client, [200], { shouldRetry: () => true }, POST)
    expect([requests.length, status, info.reason]).toEqual([1, 200, 'unsafe-to-repeat'])
    expect((await runCall(client, [201], { shouldRetry: () => true }, { method: 'PUT' })).requests).toHaveLength(1)
  })

  test('a stored order whose response is lost is made once', async () => {
    const orders = new Set()
    const store = (then) => (request) => {
      orders.add(request.headers.get('Idempotency-Key'))
      return then(request)
    }
    const { status, requests } = await runCall(client, [store(closeConnection), store(() => 201)], HONORED, POST)
    expect([status, requests.length, orders.size]).toEqual([201, 2, 1])
  })

  test('a slow write is waited out through 409s, and is made once', async () => {
    const startedAt = new Map()
    const work = async ({ headers, clock }) => {
      const key = headers.get('Idempotency-Key')
      if (startedAt.has(key)) return clock.now() < startedAt.get(key) + 500 ? 409 : 201
      startedAt.set(key, clock.now())
      await clock.advance(200)
      return neverSettle()
    }
    const policy = { ...HONORED, statusCodes: [409], attemptTimeout: 200, backoff: { initial: 100 } }
    const { info } = await runCall(client, [work], policy, POST)
    expect([info.attempts.map(({ status }) => status), startedAt.size]).toEqual([[undefined, 409, 201], 1])
  })

  test('calls that share one options object get a key each, in order and at once', async () => {
    const { run, start, getHeaderValues } = await createFixture(client, [201])
    const shared = { ...POST, headers: { A: '1' } }
    await run(shared)
    await run(shared)
    await Promise.all([start(shared), start(shared)])
    expect(new Set(getHeaderValues('X-Idempotency-Key')).size).toBe(4)
    expect(shared).toEqual({ ...POST, headers: { A: '1' } })
  })

  test("a caller's Headers object is left as it was", async () => {
    const headers = new Headers({ A: '1' })
    await runCall(client, [429, 201], {}, { ...POST, headers })
    expect([...headers]).toEqual([['a', '1']])
  })

  test('`generate` runs once for a write and never for a read', async () => {
    const generate = vi.fn(() => 'order_1')
    const { run, getHeaderValues } = await createFixture(client, [429, 201], { idempotency: { generate } })
    await run(POST)
    await run()
    expect([getHeaderValues('X-Idempotency-Key'), generate.mock.calls.length]).toEqual([
      ['order_1', 'order_1', null],
      1,
    ])
  })

  test.for(['', undefined, 'line\nbreak'])('`generate` returning %j ends the call unsent', async (key) => {
    const { requests, error } = await runCall(client, [201], { idempotency: { generate: () => key } }, POST)
    expect([requests, error.message]).toEqual([[], expect.stringContaining('idempotency.generate')])
  })

  test("a reported key that the caller sends again is the caller's", async () => {
    const { url, clock, getHeaderValues } = await startServer([500, 429, 201])
    const call = client.create({ clock })
    const { idempotencyKey } = (await call(url, POST)).info
    await skipWaits(clock, call(url, { ...POST, headers: { 'X-Idempotency-Key': idempotencyKey } }))
    expect(getHeaderValues('X-Idempotency-Key')).toEqual(Array(3).fill(idempotencyKey))
  })

  test.for([
    ['a GET', [500], 'GET', false],
    ['a PUT', [500], 'PUT', true],
    ['a write that was throttled', [429], 'POST', false],
    ['a write that was rejected', [422], 'POST', false],
    ['a write that was lost, and then throttled', [resetConnection, 429], 'POST', true],
    ['a write that succeeded', [500, 201], 'POST', false],
  ])('`mayHaveActed` of %s', async ([, script, method, expected]) => {
    expect((await runCall(client, script, HONORED, { method })).info.mayHaveActed).toBe(expected)
  })
})
