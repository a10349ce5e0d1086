import { bufferBlobs, isOneShot } from '../body/request-body.ts'
import { diffHeaders } from '../http/headers.ts'
import type { Middleware } from '../pipeline/middleware.ts'
import { BEFORE_ATTEMPT_ORDER } from '../pipeline/order.ts'
import { checkBudget } from '../pipeline/send.ts'
import { createRequestView } from '../pipeline/views.ts'

/** Runs `beforeAttempt`, and applies its changes to this attempt. */
export const beforeAttemptMiddleware: Middleware = {
  order: BEFORE_ATTEMPT_ORDER,
  wrapHandler(next, { options: { beforeAttempt } }) {
    if (!beforeAttempt) return next
    return async (request, context) => {
      const { transport, scheduler, attemptLog } = context
      if (transport.hasResult) return next(request, context)
      const stopReason = checkBudget(request, context, scheduler.now())
      if (stopReason) return { stopReason }

      const view = createRequestView(request, context)
      if (bufferBlobs.has(view.body as Blob)) view.body = await context.awaitWithDeadline((view.body as Blob).bytes())
      const originalBody = view.body
      await context.awaitWithDeadline(beforeAttempt(view))

      const isReplaced = view.body !== originalBody
      // A stream that the hook supplied for an earlier attempt is as consumed as the caller's.
      if (
        attemptLog.lastAttempt &&
        isOneShot(view.body) &&
        (!isReplaced || view.body === attemptLog.lastAttempt.request.body)
      )
        return { stopReason: { reason: 'body-not-replayable' } }
      const body = isReplaced ? view.body : request.body
      // The request's own header names the boundary of the body that was replaced.
      if (body instanceof FormData) view.headers.delete('content-type')
      return next({ ...request, body, headerChanges: diffHeaders(transport.headers, view.headers) }, context)
    }
  },
}
