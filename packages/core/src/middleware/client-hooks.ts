import type { Handler, Middleware } from '../pipeline/middleware.ts'
import { CLIENT_HOOKS_ORDER, INITIAL_CLIENT_HOOKS_ORDER } from '../pipeline/order.ts'

/** After this long in a queue, what the client's hooks computed, such as a signature, may be out of date. */
const MAX_REQUEST_AGE_MS = 1000

/** Runs the client's request hooks at the start of a call. */
export const initialClientHooksMiddleware: Middleware = {
  order: INITIAL_CLIENT_HOOKS_ORDER,
  wrapHandler: (next) => (request, context) => {
    const running = context.transport.before?.(1)
    return running ? context.awaitWithDeadline(running).then(() => next(request, context)) : next(request, context)
  },
}

/** Runs them again before each retry, and before a first attempt that has waited long in a queue. */
export const clientHooksMiddleware: Middleware = {
  order: CLIENT_HOOKS_ORDER,
  wrapHandler(next) {
    const runHooks: Handler = async (request, context) => {
      const { attemptNumber, onAdmit } = request
      if (onAdmit) await onAdmit()
      const running = context.transport.before?.(attemptNumber, context.attemptLog.queueDuration >= MAX_REQUEST_AGE_MS)
      if (running) await context.awaitWithDeadline(running)
      return next(request, context)
    }
    return (request, context) => {
      context.throwIfEnded()
      const isDue = request.attemptNumber > 1 || context.attemptLog.queueDuration >= MAX_REQUEST_AGE_MS
      return (isDue ? runHooks : next)(request, context)
    }
  },
}
