import { BOOLEAN, checkOption, DURATION, type OptionRule } from '../option-rule.ts'
import type { Attempt } from '../pipeline/attempt.ts'
import type { CallContext } from '../pipeline/call-context.ts'
import { classifyResponse } from '../pipeline/classify-response.ts'
import type { Middleware } from '../pipeline/middleware.ts'
import { CLASSIFY_ORDER } from '../pipeline/order.ts'
import type { Classification, Outcome } from '../pipeline/outcome.ts'
import { recordAttempt } from '../pipeline/record-attempt.ts'
import { findReport } from '../pipeline/report-registry.ts'
import { isMutation } from '../pipeline/request.ts'
import { createAttemptView } from '../pipeline/views.ts'
import type { RetryVerdict } from '../policy/options.ts'
import { requestedTime } from '../time/requested-time.ts'

const SUCCESS: Classification = { kind: 'success' }

const VERDICT: OptionRule = {
  expected: 'true, false, { after, refused, repeatWrite, exhausted } or undefined',
  accepts: (value) => typeof value === 'boolean',
  keys: { after: DURATION, refused: BOOLEAN, repeatWrite: BOOLEAN, exhausted: BOOLEAN },
}

/** Runs the client's response hooks and `shouldRetry`, and classifies the attempt. */
export const classifyMiddleware: Middleware = {
  order: CLASSIFY_ORDER,
  wrapHandler: (next) => (request, context) =>
    next(request, context).then((outcome) => {
      const { attempt } = outcome
      context.throwIfEnded()
      if (!attempt) return outcome
      const inspectBody = () => request.inspectBody?.(attempt)
      const running = context.transport.after?.(attempt)?.then(inspectBody) ?? inspectBody()
      return running
        ? context.awaitWithDeadline(running).then(() => classifyAttempt(attempt, context))
        : classifyAttempt(attempt, context)
    }),
}

function classifyAttempt(attempt: Attempt, context: CallContext): Outcome | Promise<Outcome> {
  const { isRejected, clientDecision, answer } = attempt
  const mayHaveFailed = isRejected || clientDecision || context.policy.inspectsSuccess || (answer?.status ?? 0) >= 300
  return mayHaveFailed ? inspectAttempt(attempt, context) : { attempt, classification: SUCCESS }
}

async function inspectAttempt(attempt: Attempt, context: CallContext): Promise<Outcome> {
  const { attemptLog, scheduler } = context
  const { shouldRetry } = context.policy.options
  const hadActed = attemptLog.mayHaveActed
  const hint = recordAttempt(attempt, context)

  // An inner layer of forbear has already given up on this request.
  const inner =
    findReport(attempt.isRejected && attempt.value) ?? findReport(attempt.innerResult ?? attempt.originalAnswer?.native)
  if (inner && inner.index >= attempt.reportCount && inner.info.reason !== 'succeeded')
    return { attempt, stopReason: { reason: inner.info.reason, info: inner.info } }

  let verdict: RetryVerdict = attempt.clientDecision && true
  if (shouldRetry && verdict === undefined) {
    verdict = await context.awaitWithDeadline(shouldRetry(createAttemptView(attempt, context)))
    checkOption('shouldRetry()', verdict ?? false, VERDICT)
  }
  const { after, refused, exhausted: isExhausted } = (typeof verdict === 'object' && verdict) || {}
  const classification = classifyResponse(attempt, hint, !isExhausted && verdict, hadActed, context)
  if (refused !== undefined)
    attemptLog.mayHaveActed = hadActed || (!classification.isUnprocessed && isMutation(attempt.request, context))
  // The later of the headers' wait and that of `shouldRetry` applies.
  const now = scheduler.now()
  if (
    after !== undefined &&
    (!attemptLog.requestedTime || (attemptLog.requestedTime.instant ?? Infinity) < now + after)
  )
    attemptLog.requestedTime = requestedTime({ delay: after }, now, scheduler.clock.utc(), now)
  return { attempt, classification: { ...classification, isExhausted, requestedTime: attemptLog.requestedTime } }
}
