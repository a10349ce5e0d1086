/** With no deadline, a call that waited longer would look hung. */
const DEFAULT_MAX_WAIT_MS = 60_000
/** Servers round up, so the wait for a per-minute limit may exceed a minute by this much. */
export const MAX_WAIT_SLACK_MS = 2000

export interface TimeLimits {
  readonly maxOperationDuration: number
  readonly reserve: number
  readonly maxWait: number | undefined
}

/** The option that a limit comes from. `timeout` is the client's own. */
export type LimitName =
  'maxDuration' | 'maxOperationDuration' | 'attemptTimeout' | 'idleTimeout' | 'maxWait' | 'timeout'

/** One call's time: what it has, and what it has spent. */
export class Budget {
  declare readonly startedAt: number
  /** A campaign may lower it before the call starts. */
  declare deadline: number
  operationElapsed = 0
  readonly #limits: TimeLimits

  constructor(limits: TimeLimits, startedAt: number, maxDuration: number) {
    this.#limits = limits
    this.startedAt = startedAt
    this.deadline = startedAt + maxDuration
  }

  get maxWait(): number {
    return this.#limits.maxWait ?? (this.deadline < Infinity ? Infinity : DEFAULT_MAX_WAIT_MS)
  }

  /** A retry must start before this instant. */
  get retryDeadline(): number {
    return this.deadline - this.#limits.reserve
  }

  get remainingOperationTime(): number {
    return this.#limits.maxOperationDuration - this.operationElapsed
  }
}
