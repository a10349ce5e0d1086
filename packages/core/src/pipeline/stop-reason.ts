import type { RetryInfo, RetryReason } from '../policy/views.ts'
import type { LimitName } from '../time/budget.ts'

/** Why a call ends without success. */
export interface StopReason {
  readonly reason: RetryReason
  /** Replaces the reason's default explanation in the report's message. */
  readonly explanation?: string | undefined
  /** For `deferred` and `gate-closed`: the ms after which a new call may succeed. */
  readonly wait?: number | undefined
  /** The limit that `wait` exceeds. */
  readonly limit?: LimitName | undefined
  /** `wait` is the server's own, so `retryAt` is the server's time, without rounding. */
  readonly isServerWait?: boolean | undefined
  /** An inner layer's report, which is also this call's. */
  readonly info?: RetryInfo | undefined
}

const EXPLANATIONS: Partial<Record<RetryReason, string>> = {
  'not-retryable': 'not retryable (see `statusCodes` and `shouldRetry`)',
  'unsafe-to-repeat':
    'the write may have been executed (set `idempotent` if it is safe to repeat, or `idempotency: { header, honored: true }` if the server reads a key)',
  'body-not-replayable': 'the request body is a stream (replace it in `beforeAttempt`)',
  'retries-exhausted': '`retries` is used up',
  deadline: '`maxDuration` leaves no time',
  'operation-budget': '`maxOperationDuration` is used up',
  'clock-unknown': 'the server asked for a date, and the `clock` has no UTC',
  aborted: 'its `signal` or its `campaign` was aborted',
  superseded: 'its `campaign` was superseded',
  'hook-failed': 'a hook or `reauthenticate.refresh` threw',
}

/** The message of a report. */
export function describeStop({ reason, explanation, limit, wait = 0 }: StopReason, attemptCount: number): string {
  const suffix = `after ${attemptCount} attempt${attemptCount === 1 ? '' : 's'}`
  if (reason === 'succeeded') return `Succeeded ${suffix}.`
  const dayCount = Math.round(wait / 864e5)
  explanation ??=
    EXPLANATIONS[reason] ??
    (wait < Infinity
      ? `a wait of ${Math.round(wait) / 1000} s${dayCount > 1 ? ` (${dayCount} days)` : ''} is due, more than \`${limit}\` allows`
      : 'the server asked for a wait beyond any `maxWait`')
  return `Gave up ${suffix}: ${explanation}.`
}
