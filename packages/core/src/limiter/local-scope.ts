import { INITIAL_WINDOW, SMOOTHING } from './constants.ts'
import { Semaphore } from './controllers/semaphore.ts'
import { SlidingWindowLog } from './controllers/sliding-window-log.ts'
import { ExpiringMap } from './expiring-map.ts'
import { Partition } from './partition.ts'
import { Partitioner } from './partitioner.ts'
import { EXAMPLE_COUNT } from './pattern.ts'
import type { Attempt, Attributes, Charge, Demand, Forecast, Quota, Sample, Scope } from './scope.ts'

/** The slow start window of calls to an origin that has shown a limit, which they probably share. */
const RESTART_WINDOW = 2
/** Stands for whichever partition is the fallback, so that its queue outlives it. */
const FALLBACK = 'fallback'

type Limit = Partition | SlidingWindowLog | Semaphore

/** The state of one scope, in memory. It has no timers or I/O, so a store's leader process can run it for a fleet. */
export class LocalScope implements Scope {
  partitioner: Partitioner = new Partitioner()
  readonly limitsByName: ExpiringMap<Limit> = new ExpiringMap((name) => this.forgetLimit(name))
  latency = 0
  /** The time from which no limit holds a request. What it has learned is useful for `STATE_TTL_MS` longer. */
  idleAt: number = -Infinity

  findPartition(demand: Demand, now: number): string {
    if (demand.bucket !== undefined) return `bucket ${demand.bucket}`
    const name = this.partitioner.findPartition(demand.attributes as Attributes)
    // Looking up a partition that has expired also deletes its pattern.
    return !name ? FALLBACK : this.limitsByName.get(name, now) ? name : this.findPartition(demand, now)
  }

  getSendTime(demand: Demand, name: string, now: number): number {
    const charge = demand.charges.find((candidate) => candidate.name === name)
    if (!charge) return this.#getPartition(name, now).getSendTime(demand, now)
    const limit = this.limitsByName.get(name, now) as SlidingWindowLog | Semaphore | undefined
    return limit?.getSendTime(charge, demand.wasDelayed, now) ?? -Infinity
  }

  getForecast(demand: Demand, now: number): Forecast {
    const name = this.findPartition(demand, now)
    const partition = this.#getPartition(name, now)
    const forecast = partition.getForecast(demand, now)
    const isBucket = demand.bucket !== undefined
    return Object.assign(forecast, {
      latency: this.latency,
      isPaced: forecast.hasEvidence || (!isBucket && this.partitioner.hasPatterns),
      isCovered:
        forecast.isBlockConfirmed &&
        (isBucket || this.partitioner.getPattern(name).hasNeighbor(demand.attributes as Attributes)),
    })
  }

  recordSend(demand: Demand, now: number): Attempt {
    for (const charge of demand.charges) {
      const limit = this.#getConfiguredLimit(charge, now)
      limit.recordSend(charge, now)
      this.#extendIdleAt(limit.idleAt)
    }
    if (!demand.attributes) return { demand, partition: '', sentAt: now, index: 0, inFlightCount: 0, acceptCount: 0 }
    const name = this.resolveName(this.findPartition(demand, now))
    return { demand, partition: name, ...this.#getPartition(name, now).recordSend(demand, now) }
  }

  recordResponse({ demand, sentAt }: Attempt, wasSent: boolean, now: number): void {
    for (const charge of demand.charges) {
      const limit = this.limitsByName.get(charge.name, now)
      if (limit instanceof SlidingWindowLog) limit.recordResponse(charge, sentAt, wasSent, now)
    }
  }

  recordSample(attempt: Attempt, sample: Sample, now: number): void {
    const { outcome } = sample
    this.#updatePartition(attempt, now, (partition) => partition.recordSample(attempt, sample, now))
    if (outcome === 'accepted') {
      this.latency = Math.max(1, now - attempt.sentAt, SMOOTHING * this.latency)
      this.#learnFromQuotas(attempt, sample.quotas, now)
    } else if (outcome !== 'cancelled' && outcome !== 'unsent') this.#addExample(attempt, outcome !== 'throttled', now)
  }

  recordQuotas(attempt: Attempt, quotas: readonly Quota[], now: number): void {
    this.#updatePartition(attempt, now, (partition) =>
      partition.recordQuotas(
        attempt,
        quotas,
        quotas.every(({ remaining }) => remaining > 0),
        now,
      ),
    )
    this.#learnFromQuotas(attempt, quotas, now)
  }

  release({ demand }: Attempt, now: number): void {
    for (const { name } of demand.charges) {
      const limit = this.limitsByName.get(name, now)
      if (limit instanceof Semaphore) limit.release()
    }
  }

  /** Called when the limit `name` has expired. */
  protected forgetLimit(name: string): void {
    this.partitioner.deletePattern(name)
  }

  protected resolveName(name: string): string {
    return name === FALLBACK ? this.partitioner.fallbackName : name
  }

  #getPartition(name: string, now: number): Partition {
    const key = this.resolveName(name)
    const isRestart = key === this.partitioner.fallbackName && this.partitioner.hasPatterns
    return (
      (this.limitsByName.get(key, now) as Partition | undefined) ??
      this.limitsByName.set(key, new Partition(isRestart ? RESTART_WINDOW : INITIAL_WINDOW, now), now)
    )
  }

  #getConfiguredLimit({ name, interval }: Charge, now: number): SlidingWindowLog | Semaphore {
    return (
      (this.limitsByName.get(name, now) as SlidingWindowLog | Semaphore | undefined) ??
      this.limitsByName.set(name, interval ? new SlidingWindowLog() : new Semaphore(), now)
    )
  }

  #updatePartition({ partition: name }: Attempt, now: number, update: (partition: Partition) => void): void {
    const partition = this.limitsByName.get(this.resolveName(name), now)
    if (!(partition instanceof Partition)) return
    update(partition)
    this.#extendIdleAt(partition.announcedUntil)
  }

  #extendIdleAt(time: number): void {
    if (time < Infinity) this.idleAt = Math.max(this.idleAt, time)
  }

  /** The last accepts of an advertised quota define a pattern, since no rejection will. */
  #learnFromQuotas(attempt: Attempt, quotas: readonly Quota[] | undefined, now: number): void {
    if (quotas?.some(({ remaining }) => remaining < EXAMPLE_COUNT)) this.#addExample(attempt, false, now)
  }

  #addExample({ demand, partition }: Attempt, isOutage: boolean, now: number): void {
    const { callId, attributes, bucket } = demand
    if (!attributes || bucket !== undefined) return
    const getPartition = (name: string): Partition => this.#getPartition(name, now)
    this.partitioner.recordRejection(this.resolveName(partition), callId, attributes, isOutage, getPartition, now)
  }
}
