import type { RetryOptions } from '@forbear/core'
import { Retrier } from '@forbear/core/adapter'
import type { Hooks, KyInstance } from 'ky'
import { createHooks } from './retry-hooks.ts'
import { createInstance } from './with-retry.ts'

export type { KyRetryContext } from './retry-hooks.ts'

/**
 * Returns a ky instance that retries. Instances made from it with `extend` or `create` share its policy.
 *
 * @example const api = withRetry(ky.create({ baseUrl }), { maxDuration: 10_000 })
 */
export function withRetry(instance: KyInstance, options?: RetryOptions): KyInstance {
  return createInstance(new Retrier(options), instance)
}

/**
 * ky hooks that take over its retries. `hooks` are your own, which are merged in. Prefer `withRetry`: ky clones `json`
 * for a client with these hooks, and the clone can lose a `toJSON` method.
 *
 * @example const api = ky.create({ hooks: retryHooks({ maxDuration: 10_000 }) })
 */
export function retryHooks(options?: RetryOptions, hooks: Hooks = {}): Hooks {
  return createHooks(new Retrier(options), hooks)
}
