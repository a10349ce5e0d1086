import { DOUBLING_TIME_MS, INITIAL_WINDOW, LEASE_MS, LONGEST_WINDOW_MS } from './constants.ts'
import { CircuitBreaker } from './controllers/circuit-breaker.ts'
import { ConcurrencyLimit, type SendCounts } from './controllers/concurrency-limit.ts'
import { QuotaTracker } from './controllers/quota-tracker.ts'
import { RateEstimator } from './controllers/rate-estimator.ts'
import { WindowEstimator } from './controllers/window-estimator.ts'
import type { Attempt, Demand, Forecast, Quota, Sample, SampleOutcome } from './scope.ts'

/** One loss cancels two accepts in slow start. */
const LOSS_WEIGHT = 2
/** The burst that tests whether losses are random. A limit rejects nearly all of it. */
const RANDOM_TEST_WINDOW = 6
/** This many accepts in a row that all needed a retry are no coincidence. */
const RETRY_RUN_LENGTH = 8
/** This many rejections in one initial window are rarely random. */
const PENDING_REJECTION_COUNT = 8
/** Bounds the state that a server can create by naming a new quota in each response. */
const MAX_QUOTA_COUNT = 8
/** A mirror of a limited server is probably limited too, and slow start overshoots less with a smaller window. */
const OVERFLOW_WINDOW_SHARE = 0.25

/** An attempt whose outcome has not been applied yet. */
type PendingAttempt = readonly [sentAt: number, wasDelayed: boolean, outcome?: SampleOutcome | Loss]

/** A failed attempt. `isThrottled` is whether the send rate may have caused it. */
type Loss = readonly [
  isThrottled: boolean,
  isRateLimited: boolean,
  retryAfter: number,
  retryAt: number,
  attemptCount: number,
]

/** The adaptive limit of the calls that share a server-side limit. It combines the controllers, and has no timers. */
export class Partition {
  private readonly breaker = new CircuitBreaker()
  private readonly concurrencyLimit = new ConcurrencyLimit()
  private readonly pacer = new RateEstimator()
  private readonly windowEstimator = new WindowEstimator()
  private quotaTrackers = new Map<string, QuotaTracker>()
  /** A reorder buffer, so that the controllers see outcomes in send order. */
  private pendingAttempts: PendingAttempt[] = []
  /** The limit on `pendingAttempts` until pacing starts. */
  private slowStartWindow: number
  acceptCount = 0
  private inFlightCost = 0
  private rejectionLatency = 0
  private retryAt = -Infinity
  /** The accepts in a row that went to retries, and the fewest earlier attempts that one of them had needed. */
  private retryRunLength = 0
  private neededAttemptCount = 0
  private hasAcceptedRetry = false
  private usedAt: number

  constructor(slowStartWindow: number, now: number) {
    this.usedAt = now
    this.slowStartWindow = slowStartWindow
  }

  get failureCount(): number {
    return this.breaker.failureCount
  }

  /** The accepts that the learned rate allows while one rejection is under way. */
  get refillCount(): number {
    return this.pacer.rate * this.#acceptTimeout
  }

  /** The time from which nothing is in flight or blocked. */
  get idleAt(): number {
    const busyDuration = this.concurrencyLimit.inFlightCount ? LEASE_MS : 0
    return Math.max(this.usedAt + busyDuration, this.announcedUntil)
  }

  get announcedUntil(): number {
    return Math.max(this.retryAt, this.#blockedUntil)
  }

  /** Rejections are fast, so an attempt that is unanswered after this long is presumed accepted. */
  get #acceptTimeout(): number {
    return 2 * this.rejectionLatency || DOUBLING_TIME_MS
  }

  /** Slow accepts hold back the rejections that follow them in the reorder buffer, and a call with a signal cannot wait. */
  get #hasPendingRejections(): boolean {
    const oldest = this.pendingAttempts.slice(0, INITIAL_WINDOW)
    return oldest.filter(([, , outcome]) => outcome?.[0] === true).length >= PENDING_REJECTION_COUNT
  }

  get #blockedUntil(): number {
    let blockedUntil = this.breaker.blockedUntil
    for (const quota of this.quotaTrackers.values()) blockedUntil = Math.max(blockedUntil, quota.blockedUntil)
    return blockedUntil
  }

  isLimited(now: number): boolean {
    return (
      this.breaker.isOpen ||
      this.pacer.rate > 0 ||
      this.pacer.isRandom ||
      this.concurrencyLimit.isCongested ||
      this.#blockedUntil > now
    )
  }

  getForecast({ cost }: Demand, now: number): Omit<Forecast, 'latency' | 'isCovered' | 'isPaced'> {
    this.#applyOutcomes(now)
    const outage = this.breaker.getOutage(this.rejectionLatency)
    return {
      hasEvidence:
        this.isLimited(now) || this.pacer.isSuspicious || this.#hasPendingRejections || this.#getQuotaTime(cost) > now,
      blockedUntil: this.#blockedUntil,
      announcedUntil: this.announcedUntil,
      isBlockConfirmed: this.breaker.isBlockConfirmed,
      acceptsFirstAttempts: this.acceptCount > 0 && !this.neededAttemptCount && outage?.isRateLimited !== false,
      rate: this.pacer.rate,
      concurrency: this.concurrencyLimit.isCongested ? Math.floor(this.concurrencyLimit.limit) : 0,
      rejectionLatency: this.rejectionLatency,
      isServing: this.concurrencyLimit.inFlightCount > this.pendingAttempts.length,
      outage: outage && { ...outage, probeAt: Math.max(outage.probeAt, this.#getPendingTime(1)) },
    }
  }

  /** The earliest time that every controller allows. */
  getSendTime({ cost, mode, attemptCount, isOverflow, isStrict }: Demand, now: number): number {
    this.#applyOutcomes(now)
    const announcedUntil = isStrict ? this.announcedUntil : -Infinity
    if (mode === 'probe') return Math.max(announcedUntil, this.#getPendingTime(1))
    const outage = this.breaker.getOutage(this.rejectionLatency)
    const windowEndsAt = outage?.isRateLimited ? this.windowEstimator.getProbeTime(outage.lastFailureAt) : undefined
    const slowStartWindow = isOverflow ? this.slowStartWindow * OVERFLOW_WINDOW_SHARE : this.slowStartWindow
    const isProbing = outage || this.windowEstimator.isTesting(this.pendingAttempts.length)
    return Math.max(
      windowEndsAt ?? outage?.probeAt ?? -Infinity,
      this.breaker.blockedUntil,
      announcedUntil,
      this.#getPendingTime(isProbing ? 1 : this.pacer.rate ? Infinity : slowStartWindow),
      this.pacer.getSendTime(attemptCount),
      this.concurrencyLimit.getSendTime(),
      this.#getQuotaTime(cost),
    )
  }

  recordSend({ cost = 1, wasDelayed }: Demand, now: number): SendCounts {
    for (const quota of this.quotaTrackers.values()) quota.recordSend(this.#getInFlightCost(quota), now)
    this.pacer.recordSend(now, wasDelayed)
    this.pendingAttempts.push([now, wasDelayed])
    this.inFlightCost += cost
    this.usedAt = now
    return this.concurrencyLimit.recordSend(now)
  }

  recordSample(attempt: Attempt, { outcome, retryAfter = 0, quotas = [] }: Sample, now: number): void {
    const { index, sentAt, demand } = attempt
    const concurrency = this.concurrencyLimit
    const pendingIndex = index - concurrency.sendCount + this.pendingAttempts.length
    // Undefined once the attempt has been presumed accepted.
    const pending = this.pendingAttempts[pendingIndex]
    // A 504 that is as fast as a rejection does not come from a queue. After an overload, though, rejections are as
    // slow as timeouts, and only the probes of an open breaker do not count.
    const isQuick = pending && (!concurrency.isCongested || this.breaker.isOpen)
    concurrency.recordResponse(attempt, outcome === 'timeout' && isQuick ? 'failed' : outcome, now)
    this.inFlightCost = concurrency.inFlightCount && this.inFlightCost - (demand.cost ?? 1)
    this.usedAt = now
    this.recordQuotas(attempt, quotas, outcome === 'accepted', now)

    const isRejection = outcome === 'throttled' || outcome === 'unavailable'
    const { attemptCount } = demand
    if (outcome === 'accepted') {
      this.hasAcceptedRetry ||= attemptCount > 0
      this.neededAttemptCount = this.retryRunLength ? Math.min(this.neededAttemptCount, attemptCount) : attemptCount
      this.retryRunLength = attemptCount && this.retryRunLength + 1
    } else if (attemptCount >= this.neededAttemptCount) this.retryRunLength = 0
    // A server that fails every request's first attempts does so at any rate.
    const isInevitable = this.retryRunLength >= RETRY_RUN_LENGTH && attemptCount < this.neededAttemptCount
    if (outcome === 'accepted' || outcome === 'unsent' || outcome === 'cancelled' || isInevitable) {
      if (pending) this.pendingAttempts[pendingIndex] = [sentAt, pending[1], outcome]
      // An accept widens the window at once, even behind a slow attempt. So does one that a hook moved to another
      // partition, since no accept will widen the window that such calls pass through.
      const hasMoved = outcome === 'unsent' && this.slowStartWindow < INITIAL_WINDOW && !this.failureCount
      if (hasMoved || (pending && outcome === 'accepted')) this.slowStartWindow++
    } else if (pending || isRejection || !concurrency.isOvertaken(index)) {
      const loss: Loss = [
        isRejection && !concurrency.isCapped,
        outcome === 'throttled',
        retryAfter,
        now + retryAfter,
        attemptCount,
      ]
      this.rejectionLatency = Math.max(now - sentAt, (this.rejectionLatency + now - sentAt) / 2)
      if (retryAfter) this.retryAt = Math.max(this.retryAt, now + retryAfter)
      if (pending) this.pendingAttempts[pendingIndex] = [sentAt, pending[1], loss]
      else this.#applyLoss(sentAt, loss, now)
    }
    this.#applyOutcomes(now)
  }

  recordQuotas({ sentAt, demand }: Attempt, quotas: readonly Quota[], isAccepted: boolean, now: number): void {
    for (const quota of quotas) {
      // A configured rate knows the window more exactly than a reset that is rounded up.
      if (demand.charges.some(({ limit, interval }) => interval && limit === quota.limit)) continue
      const name = [quota.name, quota.unit, quota.limit].join()
      const tracker = this.quotaTrackers.get(name) ?? new QuotaTracker()
      if (this.quotaTrackers.set(name, tracker).size > MAX_QUOTA_COUNT) this.quotaTrackers = new Map([[name, tracker]])
      tracker.recordQuota(quota, sentAt, isAccepted ? (demand.cost ?? 1) : undefined, this.inFlightCost, now)
    }
  }

  #getInFlightCost(quota: QuotaTracker): number {
    return quota.isWeighted ? this.inFlightCost : this.concurrencyLimit.inFlightCount
  }

  #getQuotaTime(cost = 1): number {
    let sendAt = -Infinity
    for (const quota of this.quotaTrackers.values()) {
      sendAt = Math.max(sendAt, quota.getSendTime(quota.isWeighted ? cost : 1, this.#getInFlightCost(quota)))
    }
    return sendAt
  }

  /** The earliest time at which fewer than `maxCount` attempts can be pending. */
  #getPendingTime(maxCount: number): number {
    const [oldest] = this.pendingAttempts
    return oldest && this.pendingAttempts.length >= maxCount ? oldest[0] + this.#acceptTimeout : -Infinity
  }

  #applyOutcomes(now: number): void {
    for (let oldest = this.pendingAttempts[0]; oldest; oldest = this.pendingAttempts[0]) {
      const [sentAt, wasDelayed, outcome] = oldest
      if (!outcome && now < sentAt + this.#acceptTimeout) return
      if (!outcome) this.slowStartWindow++
      this.pendingAttempts.shift()
      if (typeof outcome === 'object') this.#applyLoss(sentAt, outcome, now)
      else if (!outcome || outcome === 'accepted') this.#applyAccept(sentAt, wasDelayed)
    }
  }

  #applyAccept(sentAt: number, wasDelayed: boolean): void {
    const breaker = this.breaker
    const openDuration = breaker.isOpen ? sentAt - breaker.firstFailureAt : 0
    const wasBlocked = openDuration > this.#acceptTimeout
    this.acceptCount++
    this.windowEstimator.recordAccept(sentAt, wasBlocked, breaker.lastFailureAt)
    this.pacer.recordAccept(sentAt, wasDelayed, wasBlocked ? openDuration : 0)
    breaker.recordAccept()
  }

  #applyLoss(sentAt: number, [isThrottled, isRateLimited, retryAfter, retryAt, attemptCount]: Loss, now: number): void {
    // No call waits out a longer block, so pacing cannot help.
    const isCongestion = isThrottled && retryAfter <= LONGEST_WINDOW_MS
    const wasPredicted = isCongestion && this.windowEstimator.isExhausted(now) && !this.breaker.isNoisy
    this.breaker.recordFailure({ sentAt, attemptCount, isRateLimited, retryAfter, retryAt }, wasPredicted)
    const pacer = this.pacer
    const wasRandom = pacer.isRandom
    const { firstFailureAt, isOpen } = this.breaker
    // A run of 503s may be an outage, after which there is no rate to keep to. Between accepts, a call that keeps
    // failing may be one that always fails, unless the server is known to accept retries.
    const showsRate = isOpen ? isRateLimited || pacer.rate : attemptCount < 2 || this.hasAcceptedRetry
    if (isCongestion && showsRate) pacer.recordLoss(firstFailureAt, wasPredicted, isOpen, this.#acceptTimeout, now)
    if (!pacer.isRandom && isThrottled) this.slowStartWindow = Math.max(1, this.slowStartWindow - LOSS_WEIGHT)
    if (pacer.isRandom && !wasRandom) this.slowStartWindow = RANDOM_TEST_WINDOW
  }
}
