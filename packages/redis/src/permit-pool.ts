import type { Demand } from '@forbear/core/internal'
import { getAdmissionFlags, type PermitDemand, type PermitRange } from './protocol.ts'

/** A demand asks for this many times the permits that the previous one used, since unused permits delay others. */
const BATCH_GROWTH = 8
const MAX_BATCH_SIZE = 256
/** A call that also waits for another scope keeps its permit this long. An older grant is declined. */
const MAX_PERMIT_AGE_MS = 1000
/** Bounds the memory of a long outage of Redis. */
const MAX_UNUSED_RANGE_COUNT = 1000

interface OpenDemand extends PermitDemand {
  /** The dispatcher's queue in which its calls wait. */
  readonly queueName: string
  readonly createdAt: number
}

/** Demands with the same key can use each other's permits. */
export function getDemandKey(demand: Demand, partition: string): string {
  const charges = demand.charges.map(({ name, cost }) => `${name}*${cost}`)
  return `${getAdmissionFlags(demand)} ${demand.cost} ${charges} ${partition}`
}

/** The permits that one member has requested, one demand for each key, and those that it has been granted. */
export class PermitPool {
  readonly #countWaiting: (queueName: string) => number
  #openDemands = new Map<string, OpenDemand>()
  /** The calls that have been told to wait since the dispatcher's latest pass began, by key. */
  readonly #blocked = new Map<string, { demand: Demand; queueName: string }>()
  /** During a pass, the permits that were granted for each key, and how many of them are taken. */
  readonly #grants = new Map<string, { firstId: number; count: number; takenCount: number }>()
  readonly #assigned = new Map<Demand, { id: number; assignedAt: number }>()
  readonly #unusedRanges: PermitRange[] = []
  #nextId = 0

  constructor(countWaiting: (queueName: string) => number) {
    this.#countWaiting = countWaiting
  }

  get demands(): PermitDemand[] {
    return [...this.#openDemands.values()]
  }

  get isEmpty(): boolean {
    return this.#openDemands.size + this.#assigned.size + this.#blocked.size === 0
  }

  get hasUnusedRanges(): boolean {
    return this.#unusedRanges.length > 0
  }

  countWaitingCalls(): number {
    const queueNames = new Set(this.#openDemands.values().map(({ queueName }) => queueName))
    return queueNames.values().reduce((sum, name) => sum + this.#countWaiting(name), 0)
  }

  /** The time since which the member has waited for a permit with `key`. */
  getRequestTime(key: string): number | undefined {
    return this.#openDemands.get(key)?.createdAt
  }

  /** Returns whether `demand` has a permit, and assigns one if there is one. */
  assignPermit(demand: Demand, key: string, now: number): boolean {
    if (this.#assigned.has(demand)) return true
    const grant = this.#grants.get(key)
    if (!grant || grant.takenCount === grant.count) return false
    this.#assigned.set(demand, { id: grant.firstId + grant.takenCount++, assignedAt: now })
    return true
  }

  /** Returns the id of the permit that `demand` was assigned, or undefined if it is sent without one. */
  usePermit(demand: Demand): number | undefined {
    const permit = this.#assigned.get(demand)
    this.#assigned.delete(demand)
    return permit?.id
  }

  /** Reserves `count` consecutive ids, and returns the first. */
  reserveIds(count: number): number {
    this.#nextId += count
    return this.#nextId - count
  }

  /** Records a call that has to wait. Returns whether no permit has been requested for its key. */
  addBlockedCall(demand: Demand, key: string, queueName: string): boolean {
    this.#blocked.set(key, { demand, queueName })
    return !this.#openDemands.has(key)
  }

  /**
   * Offers `ranges`, which were granted `ageMs` ago, to the dispatcher during `dispatch`. The calls that it still asks
   * about then become the open demands. Returns the demands that are new.
   */
  runPass(ranges: readonly PermitRange[], ageMs: number, dispatch: () => void, now: number): PermitDemand[] {
    const previousDemands = this.#openDemands
    const grantedCounts = new Map(ranges)
    for (const [key, { id }] of previousDemands) {
      const count = grantedCounts.get(id)
      if (count) this.#grants.set(key, { firstId: id, count: ageMs > MAX_PERMIT_AGE_MS ? 0 : count, takenCount: 0 })
    }
    this.#releaseAssigned(now - MAX_PERMIT_AGE_MS)
    this.#blocked.clear()
    dispatch()

    const newDemands: PermitDemand[] = []
    this.#openDemands = new Map()
    for (const [key, { demand, queueName }] of this.#blocked) {
      const grant = this.#grants.get(key)
      const unmet = grant ? undefined : previousDemands.get(key)
      const open = unmet ?? this.#createDemand(demand, queueName, grant?.takenCount ?? 0, now)
      if (!unmet) newDemands.push(open)
      this.#openDemands.set(key, { ...open, queueName })
    }
    for (const [key, { id, count }] of previousDemands) {
      if (this.#openDemands.get(key)?.id === id) continue
      const takenCount = this.#grants.get(key)?.takenCount ?? 0
      const unusedCount = (grantedCounts.get(id) ?? count) - takenCount
      if (unusedCount > 0) this.#unusedRanges.push([id + takenCount, unusedCount])
    }
    // While Redis is unreachable no report takes them. The leader drops a forgotten permit when its lease ends.
    this.#unusedRanges.length = Math.min(this.#unusedRanges.length, MAX_UNUSED_RANGE_COUNT)
    this.#grants.clear()
    this.#blocked.clear()
    return newDemands
  }

  takeUnusedRanges(): PermitRange[] {
    return this.#unusedRanges.splice(0)
  }

  /** Withdraws all demands and permits, because grants that were under way are lost with the connection. */
  withdrawAll(): void {
    for (const { id, count } of this.#openDemands.values()) this.#unusedRanges.push([id, count])
    this.#openDemands.clear()
    this.#releaseAssigned(Infinity)
  }

  #createDemand(demand: Demand, queueName: string, usedCount: number, now: number): OpenDemand {
    const waitingCount = this.#countWaiting(queueName)
    const count = Math.max(1, Math.min(BATCH_GROWTH * usedCount, waitingCount, MAX_BATCH_SIZE))
    // Waiting for Redis alone does not show that the limit is too low.
    const wasDelayed = waitingCount > 1
    return { id: this.reserveIds(count), count, demand: { ...demand, wasDelayed }, queueName, createdAt: now }
  }

  #releaseAssigned(assignedBefore: number): void {
    for (const [demand, { id, assignedAt }] of this.#assigned) {
      if (assignedAt >= assignedBefore) return
      this.#assigned.delete(demand)
      this.#unusedRanges.push([id, 1])
    }
  }
}
