import { platformClock, type RetryOverride, retryInfo } from '@forbear/core'
import {
  type BaseRetrier,
  type CallContext,
  copyReport,
  exposeCallKey,
  failAfterCompletion,
} from '@forbear/core/internal'
import * as ky from 'ky'
import { HookedTransport } from './hooked-transport.ts'
import { type InitOptions, KyTransport } from './transport.ts'

/** ky's `totalTimeout` fires this long after the deadline, so that it aborts only what the core cannot. */
const TOTAL_TIMEOUT_MARGIN_MS = 10
/** ky rejects a longer timeout. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1

/** Rewrites one request's options, so that its whole call runs in a `beforeRequest` hook. */
export function installCall(
  retrier: BaseRetrier,
  options: InitOptions,
  override?: Exclude<RetryOverride, false>,
): void {
  const { beforeRequest, beforeRetry, afterResponse, beforeError = [] } = options.hooks ?? {}
  const hasCallbacks =
    beforeRequest?.length || beforeRetry?.length || afterResponse?.length || typeof options.retry === 'object'
  const hookedTransport = hasCallbacks ? new HookedTransport(options) : undefined
  const transport = hookedTransport ?? new KyTransport(options)
  const call = retrier.createContext(transport, override)
  // Only ky can time out a slow `parseJson` or schema.
  const totalTimeout = Math.max(0, getRemainingTime(call)) + TOTAL_TIMEOUT_MARGIN_MS
  if (totalTimeout <= MAX_TIMEOUT_MS && !((transport.maxDuration as number) < 0)) options.totalTimeout = totalTimeout

  let execution: Promise<Response> | undefined
  const executeCall = ({ request, options }: Pick<ky.BeforeRequestState, 'request' | 'options'>): Promise<Response> => {
    transport.native = transport.originalRequest = request
    transport.normalizedOptions = options
    // Only this signal follows that of an input `Request`, and ky's own timeout for reading a body.
    const { signal } = request
    const onAbort = (): void => {
      if (getRemainingTime(call) <= 0) call.expire()
      call.fail(signal.reason, 'aborted')
      clearTimeout(transport.timeoutTimer)
      transport.lastAttempt?.abort(signal.reason)
    }
    if (signal.aborted) onAbort()
    else signal.addEventListener('abort', onAbort)
    execution = call.execute()
    return execution
  }

  const onError: ky.BeforeErrorHook = async (state) => {
    let { error } = state
    // ky rejects an aborted request before any `beforeRequest` hook.
    if (!transport.native) executeCall(state).catch(() => {})
    // ky rejects as soon as its signal fires, which can be before the call has reported its end.
    if (call.isEnded) await execution?.catch(() => {})
    clearTimeout(transport.timeoutTimer)
    exposeCallKey(call)
    if (error === hookedTransport?.beforeRetryError) return error
    // ky ignores the failure to read an error body, even at the deadline.
    if (ky.isHTTPError(error) && call.failure) error = call.failure.error as Error
    if (ky.isTimeoutError(error) && getRemainingTime(call) <= 0 && !retryInfo(error))
      error = failAfterCompletion(call) as Error
    for (const hook of beforeError) {
      const result = await hook({
        ...state,
        error,
        request: transport.native,
        retryCount: transport.retryCount,
      })
      if (!Error.isError(result)) continue
      copyReport(error, result)
      error = result
    }
    return error
  }

  options.hooks = {
    ...(hookedTransport
      ? createForwardingHooks(hookedTransport, call, options, executeCall)
      : { beforeRequest: [executeCall] }),
    beforeError: [onError],
  }
  // ky calls no hook for an abort whose reason is not an `Error`.
  const { signal } = options
  if (signal?.aborted && !Error.isError(signal.reason)) {
    executeCall({ request: new Request('about:blank', { signal }), options: options as never }).catch(() => {})
  }
}

/** Creates hooks that run the call, and then forward to ky what the user's hooks returned. */
function createForwardingHooks(
  transport: HookedTransport,
  call: CallContext<Response>,
  options: InitOptions,
  executeCall: (state: ky.BeforeRequestState) => Promise<Response>,
): InitOptions['hooks'] {
  let result: Promise<Response>
  transport.call = call
  // ky accepts `ky.stop` or new options only during a retry of its own, so this triggers one.
  if (transport.userOptions.hooks?.beforeRetry?.length)
    options.fetch = () => Promise.reject(new ky.ForceRetryError({ delay: 0 }))
  return {
    beforeRequest: [
      async (state) => {
        result = executeCall(state)
        const isRejected = await result.then(
          () => false,
          () => true,
        )
        if (isRejected && typeof transport.forwardedResult !== 'symbol') return result
        const { native, originalRequest } = transport
        if (transport.forwardedResult) state.options.retry.limit = 1
        else if (native === originalRequest) return result
        return native.bodyUsed ? new Request(native.url, { method: native.method, headers: native.headers }) : native
      },
      () => (transport.forwardedResult ? undefined : result),
    ],
    beforeRetry: [() => transport.forwardedResult, () => result],
  }
}

/** The ms until the deadline, for ky's own timers. `Infinity` on a clock that they do not follow. */
function getRemainingTime({ budget, scheduler }: CallContext): number {
  return scheduler.clock.now === platformClock.now ? budget.deadline - scheduler.now() : Infinity
}
