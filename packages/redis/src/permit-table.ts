import type { Attempt, Demand, Sample, Scope } from '@forbear/core/internal'
import { type AttemptUpdate, clearAttributes, decodeDemand, type EncodedDemand, encodeDemand } from './protocol.ts'

/** A permit that has not been renewed for this long belongs to a dead process. It allows for three lost heartbeats. */
export const PERMIT_LEASE_MS = 5000

// The stages of a permit, in order. Until it is sent, its rates are only reserved.
const GRANTED = 0
const SENT = 1
const ANSWERED = 2
const SAMPLED = 3

interface Permit {
  attempt: Attempt
  renewedAt: number
  stage: number
  isReleased: boolean
}

export type PermitSnapshot = readonly [
  renewedAt: number,
  stage: number,
  isReleased: number,
  partition: string,
  sentAt: number,
  index: number,
  inFlightCount: number,
  acceptCount: number,
  demand: EncodedDemand,
]

const selectRates = ({ charges }: Demand): Demand['charges'] => charges.filter(({ interval }) => interval > 0)
const omitRates = (demand: Demand): Demand => ({
  ...demand,
  charges: demand.charges.filter(({ interval }) => !interval),
})

/**
 * The fleet's open permits, and their effect on a scope. A permit takes its partition's capacity and its concurrency
 * slots at the grant. A configured rate is reserved at the grant and charged at the send, however late that is.
 */
export class PermitTable {
  readonly #scope: Scope
  readonly #onChange: (key: string) => void
  readonly #permits = new Map<string, Permit>()
  /** By the name of a rate, the cost of the permits that are granted and not yet sent. */
  readonly #reservations = new Map<string, { cost: number; permitCount: number }>()

  constructor(scope: Scope, onChange: (key: string) => void) {
    this.#scope = scope
    this.#onChange = onChange
  }

  has(key: string): boolean {
    return this.#permits.has(key)
  }

  getReservedCost(rateName: string): number {
    return this.#reservations.get(rateName)?.cost ?? 0
  }

  grantPermit(key: string, demand: Demand, now: number): void {
    const attempt = { ...this.#scope.recordSend(omitRates(demand), now), demand }
    this.#setPermit(key, { attempt, renewedAt: now, stage: GRANTED, isReleased: false })
    this.#onChange(key)
  }

  /** Refunds a permit that was not used. */
  refundPermit(key: string, now: number): void {
    const permit = this.#permits.get(key)
    if (permit?.stage !== GRANTED) return
    const attempt = { ...permit.attempt, demand: omitRates(permit.attempt.demand) }
    this.#scope.recordSample(attempt, { outcome: 'unsent' }, now)
    this.#scope.release(attempt, now)
    this.#setPermit(key, undefined)
    this.#onChange(key)
  }

  /** Applies an update that reached Redis at `now`. Each step is applied once, however often it is reported. */
  updatePermit(key: string, update: Omit<AttemptUpdate, 'id'>, now: number): void {
    const { demand, elapsedMs, hasResponse, sample } = update
    const scope = this.#scope
    const sentAt = now - elapsedMs
    if (!this.#permits.has(key)) this.grantPermit(key, demand, sentAt)
    const previous = this.#permits.get(key) as Permit
    // The permit was granted for the head of a queue, and another call with the same charges may have used it.
    let attempt = { ...previous.attempt, demand }
    const rates = selectRates(demand)
    if (previous.stage === GRANTED && rates.length > 0) {
      scope.recordSend({ ...demand, attributes: undefined, charges: rates }, sentAt)
      attempt = { ...attempt, sentAt }
    }
    const stage = Math.max(previous.stage, sample ? SAMPLED : hasResponse ? ANSWERED : SENT)
    const isReleased = previous.isReleased || update.isReleased
    if (stage >= ANSWERED && previous.stage < ANSWERED) scope.recordResponse(attempt, sample?.outcome !== 'unsent', now)
    if (sample && previous.stage < SAMPLED) scope.recordSample(attempt, sample, now)
    if (isReleased && !previous.isReleased) scope.release(attempt, now)
    this.#setPermit(key, stage === SAMPLED && isReleased ? undefined : { attempt, renewedAt: now, stage, isReleased })
    this.#onChange(key)
  }

  /** Frees the slots of dead processes. Their requests may have been sent, so they still count against a rate. */
  expirePermits(now: number): void {
    const sample: Sample = { outcome: 'cancelled' }
    for (const [key, { attempt, renewedAt }] of this.#permits) {
      if (now <= renewedAt + PERMIT_LEASE_MS) continue
      this.updatePermit(key, { demand: attempt.demand, elapsedMs: 0, hasResponse: true, sample, isReleased: true }, now)
    }
  }

  getSnapshot(key: string): PermitSnapshot | undefined {
    const permit = this.#permits.get(key)
    if (!permit) return undefined
    const { partition, sentAt, index, inFlightCount, acceptCount, demand } = permit.attempt
    // A refund or an expiry does not read the attributes, and an update brings its own.
    const encodedDemand = encodeDemand({ ...clearAttributes(demand), callId: 0 })
    const { renewedAt, stage, isReleased } = permit
    return [renewedAt, stage, Number(isReleased), partition, sentAt, index, inFlightCount, acceptCount, encodedDemand]
  }

  restoreSnapshot(key: string, snapshot: PermitSnapshot | undefined): void {
    if (!snapshot) return this.#setPermit(key, undefined)
    const [renewedAt, stage, isReleased, partition, sentAt, index, inFlightCount, acceptCount, demand] = snapshot
    const attempt = { partition, sentAt, index, inFlightCount, acceptCount, demand: decodeDemand(demand) }
    this.#setPermit(key, { attempt, renewedAt, stage, isReleased: !!isReleased })
  }

  #setPermit(key: string, permit: Permit | undefined): void {
    this.#addReservations(this.#permits.get(key), -1)
    this.#addReservations(permit, 1)
    if (permit) this.#permits.set(key, permit)
    else this.#permits.delete(key)
  }

  #addReservations(permit: Permit | undefined, sign: 1 | -1): void {
    if (permit?.stage !== GRANTED) return
    for (const { name, cost } of selectRates(permit.attempt.demand)) {
      const reservation = this.#reservations.getOrInsert(name, { cost: 0, permitCount: 0 })
      reservation.cost += sign * cost
      // Counting the permits keeps the rounding errors of fractional costs from accumulating.
      reservation.permitCount += sign
      if (reservation.permitCount === 0) this.#reservations.delete(name)
    }
  }
}
