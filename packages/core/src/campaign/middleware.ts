import type { CallContext } from '../pipeline/call-context.ts'
import type { Middleware } from '../pipeline/middleware.ts'
import { CAMPAIGN_ORDER, CAMPAIGN_WAIT_ORDER } from '../pipeline/order.ts'
import { planDelay } from '../pipeline/plan-retry.ts'
import { startQueueTimer } from '../pipeline/queue-time.ts'
import type { StopReason } from '../pipeline/stop-reason.ts'
import { subscribeToAbort } from '../signal/subscribe.ts'
import { CampaignBodyDeadline } from './body-deadline.ts'
import { createCampaignError, type Generation } from './generation.ts'

/** Binds each call to the generation that `getGeneration` returns when the call is created. */
export function createCampaignMiddleware(getGeneration: () => Generation): Middleware[] {
  const generations = new WeakMap<CallContext, Generation>()

  const lifetime: Middleware = {
    order: CAMPAIGN_ORDER,
    initializeCall(context) {
      const generation = getGeneration()
      const { budget, scheduler } = context
      generations.set(context, generation)
      budget.deadline = Math.min(budget.deadline, scheduler.now() + generation.getRemainingTime())
    },
    wrapHandler: (next) => (request, context) => {
      // The rest of a download has no entry: the first response's signal ends it.
      const generation = generations.get(context) ?? getGeneration()
      const { transport, attemptLog, scheduler } = context
      const failCall = (): void => {
        const { end = 'aborted' } = generation
        if (end === 'deadline') return context.expire()
        // The signal's reason is shared by all calls, whereas an error of this call's own can carry its report.
        const error = createCampaignError(end)
        context.fail(transport.abortError?.(error) ?? error, end, false)
      }
      const isAbortedByCaller = transport.signal?.aborted && transport.signal !== generation.signal
      if (!generation.end) context.onEnd(subscribeToAbort(generation.signal, failCall))
      else if (!isAbortedByCaller) failCall()

      return next({ ...request, isAbortable: true }, context).then((outcome) => {
        if (outcome.stopReason?.reason === 'deferred' && attemptLog.requestedTime)
          generation.deferUntil(attemptLog.requestedTime, scheduler.now())
        return { ...outcome, createBodyDeadline: (source) => new CampaignBodyDeadline(source, generation) }
      })
    },
  }

  const sharedWait: Middleware = {
    order: CAMPAIGN_WAIT_ORDER,
    wrapHandler: (next) => async (request, context) => {
      const generation = generations.get(context) ?? getGeneration()
      if (request.attemptNumber === 1 && !context.transport.hasResult) {
        const stopReason = await waitForRequestedTime(generation, context)
        if (stopReason) return { stopReason }
      }
      const outcome = await next(request, context)
      const { attempt, classification } = outcome
      const isPlainSuccess = classification?.kind === 'success' && (attempt?.answer?.status ?? 0) < 300
      // One mirror's wait does not apply to a campaign that can use another.
      if (classification?.requestedTime && !isPlainSuccess && !attempt?.request.origin)
        generation.deferUntil(classification.requestedTime, context.scheduler.now())
      return outcome
    },
  }
  return [lifetime, sharedWait]
}

/** Waits for the time that the campaign's servers asked for, which other calls may move meanwhile. */
async function waitForRequestedTime(generation: Generation, context: CallContext): Promise<StopReason | undefined> {
  for (;;) {
    context.throwIfEnded()
    const now = context.scheduler.now()
    const requestedTime = generation.getRequestedTime(now)
    if ((requestedTime.instant ?? Infinity) <= now) return undefined
    context.attemptLog.requestedTime = requestedTime
    const plan = planDelay(now, 0, requestedTime, context)
    if ('reason' in plan) return plan
    await context.waiter.sleep(plan.until).finally(startQueueTimer('campaign', context))
  }
}
