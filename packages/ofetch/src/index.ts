import type { RetryOptions } from '@forbear/core'
import { Retrier } from '@forbear/core/adapter'
import type { FetchHooks } from 'ofetch'
import { createOptions, type OfetchRetryOptions } from './retry-options.ts'

export type { OfetchRetryOptions }

/**
 * ofetch options that take over its retries. Pass your own hooks as `hooks`: beside the spread, they would replace these.
 *
 * @example const api = ofetch.create({ baseURL, ...retryOptions({ maxDuration: 10_000 }) })
 */
export function retryOptions(options?: RetryOptions, hooks: FetchHooks = {}): OfetchRetryOptions {
  return createOptions(new Retrier(options), hooks)
}
