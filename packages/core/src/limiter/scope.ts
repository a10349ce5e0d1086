// The boundary between the dispatcher, which queues one process's calls, and the limiter's state, which a store may
// share between processes. Everything that crosses it is plain data. Times are monotonic ms.

/** A quota that a server advertises. */
export interface Quota {
  /** The units that are left. */
  remaining: number
  /** The units that it holds when it is full. */
  limit?: number | undefined
  /** The ms until it is full again. */
  reset?: number | undefined
  /** The units that it gains in a second, if it refills continuously. */
  refill?: number | undefined
  /**
   * What it counts. Any unit other than `requests` is charged with `gate.cost`.
   * @default 'requests'
   */
  unit?: string | undefined
  /** Whether it refills continuously, at the rate that `reset` implies. */
  steady?: boolean | undefined
  /** Distinguishes it from the server's other quotas. */
  name?: string | undefined
}

/** The values by which a server may partition its limits, such as `credential`, `method` and each path segment. */
export type Attributes = Readonly<Record<string, string>>

/** What one attempt uses of a configured limit. */
export interface Charge {
  /** Identifies the limit within its scope. */
  readonly name: string
  readonly limit: number
  /** In ms, or 0 for a concurrency limit. */
  readonly interval: number
  readonly burst: number
  readonly cost: number
}

/** One attempt that asks a scope for capacity. */
export interface Demand {
  /** The same for all attempts of a call. */
  readonly callId: number
  /** The call's earlier attempts. */
  attemptCount: number
  /** Undefined if the scope only holds configured limits for this attempt, as for a `rate` with its own `key`. */
  readonly attributes: Attributes | undefined
  /** The partition that `gate.bucket` names. Without it, the partition is inferred from `attributes`. */
  readonly bucket: string | undefined
  /** The estimate of `gate.cost`. */
  cost: number | undefined
  readonly charges: readonly Charge[]
  /** A `probe` does not wait for an open circuit breaker's next probe time. A `forced` one waits only for `charges`. */
  mode: 'normal' | 'probe' | 'forced'
  /** The call's deadline and `holdNewCalls === true`, which bound how long a store may take to answer. */
  readonly deadline: number
  readonly isStrict: boolean
  /** Whether the attempt has waited in a queue. */
  wasDelayed: boolean
  /** Whether it is one of several targets, and another has had no capacity. */
  isOverflow?: boolean | undefined
}

/** A demand that was granted. */
export interface Attempt {
  readonly demand: Demand
  readonly sentAt: number
  /** The name of the partition that counts it, or '' if `demand` has no attributes. */
  readonly partition: string
  /** The partition's counts of sent, in-flight and accepted attempts just before this one. */
  readonly index: number
  readonly inFlightCount: number
  readonly acceptCount: number
}

/**
 * `throttled` is a rate limit's rejection, `unavailable` a 503, and `failed` any other transient failure.
 * `cancelled` was sent but shows nothing about the server, and `unsent` is refunded.
 */
export type SampleOutcome = 'accepted' | 'throttled' | 'unavailable' | 'timeout' | 'failed' | 'cancelled' | 'unsent'

/** The result of an attempt. */
export interface Sample {
  readonly outcome: SampleOutcome
  /** The wait that the server asked for, in ms. */
  readonly retryAfter?: number | undefined
  readonly quotas?: readonly Quota[] | undefined
}

/** What is known about the partition of a demand. */
export interface Forecast {
  /** Whether the server has shown that another attempt is likely to fail. */
  readonly hasEvidence: boolean
  /** The time before which the server has declared that it rejects requests. */
  readonly blockedUntil: number
  /** The latest time that a Retry-After or an exhausted quota has named, even once. */
  readonly announcedUntil: number
  /** Whether repeated rejections confirm `blockedUntil`, and whether they were of requests that resemble the demand. */
  readonly isBlockConfirmed: boolean
  readonly isCovered: boolean
  /** Whether a learned limit paces the retry of a throttled attempt. */
  readonly isPaced: boolean
  /** Whether the last accept was of a first attempt, and server errors have not opened the circuit breaker since. */
  readonly acceptsFirstAttempts: boolean
  /** The requests per ms that the learned limit allows, or 0 if that is unknown. */
  readonly rate: number
  /** The learned concurrency limit, or 0 if the server has shown none. */
  readonly concurrency: number
  /** A decaying maximum of the latency of the scope's accepted attempts, or 0 before the first. */
  readonly latency: number
  readonly rejectionLatency: number
  /** Whether an attempt has been in flight for longer than a rejection takes. */
  readonly isServing: boolean
  /** Defined while the circuit breaker is open. */
  readonly outage: Outage | undefined
  /** Whether the store is reachable. Undefined without a store. */
  readonly isShared?: boolean | undefined
}

/** The consecutive failures that opened a circuit breaker. */
export interface Outage {
  /** Whether any of them was `throttled`. */
  readonly isRateLimited: boolean
  /** The most earlier attempts that any of their calls had made. */
  readonly maxAttemptCount: number
  /** The send times of the first and the last. */
  readonly firstFailureAt: number
  readonly lastFailureAt: number
  readonly retryAfter: number
  readonly probeAt: number
}

/** The limits of one origin or `gate.key`: learned partitions and configured limits, each with a name. */
export interface Scope {
  /** The time from which no limit holds a request. The scope is not dropped before it. */
  readonly idleAt: number
  /** The name of the partition to which `demand`, which has attributes, now belongs. */
  findPartition(demand: Demand, now: number): string
  /**
   * The earliest time at which the partition or charge `name` admits `demand`. It is `Infinity` if only another
   * attempt's end, or the store's `wake`, can make room.
   */
  getSendTime(demand: Demand, name: string, now: number): number
  getForecast(demand: Demand, now: number): Forecast
  recordSend(demand: Demand, now: number): Attempt
  /** Called once for each attempt, when it has ended. One that was not sent is refunded to its configured rates. */
  recordResponse(attempt: Attempt, wasSent: boolean, now: number): void
  /** Called once after `recordResponse`, when the response has been classified. */
  recordSample(attempt: Attempt, sample: Sample, now: number): void
  /** Adds the quotas that `gate.quota` read after `recordSample`. */
  recordQuotas(attempt: Attempt, quotas: readonly Quota[], now: number): void
  /** Frees the attempt's concurrency slots. Called once, before or after `recordSample`. */
  release(attempt: Attempt, now: number): void
}

/** Shares the limiter's state between processes. */
export interface GateStore {
  /**
   * @internal `key` is already hashed. `wake` makes the dispatcher call `getSendTime` again for the scope's queues.
   * `countWaiting` gives the number of calls in the queue of the partition or charge `name`.
   */
  openScope(key: string, wake: () => void, countWaiting: (name: string) => number): Scope
  /** @internal Applied to every key, bucket, limit name and attribute value, so that no credential reaches the store. */
  hashText(text: string): string
}
