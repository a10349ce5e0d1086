import { BoundedMap } from './bounded-map.ts'

/** After this many consecutive failures, an entry is down. */
const DOWN_FAILURE_COUNT = 2
/** An entry that is down is probed after this long for each failure, up to the maximum. */
const PROBE_INTERVAL_STEP_MS = 500
const MAX_PROBE_INTERVAL_MS = 5000
/** A write that fails cannot move, so it probes only if no read has done so for this many intervals. */
const WRITE_PROBE_INTERVAL_FACTOR = 6
/** Credit is not restored in seconds, and a request a minute is a small price for noticing that it is. */
const EJECTION_MS = 60_000
/** Bounds the memory of a server that calls on behalf of many users. */
const MAX_EJECTION_COUNT = 1000

/** What the calls of one client have learned about one entry. It needs no rate limiter. */
export class EndpointHealth {
  #failureCount = 0
  #lastCheckedAt = 0
  /** By credentials, so that one user's empty account takes nothing from the others. */
  readonly #ejectionEnds = new BoundedMap<string, number>(MAX_EJECTION_COUNT)

  /** New calls prefer any other entry. */
  get isDown(): boolean {
    return this.#failureCount >= DOWN_FAILURE_COUNT
  }

  recordResponse(): void {
    this.#failureCount = 0
  }

  recordFailure(now: number): void {
    this.#failureCount++
    this.#lastCheckedAt = now
  }

  /** Only a probe that is sent counts, since the circuit breaker may turn one away. */
  recordSend(now: number): void {
    this.#lastCheckedAt = now
  }

  isProbeDue(now: number, isWrite: boolean): boolean {
    const interval = Math.min(this.#failureCount * PROBE_INTERVAL_STEP_MS, MAX_PROBE_INTERVAL_MS)
    return now >= this.#lastCheckedAt + interval * (isWrite ? WRITE_PROBE_INTERVAL_FACTOR : 1)
  }

  /** Takes the entry out for requests with `credentials`, and at least until the time that the server asked for. */
  eject(credentials: string, now: number, requestedInstant = 0): void {
    this.#ejectionEnds.set(credentials, Math.max(now + EJECTION_MS, requestedInstant))
  }

  /** Calls `getCredentials` only if the entry has ever been ejected. */
  getEjectionEnd(getCredentials: () => string): number {
    return (this.#ejectionEnds.size > 0 ? this.#ejectionEnds.get(getCredentials()) : undefined) ?? -Infinity
  }
}
