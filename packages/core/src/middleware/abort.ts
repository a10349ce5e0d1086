import { cancelUpload } from '../body/request-body.ts'
import type { Middleware } from '../pipeline/middleware.ts'
import { ABORT_ORDER } from '../pipeline/order.ts'
import { getAbortReason } from '../signal/errors.ts'
import { subscribeToAbort } from '../signal/subscribe.ts'

/** Ends the call when the caller's signal fires. */
export const abortMiddleware: Middleware = {
  order: ABORT_ORDER,
  wrapHandler: (next) => (request, context) => {
    const { transport } = context
    const { signal } = transport
    if (signal) {
      const failCall = (): void => {
        const reason = getAbortReason(signal)
        context.fail(transport.abortError ? transport.abortError(reason) : reason, 'aborted', !transport.abortError)
        cancelUpload(transport.body, reason)
      }
      if (signal.aborted) failCall()
      else context.onEnd(subscribeToAbort(signal, failCall))
    }
    return next(request, context)
  },
}
