import { CONFIRMATION_COUNT, HEADER_RESOLUTION_MS, LONGEST_WINDOW_MS, SMOOTHING } from '../constants.ts'
import type { Outage } from '../scope.ts'

/** At 30% random errors, opening takes seven consecutive failures. */
const FAILURE_ODDS_GAIN = 10
const NOISY_ODDS = 0.3
/** One wasted probe costs about as much as this delay. */
const PROBE_COST_MS = 1000
/** A server that is down does not count probes against a limit. */
const OUTAGE_PROBE_COST_MS = 700
/** Deferral loses calls if it is wrong, so it needs more evidence than `CONFIRMATION_COUNT`. */
const DEFERRAL_COUNT = 8

export interface Failure {
  readonly sentAt: number
  /** The call's earlier attempts. */
  readonly attemptCount: number
  readonly isRateLimited: boolean
  /** The wait that the server asked for, or 0, and the time at which it ends. */
  readonly retryAfter: number
  readonly retryAt: number
}

/** Opens after consecutive failures, whether from an outage or an exhausted limit, and schedules the probes. */
export class CircuitBreaker {
  isOpen = false
  failureCount = 0
  /** The mean number of failures between two accepts, if a first probe ended them. It raises the threshold for opening. */
  private failureOdds = 0
  firstFailureAt = -Infinity
  lastFailureAt = -Infinity
  private isRateLimited = false
  private maxAttemptCount = 0
  private retryAfter = 0
  private retryAt = -Infinity
  /** Retry-After overstates a short wait, so it holds other calls only once a block has lasted a second. */
  private trustsRetryAfter = false
  /** The consecutive failures that asked for a wait. */
  private declaredCount = 0

  /** Whether failures are so frequent that one may follow any number of accepts by chance. */
  get isNoisy(): boolean {
    return this.failureOdds > NOISY_ODDS
  }

  /** The time before which the server has declared that it rejects requests. */
  get blockedUntil(): number {
    const isTrusted = this.trustsRetryAfter || this.retryAfter > LONGEST_WINDOW_MS
    return this.isOpen && isTrusted ? this.retryAt : -Infinity
  }

  get isBlockConfirmed(): boolean {
    return this.declaredCount >= DEFERRAL_COUNT
  }

  get #threshold(): number {
    return CONFIRMATION_COUNT + Math.floor(FAILURE_ODDS_GAIN * this.failureOdds)
  }

  /** The probe interval grows with the square root of the outage's age, which balances wasted probes against delay. */
  getOutage(rejectionLatency: number): Outage | undefined {
    if (!this.isOpen) return undefined
    const age = this.lastFailureAt - this.firstFailureAt
    const probeAt =
      this.lastFailureAt +
      Math.sqrt((age + rejectionLatency) * (this.isRateLimited ? PROBE_COST_MS : OUTAGE_PROBE_COST_MS))
    return {
      isRateLimited: this.isRateLimited,
      maxAttemptCount: this.maxAttemptCount,
      firstFailureAt: this.firstFailureAt,
      lastFailureAt: this.lastFailureAt,
      retryAfter: this.retryAfter,
      probeAt: age < this.retryAfter ? Math.min(probeAt, this.retryAt) : probeAt,
    }
  }

  recordAccept(): void {
    if (this.failureCount <= this.#threshold + 1)
      this.failureOdds = SMOOTHING * this.failureOdds + (1 - SMOOTHING) * this.failureCount
    this.isOpen = false
    this.failureCount = this.declaredCount = 0
  }

  /** A failure that `wasPredicted` opens the breaker at once. */
  recordFailure({ sentAt, attemptCount, isRateLimited, retryAfter, retryAt }: Failure, wasPredicted: boolean): void {
    if (this.failureCount++ === 0) {
      this.firstFailureAt = sentAt
      this.isRateLimited = false
      this.maxAttemptCount = 0
      this.retryAt = -Infinity
    }
    this.isOpen ||= wasPredicted || this.failureCount >= this.#threshold
    this.maxAttemptCount = Math.max(this.maxAttemptCount, attemptCount)
    this.isRateLimited ||= isRateLimited
    this.trustsRetryAfter ||= sentAt - this.firstFailureAt >= HEADER_RESOLUTION_MS
    this.declaredCount = retryAfter > 0 ? this.declaredCount + 1 : 0
    // Retry-After is rounded up, so the earliest time that has not been disproved is the most accurate.
    this.retryAt = sentAt < this.retryAt ? Math.min(this.retryAt, retryAt) : retryAt
    this.retryAfter = retryAfter
    this.lastFailureAt = Math.max(this.lastFailureAt, sentAt)
  }
}
