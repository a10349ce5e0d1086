// Without the rate limiter, token refresh, `campaign` and `idleTimeout`.
import type { LiteRetryOptions } from '@forbear/core'
import { createLiteRetrier } from '@forbear/core/internal'
import type { FetchHooks } from 'ofetch'
import { createOptions, type OfetchRetryOptions } from './retry-options.ts'

export type { OfetchRetryOptions }

/**
 * ofetch options that take over its retries. Pass your own hooks as `hooks`: beside the spread, they would replace these.
 *
 * @example const api = ofetch.create({ baseURL, ...retryOptions({ maxDuration: 10_000 }) })
 */
export function retryOptions(options?: LiteRetryOptions, hooks: FetchHooks = {}): OfetchRetryOptions {
  return createOptions(createLiteRetrier('ofetch', options), hooks)
}
