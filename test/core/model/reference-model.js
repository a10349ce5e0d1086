import { createResponseAt, getBackoff, isProtected, mayHaveActed, mayRepeat, triggersRefresh } from './rules.js'
import { getLatency, getStatus, getStep } from './scripts.js'

const RETRYABLE_STATUSES = [408, 429, 500, 502, 503, 504]
/** A new token that is rejected within this time is sent again, and not replaced. */
const GRACE_PERIOD_MS = 5000
const MAX_REJECTED_TOKENS = 4
/** A rate limit's wait may pass the default `maxWait` by this many ms. */
const TOLERANCE_MS = 2000

/** The model: when a single call's attempts start, and when and why it ends. It uses none of the product. */
export function predictCall(script) {
  const [call] = script.calls
  const { policy } = script
  const { maxDuration = Infinity, attemptTimeout = Infinity } = policy
  const deadline = call.startAt + maxDuration
  const lastStart = deadline - policy.reserve
  const abortAt = call.startAt + (call.abortAfter ?? Infinity)
  const maxWait = policy.maxWait ?? (deadline < Infinity ? Infinity : 60_000)
  const starts = []
  let now = call.startAt
  let operationLeft = policy.maxOperationDuration ?? Infinity
  let retries = 0
  let acted = false
  let rejections = 0
  let issuedAt = -Infinity
  let wasReplayed = false
  let wasAccepted = false

  /** Lets time pass, and returns the reason if that ends the call. */
  function advanceTime(ms) {
    if (ms === 'throw') return 'hook-failed'
    now = Math.min(now + ms, deadline, abortAt)
    if (now === abortAt) return 'aborted'
    return now === deadline ? 'deadline' : undefined
  }
  const runHook = (ms) => (call.hooked ? advanceTime(ms) : undefined)
  const checkReserve = () => (starts.length > 0 && now >= lastStart ? 'deadline' : undefined)

  function attempt(step) {
    const stopped = checkReserve() ?? runHook(step.beforeAttempt) ?? checkReserve()
    if (stopped) return stopped
    starts.push(now)
    const limit = Math.min(attemptTimeout, operationLeft)
    const duration = Math.min(getLatency(step), limit)
    operationLeft -= duration
    return advanceTime(duration) ?? classifyOutcome(step, duration === limit)
  }

  /** What follows a 401: the same token after a delay, a refresh, or nothing. */
  function selectAuthAction() {
    const graceEndsAt = issuedAt + GRACE_PERIOD_MS
    if (starts.at(-1) < graceEndsAt) {
      wasReplayed = true
      return { delay: Math.max(0, Math.min(Math.max(500, now - issuedAt), graceEndsAt - now)) }
    }
    const isFinal = (wasReplayed && !wasAccepted) || ++rejections > MAX_REJECTED_TOKENS
    return isFinal ? undefined : { delay: 0, needsRefresh: true }
  }

  function refresh() {
    wasReplayed = false
    wasAccepted = false
    issuedAt = now + script.refresh
    return advanceTime(script.refresh)
  }

  function classifyOutcome(step, timedOut) {
    const endedAt = now
    const status = timedOut ? undefined : getStatus(step)
    const hasResponse = status !== undefined
    const verdict = call.hooked ? step.verdict : undefined
    const requestedTime = hasResponse ? createResponseAt(script, step, now).notBefore : -Infinity

    const shouldRetryStop = runHook(step.shouldRetry)
    if (shouldRetryStop) return shouldRetryStop
    if (status === 200 && verdict !== true && !verdict?.after) return 'succeeded'
    const serverTime = Math.max(requestedTime, now + (verdict?.after ?? -Infinity))
    const onFailureStop = runHook(step.onFailure)
    if (onFailureStop) return onFailureStop

    if (hasResponse && status !== 401) {
      rejections = 0
      wasReplayed = false
      wasAccepted = true
    }
    const authAction = triggersRefresh(script, call, step, hasResponse) ? selectAuthAction() : undefined
    const inFlight = status === 409 && acted && isProtected(script, call)
    acted ||= mayHaveActed(step, hasResponse)
    const retryable = hasResponse
      ? (step.advice ?? (RETRYABLE_STATUSES.includes(status) || inFlight))
      : timedOut || step.ends === 'reset'
    if (!authAction && !(verdict ?? retryable)) return 'not-retryable'
    if (!mayRepeat(script, call, step, hasResponse)) return 'unsafe-to-repeat'
    if (operationLeft === 0) return 'operation-budget'
    if (!authAction && retries === policy.retries) return 'retries-exhausted'
    if (Number.isNaN(requestedTime)) return 'clock-unknown'

    const backoff = authAction?.delay ?? getBackoff(policy.backoff, retries++)
    const longest = maxWait + (policy.maxWait === undefined && !(status >= 500) ? TOLERANCE_MS : 0)
    if (serverTime > now && (serverTime - endedAt > longest || serverTime >= lastStart)) return 'deferred'
    if (backoff > maxWait && serverTime < endedAt + backoff) return 'deferred'
    const earliest = Math.max(endedAt + backoff, serverTime)
    if (earliest >= lastStart) return 'deadline'
    return (
      checkReserve() ??
      runHook(step.onRetry) ??
      (authAction?.needsRefresh ? refresh() : advanceTime(0)) ??
      checkReserve() ??
      advanceTime(Math.max(0, earliest - now))
    )
  }

  let reason
  while (!reason) reason = attempt(getStep(call, starts.length))
  return { starts, reason, settledAt: now }
}
