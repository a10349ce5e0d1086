import type { BodyDeadline, BodySource } from '../body/body-deadline.ts'
import type { RequestedTime } from '../time/requested-time.ts'
import type { Attempt } from './attempt.ts'
import type { StopReason } from './stop-reason.ts'

/** What an attempt's result means. `classify` sets it, and an outer middleware returns a changed copy. */
export interface Classification {
  /**
   * What the result shows of the server: `throttled` by a rate limit, a `transient` fault, or a `permanent` failure,
   * which is any other, such as a 404 or a job that is still pending.
   */
  readonly kind: 'success' | 'throttled' | 'transient' | 'permanent'
  readonly isRetryable?: boolean | undefined
  /** `shouldRetry` or the client's hooks made a decision that no middleware may change. */
  readonly isFinal?: boolean | undefined
  /** `shouldRetry` said that the account has no credit or quota left, so only another mirror can serve the call. */
  readonly isExhausted?: boolean | undefined
  /** Reported in place of `not-retryable`. */
  readonly stopReason?: StopReason | undefined
  /** The time before which the server asked not to be called. */
  readonly requestedTime?: RequestedTime | undefined
  /** The server did not execute the request. */
  readonly isUnprocessed?: boolean | undefined
  /** A write may be repeated without an honored idempotency key. */
  readonly isRepeatAllowed?: boolean | undefined
  /** Replaces the backoff, in ms: 0 for a failover. */
  readonly backoffOverride?: number | undefined
  readonly isExemptFromRetryLimit?: boolean | undefined
  /** The rate limiter may reject the retry, so `onRetry` is called only once it is admitted. */
  readonly isRetryTentative?: boolean | undefined
  /** The rate limiter would reject the retry, so the call ends for this reason without waiting first. */
  readonly rejection?: StopReason | undefined
  /** Awaited before the wait: a token refresh. */
  readonly beforeRetry?: (() => Promise<unknown>) | undefined
}

/** What a handler returns. A middleware that sends nothing returns only a `stopReason`. */
export interface Outcome {
  /** The attempt whose result the caller gets. Default: the last one that was sent. */
  readonly attempt?: Attempt | undefined
  readonly classification?: Classification | undefined
  /** Ends the call, with no retry. */
  readonly stopReason?: StopReason | undefined
  /** Replaces the default rules for a body that is read after the call. */
  readonly createBodyDeadline?: ((source: BodySource) => BodyDeadline) | undefined
}
