import type { Attempt } from '../pipeline/attempt.ts'
import type { CallContext } from '../pipeline/call-context.ts'
import type { Classification } from '../pipeline/outcome.ts'
import { computeBackoff, findRetryBan, getExplicitRetryLimit, getRetryLimit } from '../pipeline/plan-retry.ts'
import { isWrite } from '../pipeline/request.ts'
import type { Candidate } from './route.ts'
import type { RoutedCall } from './router.ts'

/** Records an attempt's result at its entry. After a failure, returns a classification with the wait for the next entry. */
export function planFailover(
  attempt: Attempt,
  classification: Classification,
  candidate: Candidate,
  { route, hasCallerKey }: RoutedCall,
  context: CallContext,
): Classification {
  const now = context.scheduler.now()
  const isRefused = isAccountRefusal(attempt, classification, candidate)
  candidate.hasFailed = classification.kind === 'transient' && !isRefused
  if (candidate.hasFailed) candidate.health.recordFailure(now)
  else if (attempt.answer) candidate.health.recordResponse()
  if (classification.kind === 'success') return classification
  if (isRefused) candidate.eject(now, classification.requestedTime?.instant)

  const isPinned = mustStay(attempt, classification, hasCallerKey, context)
  route.pin(isPinned ? candidate : undefined)
  if (isPinned) return classification

  const move = isRefused ? allowMove(classification, context) : { ...classification }
  // The first 429 from each entry only finds out that it is full.
  const isDefaultLimit = getExplicitRetryLimit(context) === undefined
  if (move.kind === 'throttled' && candidate.isUntried && route.hasAlternatives && isDefaultLimit)
    move.isExemptFromRetryLimit = true
  if (findRetryBan(attempt, move, context)) return classification
  if (!isRefused) {
    candidate.retryAt = getRetryTime(attempt, classification, context)
    candidate.requestedTime = classification.requestedTime
  } else if (!route.removeCandidate(candidate, now)) return classification

  const { retryAt, requestedTime } = route.rankCandidates(now)[0] as Candidate
  const backoffOverride = retryAt < Infinity ? Math.max(0, retryAt - (attempt.endedAt as number)) : 0
  return { ...move, requestedTime, backoffOverride }
}

/** One entry may not know the idempotency keys that another has seen, nor accept its refreshed token. */
function mustStay(
  { request }: Attempt,
  { kind, beforeRetry, isExemptFromRetryLimit }: Classification,
  hasCallerKey: boolean,
  context: CallContext,
): boolean {
  const mayHaveBeenExecuted =
    context.attemptLog.mayHaveActed || hasCallerKey || request.idempotencyKey?.isGenerated === false
  const isTokenReplay = beforeRetry || (kind === 'permanent' && isExemptFromRetryLimit)
  return (isWrite(request, context) && mayHaveBeenExecuted) || !!isTokenReplay
}

/** Each entry can refuse a call only once, so such a move need not count against `retries`. */
function allowMove(classification: Classification, context: CallContext) {
  return {
    ...classification,
    isRetryable: true,
    isRepeatAllowed: classification.isUnprocessed,
    isExemptFromRetryLimit: getRetryLimit(context) > 0,
  }
}

/** When the call may return to the entry of `attempt`: after both its backoff and the server's wait. */
function getRetryTime(
  attempt: Attempt,
  { requestedTime, backoffOverride }: Classification,
  context: CallContext,
): number {
  const serverTime = requestedTime ? (requestedTime.instant ?? Infinity) : 0
  if (serverTime === Infinity) return Infinity
  const backoff = backoffOverride ?? computeBackoff(attempt, requestedTime, context)
  return Math.max((attempt.endedAt as number) + backoff, serverTime)
}

/** A final failure that lies with the account at this entry and not with the request: no credit, or a revoked key. */
function isAccountRefusal({ answer }: Attempt, classification: Classification, { endpoint }: Candidate): boolean {
  if (classification.isExhausted) return true
  if (classification.isRetryable || classification.isFinal || classification.stopReason || answer?.redirected)
    return false
  return answer?.status === 402 || (answer?.status === 401 && !!endpoint.headers)
}
