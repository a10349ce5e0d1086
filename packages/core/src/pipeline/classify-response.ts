import { isConnectionFailure } from '../http/connection-failure.ts'
import { isRetryRequested } from '../http/repeatable.ts'
import type { ServerHint } from '../http/server-hint.ts'
import type { RetryVerdict } from '../policy/options.ts'
import type { Attempt } from './attempt.ts'
import type { CallContext } from './call-context.ts'
import type { Classification } from './outcome.ts'
import { isUnprocessed } from './record-attempt.ts'

/**
 * Decides what a settled attempt means. It changes nothing.
 *
 * @param verdict The result of `shouldRetry`, or the decision of the client's hooks.
 * @param hadActed An earlier attempt may have been executed.
 */
export function classifyResponse(
  attempt: Attempt,
  hint: ServerHint | undefined,
  verdict: RetryVerdict,
  hadActed: boolean,
  context: CallContext,
): Classification {
  const { answer, clientDecision, request } = attempt
  const { after, refused, repeatWrite } = (typeof verdict === 'object' && verdict) || {}
  const status = answer?.status ?? 0
  const isCreated = status === 201 && !request.isKeyHonored
  // `repeatWrite` only lifts a ban, so it cannot turn a success into a failure.
  const isFailure =
    clientDecision ||
    (verdict === true && !isCreated) ||
    after !== undefined ||
    refused ||
    attempt.isRejected ||
    status >= 400 ||
    context.policy.statusCodes.includes(status)
  const isFinal = verdict === false || !!clientDecision
  if (!isFailure) return { kind: 'success', isFinal }

  // The server is still executing the first request with this key.
  const isInProgress = hint?.status === 409 && hadActed && !!request.isKeyHonored
  const isTransient = isTransientFailure(attempt, hint, context)
  const isPolling = !!hint && hint.status < 400
  const isThrottled = verdict !== false && (refused ?? (hint?.status === 429 || (after !== undefined && !isPolling)))
  const wasUnprocessed =
    refused === undefined
      ? isUnprocessed(attempt, hint, context)
      : refused && attempt.originalAnswer?.redirected === false
  return {
    kind: isThrottled ? 'throttled' : isTransient && !isInProgress && refused !== false ? 'transient' : 'permanent',
    isRetryable: !!(verdict ?? (isTransient || (isInProgress && hint.shouldRetry !== false))),
    isFinal,
    isUnprocessed: wasUnprocessed,
    isRepeatAllowed:
      !!clientDecision ||
      (repeatWrite && !isCreated) ||
      (wasUnprocessed && (refused || !hint || isRetryRequested(hint))),
    backoffOverride: (clientDecision || undefined)?.delay,
  }
}

/** Whether a failure is retried where `shouldRetry` makes no decision. */
function isTransientFailure(attempt: Attempt, hint: ServerHint | undefined, context: CallContext): boolean {
  const { policy, transport } = context
  if (hint) {
    if (hint.shouldRetry !== undefined) return hint.shouldRetry
    const isListed = [hint.status, attempt.answer?.status ?? 0].some((status) => policy.statusCodes.includes(status))
    if (isListed || (!policy.options.statusCodes && isRetryRequested(hint))) return true
    // A 404 with a truncated body is still a 404.
    if (hint.status >= 400 || attempt.statusOnly) return false
  }
  return attempt.isTimedOut || !!transport.isTransient?.(attempt.value) || isConnectionFailure(attempt.value)
}
