import {
  CONFIRMATION_COUNT,
  DOUBLING_TIME_MS,
  INITIAL_WINDOW,
  LONGEST_WINDOW_MS,
  SMOOTHING,
  TOLERANCE,
} from '../constants.ts'
import type { Attempt, SampleOutcome } from '../scope.ts'

/** BBR's startup gain, rounded: queueing at most triples the latency. */
const CONCURRENCY_GAIN = 3
/** The accepts over which the mean time in the server is measured. */
const RESIDENCE_SAMPLE_COUNT = 16
/** Overtaking doubles the limit at most once in about that many accepts, so that saturation shows in time. */
const MAX_GROWTH_PER_ACCEPT = 1.06
/** A mean latency under a third of the timeout is not overload. */
const TIMEOUT_MARGIN = 3
/** Probing a server's concurrency cap costs this many rejections per accept. */
const CAP_INCREASE = 0.03

/** The counts just before an attempt was sent. */
export type SendCounts = Pick<Attempt, 'sentAt' | 'index' | 'inFlightCount' | 'acceptCount'>

/** Limits the attempts in flight to a multiple of the number that the server is seen to process in parallel. */
export class ConcurrencyLimit {
  limit = INITIAL_WINDOW
  sendCount = 0
  inFlightCount = 0
  private acceptCount = 0
  private maxAcceptedIndex = -1
  private minLatency = 0
  private meanLatency = 0
  /** The latency of the last attempt that had too few others in flight to have been queued by them. */
  private baseLatency = 0
  /** The time of the last response, or of the first send after an idle period. */
  private activeAt = 0
  /** The time of the last timeout that indicated overload. */
  private decreasedAt = -Infinity
  /** The occupancy at which the server is suspected to reject, and a saturating count of confirmations. */
  private capOccupancy = 0
  private capScore = 0
  private capAcceptCount = 0
  /** The time that attempts have spent in flight in the current sample, until `integratedAt`. */
  private busyTime = 0
  private integratedAt = 0
  private minBusyTime = Infinity
  /** Whether the last sample's busy time shows that the server shares its capacity among the attempts in flight. */
  private isSaturated = false

  /** Whether the server rejects requests above a fixed concurrency. */
  get isCapped(): boolean {
    return this.capScore >= CONFIRMATION_COUNT
  }

  get isCongested(): boolean {
    return this.isCapped || this.decreasedAt > -Infinity
  }

  /** Whether an attempt that was sent after the one with `index` has been accepted. */
  isOvertaken(index: number): boolean {
    return index < this.maxAcceptedIndex
  }

  /** A slow server shows nothing until it responds, so the limit doubles for each `DOUBLING_TIME_MS` of silence. */
  getSendTime(): number {
    const ratio = (this.inFlightCount + 1) / this.limit
    const usualSilence = this.isCongested ? LONGEST_WINDOW_MS : 2 * this.meanLatency
    return ratio <= 1 ? -Infinity : this.activeAt + usualSilence + DOUBLING_TIME_MS * Math.log2(ratio)
  }

  #integrateBusyTime(now: number): void {
    this.busyTime += this.inFlightCount * Math.max(0, now - this.integratedAt)
    this.integratedAt = now
  }

  recordSend(sentAt: number): SendCounts {
    this.#integrateBusyTime(sentAt)
    if (this.inFlightCount === 0) this.activeAt = sentAt
    return { sentAt, index: this.sendCount++, inFlightCount: this.inFlightCount++, acceptCount: this.acceptCount }
  }

  recordResponse(attempt: SendCounts, outcome: SampleOutcome, now: number): void {
    this.#integrateBusyTime(now)
    // The earlier attempts that are still unanswered were in service at the same time as this one.
    const overtakenCount = this.inFlightCount - (this.sendCount - attempt.index)
    if (outcome === 'accepted') this.#recordAccept(attempt, overtakenCount, now)
    if (outcome === 'timeout') this.#recordTimeout(attempt, now)
    if (outcome === 'throttled' || outcome === 'unavailable') this.#recordRejection(attempt, overtakenCount)
    this.inFlightCount--
    this.activeAt = now
  }

  #recordAccept(attempt: SendCounts, overtakenCount: number, now: number): void {
    const latency = now - attempt.sentAt
    const deliveredCount = ++this.acceptCount - attempt.acceptCount
    this.maxAcceptedIndex = Math.max(this.maxAcceptedIndex, attempt.index)
    this.minLatency = Math.min(this.minLatency || latency, latency)
    this.meanLatency = SMOOTHING * (this.meanLatency || latency) + (1 - SMOOTHING) * latency
    if (Math.max(attempt.inFlightCount, deliveredCount) * CONCURRENCY_GAIN <= this.limit) this.baseLatency = latency
    if (this.acceptCount % RESIDENCE_SAMPLE_COUNT === 0) {
      this.isSaturated = this.busyTime > CONCURRENCY_GAIN * this.minBusyTime
      this.minBusyTime = Math.min(this.minBusyTime, this.busyTime)
      this.busyTime = 0
    }
    if (this.isCapped) {
      if (this.inFlightCount + 1 > this.limit) this.limit += CAP_INCREASE
      return
    }
    // By Little's law, the throughput times the latency without queueing is the server's parallelism. So is
    // `overtakenCount`, but the network reorders a burst, so a gain above 2 on it would grow without bound.
    const gainedThroughput = (CONCURRENCY_GAIN * deliveredCount) / (latency || 1)
    const maxGrowth = Math.max(MAX_GROWTH_PER_ACCEPT, 2 ** ((now - this.activeAt) / DOUBLING_TIME_MS))
    const overtakingLimit = this.isSaturated ? 0 : Math.min(2 * overtakenCount, maxGrowth * this.limit)
    this.limit = this.isCongested
      ? Math.max(this.limit, gainedThroughput * (this.minLatency || 1))
      : Math.max(this.limit, Math.round(gainedThroughput * this.baseLatency), overtakingLimit)
  }

  /** Halves the limit once per round trip. A timeout that fast responses have overtaken is only a lost request. */
  #recordTimeout({ index, sentAt, acceptCount }: SendCounts, now: number): void {
    const isLost = this.isOvertaken(index) && this.meanLatency * TIMEOUT_MARGIN < now - sentAt
    if (isLost || sentAt <= this.decreasedAt) return
    this.limit = Math.max(1, Math.min(this.limit, this.acceptCount - acceptCount) / 2)
    this.decreasedAt = now
  }

  /** A concurrency cap rejects at the same `occupancy` each time, whereas a rate limit rejects at any. */
  #recordRejection({ acceptCount }: SendCounts, occupancy: number): void {
    const wasCapped = this.isCapped
    const agrees = occupancy > 1 && Math.abs(occupancy - this.capOccupancy) <= TOLERANCE * occupancy
    if (wasCapped && agrees) this.limit = Math.max(occupancy, this.limit - 1)
    // Rejections with no accept between them have the same occupancy under either kind of limit.
    if (acceptCount <= this.capAcceptCount) return
    this.capAcceptCount = this.acceptCount
    this.capScore = agrees ? Math.min(this.capScore + 1, 2 * CONFIRMATION_COUNT) : Math.max(0, this.capScore - 2)
    if (!this.isCapped) this.capOccupancy = occupancy
    if (this.isCapped !== wasCapped) this.limit = wasCapped ? Math.max(INITIAL_WINDOW, this.limit) : occupancy
  }
}
