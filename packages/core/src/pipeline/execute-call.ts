import { BodyDeadline, type BodySource } from '../body/body-deadline.ts'
import { exposeIdempotencyKey } from '../http/idempotency-key.ts'
import { notifyListener } from '../signal/errors.ts'
import type { LimitName } from '../time/budget.ts'
import type { Attempt } from './attempt.ts'
import type { CallContext } from './call-context.ts'
import { type Handler, invokeHandler } from './middleware.ts'
import type { Outcome } from './outcome.ts'
import { createReport } from './report.ts'
import { fileReport } from './report-registry.ts'
import { INITIAL_REQUEST } from './request.ts'
import { describeStop, type StopReason } from './stop-reason.ts'
import { createAttemptView } from './views.ts'

const SUCCEEDED: StopReason = { reason: 'succeeded' }

/** Runs `handler` once, and turns its outcome into the caller's result and report. */
export function executeCall(handler: Handler, context: CallContext, request = INITIAL_REQUEST): Promise<unknown> {
  return invokeHandler(handler, request, context).then(
    (outcome) => completeCall(outcome, context),
    (error) => {
      context.fail(error)
      return completeCall({}, context)
    },
  )
}

function completeCall(outcome: Outcome, context: CallContext): unknown {
  const { attemptLog, budget } = context
  const attempt = outcome.attempt ?? attemptLog.lastAttempt
  const stopReason: StopReason = context.failure ?? outcome.stopReason ?? SUCCEEDED
  const { reason } = stopReason
  if (!attempt)
    context.failure ??= { reason, error: context.createTimeoutError('maxDuration', describeStop(stopReason, 0)) }
  context.end()
  const { failure } = context
  if (!failure && attempt?.answer && (attempt.controller || budget.deadline < Infinity)) {
    const source: BodySource = {
      scheduler: context.scheduler,
      deadline: budget.deadline,
      signal: context.transport.signal,
      controller: attempt.controller,
      createTimeoutError: () => failAfterCompletion(context),
    }
    attempt.answer.handOver?.(outcome.createBodyDeadline?.(source) ?? new BodyDeadline(source))
  }

  const isRejected = failure || attempt?.isRejected
  const result = failure ? failure.error : isRejected ? attempt?.value : (attempt?.answer?.native ?? attempt?.value)
  const bodyResult = stopReason === SUCCEEDED && attempt?.bodyResult
  if (bodyResult) bodyResult.then((bodyFailure = SUCCEEDED) => reportCall(bodyFailure, attempt, result, context))
  reportCall(stopReason, attempt, result, context, !!bodyResult)
  if (isRejected) throw result
  return result
}

/** Attaches the report to `result` and, unless the body `isPending`, passes it to the listeners. */
function reportCall(
  stopReason: StopReason,
  attempt: Attempt | undefined,
  result: unknown,
  context: CallContext,
  isPending?: boolean,
): void {
  const { attemptLog, policy } = context
  const isSuccess = stopReason === SUCCEEDED
  const listener = isSuccess ? policy.options.onSuccess : policy.options.onGiveUp
  const isNotable =
    !isSuccess || attempt?.number !== 1 || attemptLog.queueDuration || (attempt.answer?.status ?? 0) >= 300
  if (!isNotable && !listener && !context.emit) return
  const info = stopReason.info ?? createReport(stopReason, context)
  if (isNotable && !context.failure?.isShared) fileReport(result, info)
  if (attempt?.statusOnly) fileReport(attempt.answer?.native, info)
  if (isPending) return
  context.emit?.({ type: 'end', info })
  if (listener) notifyListener(() => listener(info, createAttemptView(attemptLog.lastAttempt, context)))
}

/** Creates the error, with its report, for a time limit that passes after the call, while its body is read or parsed. */
export function failAfterCompletion(context: CallContext, limit: LimitName = 'maxDuration'): unknown {
  const error = context.createTimeoutError(limit)
  if (limit === 'maxDuration') context.failure = { error, reason: 'deadline' }
  exposeCallKey(context)
  fileReport(error, createReport(context.failure ?? { reason: 'not-retryable' }, context))
  return error
}

/** Sets the call's generated idempotency key on the request that the caller gets back. */
export function exposeCallKey({ attemptLog, transport }: CallContext): void {
  exposeIdempotencyKey(attemptLog.lastAttempt?.request.idempotencyKey, transport)
}
