import { expect, vi } from 'vitest'

export const GRACE_PERIOD_MS = 5000

export const withToken = (token, init) => ({ ...init, headers: { Authorization: token } })
export const createRefresh = () => vi.fn(async () => ({ Authorization: 'new' }))
export const requireNewToken = ({ headers }) => (headers.get('Authorization')?.startsWith('new') ? 200 : 401)

/** Options for a fixture whose server is the `reauthenticate.origin`. */
export const createOptions =
  (refresh, options, reauthenticate) =>
  ({ url }) => ({ ...options, reauthenticate: { origin: url, refresh, ...reauthenticate } })

export const waitForCallCount = (spy, count) =>
  vi.waitFor(() => expect(spy).toHaveBeenCalledTimes(count), { timeout: 10_000, interval: 2 })

/** Issues `alice-1`, `alice-2` and so on. Only a user's newest token is valid, until it expires. */
export function createTokenIssuer(...users) {
  const issued = new Map(users.map((user) => [user, 0]))
  const valid = new Map(users.map((user) => [user, `${user}-0`]))
  const getUser = (token) => token.split('-')[0]
  return {
    accepts: (token) => valid.get(getUser(token)) === token,
    expire: (user) => valid.delete(user),
    issue: vi.fn((user) => {
      issued.set(user, issued.get(user) + 1)
      valid.set(user, `${user}-${issued.get(user)}`)
      return { Authorization: valid.get(user) }
    }),
  }
}
