import type { RequestedTime } from '../time/requested-time.ts'
import type { Endpoint } from './endpoint.ts'
import type { EndpointHealth } from './endpoint-health.ts'

/** An entry that one call may use, and that call's history with it. */
export class Candidate {
  readonly endpoint: Endpoint
  readonly health: EndpointHealth
  /** The end of the backoff, or of the server's wait, after the call's last attempt here. */
  retryAt = -Infinity
  requestedTime: RequestedTime | undefined
  /** That attempt had a transient failure. */
  hasFailed = false
  /** The entry is down, and this call is its probe. */
  isProbe = false
  readonly #getCredentials: () => string

  constructor(endpoint: Endpoint, health: EndpointHealth, getCredentials: () => string) {
    this.endpoint = endpoint
    this.health = health
    this.#getCredentials = getCredentials
  }

  get isUntried(): boolean {
    return this.retryAt === -Infinity
  }

  get ejectionEnd(): number {
    return this.health.getEjectionEnd(this.#getCredentials)
  }

  eject(now: number, requestedInstant: number | undefined): void {
    this.health.eject(this.#getCredentials(), now, requestedInstant)
  }
}

/** Decides which entries each attempt of one call may use. It has no timers and no I/O. */
export class Route {
  #candidates: readonly Candidate[]
  #pinned: Candidate | undefined

  /** `candidates` are in order of preference. */
  constructor(candidates: readonly Candidate[], now: number, isWrite: boolean) {
    this.#candidates = candidates
    const first = candidates.find(({ health }) => !health.isDown || health.isProbeDue(now, isWrite))
    if (first) first.isProbe = first.health.isDown
  }

  /** The candidates for the next attempt, best first. The attempt must wait for the first one's `retryAt`. */
  rankCandidates(now: number): Candidate[] {
    if (this.#pinned) return [this.#pinned]
    const isDown = ({ health, isProbe }: Candidate): boolean => health.isDown && !isProbe
    // A call must not spend its retries on probing one entry while it could queue for a healthy one.
    const hasHealthy = this.#candidates.some((other) => this.getNotBefore(other, now) <= now && !other.health.isDown)
    return this.#candidates
      .filter(({ hasFailed, health }) => !(hasHealthy && hasFailed && health.isDown))
      .sort(
        (first, second) =>
          +this.#isEjected(first, now) - +this.#isEjected(second, now) ||
          compareRetryTimes(first, second) ||
          +isDown(first) - +isDown(second),
      )
  }

  /** The candidates for an attempt that is due now. The first may be used at once. */
  selectCandidates(now: number): Candidate[] {
    const candidates = this.rankCandidates(now)
    // The entry that the call waited for was ejected meanwhile, and no other is due yet.
    return (candidates[0] as Candidate).retryAt > now ? candidates.sort(compareRetryTimes) : candidates
  }

  /** The time from which the call may use `candidate`. An ejection can move it while the call is queued. */
  getNotBefore(candidate: Candidate, now: number): number {
    return Math.max(candidate.retryAt, this.#isEjected(candidate, now) ? candidate.ejectionEnd : -Infinity)
  }

  get hasAlternatives(): boolean {
    return this.#candidates.length > 1
  }

  /** Pins the call to `endpoint`, unless it is pinned already. Returns the candidate that it is pinned to. */
  pinOnce(endpoint: Endpoint): Candidate | undefined {
    this.#pinned ??= this.#candidates.find((candidate) => candidate.endpoint === endpoint)
    return this.#pinned
  }

  /** The next attempt must use `candidate`, or with none may use any. */
  pin(candidate: Candidate | undefined): void {
    this.#pinned = candidate
  }

  /** Removes an ejected candidate for the rest of the call. Returns `false`, and keeps it, if all the others are ejected too. */
  removeCandidate(candidate: Candidate, now: number): boolean {
    if (!this.#isEjected(candidate, now)) return false
    this.#candidates = this.#candidates.filter((other) => other !== candidate)
    return true
  }

  /** An ejection does not count if every entry has one: the caller then gets the server's own response. */
  #isEjected(candidate: Candidate, now: number): boolean {
    return candidate.ejectionEnd > now && this.#candidates.some((other) => other.ejectionEnd <= now)
  }
}

function compareRetryTimes(first: Candidate, second: Candidate): number {
  return first.retryAt === second.retryAt ? 0 : first.retryAt - second.retryAt
}
