import { afterEach, describe, expect, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { neverSettle, skipWaits } from '../support/fixture.js'
import { createFixture, createRedirectResponse, runCall, startServer } from '../support/loopback.js'
import { createOptions, createRefresh, requireNewToken, waitForCallCount, withToken } from './support.js'

/** A refresh that ends when `finish` is called. */
function createPendingRefresh() {
  const { promise, resolve } = Promise.withResolvers()
  return { refresh: vi.fn(() => promise), finish: () => resolve({ Authorization: 'new' }) }
}

afterEach(() => void vi.unstubAllGlobals())

describe.each(CLIENTS)('$name', (client) => {
  test('a 401 is sent again at once, with no retry used and the same key', async () => {
    const init = withToken('old', { method: 'POST', body: 'order' })
    const { ok, getRequestTimes, getHeaderValues, info } = await runCall(
      client,
      [requireNewToken],
      createOptions(createRefresh(), { retries: 0 }),
      init,
    )
    expect([ok, getRequestTimes(), getHeaderValues('Authorization')]).toEqual([true, [0, 0], ['old', 'new']])
    expect(getHeaderValues('X-Idempotency-Key')).toEqual([info.idempotencyKey, info.idempotencyKey])
  })

  test('the new headers apply to the rest of the call, which keeps its retries and its backoff', async () => {
    const { getRequestTimes, getHeaderValues } = await runCall(
      client,
      [503, 401, 503],
      createOptions(createRefresh(), { retries: 2 }),
      withToken('old'),
    )
    expect(getRequestTimes()).toEqual([0, 500, 500, 1500])
    expect(getHeaderValues('Authorization')).toEqual(['old', 'old', 'new', 'new'])
  })

  test.for([{ statusCodes: [401] }, { shouldRetry: () => true }])(
    '401s that are retried start one refresh (%#)',
    async (options) => {
      const refresh = createRefresh()
      const { requests, info } = await runCall(client, [401], createOptions(refresh, options), withToken('old'))
      expect([requests.length, info.reason, refresh.mock.calls.length]).toEqual([1 + 6 + 3, 'retries-exhausted', 1])
    },
  )

  test("a 401 is final after the new token's grace period", async () => {
    const refresh = createRefresh()
    const { status, text, info } = await runCall(client, [401], createOptions(refresh), withToken('old'))
    expect([status, text, info.reason, refresh.mock.calls.length]).toEqual([401, 'response 7', 'not-retryable', 1])
    expect(info.message).toContain('`reauthenticate.refresh`')
  })

  test('a refresh that returns nothing replays the request as it was', async () => {
    const { ok, getHeaderValues } = await runCall(client, [401, 200], createOptions(vi.fn()), withToken('old'))
    expect([ok, getHeaderValues('Authorization')]).toEqual([true, ['old', 'old']])
  })

  test('the refresh can read the 401', async () => {
    const refresh = async ({ status, text }) => ({ Authorization: `${status} ${await text()}` })
    expect((await runCall(client, [401, 200], createOptions(refresh))).getHeaderValues('Authorization')).toEqual([
      null,
      '401 response 1',
    ])
  })

  test('without `reauthenticate`, or when shouldRetry declines, a 401 is final', async () => {
    expect((await runCall(client, [401, 200])).status).toBe(401)
    expect(
      (await runCall(client, [401, 200], createOptions(createRefresh(), { shouldRetry: () => false }))).status,
    ).toBe(401)
  })

  test('any of several origins starts a refresh, and no other', async () => {
    const [listed, other] = await Promise.all([startServer([requireNewToken]), startServer([requireNewToken])])
    const refresh = createRefresh()
    const call = client.create({ reauthenticate: { origin: ['https://api.test', new URL(listed.url)], refresh } })
    expect([(await call(listed.url)).status, (await call(other.url)).status]).toEqual([200, 401])
    expect([refresh.mock.calls.length, other.getHeaderValues('Authorization')]).toEqual([1, [null]])
  })

  test('a 401 from behind a redirect to or from another origin starts no refresh', async () => {
    const target = await startServer([401])
    const front = await startServer([createRedirectResponse(307, target.url)])
    const refresh = createRefresh()
    for (const { url } of [front, target]) await client.create({ reauthenticate: { origin: url, refresh } })(front.url)
    expect([target.requests.length, refresh.mock.calls.length]).toEqual([2, 0])
  })

  test.for(['Authorization', 'Cookie', 'X-API-Key'])(
    'a new %s is not sent to another origin by a redirect',
    async (name) => {
      const other = await startServer([200])
      const { getHeaderValues } = await runCall(
        client,
        [401, createRedirectResponse(307, other.url)],
        createOptions(() => ({ [name]: 'new' })),
      )
      expect(getHeaderValues(name)).toEqual([null, 'new'])
      expect(other.getHeaderValues(name)).not.toContain('new')
    },
  )

  test('a write whose 401 came from behind a redirect is not replayed', async () => {
    const { requests, info } = await runCall(
      client,
      [createRedirectResponse(303, '/receipt'), 401],
      createOptions(createRefresh()),
      {
        method: 'POST',
      },
    )
    expect([requests.length, info.reason]).toEqual([2, 'unsafe-to-repeat'])
  })

  test('20 calls share one refresh, also the one whose 401 arrives late', async () => {
    const late = Promise.withResolvers()
    const onRetry = vi.fn()
    const { refresh, finish } = createPendingRefresh()
    const { start } = await createFixture(
      client,
      [() => late.promise, requireNewToken],
      createOptions(refresh, { onRetry }),
    )
    let settled = 0
    const calls = Array.from({ length: 20 }, () =>
      start(withToken('old')).finally(() => ++settled === 19 && late.resolve(401)),
    )
    await waitForCallCount(onRetry, 19)
    finish()
    expect((await Promise.all(calls)).map(({ status }) => status)).toEqual(Array(20).fill(200))
    expect(refresh).toHaveBeenCalledOnce()
  })

  test('a call sent after a refresh has ended gets a refresh of its own', async () => {
    const refresh = createRefresh()
    const { run } = await createFixture(client, [requireNewToken], createOptions(refresh))
    await run(withToken('old'))
    await run(withToken('old'))
    expect(refresh).toHaveBeenCalledTimes(2)
  })

  describe('sharing', () => {
    async function countRefreshes(inits, key) {
      const onRetry = vi.fn()
      const { refresh, finish } = createPendingRefresh()
      const { start } = await createFixture(client, [requireNewToken], createOptions(refresh, { onRetry }, { key }))
      const calls = inits.map((init) => start(init))
      await waitForCallCount(onRetry, inits.length)
      finish()
      await Promise.all(calls)
      return refresh.mock.calls.length
    }
    const createInitPair = (name, first, second, shared) =>
      [first, second].map((value) => ({ headers: { ...shared, [name]: value } }))

    test.for([
      ['Authorization', 1],
      ['Cookie', 2],
      ['X-API-Key', 2],
    ])('a new Authorization for two calls with one %s takes %i refreshes', async ([name, count]) => {
      expect(await countRefreshes(createInitPair(name, 'a', 'a'))).toBe(count)
      expect(await countRefreshes(createInitPair(name, 'a', 'b'))).toBe(2)
    })

    test("users of one application's key do not share", async () => {
      expect(await countRefreshes(createInitPair('X-User-Token', 'a', 'b', { 'X-API-Key': 'app' }))).toBe(2)
    })

    test('writes share, although their keys differ', async () => {
      const writes = createInitPair('Idempotency-Key', 'a', 'b', { Authorization: 'old' })
      expect(await countRefreshes(writes.map((init) => ({ ...init, method: 'POST' })))).toBe(1)
    })

    test('without a credential, calls share only through `key` or in a browser', async () => {
      expect(await countRefreshes([{}, {}])).toBe(2)
      expect(await countRefreshes([{}, {}], 'me')).toBe(1)
      expect(await countRefreshes(createInitPair('Who', 'a', 'b'), ({ headers }) => headers.get('Who'))).toBe(2)
      vi.stubGlobal('location', new URL('https://app.test/'))
      vi.stubGlobal('document', {})
      expect(await countRefreshes([{}, {}])).toBe(1)
    })

    test("an override's own refresh is not given another's result", async () => {
      const onRetry = vi.fn()
      const { refresh, finish } = createPendingRefresh()
      const { start, getHeaderValues } = await createFixture(
        client,
        [requireNewToken],
        createOptions(refresh, { onRetry }),
      )
      const forbear = { reauthenticate: { key: 'other', refresh: () => ({ Authorization: 'new other' }) } }
      const calls = [start(withToken('old')), start(withToken('old', { forbear }))]
      await waitForCallCount(onRetry, 2)
      finish()
      await Promise.all(calls)
      expect(getHeaderValues('Authorization').sort()).toEqual(['new', 'new other', 'old', 'old'])
    })
  })

  test('a failed refresh ends the call with its error, and runs again after its backoff', async () => {
    const refreshError = new Error('signed out')
    const { run, clock } = await createFixture(
      client,
      [requireNewToken],
      createOptions(createRefresh().mockRejectedValueOnce(refreshError)),
    )
    const { error, info } = await run(withToken('old'))
    expect([error, info.reason]).toEqual([refreshError, 'hook-failed'])
    await clock.advance(1000)
    expect((await run(withToken('old'))).ok).toBe(true)
  })

  test('a refresh that returns invalid headers fails without quoting them', async () => {
    const { error } = await runCall(
      client,
      [401],
      createOptions(() => ({ Authorization: 'secret\ntoken' })),
    )
    expect(error.message).toContain('reauthenticate.refresh')
    expect(error.message).not.toContain('secret')
  })

  test('an abort of the call that began a refresh does not cancel it for the others', async () => {
    const controller = new AbortController()
    const onRetry = vi.fn()
    const { refresh, finish } = createPendingRefresh()
    const { start } = await createFixture(client, [requireNewToken], createOptions(refresh, { onRetry }))
    const first = start(withToken('old', { signal: controller.signal }))
    await waitForCallCount(refresh, 1)
    const second = start(withToken('old'))
    await waitForCallCount(onRetry, 2)
    controller.abort()
    expect(client.isAbort((await first).error, controller.signal.reason)).toBe(true)
    finish()
    expect((await second).ok).toBe(true)
    expect(refresh.mock.calls.map(([{ signal }]) => signal.aborted)).toEqual([false])
  })

  test('a refresh stays under the deadline', async () => {
    const refresh = vi.fn(neverSettle)
    const { start, clock } = await createFixture(client, [401], createOptions(refresh, { maxDuration: 1200 }))
    const pending = start()
    await waitForCallCount(refresh, 1)
    await clock.advance(1200)
    const { error, info } = await pending
    expect([client.isTimeout(error), info.reason, info.operationElapsed]).toEqual([true, 'deadline', 0])
  })

  test('a refresh that waits for itself times out after 30 s', async () => {
    const onRetry = vi.fn()
    const refresh = vi.fn(async () => Promise.reject((await start(await withToken('old'))).error))
    const { start, clock } = await createFixture(client, [401], createOptions(refresh, { onRetry }))
    const pending = start(withToken('old'))
    await waitForCallCount(onRetry, 2)
    await clock.advance(30_000)
    const { error, info } = await skipWaits(clock, pending)
    expect([error.name, info.reason, clock.pendingTimers()]).toEqual(['TimeoutError', 'hook-failed', 0])
    expect(refresh.mock.calls.map(([{ signal }]) => signal.aborted)).toEqual([true])
  })
})
