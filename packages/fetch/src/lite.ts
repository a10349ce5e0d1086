import type { LiteRetryOptions, LiteRetryOverride } from '@forbear/core'
import { createLiteRetrier } from '@forbear/core/internal'
import { createRetryFetch, type RetryFetchOptions as FullOptions } from './retry-fetch.ts'

export interface RetryFetchOptions extends LiteRetryOptions, Pick<FullOptions, 'fetch'> {}

export interface RetryRequestInit extends RequestInit {
  /** Changes the policy for this request; `false` turns forbear off. */
  forbear?: LiteRetryOverride | undefined
}

export type RetryFetch = (input: string | URL | Request, init?: RetryRequestInit) => Promise<Response>

/**
 * A `fetch` that retries, without the rate limiter, token refresh, `campaign` and `idleTimeout`.
 *
 * @example const fetch = retryFetch({ maxDuration: 10_000 })
 */
export function retryFetch(options: RetryFetchOptions = {}): RetryFetch {
  return createRetryFetch(options, (policy) => createLiteRetrier('fetch', policy))
}
