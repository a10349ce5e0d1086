import type { Charge, Demand } from '@forbear/core/internal'
import {
  decodePermitDemand,
  type EncodedPermitDemand,
  encodePermitDemand,
  getAdmissionFlags,
  type PermitDemand,
  type PermitRange,
  type Report,
} from './protocol.ts'
import type { SharedLimiterState } from './shared-state.ts'

/** A demand that has not been repeated for this long is dropped, so that few permits go to a dead process. */
const DEMAND_LEASE_MS = 1000

interface QueuedDemand extends PermitDemand {
  readonly memberId: string
  renewedAt: number
}

export type QueueSnapshot = readonly (readonly [memberId: string, renewedAt: number, demand: EncodedPermitDemand])[]

/** The permits to announce, by member. */
export type Grants = Map<string, PermitRange[]>

const getPermitKey = (memberId: string, id: number): string => `${memberId}.${id}`

/** The leader's queue of demands. It applies reports to the state and grants permits, with no timers or I/O. */
export class PermitAllocator {
  readonly #state: SharedLimiterState
  /** Oldest first. A demand leaves when it is granted, and its member's next one joins the back: a round robin. */
  readonly #queue = new Map<string, QueuedDemand>()
  #grants: Grants = new Map()
  /** A permit's lease is checked this rarely, because the check reads every permit. */
  #expiryCheckAt = -Infinity

  constructor(state: SharedLimiterState, snapshot: QueueSnapshot = []) {
    this.#state = state
    for (const [memberId, renewedAt, encoded] of snapshot)
      this.#enqueue(memberId, decodePermitDemand(encoded), renewedAt)
  }

  get hasGrants(): boolean {
    return this.#grants.size > 0
  }

  /** The member that will wait longest. */
  get lastMemberId(): string | undefined {
    return [...this.#queue.values()].at(-1)?.memberId
  }

  get queueLength(): number {
    return this.#queue.size
  }

  getSnapshot(): QueueSnapshot {
    return [...this.#queue.values()].map((queued) => [queued.memberId, queued.renewedAt, encodePermitDemand(queued)])
  }

  takeGrants(): Grants {
    const grants = this.#grants
    this.#grants = new Map()
    return grants
  }

  /** Applies a report that Redis received at `time`. Returns false if it only repeats demands. */
  applyReport({ memberId, demands, unusedRanges, attemptUpdates, quotaUpdates }: Report, time: number): boolean {
    const { scope, permits } = this.#state
    this.#state.advanceClock(time)
    const now = this.#state.toScopeTime(time)
    for (const update of attemptUpdates) permits.updatePermit(getPermitKey(memberId, update.id), update, now)
    for (const { demand, ageMs, quotas } of quotaUpdates) {
      // The attempt's permit may be closed by now, and quotas do not depend on its counts.
      const counts = { index: 0, inFlightCount: 0, acceptCount: 0 }
      const attempt = { demand, sentAt: now - ageMs, partition: scope.findPartition(demand, now), ...counts }
      scope.recordQuotas(attempt, quotas, now)
    }
    for (const [firstId, count] of unusedRanges) {
      this.#queue.delete(getPermitKey(memberId, firstId))
      for (let id = firstId; id < firstId + count; id++) permits.refundPermit(getPermitKey(memberId, id), now)
    }
    const queueLength = this.#queue.size
    for (const permitDemand of demands) {
      const { id, count } = permitDemand
      let grantedCount = 0
      while (grantedCount < count && permits.has(getPermitKey(memberId, id + grantedCount))) grantedCount++
      // Redis may drop a published message, so a granted demand that is repeated is announced again.
      if (grantedCount > 0) this.#grants.getOrInsert(memberId, []).push([id, grantedCount])
      else this.#enqueue(memberId, permitDemand, now)
    }
    return this.#queue.size > queueLength || attemptUpdates.length + quotaUpdates.length + unusedRanges.length > 0
  }

  /** Grants the permits that are due at Redis's `time`, one for each demand in a round. Returns the ms until the next. */
  grantPermits(time: number): number {
    const { permits } = this.#state
    const now = this.#state.advanceClock(time)
    if (now >= this.#expiryCheckAt) {
      permits.expirePermits(now)
      this.#expiryCheckAt = now + DEMAND_LEASE_MS / 10
    }
    for (const [key, { renewedAt }] of this.#queue) if (now > renewedAt + DEMAND_LEASE_MS) this.#queue.delete(key)

    const blockedUntil = new Map<string, number>()
    const grantedCounts = new Map<QueuedDemand, number>()
    const grantPermit = (queued: QueuedDemand): boolean => {
      const { memberId, id, count, demand } = queued
      if (!this.#isAdmitted(demand, blockedUntil, now)) {
        demand.wasDelayed = true
        return false
      }
      const grantedCount = grantedCounts.get(queued) ?? 0
      permits.grantPermit(getPermitKey(memberId, id + grantedCount), demand, now)
      grantedCounts.set(queued, grantedCount + 1)
      return grantedCount + 1 < count
    }
    for (let round = [...this.#queue.values()]; round.length > 0;) round = round.filter(grantPermit)

    for (const [{ memberId, id }, count] of grantedCounts) {
      this.#queue.delete(getPermitKey(memberId, id))
      this.#grants.getOrInsert(memberId, []).push([id, count])
    }
    return blockedUntil.values().reduce((earliest, sendAt) => Math.min(earliest, sendAt), Infinity) - now
  }

  #enqueue(memberId: string, permitDemand: PermitDemand, renewedAt: number): void {
    const key = getPermitKey(memberId, permitDemand.id)
    this.#queue.getOrInsert(key, { ...permitDemand, memberId, renewedAt }).renewedAt = renewedAt
  }

  /**
   * A limit that blocks one demand is added to `blockedUntil`, and then blocks all later ones. Cheap calls therefore
   * cannot use up the capacity for which an expensive one waits.
   */
  #isAdmitted(demand: Demand, blockedUntil: Map<string, number>, now: number): boolean {
    const { scope } = this.#state
    const checkLimit = (key: string, getSendTime: () => number): boolean => {
      const sendAt = blockedUntil.get(key) ?? getSendTime()
      if (sendAt > now) blockedUntil.set(key, sendAt)
      return sendAt <= now
    }
    if (demand.attributes && demand.mode !== 'forced') {
      const partition = scope.findPartition(demand, now)
      if (!checkLimit(`${getAdmissionFlags(demand)} ${partition}`, () => scope.getSendTime(demand, partition, now)))
        return false
    }
    return demand.charges.every((charge) => checkLimit(charge.name, () => this.#getChargeTime(demand, charge, now)))
  }

  #getChargeTime(demand: Demand, charge: Charge, now: number): number {
    const reservedCost = this.#state.permits.getReservedCost(charge.name)
    const cost = charge.cost + reservedCost
    // Reserved permits may all be sent at the same moment as this one.
    if (reservedCost > 0 && cost > Math.min(charge.burst, charge.limit)) return Infinity
    return this.#state.scope.getSendTime({ ...demand, charges: [{ ...charge, cost }] }, charge.name, now)
  }
}
