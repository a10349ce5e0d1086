import { mirrors } from 'forbear'
import { describe, expect, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { skipWaits } from '../support/fixture.js'
import { createFixture, startServer } from '../support/loopback.js'
import { GRACE_PERIOD_MS, waitForCallCount, withToken } from './support.js'

const USERS = ['alice', 'bob']
const getUser = ({ url }) => url.split('?')[1]
const getOrigin = ({ url }) => new URL(url).origin
const requireNew = (name) => (request) => (request.headers.get(name)?.endsWith('-new') ? 200 : 401)
const listValues = ({ requests }, name, user) =>
  requests.filter((request) => getUser(request) === user).map(({ headers }) => headers.get(name))

describe.each(CLIENTS)('$name', (client) => {
  /** Starts one call for each user, and lets no refresh finish until every call has been rejected. */
  async function runConcurrently(server, users, { reauthenticate, getInit, ...options }) {
    const allRejected = Promise.withResolvers()
    const onRejected = vi.fn()
    const refresh = vi.fn((attempt) => allRejected.promise.then(() => reauthenticate.refresh(attempt)))
    const call = client.create({
      ...options,
      backoff: { initial: 0 },
      onRetry: ({ status }) => status === 401 && onRejected(),
      reauthenticate: { ...reauthenticate, refresh },
    })
    const calls = users.map((user) => call(`${server.url}?${user}`, getInit?.(user)))
    await waitForCallCount(onRejected, users.length)
    allRejected.resolve()
    const statuses = (await Promise.all(calls)).map(({ status }) => status)
    return { statuses, refreshCount: refresh.mock.calls.length }
  }

  describe.for(['Authorization', 'X-API-Key'])('with the credential in %s', (name) => {
    const refresh = (attempt) => ({ [name]: `${getUser(attempt)}-new` })
    const setInHook = {
      beforeAttempt: (request) =>
        request.headers.get(name)?.endsWith('-new') || request.headers.set(name, `${getUser(request)}-old`),
    }
    const setInRequest = { getInit: (user) => ({ headers: { [name]: `${user}-old` } }) }

    test.for([
      ['the request', setInRequest],
      ['`beforeAttempt`', setInHook],
      ['nothing', {}],
    ])("a mirror's own credential does not make one user of two whom %s identifies", async ([, options]) => {
      const [primary, mirror] = await Promise.all([startServer([503]), startServer([requireNew(name)])])
      const use = [mirrors([getOrigin(primary), { origin: getOrigin(mirror), headers: { [name]: 'mirror-secret' } }])]
      const reauthenticate = { origin: [primary.url, mirror.url], refresh }
      const { statuses } = await runConcurrently(primary, USERS, { ...options, use, reauthenticate })
      expect(statuses).toEqual([200, 200])
      for (const user of USERS) expect(listValues(mirror, name, user)).toEqual(['mirror-secret', `${user}-new`])
    })

    test('`beforeAttempt` identifies the user, in place of a common header', async () => {
      const server = await startServer([requireNew(name)])
      const { refreshCount } = await runConcurrently(server, [...USERS, ...USERS], {
        ...setInHook,
        getInit: () => ({ headers: { [name]: 'application-secret' } }),
        reauthenticate: { origin: server.url, refresh },
      })
      expect(refreshCount).toBe(2)
      for (const user of USERS) {
        expect(listValues(server, name, user)).toEqual([`${user}-old`, `${user}-old`, `${user}-new`, `${user}-new`])
      }
    })
  })

  test.for([
    ['a listed mirror', true, undefined],
    ['an unlisted mirror', false, undefined],
    ['a listed mirror with its own headers', true, { Authorization: 'mirror-secret' }],
  ])("the primary's refreshed token does not reach %s", async ([, isListed, headers]) => {
    const mirror = await startServer([200])
    const { run, getHeaderValues } = await createFixture(client, [401, 503], (primary) => ({
      use: [mirrors([getOrigin(primary), headers ? { origin: getOrigin(mirror), headers } : getOrigin(mirror)])],
      reauthenticate: {
        origin: isListed ? [primary.url, mirror.url] : primary.url,
        refresh: () => ({ Authorization: 'new' }),
      },
    }))
    await run(withToken('old'))
    expect(getHeaderValues('Authorization')).toEqual(['old', 'new'])
    expect(mirror.getHeaderValues('Authorization')).toEqual([headers?.Authorization ?? 'old'])
  })

  test("a mirror's refreshed token does not reach the primary", async () => {
    const mirror = await startServer([401, 503])
    const { run, getHeaderValues } = await createFixture(client, [503, 200], (primary) => ({
      use: [mirrors([getOrigin(primary), getOrigin(mirror)])],
      reauthenticate: { origin: [primary.url, mirror.url], refresh: () => ({ Authorization: 'new' }) },
    }))
    await run(withToken('old'))
    expect(mirror.getHeaderValues('Authorization')).toEqual(['old', 'new'])
    expect(getHeaderValues('Authorization')).toEqual(['old', 'old'])
  })

  test("a refresh for one mirror entry does not replace another's key at the same origin", async () => {
    const { run, getHeaderValues } = await createFixture(client, [401, 503, 200], (server) => ({
      use: [mirrors(['a', 'b'].map((key) => ({ origin: getOrigin(server), headers: { Authorization: key } })))],
      reauthenticate: { origin: server.url, refresh: () => ({ Authorization: 'a-new' }) },
    }))
    await run()
    expect(getHeaderValues('Authorization')).toEqual(['a', 'a-new', 'b'])
  })

  test('two origins that reject one token each get their own refresh, one at a time', async () => {
    const servers = await Promise.all([1, 2].map(() => startServer([requireNew('Authorization')])))
    const allRejected = Promise.withResolvers()
    const onRetry = vi.fn()
    const refresh = vi.fn((attempt) => allRejected.promise.then(() => ({ Authorization: `${getOrigin(attempt)}-new` })))
    const call = client.create({ onRetry, reauthenticate: { origin: servers.map(({ url }) => url), refresh } })
    const calls = [...servers, ...servers].map(({ url }) => call(url, withToken('old')))
    await waitForCallCount(onRetry, 4)
    expect(refresh).toHaveBeenCalledTimes(1)
    allRejected.resolve()
    await Promise.all(calls)
    expect(refresh).toHaveBeenCalledTimes(2)
    for (const server of servers) {
      const token = `${getOrigin(server)}-new`
      expect(server.getHeaderValues('Authorization')).toEqual(['old', 'old', token, token])
    }
  })

  test('two users who were issued the same token do not share its refresh', async () => {
    const onRetry = vi.fn()
    let isExpired = false
    const respond = ({ headers }) => {
      const token = headers.get('Authorization')
      return token.endsWith('-new') ? 200 : token === 'common' && !isExpired ? 500 : 401
    }
    const refresh = (attempt) => ({ Authorization: isExpired ? `${getUser(attempt)}-new` : 'common' })
    const fixture = await createFixture(client, [respond], ({ url }) => ({
      onRetry,
      gate: false,
      backoff: () => GRACE_PERIOD_MS,
      reauthenticate: { origin: url, refresh },
    }))
    const calls = Promise.all(USERS.map((user) => fixture.call(`${fixture.url}?${user}`, withToken(`${user}-old`))))
    await waitForCallCount(onRetry, 4)
    isExpired = true
    await skipWaits(fixture.clock, calls)
    expect(USERS.map((user) => listValues(fixture, 'Authorization', user).at(-1))).toEqual(['alice-new', 'bob-new'])
  })
})
