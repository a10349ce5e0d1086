import { Retrier } from '@forbear/core/adapter'
import { createRetryFetch, type RetryFetch, type RetryFetchOptions } from './retry-fetch.ts'

export type { RetryFetch, RetryFetchOptions, RetryRequestInit } from './retry-fetch.ts'

/**
 * A `fetch` that retries.
 *
 * @example const fetch = retryFetch({ maxDuration: 10_000 })
 */
export function retryFetch(options: RetryFetchOptions = {}): RetryFetch {
  return createRetryFetch(options, (policy) => new Retrier(policy))
}
