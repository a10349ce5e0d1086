import type { Attempt, HttpRequest } from '../pipeline/attempt.ts'
import type { Middleware } from '../pipeline/middleware.ts'
import { ATTEMPT_TIMEOUT_ORDER } from '../pipeline/order.ts'
import type { Timer } from '../time/scheduler.ts'

/** Aborts an attempt at the deadline, at `attemptTimeout`, at the end of `maxOperationDuration`, or at the client's timeout. */
export const attemptTimeoutMiddleware: Middleware = {
  order: ATTEMPT_TIMEOUT_ORDER,
  wrapHandler: (next) => (request, context) => {
    const { budget, policy, scheduler, transport } = context
    const timeout = Math.min(budget.remainingOperationTime, policy.attemptTimeout)
    const headersTimeout = Math.min(timeout, transport.timeout || Infinity)
    if (Math.min(headersTimeout, budget.deadline) === Infinity) return next(request, context)

    let timer: Timer | undefined
    const startTimer = (attempt: Attempt, duration: number, now?: number): void => {
      const abortAt = Math.min(budget.deadline, attempt.startedAt + duration)
      const limit =
        duration < timeout
          ? 'timeout'
          : duration < budget.remainingOperationTime
            ? 'attemptTimeout'
            : 'maxOperationDuration'
      const abort = (): void =>
        abortAt < budget.deadline ? attempt.timeOut(context.createTimeoutError(limit)) : context.expire()
      timer?.cancel()
      timer = scheduler.setTimer(abortAt, 'limit', abort, now)
    }
    const timedRequest: HttpRequest = {
      ...request,
      isAbortable: true,
      onSend(attempt) {
        startTimer(attempt, headersTimeout, attempt.startedAt)
        request.onSend?.(attempt)
      },
      onResponse(answer, attempt) {
        if (headersTimeout < timeout && attempt.endedAt === undefined) startTimer(attempt, timeout)
        request.onResponse?.(answer, attempt)
      },
    }
    return next(timedRequest, context).then((outcome) => {
      timer?.cancel()
      return outcome
    })
  },
}
