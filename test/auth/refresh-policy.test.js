import { describe, expect, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { createJsonResponse, createRetryAfterResponse, formatHttpDate } from '../support/fixture.js'
import { createFixture, createRedirectResponse, runCall, startServer } from '../support/loopback.js'
import { createOptions, createRefresh, GRACE_PERIOD_MS, requireNewToken, withToken } from './support.js'

const createResponse = (status, retryAfter) => new Response(null, { status, headers: { 'Retry-After': retryAfter } })

describe.each(CLIENTS)('$name', (client) => {
  describe('a failed refresh', () => {
    /** Makes a call after each of `delays`, and returns the times at which `refresh` ran. */
    async function getRefreshTimes(error, delays, init = withToken('old')) {
      const times = []
      const refresh = () => {
        times.push(clock.now())
        throw error
      }
      const { run, clock } = await createFixture(client, [401], createOptions(refresh))
      for (const delay of delays) {
        await clock.advance(delay)
        expect((await run(init)).info.reason).toBe('hook-failed')
      }
      return times
    }

    test('backs off exponentially, up to 30 s', async () => {
      const delays = [1000, 2000, 4000, 8000, 16_000, 30_000, 30_000].flatMap((delay) => [delay - 1, 1])
      const times = await getRefreshTimes(new Error('signed out'), [0, ...delays])
      expect(times).toEqual([0, 1000, 3000, 7000, 15_000, 31_000, 61_000, 91_000])
    })

    test.for([
      ['a response', createResponse(429, '300')],
      ['a `cause`', new Error('failed', { cause: createResponse(503, '300') })],
      ['a `response` with plain headers', { response: { status: 429, headers: { 'retry-after': '300' } } }],
      ['a date', createResponse(429, formatHttpDate(300_000))],
    ])('obeys the wait in %s, with or without a known user', async ([, error]) => {
      expect(await getRefreshTimes(error, [0, 299_999, 1])).toEqual([0, 300_000])
      expect(await getRefreshTimes(error, [0, 299_999, 1], {})).toEqual([0, 300_000])
    })

    test("obeys the wait in the client's own error", async () => {
      const endpoint = await startServer([createRetryAfterResponse(429, 300)])
      const { error = createResponse(429, '300') } = await client.create({ retries: 0 })(endpoint.url)
      expect(await getRefreshTimes(error, [0, 299_000, 2000])).toEqual([0, 301_000])
    })

    test.for([
      ['with their own tokens', (user) => withToken(`${user}-old`)],
      ['without a token', () => ({})],
    ])("does not stop another user's refresh, %s", async ([, getInit]) => {
      const refresh = createRefresh().mockRejectedValueOnce(new Error('alice is signed out'))
      const { run } = await createFixture(client, [requireNewToken], createOptions(refresh))
      expect([(await run(getInit('alice'))).ok, (await run(getInit('bob'))).ok]).toEqual([false, true])
    })

    test('calls `onFailure` and not `onRetry` during its backoff', async () => {
      const hooks = { onFailure: vi.fn(), onRetry: vi.fn() }
      const { run } = await createFixture(client, [401], createOptions(vi.fn().mockRejectedValue(new Error()), hooks))
      await run(withToken('old'))
      vi.clearAllMocks()
      await run(withToken('old'))
      expect([hooks.onFailure.mock.calls.length, hooks.onRetry.mock.calls.length]).toEqual([1, 0])
    })

    test("does not give one user's error to an unidentified call", async () => {
      const refresh = vi.fn().mockRejectedValue(new Error('alice', { cause: createResponse(503, '1') }))
      const { run } = await createFixture(client, [401], createOptions(refresh))
      await run()
      const { error } = await run()
      expect([error.message, error.cause]).toEqual([expect.stringContaining('backing off'), undefined])
    })
  })

  describe('a token that was just issued', () => {
    test('is sent again with backoff for 5 s, using no retry and no second refresh', async () => {
      const refresh = createRefresh()
      const { status, getRequestTimes } = await runCall(client, [401], createOptions(refresh, { retries: 0 }))
      expect([status, getRequestTimes()]).toEqual([401, [0, 0, 500, 1000, 2000, 4000, GRACE_PERIOD_MS]])
      expect(refresh).toHaveBeenCalledOnce()
    })

    test.for(['returned', 'only stored'])('is not replaced by a later call if it was %s', async (delivery) => {
      let token = 'old'
      const refresh = vi.fn(() => {
        token = `new-${refresh.mock.calls.length}`
        return delivery === 'returned' ? { Authorization: token } : undefined
      })
      const beforeAttempt = ({ headers }) => headers.set('Authorization', token)
      // The second call reaches a replica that does not have the token yet.
      const script = [401, 401, 200, 401, 401, 200]
      const { run, getHeaderValues } = await createFixture(client, script, createOptions(refresh, { beforeAttempt }))
      expect([(await run()).status, (await run({ method: 'POST' })).status]).toEqual([200, 200])
      expect(getHeaderValues('Authorization')).toEqual(['old', ...Array(5).fill('new-1')])
    })

    test('is replaced after 5 s if it worked and was then revoked', async () => {
      const refresh = vi.fn(() => ({ Authorization: `new-${refresh.mock.calls.length}` }))
      const requireSecondToken = ({ headers }) => (headers.get('Authorization') === 'new-2' ? 200 : 401)
      const { run, clock } = await createFixture(client, [401, 200, requireSecondToken], createOptions(refresh))
      await run(withToken('old'))
      expect([(await run(withToken('new-1'))).status, clock.now()]).toEqual([200, GRACE_PERIOD_MS])
    })

    test('is not sent again beyond the deadline', async () => {
      const { status, clock } = await runCall(client, [401], createOptions(createRefresh(), { maxDuration: 1500 }))
      expect([status, clock.now()]).toEqual([401, 1000])
    })
  })

  describe('shouldRefresh', () => {
    const shouldRefresh = async ({ json }) => (await json()).error === 'expired'
    const createScript = (status) => [createJsonResponse(status, { error: 'expired' }), createJsonResponse(200, {})]

    test.for([200, 400, 403, 500])('repeats a write after a %i that it accepts', async (status) => {
      const options = createOptions(createRefresh(), { retries: 0 }, { shouldRefresh })
      const { text, getHeaderValues } = await runCall(
        client,
        createScript(status),
        options,
        withToken('old', { method: 'POST' }),
      )
      expect([text, getHeaderValues('Authorization')]).toEqual(['{}', ['old', 'new']])
    })

    test('does not repeat a write that was redirected first', async () => {
      const script = [createRedirectResponse(303, '/receipt'), ...createScript(200)]
      const options = createOptions(createRefresh(), {}, { shouldRefresh })
      const { info, requests } = await runCall(client, script, options, { method: 'POST' })
      expect([info.reason, requests.length]).toEqual(['unsafe-to-repeat', 2])
    })

    test.for([
      [false, 401],
      [undefined, 200],
    ])('returning %s for a 401 ends the call with %i', async ([result, expectedStatus]) => {
      const options = createOptions(createRefresh(), {}, { shouldRefresh: () => result })
      expect((await runCall(client, [401, 200], options)).status).toBe(expectedStatus)
    })

    test('is not called for another origin', async () => {
      const spy = vi.fn()
      const options = createOptions(createRefresh(), {}, { origin: 'https://api.test', shouldRefresh: spy })
      expect([(await runCall(client, [401], options)).status, spy.mock.calls.length]).toEqual([401, 0])
    })

    test('must return a boolean', async () => {
      const { error } = await runCall(client, [200], createOptions(createRefresh(), {}, { shouldRefresh: () => 'yes' }))
      expect(error.message).toContain('reauthenticate.shouldRefresh()')
    })
  })
})

test('the work for each user does not grow with the number of users who refresh together', async () => {
  const [client] = CLIENTS
  async function countHeaderScansPerUser(userCount) {
    const call = client.create({
      gate: false,
      fetch: async (url, init) => new Response(null, { status: requireNewToken(new Request(url, init)) }),
      reauthenticate: { origin: 'https://api.test', refresh: ({ url }) => ({ Authorization: `new ${url}` }) },
    })
    const scan = vi.spyOn(Headers.prototype, Symbol.iterator)
    const calls = Array.from({ length: userCount }, (_, user) =>
      call(`https://api.test/${user}`, withToken(`old ${user}`)),
    )
    expect((await Promise.all(calls)).every(({ ok }) => ok)).toBe(true)
    const scanCount = scan.mock.calls.length
    scan.mockRestore()
    return scanCount / userCount
  }
  expect(await countHeaderScansPerUser(300)).toBeLessThan(1.5 * (await countHeaderScansPerUser(30)))
})

test.for(CLIENTS)('$name: a refresh after a throttled response does not count against `retries`', async (client) => {
  const shouldRefresh = ({ status }) => status === 429
  const options = createOptions(createRefresh(), { retries: 0 }, { shouldRefresh })
  const { status, getHeaderValues } = await runCall(client, [429, 200], options, withToken('old'))
  expect([status, getHeaderValues('Authorization')]).toEqual([200, ['old', 'new']])
})
