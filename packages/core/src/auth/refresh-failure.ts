import { isConnectionFailure } from '../http/connection-failure.ts'
import { getErrorChain } from '../http/error-chain.ts'
import { readHeaders } from '../http/headers.ts'
import { readServerHint } from '../http/server-hint.ts'
import { findReport } from '../pipeline/report-registry.ts'
import { requestedTime } from '../time/requested-time.ts'
import type { Scheduler } from '../time/scheduler.ts'

/** The backoff doubles with each consecutive failure. The maximum bounds the delay after the endpoint recovers. */
const INITIAL_BACKOFF_MS = 1000
export const MAX_BACKOFF_MS = 30_000

/** A failed refresh. Until `retryAt`, calls fail with `error` and make no token request. */
export interface RefreshFailure {
  error: unknown
  readonly backoff: number
  readonly retryAt: number
  /** The token endpoint is unavailable or throttling, as opposed to rejecting this user. */
  readonly isTransient: boolean
}

interface ResponseLike {
  readonly status?: unknown
  readonly headers?: HeadersInit
  readonly response?: ResponseLike
}

/** Schedules the next refresh after the later of the backoff and the wait that the token endpoint requested. */
export function createRefreshFailure(
  error: unknown,
  previous: RefreshFailure | undefined,
  scheduler: Scheduler,
): RefreshFailure {
  const now = scheduler.now()
  const utc = scheduler.clock.utc()
  const epochMs = utc?.epochMs ?? Date.now()
  const response = findResponse(error)
  const hint = response && readServerHint(response.status as number, readHeaders(response.headers), epochMs)
  const reportedWaitMs = (findReport(error)?.info.retryAt ?? epochMs) - epochMs
  const requestedAt = (hint && requestedTime(hint, now, utc, now)?.instant) ?? now + reportedWaitMs
  // Concurrent refreshes that fail together count as one failure.
  const backoff = previous
    ? Math.min(previous.backoff * (now < previous.retryAt ? 1 : 2), MAX_BACKOFF_MS)
    : INITIAL_BACKOFF_MS
  return {
    error,
    backoff,
    retryAt: Math.max(now + backoff, requestedAt, previous?.retryAt ?? now),
    isTransient: requestedAt > now || (hint ? hint.status === 429 || hint.status >= 500 : isConnectionFailure(error)),
  }
}

/** Finds the response in the error of an HTTP client or an SDK. */
function findResponse(error: unknown): ResponseLike | undefined {
  return (getErrorChain(error) as ResponseLike[])
    .flatMap((entry) => [entry.response, entry])
    .find((candidate) => typeof candidate?.status === 'number')
}
