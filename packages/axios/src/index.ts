import type { RetryOptions } from '@forbear/core'
import { Retrier } from '@forbear/core/adapter'
import { createInterceptor, type RetryInterceptor } from './retry-interceptor.ts'

/**
 * A request interceptor that makes axios retry. It wraps the adapter, so interceptors and transforms run once.
 *
 * @example api.interceptors.request.use(retryInterceptor({ maxDuration: 10_000 }))
 */
export function retryInterceptor(options?: RetryOptions): RetryInterceptor {
  return createInterceptor(new Retrier(options))
}
