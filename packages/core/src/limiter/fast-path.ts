import { INITIAL_WINDOW, LONGEST_WINDOW_MS } from './constants.ts'
import type { Ticket } from './ticket.ts'

/** Calls stay off the fast path for this long after a failure or a wait. */
const TRACKING_PERIOD_MS = 10_000
/** Quota headers are parsed on one in this many accepts, while these arrive in quick succession. */
const SAMPLE_INTERVAL = 32
const QUICK_SUCCESSION_MS = 100
/** The controllers are told of this many earlier accepts at most, which covers the limit of most windows. */
const MAX_REPLAY_COUNT = 1000

const identifyServer = ({ request, origin }: Ticket): string => request.endpointKey ?? origin

/** Sends first attempts with no scope while no limit is in sight, so a healthy call costs no URL parsing. */
export class FastPath {
  readonly #tickets: Ticket[] = []
  #trackedUntil = -Infinity
  /** The current run of accepts. */
  #acceptCount = 0
  #firstSentAt = 0
  #lastSentAt = -Infinity
  #latency = 0
  #server = ''

  /** Keeps calls off the fast path until some time after `time`. */
  trackUntil(time: number): void {
    this.#trackedUntil = Math.max(this.#trackedUntil, time + TRACKING_PERIOD_MS)
  }

  /** Returns whether the ticket may be sent at once. */
  add(ticket: Ticket, now: number): boolean {
    const tickets = this.#tickets
    if (tickets.length >= INITIAL_WINDOW) this.trackUntil(now)
    return now > this.#trackedUntil && tickets.push(ticket) > 0
  }

  remove(ticket: Ticket): void {
    const tickets = this.#tickets
    const index = tickets.indexOf(ticket)
    if (index >= 0) tickets.splice(index, 1)
  }

  /** Returns false if the accept shows a quota, and must be recorded in its scope. */
  recordAccept(ticket: Ticket, hasQuota: () => unknown, now: number): boolean {
    const { sentAt } = ticket
    const pause = sentAt - this.#lastSentAt
    if (pause > QUICK_SUCCESSION_MS || this.#acceptCount % SAMPLE_INTERVAL === 0) {
      if (hasQuota()) return false
      const server = identifyServer(ticket)
      if (server !== this.#server || pause > LONGEST_WINDOW_MS) this.#acceptCount = 0
      this.#server = server
    }
    if (this.#acceptCount++ === 0) this.#firstSentAt = sentAt
    this.#lastSentAt = sentAt
    this.#latency = now - sentAt
    this.remove(ticket)
    return true
  }

  /** Counts the attempts in flight in their scopes, after the run of accepts that preceded them. */
  flush(now: number): void {
    for (const ticket of this.#tickets.splice(0)) {
      const { use, demand } = ticket.attach(now)
      const count = this.#acceptCount
      if (count && identifyServer(ticket) === this.#server) {
        this.#acceptCount = 0
        for (let index = Math.min(count, MAX_REPLAY_COUNT); index--;) {
          const sentAt = this.#lastSentAt - ((this.#lastSentAt - this.#firstSentAt) * index) / count
          use.scope.recordSample(use.scope.recordSend(demand, sentAt), { outcome: 'accepted' }, sentAt + this.#latency)
        }
      }
      ticket.grant(ticket.sentAt)
    }
  }
}
