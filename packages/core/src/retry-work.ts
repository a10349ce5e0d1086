import { abortMiddleware } from './middleware/abort.ts'
import { attemptTimeoutMiddleware } from './middleware/attempt-timeout.ts'
import { beforeAttemptMiddleware } from './middleware/before-attempt.ts'
import { classifyMiddleware } from './middleware/classify.ts'
import { retryMiddleware } from './middleware/retry.ts'
import { checkOption, FUNCTION, isObject, takeOption } from './option-rule.ts'
import { BaseRetrier } from './pipeline/base-retrier.ts'
import type { Transport } from './pipeline/transport.ts'
import { FULL_SCHEMA } from './policy/full-schema.ts'
import type { RetryOptions } from './policy/options.ts'

const WORK_MIDDLEWARE = [
  abortMiddleware,
  retryMiddleware,
  beforeAttemptMiddleware,
  classifyMiddleware,
  attemptTimeoutMiddleware,
]

/** What the work receives on each attempt. */
export interface RetryContext {
  /** Fires when a time limit ends the attempt or the caller aborts. */
  readonly signal: AbortSignal
  /** 1 for the first attempt. */
  readonly attempt: number
}

export interface RetryWorkOptions extends RetryOptions {
  /**
   * Ends the call at once, with the signal's reason.
   * @default none
   * @example signal: controller.signal
   */
  signal?: AbortSignal | undefined
}

/**
 * Retries any async work. Every rejection is retried, unless `shouldRetry` declines or
 * forbear has already given up on it. The options that concern HTTP have no effect.
 *
 * @example await retry(({ signal }) => db.connect({ signal }), { maxDuration: 10_000 })
 */
export async function retry<Result>(
  work: (context: RetryContext) => Result | PromiseLike<Result>,
  options: RetryWorkOptions = {},
): Promise<Result> {
  checkOption('work', work, FUNCTION)
  const [signal, rest] = takeOption(
    options,
    'signal',
    'an AbortSignal',
    (value) => isObject(value) && 'aborted' in value,
  )
  const transport: Transport<Result> = {
    method: '',
    url: '',
    get headers() {
      return new Headers()
    },
    signal,
    send: async ({ signal = new AbortController().signal, number }) => work({ signal, attempt: number }),
    isTransient: () => true,
  }
  return new BaseRetrier(WORK_MIDDLEWARE, FULL_SCHEMA, rest).run(transport)
}
