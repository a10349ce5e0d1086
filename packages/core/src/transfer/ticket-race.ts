import type { Admission } from '../limiter/admission.ts'
import type { Forecast } from '../limiter/scope.ts'
import type { Ticket } from '../limiter/ticket.ts'
import type { Acquisition, RoutableRequest } from '../middleware/rate-limit/acquisition.ts'
import type { HttpRequest } from '../pipeline/attempt.ts'
import type { CallContext } from '../pipeline/call-context.ts'
import type { StopReason } from '../pipeline/stop-reason.ts'
import { MAX_WAIT_SLACK_MS } from '../time/budget.ts'

/** A request for one entry. The call may not use it before `getNotBefore()`, which can change while it is queued. */
interface Alternative {
  readonly source: HttpRequest
  /** `source` as the hooks have left it, once they have run for it. */
  request: HttpRequest
  /** The call's earlier attempts at this entry. */
  readonly attemptCount: number
  getNotBefore(now: number): number
  /** Whether that time is later than the call may wait. */
  isOutOfReach(now: number): boolean
}

/** What the races of one router share, by `endpointKey`. */
export class RaceState {
  /** The entries from which a waiting call has gone to another since their last permit. */
  readonly overflowedKeys: Set<string | undefined> = new Set()
  /** The tickets whose calls try no other entry until their own entry's slow start ends. */
  readonly #holders = new Map<string | undefined, Set<Ticket>>()

  getHolders({ request: { endpointKey } }: Ticket): Set<Ticket> {
    const holders = this.#holders.get(endpointKey) ?? new Set()
    this.#holders.set(endpointKey, holders)
    return holders
  }
}

/** Queues a call for several entries, and takes the first permit. Of simultaneous ones it prefers the earlier entry. */
class TicketRace implements Acquisition {
  winner: Ticket | undefined
  wakeAt = Infinity
  readonly #alternatives: readonly Alternative[]
  readonly #createTicket: (request: HttpRequest) => Ticket
  readonly #state: RaceState
  readonly #tickets: Ticket[] = []
  /** The entries that would admit the call only by overriding their learned limit. */
  readonly #lastResorts = new Set<Alternative>()

  constructor(alternatives: readonly Alternative[], createTicket: (request: HttpRequest) => Ticket, state: RaceState) {
    this.#alternatives = alternatives
    this.#createTicket = createTicket
    this.#state = state
  }

  get source(): HttpRequest | undefined {
    return this.#alternatives[this.#tickets.indexOf(this.winner as Ticket)]?.source
  }

  poll(now: number): void {
    let wakeAt = Infinity
    let isPreferred = true
    for (const [index, alternative] of this.#alternatives.entries()) {
      if (this.#findPermit()) break
      const ticket = this.#tickets[index] ?? this.#addTicket(alternative, index)
      if (ticket.result) continue
      ticket.poll(now)
      // A rejection may leave an earlier entry as the best one.
      if (ticket.result && this.#lastResorts.size > 0) return this.poll(now)
      if (ticket.result) continue
      const notBefore = alternative.getNotBefore(now)
      wakeAt = Math.min(wakeAt, ticket.wakeAt, notBefore > now ? notBefore : Infinity)
      // An entry that only slow start holds probably has capacity, so the call does not overflow to another.
      if (isPreferred && isInSlowStart(ticket, now)) {
        this.#state.getHolders(ticket).add(ticket)
        break
      }
      isPreferred &&= !ticket.queue
    }
    const permit = this.#findPermit()
    if (permit || wakeAt === Infinity) {
      this.winner = permit ?? this.#tickets.reduce((best, ticket) => (getWait(ticket) < getWait(best) ? ticket : best))
      this.cancel()
    }
    this.wakeAt = wakeAt
  }

  cancel(): void {
    const { overflowedKeys } = this.#state
    for (const ticket of this.#tickets) {
      this.#state.getHolders(ticket).delete(ticket)
      if (ticket === this.winner) overflowedKeys.delete(ticket.request.endpointKey)
      else {
        if (this.winner && ticket.queue) overflowedKeys.add(ticket.request.endpointKey)
        ticket.cancel()
      }
    }
  }

  #findPermit(): Ticket | undefined {
    return this.#tickets.find(({ result }) => result === true)
  }

  #addTicket(alternative: Alternative, index: number): Ticket {
    const ticket = this.#createTicket(alternative.request)
    ticket.demand.isOverflow = index > 0 || ticket.demand.attemptCount > 0
    // Attempts at other entries say nothing about how this one treats a retry.
    ticket.demand.attemptCount = alternative.attemptCount
    ticket.filter = (admission, forecast, now) => this.#filterAdmission(ticket, alternative, admission, forecast, now)
    this.#tickets.push(ticket)
    return ticket
  }

  #filterAdmission(
    ticket: Ticket,
    alternative: Alternative,
    admission: Admission,
    { hasEvidence }: Forecast,
    now: number,
  ): Admission | undefined {
    const { overflowedKeys } = this.#state
    if (hasEvidence || !isInSlowStart(ticket, now)) {
      const holders = this.#state.getHolders(ticket)
      for (const holder of hasEvidence || ticket.queue ? holders : []) if (holders.delete(holder)) holder.wake()
    }
    if (alternative.isOutOfReach(now)) return [undefined]
    const hasLost = this.#findPermit()
    if (hasLost && ticket.queue) overflowedKeys.add(ticket.request.endpointKey)
    if (hasLost || alternative.getNotBefore(now) > now) return undefined
    // The demand exceeds the limit although this call has not waited, so the rate may grow.
    ticket.demand.wasDelayed ||= overflowedKeys.has(ticket.request.endpointKey)
    const [mode] = admission
    if (!mode || mode === 'normal' || !hasEvidence) {
      this.#lastResorts.delete(alternative)
      return admission
    }
    // While a better entry is left, a request that is likely to fail is sent only as the circuit breaker's own probe.
    this.#lastResorts.add(alternative)
    const hasBetter = this.#alternatives.some(
      (other, index) => !this.#lastResorts.has(other) && !this.#tickets[index]?.result && !other.isOutOfReach(now),
    )
    return hasBetter ? ['normal'] : admission
  }
}

/** Returns the first of `requests`, set up so that the rate limiter races all of them. */
export function createRacingRequest(
  requests: readonly HttpRequest[],
  getNotBefore: (index: number, now: number) => number,
  state: RaceState,
  { budget, attemptLog }: CallContext,
): HttpRequest {
  let raceCount = 0
  const raceTickets: RoutableRequest['raceTickets'] = (createTicket, current) => {
    // A hook may change an entry's limits, which then competes again. Hooks that never agree with themselves end that.
    if (raceCount++ > requests.length) return undefined
    const revised = alternatives.find(({ source }) => source.endpointKey === current.endpointKey)
    if (revised) revised.request = current
    return new TicketRace(alternatives, createTicket, state)
  }
  const alternatives = requests.map((request, index): Alternative => {
    const source: RoutableRequest = { ...request, raceTickets }
    return {
      source,
      request: source,
      attemptCount: attemptLog.records?.filter(({ mirror }) => mirror === request.mirror).length ?? 0,
      getNotBefore: (now) => getNotBefore(index, now),
      isOutOfReach: (now) =>
        getNotBefore(index, now) > Math.max(now, Math.min(budget.deadline, now + budget.maxWait + MAX_WAIT_SLACK_MS)),
    }
  })
  return alternatives[0]?.source as HttpRequest
}

const getWait = ({ result }: Ticket): number => (result as StopReason).wait ?? Infinity

function isInSlowStart(ticket: Ticket, now: number): boolean {
  return !!ticket.queue && ticket.queue.limit.isOrdered === undefined && !ticket.getForecast(now).hasEvidence
}
