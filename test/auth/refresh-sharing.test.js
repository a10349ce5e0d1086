import { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { createFixture, runCall } from '../support/loopback.js'
import { createTokenIssuer, GRACE_PERIOD_MS, waitForCallCount, withToken } from './support.js'

describe.each(CLIENTS)('$name', (client) => {
  /** Two users get a 401 at once. Returns the value of `header` that each then sends, and the number of refreshes. */
  async function refreshConcurrently(headers, header = 'Authorization') {
    const both = Promise.withResolvers()
    const onRetry = vi.fn()
    const refresh = vi.fn(async ({ url }) => {
      await both.promise
      return { [header]: `new-${url.split('?')[1]}` }
    })
    const authorize = (request) => (request.headers.get(header)?.startsWith('new') ? 200 : 401)
    const { url, requests, call } = await createFixture(client, [authorize], ({ url }) => ({
      onRetry,
      reauthenticate: { origin: url, refresh },
    }))
    const calls = ['alice', 'bob'].map((user) => call(`${url}?${user}`, { headers }))
    await waitForCallCount(onRetry, 2)
    both.resolve()
    await Promise.all(calls)
    const getLastValue = (user) => requests.findLast((request) => request.url.endsWith(user)).headers.get(header)
    return [getLastValue('alice'), getLastValue('bob'), refresh.mock.calls.length]
  }

  test.for([
    { Authorization: 'Bearer undefined' },
    { Authorization: 'bearer null' },
    { Authorization: 'Bearer ' },
    { Authorization: 'Bearer [object Object]' },
    { Authorization: 'Token undefined' },
    { Authorization: `Basic ${btoa('undefined:undefined')}` },
    { Authorization: `Basic ${btoa(':undefined')}` },
    { Authorization: 'Token token="undefined"' },
    { Authorization: 'Token token=' },
    { Authorization: 'Zoho-oauthtoken undefined' },
    { Authorization: 'undefined undefined' },
    { Authorization: 'undefined' },
    { Authorization: '' },
    { Authorization: 'OAuth ' },
    { Authorization: 'DPoP ' },
    { Authorization: 'SSWS ' },
    { Authorization: 'apikey ' },
    { Authorization: 'Bearer ""' },
    { Authorization: 'Bearer: ' },
    { 'X-API-Key': 'the-app' },
    { 'X-API-Key': 'the-app', Authorization: 'Bearer undefined' },
    { Cookie: 'theme=dark' },
  ])('two users who both sent %j each get their own token', async (headers) => {
    expect(await refreshConcurrently(headers)).toEqual(['new-alice', 'new-bob', 2])
  })

  test.for([
    [{ Cookie: 'session=undefined' }, 'Cookie'],
    [{ Cookie: 'session=' }, 'Cookie'],
    [{ Cookie: 'Bearer%20undefined' }, 'Cookie'],
    [{ 'X-Auth-Token': 'null' }, 'X-Auth-Token'],
    [{ Authorization: 'Basic dGhlOmFwcA==' }, 'X-Session-Token'],
    [{ Authorization: 'Bearer the-app' }, 'X-Identity'],
    [{ Cookie: 'theme=dark' }, 'X-Ticket'],
  ])('a common %j does not justify sharing a new %s', async ([headers, header]) => {
    expect(await refreshConcurrently(headers, header)).toEqual(['new-alice', 'new-bob', 2])
  })

  test.for([
    [{ Authorization: 'Bearer real' }, 'Authorization'],
    [{ Authorization: 'Bearer real', 'X-API-Key': 'the-app' }, 'Authorization'],
    [{ 'X-API-Key': 'real' }, 'X-API-Key'],
    [{ Authorization: `Basic ${btoa('sk_real:')}` }, 'Authorization'],
  ])('two calls that sent %j share the refresh that replaces %s', async ([headers, header]) => {
    const [alice, bob, refreshes] = await refreshConcurrently(headers, header)
    expect([alice, refreshes]).toEqual([bob, 1])
  })

  /** Two calls get a 401 at once, for a refresh that returns `result`. Returns the number of refreshes. */
  async function countRefreshes(getHeaders, result) {
    const both = Promise.withResolvers()
    const onRetry = vi.fn()
    const refresh = vi.fn(() => both.promise)
    const { start } = await createFixture(client, [401, 401, 200], ({ url }) => ({
      onRetry,
      reauthenticate: { origin: url, refresh },
    }))
    const calls = [1, 2].map((n) => start({ headers: getHeaders(n) }))
    await waitForCallCount(onRetry, 2)
    both.resolve(result)
    await Promise.all(calls)
    return refresh.mock.calls.length
  }

  test.for([
    ['a result that adds a header', () => ({ Authorization: 'old' }), { Authorization: 'new', 'X-Region': 'eu' }, 1],
    ['two partition keys', (n) => ({ Authorization: 'old', 'X-Partition-Key': `${n}` }), { Authorization: 'new' }, 1],
    ['a common cookie and no token', () => ({ Authorization: 'Bearer undefined', Cookie: 'lang=en' }), undefined, 2],
  ])('the number of refreshes for two calls with %s', async ([, getHeaders, result, count]) => {
    expect(await countRefreshes(getHeaders, result)).toBe(count)
  })

  describe('a token request through the same client, which gets a 401 itself', () => {
    const refreshing =
      (send) =>
      ({ url }) => ({
        reauthenticate: {
          origin: url,
          async refresh({ signal }) {
            const { error = new Error('Signed out') } = await send(`${url}/token`, signal)
            throw error
          },
        },
      })

    test('starts no refresh if it has the signal', async () => {
      const send = async (url, signal) => fixture.call(await url, { signal })
      const fixture = await createFixture(client, [401], refreshing(send))
      const { ok } = await fixture.start(withToken('old'))
      expect([ok, fixture.requests.length]).toEqual([false, 2])
    })

    test.for([{}, { 'X-API-Key': 'the-app' }])('does not recurse, with %j', async (headers) => {
      const fixture = await createFixture(
        client,
        [401],
        refreshing(async (url) => fixture.call(await url, { headers })),
      )
      const pending = fixture.start({ headers })
      for (let second = 0; second < 100; second += 5) {
        await sleep(10)
        await fixture.clock.advance(5000)
      }
      expect([(await pending).ok, fixture.clock.pendingTimers()]).toEqual([false, 0])
      expect(fixture.requests.length).toBeLessThanOrEqual(3)
    })
  })

  test('a 401 to a stream that cannot be sent again still starts a refresh, for the next call', async () => {
    const refresh = vi.fn()
    const init = withToken('old', {
      method: 'PUT',
      body: client.name === 'axios (http)' ? Readable.from(['content']) : new Blob(['content']).stream(),
      duplex: 'half',
    })
    const { info } = await runCall(client, [401], ({ url }) => ({ reauthenticate: { origin: url, refresh } }), {
      ...init,
      redirect: 'error',
    })
    expect([info.reason, refresh.mock.calls.length]).toEqual(['body-not-replayable', 1])
  })

  test("after a backoff, a call sends its own user's newest token", async () => {
    const tokens = createTokenIssuer('alice', 'bob')
    const onRetry = vi.fn()
    const respond = ({ url, headers }) => {
      if (url.endsWith('slow') && !headers.has('X-Retry-Count')) return 500
      return tokens.accepts(headers.get('Authorization')) ? 200 : 401
    }
    const { url, call, clock, getHeaderValues } = await createFixture(client, [respond], ({ url }) => ({
      onRetry,
      backoff: () => 3 * GRACE_PERIOD_MS,
      reauthenticate: { origin: url, refresh: () => tokens.issue('alice') },
    }))
    const waiting = ['alice-0', 'bob-0'].map((token) => call(`${url}?slow`, withToken(token)))
    await waitForCallCount(onRetry, 2)
    for (const token of ['alice-0', 'alice-1']) {
      tokens.expire('alice')
      await call(url, withToken(token))
      await clock.advance(1.5 * GRACE_PERIOD_MS)
    }
    expect((await Promise.all(waiting)).map(({ status }) => status)).toEqual([200, 200])
    expect([getHeaderValues('Authorization').slice(6).sort(), tokens.issue.mock.calls.length]).toEqual([
      ['alice-2', 'bob-0'],
      2,
    ])
  })

  describe('in one call', () => {
    function runWithRotatingTokens(script, options, init) {
      const tokens = createTokenIssuer('alice')
      const refresh = () => tokens.issue('alice')
      return runCall(
        client,
        script,
        ({ url }) => ({ backoff: () => GRACE_PERIOD_MS, ...options, reauthenticate: { origin: url, refresh } }),
        withToken('old', init),
      )
    }

    test.for([
      ['GET', 503],
      ['POST', 429],
    ])('a token that expires twice during a %s is refreshed twice', async ([method, busyStatus]) => {
      const { status, getHeaderValues } = await runWithRotatingTokens([401, busyStatus, 401, 200], {}, { method })
      expect([status, getHeaderValues('Authorization')]).toEqual([200, ['old', 'alice-1', 'alice-1', 'alice-2']])
    })

    test('a token that is never accepted is final, after a second refresh too', async () => {
      const { status, getHeaderValues } = await runWithRotatingTokens([401, 503, 401])
      expect([status, getHeaderValues('Authorization')]).toEqual([
        401,
        ['old', 'alice-1', 'alice-1', ...Array(6).fill('alice-2')],
      ])
    })

    test('a token that keeps expiring does not outlast `retries`', async () => {
      const { info, requests } = await runWithRotatingTokens(Array(20).fill([401, 503]).flat(), { retries: 2 })
      expect([info.reason, requests.length]).toEqual(['retries-exhausted', 6])
    })

    describe.for([
      ['`statusCodes`', { statusCodes: [401] }],
      ['`shouldRetry`', { shouldRetry: ({ status }) => status === 401 }],
    ])('a 401 that %s accepts', ([, options]) => {
      test('is retried after the refresh', async () => {
        expect((await runWithRotatingTokens([401, 401, 200], options)).status).toBe(200)
      })

      test('still ends with `retries`', async () => {
        const { info, requests } = await runWithRotatingTokens([401], { ...options, retries: 2 })
        expect([info.reason, requests.length]).toEqual(['retries-exhausted', 1 + 6 + 2])
      })
    })
  })

  describe.for(['POST', 'DELETE', 'GET'])('a %s is never sent as another user', (method) => {
    test.for(['an earlier wait', 'the attempt', 'the refresh'])('who signs in during %s', async (when) => {
      let user = 'alice'
      const signInAt = (moment, value) => () => {
        if (moment === when) user = 'bob'
        return value
      }
      const refresh = () => {
        signInAt('the refresh')()
        return { Authorization: user }
      }
      const script = [429, signInAt('the attempt', 401), 200]
      const options = ({ url }) => ({
        onRetry: ({ status }) => status === 429 && signInAt('an earlier wait')(),
        reauthenticate: { origin: url, refresh, key: () => user },
      })
      const { ok, getHeaderValues } = await runCall(client, script, options, withToken('alice', { method }))
      expect(getHeaderValues('Authorization')).not.toContain('bob')
      expect(ok).toBe(false)
    })
  })
})
