import { CONFIRMATION_COUNT, TOLERANCE } from '../constants.ts'

/** Predicts a fixed or sliding window from the last cycle, which is a run of accepts followed by a block. */
export class WindowEstimator {
  private startedAt = 0
  private acceptCount = 0
  /** The number of accepts in the last cycle, or 0. */
  private limit = 0
  /** Bounds on the length of the window, from the last rejected probe and the first accepted one. */
  private minPeriod = 0
  private maxPeriod = 0

  /** Whether a pending attempt exceeds the limit. Its outcome tests the prediction, so later attempts wait for it. */
  isTesting(pendingCount: number): boolean {
    return this.limit > 0 && this.acceptCount <= this.limit && this.acceptCount + pendingCount > this.limit
  }

  /** Whether the window explains a rejection at `now`. */
  isExhausted(now: number): boolean {
    return this.limit >= CONFIRMATION_COUNT && this.getProbeTime(now) !== undefined
  }

  /** The next probe of a binary search for the end of the window, if the last cycle predicts this block. */
  getProbeTime(lastFailureAt: number): number | undefined {
    const elapsed = lastFailureAt - this.startedAt
    const maxPeriod = this.maxPeriod
    if (!this.limit || this.acceptCount !== this.limit || elapsed >= maxPeriod) return undefined
    const midpoint = (this.minPeriod + maxPeriod) / 2
    const isUncertain = maxPeriod - this.minPeriod > TOLERANCE * maxPeriod
    return this.startedAt + (isUncertain && elapsed < midpoint ? midpoint : maxPeriod)
  }

  /** An accept that `wasBlocked` starts a cycle. The last probe before it was rejected at `lastFailureAt`. */
  recordAccept(sentAt: number, wasBlocked: boolean, lastFailureAt: number): void {
    if (wasBlocked) {
      const knownMinimum = this.acceptCount === this.limit ? this.minPeriod : 0
      this.minPeriod = Math.max(knownMinimum, lastFailureAt - this.startedAt)
      this.maxPeriod = sentAt - this.startedAt
      this.limit = this.acceptCount
      this.acceptCount = 0
    }
    if (this.acceptCount++ === 0) this.startedAt = sentAt
  }
}
