import type { Ticket } from '../../limiter/ticket.ts'
import type { HttpRequest } from '../../pipeline/attempt.ts'

/** A ticket, or a router's race between several. */
export interface Acquisition {
  /** Defined once it has a `result`. */
  readonly winner?: Ticket | undefined
  /** The winner's request as it is before the hooks. */
  readonly source?: HttpRequest | undefined
  /** The time at which to `poll` again. */
  readonly wakeAt: number
  poll(now: number): void
  cancel(): void
}

/** A router sets `raceTickets`, to take a permit for whichever of its requests has capacity first. */
export interface RoutableRequest extends HttpRequest {
  raceTickets?:
    | ((createTicket: (request: HttpRequest) => Ticket, current: HttpRequest) => Acquisition | undefined)
    | undefined
}
