import { CONFIRMATION_COUNT, SMOOTHING } from '../constants.ts'

/** One accept cancels this much of a loss, so slow start ignores loss ratios under a third. */
const DRIFT = 0.5
/** The score that ends slow start. Random errors rarely reach it. */
const MAX_THRESHOLD = 10
/** A larger step tolerates more random losses, and also more of those that requests of unequal cost cause. */
const THRESHOLD_STEP = 0.5
/** While losses are taken for random, ratios up to two thirds are ignored, and accepts earn this much credit at most. */
const RANDOM_DRIFT = 2
const MAX_CREDIT = 12
/** The accepts by which the throughput must fall short of the proven rate to show more than rounding. */
const SHORTFALL_THRESHOLD = 5

/**
 * Separates the losses that the send rate causes from random ones, with two CUSUM tests. One is on the loss ratio.
 * The other is on the throughput, which under a limit does not fall with the send rate.
 */
export class LossDetector {
  private score = 0
  /** The score that signals congestion while pacing. Each spurious decrease raises it. */
  private threshold = 0
  private shortfall = 0
  /** The shortfalls in a row. */
  private shortfallCount = 0
  /** The shortfalls that a test must wait for in addition, once losses have wrongly been taken for random. */
  private extraShortfallCount = 0
  /** Whether losses have been found not to depend on the send rate, which suspends pacing. */
  isRandom = false

  get isSuspicious(): boolean {
    return !this.isRandom && this.score >= CONFIRMATION_COUNT
  }

  /** `provenShare` is the share of attempts that a limit at the proven rate would accept. */
  recordAccept(provenShare: number): void {
    this.score = this.isRandom ? Math.max(-MAX_CREDIT, this.score - RANDOM_DRIFT) : Math.max(0, this.score - DRIFT)
    this.shortfall += provenShare - 1
    if (this.shortfall < -1) this.shortfall = this.shortfallCount = 0
  }

  /** Returns whether the rate must decrease. */
  recordLoss(isPacing: boolean): boolean {
    const isCongested = ++this.score >= (isPacing ? this.threshold : MAX_THRESHOLD)
    if (isCongested && this.isRandom) {
      this.isRandom = false
      this.extraShortfallCount = 1
    }
    return isCongested
  }

  /**
   * Returns whether the throughput has fallen short of the proven rate. Once, that may be a lower limit. Twice, the
   * losses are taken for random. So they are at once if the rate `isSlow`, where a burst is the quicker test.
   */
  recordShortfall(provenShare: number, isSlow: boolean): boolean {
    this.shortfall = Math.max(0, this.shortfall) + provenShare
    if (this.shortfall < SHORTFALL_THRESHOLD) return false
    this.shortfall = 0
    if (++this.shortfallCount > this.extraShortfallCount + Number(!isSlow)) {
      this.isRandom = true
      this.score = CONFIRMATION_COUNT
      this.shortfallCount = 0
    }
    return true
  }

  /** A decrease `wasSpurious` if the one before it reduced the throughput. */
  recordDecrease(wasSpurious: boolean): void {
    this.score = 0
    this.threshold = Math.min(wasSpurious ? this.threshold + THRESHOLD_STEP : this.threshold * SMOOTHING, MAX_THRESHOLD)
  }
}
