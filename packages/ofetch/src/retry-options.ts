import type { RetryOverride } from '@forbear/core'
import type { BaseRetrier } from '@forbear/core/internal'
import { createFetchError, type FetchContext, type FetchHooks } from 'ofetch'
import { addMarker, type Hooks, MARKER, runHooks, toHookList } from './hooks.ts'
import { OfetchTransport, runErrorHooks } from './transport.ts'

type ContextHook = (context: FetchContext) => Promise<void> | undefined

/** The result of `retryOptions`, to spread into ofetch's options. */
export interface OfetchRetryOptions extends FetchHooks {
  retryDelay: (context: FetchContext) => number
}

declare module 'ofetch' {
  interface FetchOptions {
    /**
     * Changes the policy for this request; `false` turns forbear off.
     * @example api('/report', { forbear: { maxDuration: 60_000 } })
     */
    forbear?: RetryOverride | undefined
  }
}

export function createOptions(retrier: BaseRetrier, hooks: FetchHooks): OfetchRetryOptions {
  // A request's own `onRequest` replaces forbear's. The first remaining callback adopts it after its first attempt.
  const appendAdoptHook = (userHooks: Hooks, isOnResponse?: boolean): ContextHook[] => {
    const adopt: ContextHook = (context) => {
      if (!isUnmanaged(context)) return undefined
      const errorHooks = isOnResponse && runErrorHooks(addMarker(context))
      return errorHooks ? errorHooks.then(() => adoptRequest(retrier, context)) : adoptRequest(retrier, context)
    }
    return [...(toHookList(userHooks) as ContextHook[]), addMarker(adopt)]
  }

  return {
    ...hooks,
    onRequest: (context) =>
      isUnmanaged(context)
        ? new OfetchTransport(retrier, context, hooks.onRequest).run()
        : runHooks(hooks.onRequest, context),
    onResponse: appendAdoptHook(hooks.onResponse, true),
    onResponseError: appendAdoptHook(hooks.onResponseError),
    onRequestError: appendAdoptHook(hooks.onRequestError),
    // Every hook was replaced, and ofetch is about to retry by itself.
    retryDelay(context) {
      if (!isUnmanaged(context)) throw createFetchError(context)
      const failed = { ...context }
      context.options = { ...context.options, onRequest: (next) => adoptRequest(retrier, failed, next) }
      return 0
    },
  }
}

function isUnmanaged(context: FetchContext): boolean {
  return !(MARKER in context) && context.options.forbear !== false
}

/** Continues a call whose first attempt ofetch has sent. */
function adoptRequest(retrier: BaseRetrier, context: FetchContext, next?: FetchContext): Promise<void> | undefined {
  const { options } = context
  const { signal, timeout, retry, method = 'GET', onRequest } = options
  // The hook would now see its own output, so it runs again only where ofetch alone would retry.
  const rerunsHook = retry || method === 'GET' || method === 'HEAD'
  let stopRelay: (() => void) | undefined
  if (timeout && signal && context.error) {
    // The signal may be the one that ofetch made for `timeout`, whose timer must not end the call.
    const controller = new AbortController()
    const relayAbort = (): void => {
      const { reason } = signal
      if (signal.aborted && (reason?.code !== 23 || reason instanceof DOMException)) controller.abort(reason)
    }
    relayAbort()
    signal.addEventListener('abort', relayAbort)
    stopRelay = () => signal.removeEventListener('abort', relayAbort)
    options.signal = controller.signal
  }
  return new OfetchTransport(retrier, context, rerunsHook ? onRequest : undefined, next).run(stopRelay)
}
