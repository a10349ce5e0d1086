import { cancelOnAbort, isOneShot } from '../body/request-body.ts'
import { ignore } from '../signal/errors.ts'
import { Attempt, type HttpRequest } from './attempt.ts'
import type { CallContext } from './call-context.ts'
import type { Outcome } from './outcome.ts'
import { getRegistry } from './report-registry.ts'
import type { StopReason } from './stop-reason.ts'

/** The innermost handler. It resolves as soon as the attempt is aborted, whatever the transport does. */
export function sendAttempt(request: HttpRequest, context: CallContext): Promise<Outcome> {
  const { transport, scheduler } = context
  const now = scheduler.now()
  const stopReason = checkBudget(request, context, now)
  if (stopReason) return Promise.resolve({ stopReason })

  const attempt = new Attempt(request, scheduler, now)
  attempt.reportCount = getRegistry().count
  context.attemptLog.lastAttempt = attempt
  // A listener for an upload must not stay on the caller's signal.
  const hasAbortableUpload = transport.signal && isOneShot(attempt.body ?? transport.body)
  if (request.isAbortable || transport.isAbortable || hasAbortableUpload) attempt.controller = new AbortController()
  attempt.signal = attempt.controller?.signal ?? transport.signal ?? undefined
  request.onSend?.(attempt)

  let sending: Promise<unknown>
  try {
    const body = attempt.controller && (attempt.body ?? transport.body)
    if (isOneShot(body)) attempt.body = cancelOnAbort(body, attempt.signal as AbortSignal) ?? attempt.body
    sending = Promise.resolve(transport.send(attempt))
  } catch (error) {
    sending = Promise.reject(error)
  }
  return (attempt.signal ? raceAbort(sending, attempt, context) : sending).then(
    (result) => settleAttempt(attempt, false, result, context),
    (error) => settleAttempt(attempt, true, error, context),
  )
}

/** The last check before an attempt, since a hook may have been slow or a timer late. */
export function checkBudget(request: HttpRequest, context: CallContext, now: number): StopReason | undefined {
  const { budget } = context
  context.throwIfEnded()
  if (now >= (request.attemptNumber > 1 ? budget.retryDeadline : budget.deadline)) return { reason: 'deadline' }
  return budget.remainingOperationTime > 0 ? undefined : { reason: 'operation-budget' }
}

function raceAbort(sending: Promise<unknown>, attempt: Attempt, { transport }: CallContext): Promise<unknown> {
  return new Promise((resolve, reject) => {
    sending.then(resolve, reject)
    attempt.onAbort = () => {
      sending
        .then(
          // A transport that ignores the signal may still respond.
          (lateResult) => transport.answerIn?.(lateResult, attempt)?.discard?.(),
          // The transport's own error may be the only record of the response's headers.
          (error) => {
            if (attempt.isTimedOut) attempt.answer ??= transport.answerInError?.(error, attempt)?.answer
          },
        )
        .catch(ignore)
      // One turn later, so that a transport which rejects on the signal is heard first.
      queueMicrotask(reject)
    }
    if (attempt.isSettled) attempt.onAbort()
  })
}

/** Stores what the transport returned or threw, unless the attempt was aborted first. */
function settleAttempt(attempt: Attempt, isRejected: boolean, value: unknown, context: CallContext): Outcome {
  const { transport } = context
  attempt.endedAt = context.scheduler.now()
  attempt.onAbort = undefined
  context.budget.operationElapsed += attempt.endedAt - attempt.startedAt
  if (!attempt.isSettled) {
    const found = isRejected ? transport.answerInError?.(value, attempt) : undefined
    const answer = isRejected ? found?.answer : transport.answerIn?.(value, attempt)
    if (answer) attempt.receive(answer)
    attempt.isSettled = true
    attempt.isRejected = isRejected
    attempt.statusOnly = !!found?.statusOnly
    attempt.value = value
  }
  attempt.originalAnswer = attempt.answer
  return { attempt }
}
