import type { Charge } from '../scope.ts'

/** An unanswered request is presumed to have arrived after this long, so that a long poll does not hold the rate. */
const MAX_TRANSIT_MS = 5000
/** With this many responses, the fastest one bounds the time that is not spent on the way to the server. */
const LATENCY_SAMPLE_COUNT = 16
/** A queue leaves this share of a burst unused, for requests that bunch up on their way. */
const BURST_RESERVE = 0.25
/** The log merges entries that expire within one of this many slices of the interval, which bounds its size. */
const SLICE_COUNT = 128
/** Absorbs the rounding errors of fractional costs. */
const EPSILON = 1e-6

/** The time by which a request that was sent at `sentAt` has arrived. Whole seconds keep the distinct times few. */
const getArrivalBound = (sentAt: number): number => Math.ceil(sentAt / 1000) * 1000 + MAX_TRANSIT_MS

/**
 * A configured rate, as the server sees it: a sliding window log, and GCRA for `burst`. A request arrives between its
 * send and its response, so it counts from the send until one interval after it must have arrived.
 */
export class SlidingWindowLog {
  /** The cost of all entries in `log` and `unanswered`. */
  private usedCost = 0
  private log: [expiresAt: number, cost: number][] = []
  private sliceEndsAt = -Infinity
  /** The cost of the unanswered requests, by their arrival bound. */
  private unanswered = new Map<number, number>()
  /** The time at which a token bucket of `burst` is full again. */
  private fullAt = -Infinity
  private responseCount = 0
  private minLatency = Infinity
  private nextMinLatency = Infinity
  private maxLatency = 0
  /** Since this time responses are known to outlast the interval, so an entry does not wait for its own. */
  private slowSince = Infinity
  /** The time from which it restricts no request. */
  idleAt = -Infinity

  getSendTime({ limit, interval, burst, cost }: Charge, wasDelayed: boolean, now: number): number {
    for (const [arrivedAt, unansweredCost] of this.unanswered) {
      if (arrivedAt <= now && this.unanswered.delete(arrivedAt)) this.#append(arrivedAt, interval, unansweredCost)
    }
    for (let entry = this.log[0]; entry && entry[0] <= now; entry = this.log[0]) {
      this.usedCost -= entry[1]
      this.log.shift()
    }
    const isWarm = this.responseCount > 0
    const spareBurst = Math.max(0, burst * (wasDelayed && isWarm ? 1 - BURST_RESERVE : 1) - cost)
    const refilledAt = burst < limit ? this.fullAt - (spareBurst * interval) / limit : -Infinity
    // A handshake may hold up the first requests, which then arrive together with any that follow.
    let excess = this.usedCost + cost - (isWarm ? limit : Math.max(Math.min(burst, limit), cost))
    if (excess <= EPSILON) return refilledAt
    for (const [expiresAt, expiringCost] of this.log) {
      excess -= expiringCost
      if (excess <= EPSILON) return Math.max(expiresAt, refilledAt)
    }
    // It depends on an unanswered request, which counts for at least one more interval.
    return this.usedCost + cost > limit ? now + interval : Infinity
  }

  recordSend({ limit, interval, cost }: Charge, now: number): void {
    this.usedCost += cost
    this.fullAt = Math.max(this.fullAt, now) + (cost * interval) / limit
    this.idleAt = getArrivalBound(now) + interval
    if (now <= this.slowSince) this.#addUnanswered(now, cost)
    else this.#append(now + Math.min(1.02 * this.maxLatency - this.minLatency, MAX_TRANSIT_MS), interval, cost)
  }

  recordResponse({ limit, interval, cost }: Charge, sentAt: number, wasSent: boolean, now: number): void {
    const refillDuration = (cost * interval) / limit
    const latency = now - sentAt
    const isUnanswered = sentAt <= this.slowSince && this.unanswered.has(getArrivalBound(sentAt))
    if (isUnanswered) this.#addUnanswered(sentAt, -cost)
    if (!wasSent) {
      // Its own entry, unless that has expired, expires no earlier than the first one that can hold it.
      const entry =
        !isUnanswered && latency < interval && this.log.find(([at, used]) => at >= sentAt + interval && used >= cost)
      if (entry) entry[1] -= cost
      if (entry || isUnanswered) this.usedCost -= cost
      this.fullAt -= refillDuration
      return
    }
    const returnDuration = this.responseCount < LATENCY_SAMPLE_COUNT ? 0 : 0.7 * Math.min(this.minLatency, latency)
    if (isUnanswered) this.#append(now - returnDuration, interval, cost)
    // The bucket cannot have begun to refill before the request arrived.
    this.fullAt = this.responseCount
      ? Math.max(this.fullAt, now - this.minLatency + refillDuration)
      : this.fullAt + latency
    this.#recordLatency(latency, interval, now)
  }

  #recordLatency(latency: number, interval: number, now: number): void {
    this.minLatency = Math.min(this.minLatency, latency)
    this.nextMinLatency = Math.min(this.nextMinLatency, latency)
    // A windowed minimum, so that one fast error does not stand for ever.
    if (++this.responseCount % (2 * LATENCY_SAMPLE_COUNT) === 0) {
      this.minLatency = this.nextMinLatency
      this.nextMinLatency = Infinity
    }
    this.maxLatency = Math.max(0.999 * this.maxLatency + 0.001 * latency, latency)
    const isKnown = this.responseCount >= LATENCY_SAMPLE_COUNT / 2 || this.minLatency > 1000
    if (isKnown && this.minLatency > 0.8 * interval) this.slowSince = Math.min(this.slowSince, now)
  }

  #addUnanswered(sentAt: number, cost: number): void {
    const arrivalBound = getArrivalBound(sentAt)
    const total = (this.unanswered.get(arrivalBound) ?? 0) + cost
    if (total > EPSILON) this.unanswered.set(arrivalBound, total)
    else this.unanswered.delete(arrivalBound)
  }

  #append(arrivedAt: number, interval: number, cost: number): void {
    const last = this.log.at(-1)
    const expiresAt = Math.max(arrivedAt + interval, last?.[0] ?? -Infinity)
    if (last && expiresAt <= this.sliceEndsAt) this.log[this.log.length - 1] = [expiresAt, last[1] + cost]
    else {
      this.log.push([expiresAt, cost])
      this.sliceEndsAt = expiresAt + interval / SLICE_COUNT
    }
  }
}
