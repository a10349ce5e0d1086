import type { Attempt, HttpRequest } from '../pipeline/attempt.ts'
import type { CallContext } from '../pipeline/call-context.ts'
import type { Handler, Middleware } from '../pipeline/middleware.ts'
import { RETRY_ORDER } from '../pipeline/order.ts'
import type { Classification, Outcome } from '../pipeline/outcome.ts'
import { type Delay, planRetry } from '../pipeline/plan-retry.ts'
import { createAttemptView } from '../pipeline/views.ts'

/** Endless retries with no wait and no I/O would starve every timer, so they yield after this many attempts. */
const YIELD_INTERVAL = 1000

/** The only loop. It alone sleeps for a backoff, and calls `onFailure` and `onRetry`. */
export const retryMiddleware: Middleware = {
  order: RETRY_ORDER,
  // A success never enters the async function, whose frame costs time and memory.
  wrapHandler: (next) => (request, context) =>
    next(request, context).then((outcome) =>
      isFailure(outcome) ? runRetries(outcome, request, context, next) : outcome,
    ),
}

function isFailure({ stopReason, classification }: Outcome): boolean {
  return !stopReason && classification?.kind !== 'success'
}

/** Its frame stays small, and drops each outcome before the wait, since every waiting call retains it. */
async function runRetries(
  outcome: Outcome | undefined,
  request: HttpRequest,
  context: CallContext,
  next: Handler,
): Promise<Outcome> {
  do {
    const retry = await prepareRetry(outcome as Outcome, request, context)
    if (!('until' in retry)) return retry
    outcome = undefined
    request = retry.request
    while (context.scheduler.now() < retry.until) await context.waiter.sleep(retry.until)
    outcome = await next(request, context)
  } while (isFailure(outcome))
  return outcome
}

/** Does all that precedes the wait. Returns the next request and its time, or the outcome that ends the call. */
async function prepareRetry(
  outcome: Outcome,
  request: HttpRequest,
  context: CallContext,
): Promise<Outcome | { request: HttpRequest; until: number }> {
  const { policy, budget, attemptLog, scheduler, transport } = context
  const { onFailure, onRetry } = policy.options
  const attempt = outcome.attempt as Attempt
  const classification = outcome.classification as Classification
  const { beforeRetry, isRetryTentative, isExemptFromRetryLimit } = classification
  attemptLog.requestedTime = classification.requestedTime
  if (onFailure) await context.awaitWithDeadline(onFailure(createAttemptView(attempt, context)))

  const plan = planRetry(attempt, classification, context)
  if ('reason' in plan) {
    // This body is consumed, but the next upload needs the new credentials too.
    if (beforeRetry && plan.reason === 'body-not-replayable') await context.awaitWithDeadline(beforeRetry())
    return { ...outcome, stopReason: plan }
  }
  // Sending again with new credentials is exempt from the client's retry settings, as it is from `retries`.
  const isReplay = isExemptFromRetryLimit && classification.kind === 'permanent'
  if (transport.allowsRetry && !isReplay && !(await context.awaitWithDeadline(transport.allowsRetry(attempt))))
    return { ...outcome, stopReason: { reason: 'not-retryable' } }
  const isAnnounced = onRetry && !isRetryTentative
  if (isAnnounced) await announceRetry(attempt, plan, context)
  const stopBuffering = attempt.answer?.keep?.()
  if (beforeRetry) await context.awaitWithDeadline(beforeRetry())
  if (scheduler.now() >= budget.retryDeadline) return { ...outcome, stopReason: { reason: 'deadline' } }

  attemptLog.recordWait(plan.until, plan.source)
  context.emit?.({ type: 'wait', duration: getWait(attempt, plan), source: plan.source })
  if (attempt.number % YIELD_INTERVAL === 0) await context.waiter.sleep(0)
  let isUnannounced = onRetry && isRetryTentative
  const onAdmit = (): Promise<unknown> | undefined => {
    stopBuffering?.()
    if (!isUnannounced) return undefined
    isUnannounced = false
    const now = scheduler.now()
    return announceRetry(attempt, now > plan.until ? { until: now, source: 'gate' } : plan, context)
  }
  return {
    until: plan.until,
    request: {
      ...request,
      attemptNumber: attempt.number + 1,
      retryCount: request.retryCount + (isExemptFromRetryLimit ? 0 : 1),
      isAnnounced,
      onAdmit: stopBuffering || isUnannounced ? onAdmit : undefined,
    },
  }
}

function announceRetry(attempt: Attempt, delay: Delay, context: CallContext): Promise<unknown> {
  const view = { ...createAttemptView(attempt, context), wait: getWait(attempt, delay), waitSource: delay.source }
  return context.awaitWithDeadline(context.policy.options.onRetry?.(view))
}

function getWait({ endedAt = 0 }: Attempt, { until }: Delay): number {
  return Math.ceil(until - endedAt - 1e-6) || 0
}
