import { awaitsRecovery, createRejection, decideAdmission, EXEMPT_RETRY_COUNT } from '../../limiter/admission.ts'
import { describeCall } from '../../limiter/applicant.ts'
import type { CallState } from '../../limiter/call-state.ts'
import type { Forecast, SampleOutcome } from '../../limiter/scope.ts'
import type { ScopeUse } from '../../limiter/scope-registry.ts'
import type { Ticket } from '../../limiter/ticket.ts'
import type { Classification } from '../../pipeline/outcome.ts'
import { getExplicitRetryLimit } from '../../pipeline/plan-retry.ts'

/** A call that fails after this long in the queue has waited for recovery in vain. */
const FUTILE_WAIT_MS = 50_000

/** Tells `retry` whether the limiter paces the retry of a failed attempt, and whether it may reject it. */
export function planPacedRetry(
  ticket: Ticket,
  classification: Classification,
  forecast: Forecast,
  outcome: SampleOutcome,
  now: number,
): Classification {
  const { callState, request } = ticket
  const { outage } = forecast
  const call = describeCall(ticket, request.attemptNumber, now)
  const isThrottled = outcome === 'throttled'
  const isPaced = outage
    ? awaitsRecovery(call, forecast, outage)
    : !call.isFailing &&
      (isThrottled ? forecast.isPaced || forecast.latency > 0 : forecast.isPaced && outcome === 'unavailable')
  // Only a call that has waited for recovery in vain shows that the others need not.
  if (isPaced && call.attemptCount > 1) callState.failedPartition = ticket.findPartition(now)
  // Any later outage interrupts a call that was waiting for a limit.
  if (isPaced || isThrottled) callState.failedAt = Infinity
  const isDefaultLimit = getExplicitRetryLimit(callState.context) === undefined
  // The retry must first wait, so it needs more time than one that is queued already.
  const deadline = call.deadline - forecast.latency
  const isRejected = !request.endpointKey && !decideAdmission({ ...call, deadline }, forecast, now)[0]
  return {
    isExemptFromRetryLimit: isPaced && isDefaultLimit && callState.exemptCount++ < EXEMPT_RETRY_COUNT,
    isRetryTentative: outage && !call.isAlone,
    rejection: isRejected ? createRejection(forecast, now) : undefined,
    // What an inner middleware has decided stands, such as the exemption of a token refresh.
    ...classification,
  }
}

/** Called when a call that had failed ends. */
export function endRetries({ context, exemptCount, failedPartition }: CallState, use: ScopeUse): void {
  use.retryingCount--
  // A call that ends sooner, at its deadline or as an unsafe write, shows nothing about the others' chances.
  if (exemptCount > EXEMPT_RETRY_COUNT || context.attemptLog.queueDuration > FUTILE_WAIT_MS)
    use.failingPartition = failedPartition ?? use.failingPartition
}
