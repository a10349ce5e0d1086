import type { RefreshFailure } from './refresh-failure.ts'
import type { WaitForRefresh } from './refresh-task.ts'

/** A new token may be rejected for this long while it replicates. GitHub's client allows the same time. */
export const GRACE_PERIOD_MS = 5000
/** Bounds the memory that a call retains if it never ends, as on workerd when its request is cancelled. */
const MAX_RETENTION_MS = 3_600_000

/** The result of a refresh. */
export interface Credentials {
  readonly headers: Headers
  /** The account key of a request that carries `headers`. */
  readonly key: string
  /** The store's `version` after this refresh. */
  readonly version: number
  readonly issuedAt: number
  /** The start of the latest attempt in which the server accepted them. */
  acceptedAt?: number | undefined
}

/** The refresh state of one user at one origin. */
export interface Account {
  credentials?: Credentials | undefined
  failure?: RefreshFailure | undefined
  /** Calls that start after this time do not need the account. */
  expiresAt: number
}

/** A refresh in progress. */
export interface PendingRefresh {
  readonly wait: WaitForRefresh
  /** With the mirror's key, if any. */
  readonly origin: string
  readonly index: number
}

/** The refresh state that the calls of one client share. */
export class CredentialStore {
  /** By origin and identity. After a refresh, the old and the new identity lead to the same account. */
  readonly accounts: Map<string, Account> = new Map()
  /** By identity or, for a request without one, by URL. */
  readonly pendingRefreshes: Map<string, PendingRefresh> = new Map()
  /** The signals passed to `refresh`. A call that has one is a token request. */
  readonly refreshSignals: WeakSet<object> = new WeakSet()
  /** Whether `refresh` is on the stack, in which case a new call is also a token request. */
  isInsideRefresh = false
  startedRefreshCount = 0
  /** The number of successful refreshes. */
  version = 0
  /** The running calls, oldest first. */
  readonly #calls = new Set<{ readonly startedAt: number }>()
  #nextEvictionAt = 0

  /** Retains every account that changes from `now` on, until the returned function is called. */
  retainAccounts(now: number): () => void {
    const call = { startedAt: now }
    this.#calls.add(call)
    if (now >= this.#nextEvictionAt) {
      this.#nextEvictionAt = now + GRACE_PERIOD_MS
      let oldest = call
      for (oldest of this.#calls) {
        if (oldest.startedAt > now - MAX_RETENTION_MS) break
        this.#calls.delete(oldest)
      }
      for (const [key, account] of this.accounts) if (account.expiresAt < oldest.startedAt) this.accounts.delete(key)
    }
    return () => this.#calls.delete(call)
  }
}
