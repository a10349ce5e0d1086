import { LossDetector } from './loss-detector.ts'

/** A smaller shortfall of accepts is the rounding of a token bucket. */
const SPURIOUS_SHORTFALL = 0.7
/** The first rate assumes that a limit's burst refills in this time. */
const RATE_TIME_CONSTANT_MS = 800
/** The rate grows only while the throughput is above this share of it. */
const MIN_USED_SHARE = 0.6
/** Without it, a single accept could double a measured rate. */
const MIN_HORIZON = 10
/** While measurements agree, growth takes three times the accepts of the last sample. */
const HORIZON_GAIN = 3
/** Measurements that differ by 20% halve the horizon. */
const AGREEMENT_EXPONENT = 4
/** Growth takes ten times the last block, which amortizes a lockout. */
const PENALTY_GAIN = 10
/** A timer this late does not lower the send rate. */
const TIMER_SLACK_MS = 10
/** An idle period earns this share of the burst that the limit first accepted. */
const BURST_SHARE = 0.8
/** A call that has failed this often, or twice as often under random losses, may cost more than others. */
const PLAIN_RETRY_COUNT = 3
const MAX_RETRY_WEIGHT = 16
/** The part of one accept that a sample is assumed to owe to the time before it. */
const CARRIED_ACCEPT = 0.7
/** No decrease goes below this share of the proven rate, which falls to the smaller share at each shortfall. */
const FLOOR_SHARE = 0.8
const SHORTFALL_SHARE = 0.6
/** With fewer attempts than this under way, a rate is too slow to be tested by lowering it. */
const SLOW_ATTEMPT_COUNT = 0.6

/** Paces attempts at the rate that the server accepted between two losses, and probes for a higher one. */
export class RateEstimator {
  private readonly detector = new LossDetector()
  /** The rate after the last decrease, or 0 during slow start. */
  private baseRate = 0
  private measuredRate = 0
  /** The highest throughput that a sample has shown. */
  private provenRate = 0
  /** The number of accepts over which the rate grows by half. */
  private horizon = 0
  private growthCount = 0
  /** An exponentially decayed count of accepts, which gives the first rate and the burst. */
  private recentAcceptCount = 0
  private burst = 0
  private acceptedAt = -Infinity
  private sentAt = -Infinity
  private decreasedAt = -Infinity
  /** The sample is the interval since the loss that caused the last decrease. */
  private sampleStartedAt = 0
  private sampleAcceptCount = 0
  private sampleBlockedDuration = 0

  /** It stays near the base rate at first, and grows ever faster while nothing is lost, as in CUBIC. 0 if unpaced. */
  get rate(): number {
    const growth = this.growthCount / this.horizon
    if (!this.baseRate || this.detector.isRandom) return 0
    return this.baseRate * (1 + growth ** 2 / (1 + growth) + (growth / 3) ** 3)
  }

  get isSuspicious(): boolean {
    return this.detector.isSuspicious
  }

  get isRandom(): boolean {
    return this.detector.isRandom
  }

  get #provenShare(): number {
    return this.rate && Math.min(1, this.provenRate / this.rate)
  }

  /** The interval before a call that keeps being rejected doubles with each attempt, so that the limit refills for it. */
  getSendTime(attemptCount = 0): number {
    const { isRandom } = this
    const excess = attemptCount - PLAIN_RETRY_COUNT * (isRandom ? 2 : 1)
    const rate = isRandom && excess > 0 ? this.recentAcceptCount / RATE_TIME_CONSTANT_MS : this.rate
    return rate ? this.sentAt + Math.min(MAX_RETRY_WEIGHT, 2 ** Math.max(0, excess)) / rate : -Infinity
  }

  recordSend(now: number, wasDelayed: boolean): void {
    const isIdle = !wasDelayed && this.acceptedAt > this.sampleStartedAt
    const credit = this.rate && (isIdle ? (BURST_SHARE * this.burst) / this.rate : TIMER_SLACK_MS)
    this.sentAt = Math.min(now, Math.max(this.getSendTime(), now - credit))
  }

  /** Only an attempt that `wasDelayed` raises the rate, so light traffic does not inflate it. */
  recordAccept(sentAt: number, wasDelayed: boolean, blockedDuration: number): void {
    this.detector.recordAccept(this.#provenShare)
    this.sampleAcceptCount++
    this.sampleBlockedDuration += blockedDuration
    const decay = Math.exp(Math.min(0, this.acceptedAt - sentAt) / RATE_TIME_CONSTANT_MS)
    this.recentAcceptCount = this.recentAcceptCount * decay + 1
    this.acceptedAt = sentAt
    // Another controller may be what delays the attempts, and a rate that is not in use must not grow.
    const isRateUsed = this.recentAcceptCount > MIN_USED_SHARE * this.rate * RATE_TIME_CONSTANT_MS
    if (sentAt > this.decreasedAt) this.growthCount += Number(wasDelayed && isRateUsed)
    else if (!this.measuredRate) this.baseRate = this.recentAcceptCount / RATE_TIME_CONSTANT_MS
  }

  /**
   * `lostAt` is the send time of the first of the consecutive losses, which together cause at most one decrease.
   * A loss that `isBlocked` belongs to a run that has opened the circuit breaker.
   */
  recordLoss(lostAt: number, wasPredicted: boolean, isBlocked: boolean, feedbackDelay: number, now: number): void {
    const { rate } = this
    const detector = this.detector
    if (rate && !isBlocked && detector.recordShortfall(this.#provenShare, rate * feedbackDelay < SLOW_ATTEMPT_COUNT)) {
      this.provenRate = Math.min(this.provenRate, rate) * SHORTFALL_SHARE
    }
    if (lostAt <= this.decreasedAt && this.rate) return
    const isCongested = detector.recordLoss(this.rate > 0) || (wasPredicted && !detector.isRandom)
    if (!isCongested || !(this.sampleAcceptCount || (this.baseRate && !rate))) return
    if (rate) this.#decreaseRate(lostAt)
    else {
      // Slow start has ended, or a test for random losses. A rate that such losses had lowered recovers here.
      this.horizon = this.recentAcceptCount
      this.burst ||= this.horizon
      this.baseRate = Math.max(this.baseRate, this.horizon / RATE_TIME_CONSTANT_MS)
      detector.recordDecrease(false)
    }
    // The first rate is only a guess, so it may grow faster.
    this.horizon += (this.measuredRate && MIN_HORIZON) + this.baseRate * feedbackDelay
    this.decreasedAt = now
    this.sampleStartedAt = lostAt
    this.growthCount = this.sampleAcceptCount = this.sampleBlockedDuration = 0
  }

  /** The limit had no capacity at either end of the sample, so the accepts in it measure the limit's rate. */
  #decreaseRate(lostAt: number): void {
    const { rate } = this
    const acceptCount = this.sampleAcceptCount
    const blockedDuration = this.sampleBlockedDuration
    const elapsed = lostAt - this.sampleStartedAt
    // Only one accept's share of `blockedDuration` counts, so a window's quota is sent early in the window.
    const duration = Math.max(0, elapsed - blockedDuration) + blockedDuration / acceptCount
    const measuredRate = acceptCount / duration
    const ratio = measuredRate / (this.measuredRate || this.baseRate)
    // If the last decrease reduced the throughput, its losses did not come from a limit at that rate.
    this.detector.recordDecrease(!blockedDuration && this.measuredRate * duration - acceptCount > SPURIOUS_SHORTFALL)
    this.measuredRate = measuredRate
    this.provenRate = Math.max(this.provenRate, (acceptCount - CARRIED_ACCEPT) / elapsed)
    this.baseRate = Math.max(Math.min(Math.max(measuredRate, FLOOR_SHARE * this.provenRate), rate), rate / 2)
    // Growth is slow when two measurements agree, and when a loss blocks the partition for long.
    const agreement = Math.min(ratio, 1 / ratio) ** AGREEMENT_EXPONENT
    this.horizon = HORIZON_GAIN * acceptCount * agreement + PENALTY_GAIN * this.baseRate * blockedDuration
  }
}
