import type { RetryOverride } from '@forbear/core'
import type { BaseRetrier } from '@forbear/core/internal'
// A namespace import, so that ky 1 reaches the version check.
import * as ky from 'ky'
import { installCall } from './install-call.ts'
import type { InitOptions } from './transport.ts'

/**
 * The type of ky's `context`, which ky leaves open.
 *
 * @example api.get('report', { context: { forbear: { retries: 0 } } satisfies KyRetryContext })
 */
export interface KyRetryContext {
  /** Changes the policy for this request; `false` turns forbear off. */
  forbear?: RetryOverride | undefined
  [key: string]: unknown
}

const MARKER = Symbol.for('forbear.ky')

export const isRetryHook = (hook: object): boolean => MARKER in hook

export function createHooks(retrier: BaseRetrier, hooks: ky.Hooks): ky.Hooks {
  // ky 1 ignores `init` hooks, so its requests must fail elsewhere.
  if (!ky.replaceOption) return { beforeRequest: [assertKyVersion] }
  return { ...hooks, init: [...(hooks.init ?? []), createRetryHook(retrier)] }
}

/** Creates the `init` hook that routes a request through `retrier`. */
export function createRetryHook(retrier: BaseRetrier): ky.InitHook {
  const retryHook = (options: InitOptions & { [MARKER]?: true }): void => {
    const init = options.hooks?.init ?? []
    // `.extend()` appends hooks: the last policy applies, and it runs after every other `init` hook.
    if (options[MARKER] || init.findLast(isRetryHook) !== retryHook) return
    if (init.at(-1) !== retryHook) return void init.push(retryHook)
    options[MARKER] = true

    const override = (options.context as KyRetryContext).forbear
    // The unknown option reaches `fetch`, where it turns off a `retryFetch` too.
    if (override === false) Object.assign(options, { retry: 0, forbear: false })
    else installCall(retrier, options, override)
  }
  return Object.assign(retryHook, { [MARKER]: true })
}

export function assertKyVersion(): void {
  if (!ky.replaceOption) throw new TypeError('forbear needs ky 2.2 or later. With ky 1, pass `retryFetch()` as `fetch`')
}
