// Without the rate limiter, token refresh, `campaign` and `idleTimeout`.
import type { LiteRetryOptions } from '@forbear/core'
import { createLiteRetrier } from '@forbear/core/internal'
import { createInterceptor, type RetryInterceptor } from './retry-interceptor.ts'

/**
 * A request interceptor that makes axios retry. It wraps the adapter, so interceptors and transforms run once.
 *
 * @example api.interceptors.request.use(retryInterceptor({ maxDuration: 10_000 }))
 */
export function retryInterceptor(options?: LiteRetryOptions): RetryInterceptor {
  return createInterceptor(createLiteRetrier('axios', options))
}
