import { getRetryLimit } from '../pipeline/plan-retry.ts'
import { getBackoffDelay } from '../time/backoff.ts'
import { MAX_WAIT_SLACK_MS } from '../time/budget.ts'
import type { Applicant } from './admission.ts'
import type { Permit } from './permit.ts'

/** An open circuit breaker holds back retries only once this many calls are active. */
const MIN_HELD_CALL_COUNT = 8
/** A schedule of this many retries is treated as endless. */
const ENDLESS_RETRY_COUNT = 64

/** Describes the call of `permit` to admission, after `attemptCount` attempts. `riseDuration` is that of its queue. */
export function describeCall(permit: Permit, attemptCount: number, now: number, riseDuration = 0): Applicant {
  const { callState, use, demand } = permit
  const { context, options, failedAt = Infinity } = callState
  const { budget, policy, attemptLog } = context
  const { startedAt, maxWait } = budget
  callState.isAlone &&=
    !options.store && Math.max(use.retryingCount, use.waitingCount + use.leases.size) < MIN_HELD_CALL_COUNT
  return {
    holdNewCalls: options.holdNewCalls,
    onOutage: options.onOutage,
    startedAt,
    deadline: demand.deadline,
    maxWait,
    attemptCount,
    failedAt,
    queuedAt: permit.sentAt,
    isFailing: use.failingPartition === permit.findPartition(now),
    isAlone: callState.isAlone,
    overloadAt: riseDuration > maxWait + MAX_WAIT_SLACK_MS ? startedAt + maxWait : Infinity,
    getRetryDuration(minWait, latency) {
      const retries = getRetryLimit(context)
      const lastWait = attemptLog.records?.at(-1)?.wait ?? 0
      let duration = retries < ENDLESS_RETRY_COUNT ? 0 : Infinity
      for (let index = 0; index < retries && duration < Infinity; index++) {
        // A function is not asked about retries that may never come.
        const backoff = typeof policy.backoff === 'function' ? lastWait : getBackoffDelay(policy.backoff, index, 0)
        duration += latency + Math.max(backoff, minWait)
      }
      return duration
    },
  }
}
