import { observeEvents, refreshCredentials } from 'forbear'
import { retryFetch } from 'forbear/lite/fetch'
import { expect, test } from 'vitest'
import { startServer } from '../support/loopback.js'
import { createRefresh, requireNewToken, withToken } from './support.js'

test('a lite entry shares one refresh, and reports it to each call', async () => {
  const { url, clock } = await startServer([requireNewToken])
  const refresh = createRefresh()
  const events = []
  const listener = observeEvents((event) => event.type === 'refresh' && events.push(event))
  const fetch = retryFetch({ clock, use: [refreshCredentials({ origin: url, refresh }), listener] })
  const responses = await Promise.all([1, 2].map(() => fetch(url, withToken('old'))))
  expect([responses.map(({ status }) => status), refresh.mock.calls.length]).toEqual([[200, 200], 1])
  expect(events[0]).toEqual({ type: 'refresh', duration: 0, isSuccess: true })
})

test("a request's own `refreshCredentials()` takes precedence over its client's", async () => {
  const { url, getHeaderValues } = await startServer([requireNewToken])
  const createUse = (token) => [refreshCredentials({ origin: url, refresh: () => ({ Authorization: token }) })]
  await retryFetch({ use: createUse('new client') })(url, { forbear: { use: createUse('new request') } })
  expect(getHeaderValues('Authorization')).toEqual([null, 'new request'])
})

test.for([
  [undefined, 'reauthenticate'],
  [{ refresh() {} }, 'reauthenticate.origin'],
  [{ origin: 'https://api.test' }, 'reauthenticate.refresh'],
  [{ origin: 'https://api.test', refresh() {}, getCredential() {} }, 'getCredential'],
])('invalid options %j throw an error that names %s', ([options, name]) => {
  expect(() => refreshCredentials(options)).toThrow(name)
})
