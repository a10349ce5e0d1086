import type { CallContext } from '../pipeline/call-context.ts'
import type { Middleware } from '../pipeline/middleware.ts'
import { REFRESH_EVENT_ORDER } from '../pipeline/order.ts'

/** Emits the `refresh` event. Each observer adds it, so that no other bundle holds it. */
export const refreshEventMiddleware: Middleware = {
  order: REFRESH_EVENT_ORDER,
  wrapHandler(next, { options: { reauthenticate } }) {
    if (!reauthenticate) return next
    return (request, context) =>
      next(request, context).then((outcome) => {
        const { classification } = outcome
        const refresh = classification?.beforeRetry
        if (!refresh) return outcome
        return { ...outcome, classification: { ...classification, beforeRetry: () => timeRefresh(refresh, context) } }
      })
  },
}

async function timeRefresh(refresh: () => Promise<unknown>, context: CallContext): Promise<void> {
  const { scheduler } = context
  const startedAt = scheduler.now()
  let isSuccess = false
  try {
    await refresh()
    isSuccess = true
  } finally {
    if (!context.isEnded)
      context.emit?.({ type: 'refresh', duration: Math.round(scheduler.now() - startedAt), isSuccess })
  }
}
