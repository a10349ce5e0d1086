import { hasCredential, identifiesOneUser } from '#runtime'
import { applyHeaders, copyHeaders, type HeaderChanges } from '../http/headers.ts'
import { isBrowser } from '../http/origin.ts'
import type { CallContext } from '../pipeline/call-context.ts'
import type { AttemptView } from '../policy/views.ts'
import type { InterruptibleWaiter } from '../time/interruptible-waiter.ts'
import { type Account, type CredentialStore, type Credentials, GRACE_PERIOD_MS } from './credential-store.ts'
import { getIdentityHeaders } from './identity.ts'
import { createRefreshFailure, MAX_BACKOFF_MS, type RefreshFailure } from './refresh-failure.ts'
import { monitorRefresh } from './refresh-task.ts'
import type { RefreshResult } from './run-refresh.ts'

/** The first delay before a new token is sent again. Later delays equal the token's age, so they double. */
const MIN_REPLAY_DELAY_MS = 500
/** Ends a call whose tokens all expire before it can use them. */
const MAX_REJECTED_TOKENS = 4

/** How to repeat a request whose credentials were rejected. */
export interface AuthAction {
  readonly delay?: number
  /** Waits for this user's refresh, and starts one if none is pending. `attempt` is the one that was rejected. */
  readonly refresh?: (attempt: AttemptView, waiter: InterruptibleWaiter) => Promise<void>
  /** The last refresh failed, and `refresh` throws its error without a token request. */
  readonly failure?: RefreshFailure | undefined
}

/** One call's credentials at one origin. */
export interface CredentialSession {
  /** What `beforeAttempt` last changed. These are the caller's own headers too. */
  headerChanges?: HeaderChanges
  /** The headers to set on an attempt, including those of a refresh that this user completed while the call waited. */
  getRefreshedHeaders(attemptNumber: number): Headers | undefined
  /** Records that the server accepted the credentials of an attempt that started at `sentAt`. */
  accept(sentAt: number): void
  /** Records that it rejected them. Returns nothing if the rejection is final. */
  reject(sentAt: number): AuthAction | undefined
}

/**
 * @param userKey What `reauthenticate.key` returned when the call started.
 * @param initialVersion The store's `version` at that time.
 * @param initialRefreshCount The store's `startedRefreshCount` at that time.
 * @param getNewCredentials Calls the user's hooks to replace the credentials in `sent`.
 */
export function createCredentialSession(
  store: CredentialStore,
  endpoint: string,
  userKey: string | undefined,
  initialVersion: number,
  initialRefreshCount: number,
  { transport, scheduler, policy }: CallContext,
  getNewCredentials: (sent: Headers, attempt: AttemptView) => Promise<RefreshResult>,
): CredentialSession {
  const { accounts, pendingRefreshes } = store
  /** The refreshed credentials, which replace the request's own. */
  let current: Credentials | undefined
  let ownAccount: Account | undefined
  let ownAccountKey: string | undefined
  let rejectedTokenCount = 0
  /** When the current token was first rejected during its grace period. */
  let firstRejectedAt: number | undefined

  /** The request's headers as its caller determines them: its own, its own refreshes, and its `beforeAttempt`. */
  const getCallerHeaders = (): Headers =>
    applyHeaders(applyHeaders(copyHeaders(transport.headers), current?.headers), session.headerChanges)

  const getAccountKey = (headers = getCallerHeaders()): string =>
    JSON.stringify([endpoint, userKey, getIdentityHeaders(headers, policy.idempotency.header)])

  /** Refreshed headers never select an account: the session stays with the one that supplied them. */
  const findAccount = (key: string): Account | undefined => (key === ownAccountKey ? ownAccount : accounts.get(key))

  const getActiveFailure = ({ failure }: Account): RefreshFailure | undefined =>
    failure && scheduler.now() < failure.retryAt ? failure : undefined

  /** The latest refresh's credentials, if the request carries them. */
  const findSentCredentials = (): Credentials | undefined => {
    const sent = getCallerHeaders()
    const key = getAccountKey(sent)
    const credentials = findAccount(key)?.credentials
    const entries = [...(credentials?.headers ?? [])]
    const isSent = !entries.length || entries.some(([name, value]) => sent.get(name) === value)
    return isSent && credentials?.key === key ? credentials : undefined
  }

  /** Switches to the account's credentials if they are newer than the call's. Returns whether they were. */
  const adoptCredentials = (account: Account | undefined): boolean => {
    const credentials = account?.credentials
    if (!credentials || credentials.version <= (current?.version ?? initialVersion)) return false
    current = credentials
    ownAccountKey = credentials.key
    ownAccount = account
    firstRejectedAt = undefined
    return true
  }

  const openAccount = (now: number): Account => {
    const key = getAccountKey()
    let account = findAccount(key)
    if (!account) {
      // A hook supplied the token that the last refresh stored, so its grace period applies.
      const credentials = current && { headers: new Headers(), key, version: 0, issuedAt: current.issuedAt }
      account = { credentials, expiresAt: now + GRACE_PERIOD_MS }
      accounts.set(key, account)
    }
    account.expiresAt = Math.max(account.expiresAt, now)
    ownAccountKey = key
    ownAccount = account
    return account
  }

  /** Runs a refresh, and publishes its result in `account` if all calls that sent `sent` belong to one user. */
  const refreshAccount = async (account: Account, sent: Headers, attempt: AttemptView): Promise<void> => {
    const isOneUser = (refreshed?: Headers): boolean => !!userKey || isBrowser() || identifiesOneUser(sent, refreshed)
    const rejectedKey = getAccountKey(sent)
    // `refresh` may make a call, which must find this refresh pending.
    await undefined
    const [refreshed, isNew, acceptedAt] = await getNewCredentials(sent, attempt).catch((error) => {
      const isShared = isOneUser()
      const failure = createRefreshFailure(error, account.failure, scheduler)
      // One user's error must not reach another, nor stop their refresh unless the endpoint itself is failing.
      if (isShared || failure.isTransient) {
        if (!isShared)
          failure.error = new Error('forbear: `reauthenticate.refresh` is backing off: its server is unavailable')
        account.failure = failure
        account.expiresAt = failure.retryAt + MAX_BACKOFF_MS
        accounts.set(rejectedKey, account)
      }
      throw error
    })

    const now = scheduler.now()
    const expiresAt = now + GRACE_PERIOD_MS
    const isShared = isOneUser(refreshed)
    const key = getAccountKey(applyHeaders(copyHeaders(sent), refreshed))
    const credentials: Credentials = {
      headers: applyHeaders(copyHeaders((isShared ? account.credentials : current)?.headers), refreshed),
      key,
      version: ++store.version,
      issuedAt: isNew ? now : -Infinity,
      acceptedAt,
    }
    const owner = Object.assign(isShared ? account : {}, { credentials, expiresAt, failure: undefined })
    if (key !== rejectedKey) {
      // Credentials that were issued to two accounts identify neither of them.
      const isAmbiguous = (accounts.get(key) ?? owner) !== owner
      accounts.set(key, isAmbiguous ? { credentials: { ...credentials, version: 0 }, expiresAt } : owner)
    }
    adoptCredentials(owner)
  }

  const refresh: AuthAction['refresh'] = async (attempt, waiter) => {
    const account = ownAccount as Account
    const headers = getCallerHeaders()
    const identity = getIdentityHeaders(headers, policy.idempotency.header)
    const isIdentified = userKey || isBrowser() || identity.some(hasCredential)
    const pendingKey = isIdentified ? JSON.stringify([userKey, identity]) : attempt.url
    let mayShare = true
    while (!adoptCredentials(account)) {
      const failure = getActiveFailure(account)
      if (failure) throw failure.error
      let pending = pendingRefreshes.get(pendingKey)
      let result: Promise<void> | undefined
      const removePending = (): unknown =>
        pendingRefreshes.get(pendingKey) === pending && pendingRefreshes.delete(pendingKey)
      // A call may be the token request of any refresh that started before it. A refresh for each would recurse.
      if (!(pending && mayShare && (isIdentified || pending.index < initialRefreshCount))) {
        result = refreshAccount(account, headers, attempt)
        pending = { wait: monitorRefresh(result, scheduler), origin: endpoint, index: store.startedRefreshCount++ }
        pendingRefreshes.set(pendingKey, pending)
        result.then(removePending, removePending)
      }
      const isSettled = await pending.wait(waiter)
      if (result) return result
      removePending()
      // Another origin's refresh is awaited only because it may use the same rotating refresh token.
      // If this origin's refresh did not help, it may have been another user's, and each call runs its own.
      if (isSettled && pending.origin === endpoint) mayShare = false
    }
  }

  const session: CredentialSession = {
    getRefreshedHeaders(attemptNumber) {
      // The user is unknown until `beforeAttempt` has run once.
      if (store.version !== initialVersion && (session.headerChanges || !policy.options.beforeAttempt)) {
        const account = findAccount(getAccountKey())
        // A token that was only stored is not in a request that is already built. A repeat runs the client's hooks again.
        if (attemptNumber > 1 || account?.credentials?.headers.keys().next().value) adoptCredentials(account)
      }
      return current?.headers
    },

    accept(sentAt) {
      rejectedTokenCount = 0
      firstRejectedAt = undefined
      const sent = accounts.size && findSentCredentials()
      if (sent) sent.acceptedAt = Math.max(sentAt, sent.acceptedAt ?? sentAt)
    },

    reject(sentAt) {
      const now = scheduler.now()
      const account = openAccount(now)
      const isSuperseded = adoptCredentials(account)
      const sent = !isSuperseded && findSentCredentials()
      if (sent) {
        const graceEndsAt = sent.issuedAt + GRACE_PERIOD_MS
        if (sentAt < graceEndsAt) {
          firstRejectedAt ??= now
          return { delay: Math.max(0, Math.min(Math.max(MIN_REPLAY_DELAY_MS, now - sent.issuedAt), graceEndsAt - now)) }
        }
        // A token that never worked, or that works for other requests, has not expired. A new one would not help.
        if ((sent.acceptedAt ?? Infinity) > (firstRejectedAt ?? Infinity)) return undefined
      }
      if (++rejectedTokenCount > MAX_REJECTED_TOKENS) return undefined
      return isSuperseded ? {} : { refresh, failure: getActiveFailure(account) }
    },
  }
  return session
}
