import type { RetryOptions, RetryOverride } from '@forbear/core'
import { LAYER, type Layered, takeOption } from '@forbear/core/adapter'
import { type BaseRetrier, createNestedRunner } from '@forbear/core/internal'
import { type Fetch, FetchTransport } from './transport.ts'

export interface RetryFetchOptions extends RetryOptions {
  /**
   * The function that sends each attempt.
   * @default the global `fetch` at the time of the call
   * @example retryFetch({ fetch: env.SERVICE.fetch.bind(env.SERVICE) })
   */
  fetch?: ((input: string | URL | Request, init?: RequestInit) => Promise<Response>) | undefined
}

export interface RetryRequestInit extends RequestInit {
  /**
   * Changes the policy for this request; `false` turns forbear off.
   * @example fetch(url, { forbear: { retries: 0 } })
   */
  forbear?: RetryOverride | undefined
}

export type RetryFetch = (input: string | URL | Request, init?: RetryRequestInit) => Promise<Response>

export function createRetryFetch(
  options: RetryFetchOptions,
  createRetrier: (options: RetryOptions) => BaseRetrier,
): RetryFetch {
  const [fetch, policy] = takeOption(options, 'fetch', 'a function', (value) => typeof value === 'function')
  const retrier = createRetrier(policy)
  const runNested = createNestedRunner(retrier)
  const previousGlobalFetch = globalThis.fetch
  let isCallingGlobal = false
  /** Marks a request that this client has sent, in case a wrapper of the global `fetch` passes it back later. */
  const ownMark = Symbol()

  // The global `fetch` may be this function or a wrapper of it. On re-entry, call the one that it replaced.
  const callGlobalFetch: Fetch = (input, init) => {
    if (isCallingGlobal || init[LAYER] === 'global') return previousGlobalFetch(input, init)
    Object.assign(init, { [LAYER]: 'global', [ownMark]: true })
    isCallingGlobal = true
    try {
      return globalThis.fetch(input, init)
    } finally {
      isCallingGlobal = false
    }
  }
  const send = fetch ?? callGlobalFetch

  return (input, init) => {
    try {
      const override = init?.forbear
      const hasOuterLayer = (init as Layered | undefined)?.[LAYER] || (input as Layered)?.[LAYER]
      if (override === false || isCallingGlobal || (init && ownMark in init)) return send(input, { ...init })
      const transport = new FetchTransport(send, input, init, !!fetch)
      const running = hasOuterLayer
        ? (runNested?.(transport) ?? send(input, { ...init }))
        : retrier.run(transport, override)
      transport.snapshotHeaders()
      return running
    } catch (error) {
      return Promise.reject(error)
    }
  }
}
