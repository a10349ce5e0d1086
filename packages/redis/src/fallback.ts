import { type Attempt, type Charge, type Demand, type Forecast, LocalScope } from '@forbear/core/internal'
import type { Replica } from './replica.ts'

/** A process's share of a learned rate doubles in this time, so that its own limiter soon finds the limit. */
const DOUBLING_TIME_MS = 3000
/** For this long after a disconnect, Redis is expected back at any moment. */
const STALL_MS = 5000
const RECHECK_INTERVAL_MS = 250

/**
 * A process's own limiter, under its share of the fleet's limits. It records all attempts of the process, and decides
 * while Redis is unreachable.
 */
export class FallbackLimiter {
  readonly scope: LocalScope = new LocalScope()
  readonly #replica: Replica
  #sentAt = -Infinity

  constructor(replica: Replica) {
    this.#replica = replica
  }

  /** The time at which both the process's share and the fleet's last known state have room for `charge`. */
  getChargeTime(demand: Demand, charge: Charge, disconnectedForMs: number, now: number): number {
    const charges = this.#divideCharge(charge)
    const shareAt = Math.max(...charges.map(({ name }) => this.scope.getSendTime({ ...demand, charges }, name, now)))
    if (!charge.interval) return shareAt
    // A process that has used more than its share waits long under it, which must not make its calls end as deferred.
    const recheckAt = now + (disconnectedForMs < STALL_MS ? RECHECK_INTERVAL_MS : charge.interval)
    const fleetAt = this.#replica.getSendTime(demand, charge.name, now)
    return Math.max(Math.min(shareAt, recheckAt), fleetAt < Infinity ? fleetAt : now)
  }

  /** `rateAgeMs` is the time since the fleet's learned rate was last in force. */
  getPartitionTime(demand: Demand, rateAgeMs: number, now: number): number {
    const ownAt = this.scope.getSendTime(demand, this.scope.findPartition(demand, now), now)
    const { blockedUntil, announcedUntil, rate } = this.#replica.getForecast(demand, now)
    const heldUntil = demand.isStrict ? announcedUntil : -Infinity
    if (demand.mode === 'probe') return Math.max(ownAt, heldUntil)
    // This limiter has seen few rejections, so alone it would let every process send an initial burst at once.
    const spacingMs = rate ? this.#replica.processCount / rate / 2 ** (rateAgeMs / DOUBLING_TIME_MS) : 0
    return Math.max(ownAt, heldUntil, blockedUntil, this.#sentAt + spacingMs)
  }

  /** The process's own forecast, with the waits that the fleet has been given. */
  getForecast(demand: Demand, fleetForecast: Forecast, now: number): Forecast {
    const forecast = this.scope.getForecast(demand, now)
    return {
      ...forecast,
      blockedUntil: Math.max(forecast.blockedUntil, fleetForecast.blockedUntil),
      announcedUntil: Math.max(forecast.announcedUntil, fleetForecast.announcedUntil),
    }
  }

  recordSend(demand: Demand, now: number): Attempt {
    this.#sentAt = now
    const charges = demand.charges.flatMap((charge) => this.#divideCharge(charge))
    return this.scope.recordSend({ ...demand, charges }, now)
  }

  #divideCharge(charge: Charge): Charge[] {
    const { processCount } = this.#replica
    const { name, limit, interval, burst, cost } = charge
    if (!interval) return [{ ...charge, limit: Math.max(1, Math.floor(limit / processCount)) }]
    const share = { name, limit: Math.max(limit / processCount, cost), interval, burst: burst / processCount, cost }
    if (cost <= limit / processCount) return [share]
    // The request costs more than a share. The first rate admits it, and the second keeps the average at the share.
    return [share, { ...share, name: `${name} average`, limit, interval: interval * processCount }]
  }
}
