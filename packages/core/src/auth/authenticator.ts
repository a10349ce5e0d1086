import { resolveUrl } from '../http/origin.ts'
import type { HttpRequest } from '../pipeline/attempt.ts'
import type { CallContext } from '../pipeline/call-context.ts'
import { createRequestView } from '../pipeline/views.ts'
import type { ReauthenticateOptions } from '../policy/options.ts'
import type { AttemptView } from '../policy/views.ts'
import { type CredentialSession, createCredentialSession } from './credential-session.ts'
import type { CredentialStore } from './credential-store.ts'
import { runRefresh } from './run-refresh.ts'

/** The reauthentication state of one call: its user, and a session for each endpoint that it contacts. */
export interface Authenticator {
  /** The session for `url`, if `reauthenticate.origin` lists its origin. `endpointKey` distinguishes mirrors. */
  getSession(url: string, endpointKey?: string): CredentialSession | undefined
  /** Whether `key` no longer names the call's user. If the call started with none, only a refresh is affected. */
  hasUserChanged(needsRefresh?: boolean): boolean
}

/** @param origins The origins in `options.origin`. */
export function createAuthenticator(
  options: ReauthenticateOptions,
  origins: readonly (string | undefined)[],
  store: CredentialStore,
  request: HttpRequest,
  context: CallContext,
): Authenticator {
  const { key } = options
  const { version, startedRefreshCount } = store
  const sessions = new Map<string, CredentialSession>()
  // axios adds headers such as `User-Agent` while it sends. Reading them now fixes them in the transport.
  void context.transport.headers
  const view = typeof key === 'function' && createRequestView(request, context)
  const readUserKey = (): string | undefined => {
    const value = typeof key === 'function' ? key(view as AttemptView) : key
    if (value && typeof value === 'object') throw new TypeError('forbear: `reauthenticate.key()` must return a string')
    return value
  }
  let userKey: string | undefined
  try {
    userKey = readUserKey()
  } catch {
    // A `key` that throws must not fail a healthy call. It is called again before a refresh.
  }

  return {
    getSession(url, endpointKey = '') {
      const origin = resolveUrl(url)?.origin
      if (!origins.includes(origin)) return undefined
      const endpoint = `${origin} ${endpointKey}`
      const session =
        sessions.get(endpoint) ??
        createCredentialSession(store, endpoint, userKey, version, startedRefreshCount, context, (sent, attempt) =>
          runRefresh(options, origins, store, userKey, sent, attempt, context.scheduler),
        )
      sessions.set(endpoint, session)
      return session
    },
    hasUserChanged: (needsRefresh) => !!(needsRefresh || userKey) && readUserKey() !== userKey,
  }
}
