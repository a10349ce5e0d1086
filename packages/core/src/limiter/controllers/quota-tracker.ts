import { CONFIRMATION_COUNT, HEADER_RESOLUTION_MS } from '../constants.ts'
import type { Quota } from '../scope.ts'

/** The share of a weighted token bucket that is left for the errors of its estimates. */
const MARGIN_SHARE = 0.08
/** The same for a bucket of requests, whose arrivals bunch up. */
const REQUEST_MARGIN_SHARE = 0.025
/** A response shows the charges of others that arrive much later, so the sums cover about a hundred. */
const COST_SMOOTHING = 0.99

/** Counts down one quota that the server advertises. Costs are estimates, which it scales by what is really charged. */
export class QuotaTracker {
  /** Whether it counts `gate.cost`, and not requests. */
  isWeighted = false
  private limit = Infinity
  /** What was left after the attempt that was sent at `sentAt`. */
  private remaining = Infinity
  private sentAt = -Infinity
  private resetAt = -Infinity
  /** The rate at which the quota refills before its reset, or 0 if it refills all at once. */
  private refillRate = 0
  /** Consecutive accepts that reported no remaining quota. Several disprove the headers. */
  private overdraftCount = 0
  /** Decayed sums of the estimated and the observed cost of accepted attempts. */
  private estimatedCost = 0
  private chargedCost = 0

  get blockedUntil(): number {
    return this.remaining <= 0 && !this.refillRate && this.#isCredible ? this.resetAt : -Infinity
  }

  get #isCredible(): boolean {
    return this.overdraftCount < CONFIRMATION_COUNT
  }

  get #scale(): number {
    return this.estimatedCost ? Math.max(0, this.chargedCost) / this.estimatedCost : 1
  }

  /** `inFlightCost` is the cost of the attempts that no response has reported yet. */
  getSendTime(cost: number, inFlightCost: number): number {
    const reserved = inFlightCost * this.#scale
    // An estimate is wrong either way, so a bucket that is drained to its estimated level rejects every other request.
    const margin = this.refillRate && this.limit * (this.isWeighted ? MARGIN_SHARE : REQUEST_MARGIN_SHARE)
    const deficit = reserved + Math.min(cost * this.#scale + margin, this.limit) - this.remaining
    if (deficit <= 0 || !this.#isCredible) return -Infinity
    if (this.refillRate) return this.sentAt + deficit / this.refillRate
    const window = Math.max(this.resetAt - this.sentAt, HEADER_RESOLUTION_MS)
    return this.resetAt + Math.floor(reserved / this.limit) * window
  }

  /** A token bucket stops refilling when it is full, so an idle period earns no more than `limit`. */
  recordSend(inFlightCost: number, now: number): void {
    const refillDuration = (this.limit - this.remaining + inFlightCost * this.#scale) / this.refillRate
    if (this.refillRate) this.sentAt = Math.max(this.sentAt, now - refillDuration)
  }

  /** `acceptedCost` is undefined if the attempt that was sent at `sentAt` was rejected. */
  recordQuota(quota: Quota, sentAt: number, acceptedCost: number | undefined, inFlightCost: number, now: number): void {
    const { remaining, limit = Math.max(1, remaining), reset = 0, refill, unit = 'requests' } = quota
    const resetAt = now + reset
    const isFirst = this.remaining === Infinity
    const isSameWindow = sentAt < this.resetAt
    const refilled = this.remaining + this.refillRate * Math.max(0, sentAt - this.sentAt)
    const expected = isSameWindow || this.refillRate ? Math.min(refilled, limit) : limit
    // A window keeps its reset time as it is consumed, whereas a token bucket's moves later.
    const hasReceded =
      isSameWindow && remaining < this.remaining && resetAt - this.resetAt > now - sentAt + HEADER_RESOLUTION_MS
    if (refill) this.refillRate = refill / 1000
    else if (reset && (quota.steady || hasReceded || this.refillRate)) {
      this.refillRate = Math.max(this.refillRate, (limit - remaining - 1) / (resetAt - sentAt))
    }
    this.isWeighted = unit !== 'requests'
    this.limit = limit

    // Responses arrive in any order. Within a window, or a burst, the lowest value is the latest.
    const isNewer = this.refillRate ? sentAt > this.sentAt : !isSameWindow && sentAt >= this.sentAt
    const isLatest = isNewer || remaining + this.refillRate * (this.sentAt - sentAt) < this.remaining
    // A request that has overtaken others shows more than can have refilled since them.
    const isOvertaking = this.refillRate && !this.isWeighted && sentAt - this.sentAt < now - sentAt
    if (isLatest) this.remaining = Math.min(remaining, isOvertaking ? 2 * refilled - this.remaining : Infinity)
    if (isNewer) this.sentAt = sentAt
    // The reset is rounded up, so the earliest one is the most accurate.
    this.resetAt = isNewer ? resetAt : Math.min(this.resetAt, resetAt)

    if (acceptedCost === undefined) return
    this.overdraftCount = remaining <= 0 && !this.refillRate ? this.overdraftCount + 1 : 0
    if (!this.isWeighted) return
    // The first response may also show what others have used.
    const charged = isLatest ? Math.min(expected - remaining, isFirst ? acceptedCost + inFlightCost : Infinity) : 0
    this.estimatedCost = COST_SMOOTHING * this.estimatedCost + acceptedCost
    this.chargedCost = COST_SMOOTHING * this.chargedCost + charged
  }
}
