import { type BackoffCurve, DEFAULT_CURVE } from '../time/backoff.ts'
import type { TimeLimits } from '../time/budget.ts'
import { type Clock, platformClock } from '../time/clock.ts'
import type { Scheduler } from '../time/scheduler.ts'
import { EXTEND } from './extension.ts'
import type { BackoffFunction, IdempotencyKeyOptions, RetryOptions } from './options.ts'

const DEFAULT_STATUS_CODES = [408, 421, 425, 429, 500, 502, 503, 504, 520, 521, 522, 523, 524, 529]

/** Checked options with their defaults filled in, once, so that a call reads plain fields. */
export interface Policy extends TimeLimits {
  /** The options after every extension has rewritten them, without defaults. */
  readonly options: RetryOptions
  /** One object for each client and clock. */
  readonly scheduler: Scheduler
  readonly retries: number
  readonly maxDuration: number
  readonly attemptTimeout: number
  readonly backoff: BackoffCurve | BackoffFunction
  readonly statusCodes: readonly number[]
  readonly idempotency: IdempotencyKeyOptions
  /** Some option may turn a 2xx into a failure. */
  readonly inspectsSuccess: boolean
}

export function resolvePolicy(options: RetryOptions, getScheduler: (clock: Clock) => Scheduler): Policy {
  for (const extension of options.use ?? [])
    options = (extension[EXTEND] as (options: RetryOptions) => RetryOptions)(options)
  const { backoff, statusCodes } = options
  return {
    options,
    scheduler: getScheduler(options.clock ?? platformClock),
    retries: options.retries ?? 3,
    maxDuration: options.maxDuration ?? Infinity,
    maxOperationDuration: options.maxOperationDuration ?? Infinity,
    attemptTimeout: options.attemptTimeout ?? Infinity,
    reserve: options.reserve ?? 0,
    maxWait: options.maxWait,
    backoff: typeof backoff === 'function' ? backoff : ({ ...DEFAULT_CURVE, ...backoff } as BackoffCurve),
    statusCodes: statusCodes ?? DEFAULT_STATUS_CODES,
    idempotency: options.idempotency || {},
    inspectsSuccess: !!(
      options.shouldRetry ||
      options.reauthenticate?.shouldRefresh ||
      statusCodes?.some((status) => status < 300)
    ),
  }
}
