import type { StopReason } from '../pipeline/stop-reason.ts'
import type { GateOptions } from '../policy/gate-options.ts'
import { MAX_WAIT_SLACK_MS } from '../time/budget.ts'
import { CONFIRMATION_COUNT, LONGEST_WINDOW_MS } from './constants.ts'
import type { Demand, Forecast, Outage } from './scope.ts'

/** Paced retries that do not count against the default of `retries`. */
export const EXEMPT_RETRY_COUNT = 10
/** The share of its remaining time that a call waits while the latency is unknown, and if the breaker is open. */
const DEADLINE_SHARE = 0.1
const OUTAGE_DEADLINE_SHARE = 0.5
/** The wait in the report of a rejected call, if the server has announced none. */
const DEFAULT_WAIT_MS = 1000

/** What admission knows of a call. */
export interface Applicant extends Pick<GateOptions, 'holdNewCalls' | 'onOutage'> {
  readonly startedAt: number
  readonly queuedAt: number
  readonly deadline: number
  readonly maxWait: number
  readonly attemptCount: number
  /** The time of its first failure: `Infinity` if it has only been throttled, and `-Infinity` outside a batch. */
  readonly failedAt: number
  /** The partition's last retried call has failed. */
  readonly isFailing: boolean
  /** So few calls are active that their retries cannot overload the server. */
  readonly isAlone: boolean
  /** The time at which it gives up in a queue that keeps rising, or `Infinity`. */
  readonly overloadAt: number
  /** How long its own retries would take, if each waited for at least `minWait` and failed after `latency`. */
  getRetryDuration(minWait: number, latency: number): number
}

/** The mode in which a call may be sent, or undefined if it ends. It holds until `reviewAt`, or a new forecast. */
export type Admission = readonly [mode: Demand['mode'] | undefined, reviewAt?: number]

/** Whether the call waits long for an open breaker: under a rate limit, or in an outage that interrupted its batch. */
export function awaitsRecovery(call: Applicant, { rate, latency, isServing }: Forecast, outage: Outage): boolean {
  const wasInterrupted = call.startedAt <= outage.firstFailureAt && (rate > 0 || call.failedAt >= outage.firstFailureAt)
  // Other clients may have used up a limit before the first accept. A Retry-After then tells it from an outage.
  const isLimit = latency > 0 || isServing || (outage.retryAfter > 0 && !call.isAlone)
  return !call.isFailing && (outage.isRateLimited ? isLimit : latency > 0 && wasInterrupted)
}

/** Decides whether a call waits for the learned limit, is sent regardless, or ends without another request. */
export function decideAdmission(call: Applicant, forecast: Forecast, now: number): Admission {
  const { startedAt, queuedAt, deadline, maxWait, attemptCount, holdNewCalls, overloadAt } = call
  const { outage, latency, rejectionLatency } = forecast
  const blockedUntil = holdNewCalls ? forecast.announcedUntil : forecast.blockedUntil
  const probeOrReject = (probeAt: number): Admission => [now >= probeAt ? 'probe' : undefined]
  if (holdNewCalls === false && !attemptCount) return ['forced']
  // Until a success, a few calls follow their own Retry-After, whatever a quota says.
  if (call.isAlone && attemptCount && !latency && !outage && !holdNewCalls) return ['forced']
  if (call.onOutage === 'reject' && outage?.isRateLimited === false) {
    return probeOrReject(Math.max(outage.probeAt, blockedUntil))
  }

  const deadlineShare = outage ? OUTAGE_DEADLINE_SHARE : DEADLINE_SHARE
  // At a known rate, a last retry is not forced, since it would only take another call's turn. So it may wait longer.
  const isPacedRetry = attemptCount && latency && forecast.rate
  const lastUsefulAt = latency
    ? deadline - latency * (isPacedRetry ? 1 : 2)
    : queuedAt + (deadline - queuedAt) * deadlineShare
  // A retry already has a response for its caller, so it loses nothing by waiting for a block to end.
  const sendBy = Math.min(overloadAt, attemptCount ? Math.max(lastUsefulAt, blockedUntil) : lastUsefulAt)
  if (blockedUntil >= Math.min(deadline, now + maxWait + MAX_WAIT_SLACK_MS)) {
    if (holdNewCalls) return [undefined]
    // Calls are sent one at a time until the block is confirmed. After that, those that it covers are only probes.
    if (forecast.isCovered) return probeOrReject(outage?.probeAt ?? now)
    return [forecast.isBlockConfirmed || now >= sendBy ? 'forced' : 'probe', sendBy]
  }

  // The call waits for an open breaker for at least as long as its own retries would take.
  let timeoutAt = Infinity
  const isWaitLong = outage && awaitsRecovery(call, forecast, outage)
  if (outage) {
    let wait = call.getRetryDuration(outage.retryAfter, rejectionLatency)
    if (isWaitLong) {
      // A server may still be doing the work that timed out.
      const recoveryWait = maxWait < Infinity ? maxWait + MAX_WAIT_SLACK_MS : LONGEST_WINDOW_MS
      wait = Math.max(wait, recoveryWait + EXEMPT_RETRY_COUNT * rejectionLatency)
    }
    timeoutAt = Math.max(startedAt, outage.firstFailureAt) + wait
  }
  const isStrictlyHeld = holdNewCalls && (outage || blockedUntil > now)
  if (outage && !isWaitLong && call.isAlone && !holdNewCalls) return ['forced']
  const hasTimedOut = now >= overloadAt || (outage && outage.lastFailureAt + rejectionLatency >= timeoutAt)
  // Some servers fail each request's first attempts, so no call gives up until a retry like its own has failed.
  const isUntested = outage && attemptCount > outage.maxAttemptCount && attemptCount <= CONFIRMATION_COUNT
  if (isUntested && (hasTimedOut || !isWaitLong) && blockedUntil <= now) return ['probe']
  if (hasTimedOut || (!holdNewCalls && blockedUntil > Math.max(now, sendBy))) {
    // A call that has never been sent gets the server's own response.
    return [attemptCount || isStrictlyHeld ? undefined : 'forced']
  }
  if (isStrictlyHeld) return ['normal']
  if (now >= sendBy && isPacedRetry) return [undefined]
  return now >= sendBy ? ['forced'] : now >= timeoutAt ? ['probe', sendBy] : ['normal', Math.min(sendBy, timeoutAt)]
}

/** Why a call that is not admitted ends. */
export function createRejection({ outage, announcedUntil = 0 }: Partial<Forecast>, now: number): StopReason {
  return {
    reason: outage?.isRateLimited === false ? 'gate-closed' : 'deferred',
    wait: announcedUntil > now && announcedUntil < Infinity ? announcedUntil - now : DEFAULT_WAIT_MS,
    explanation:
      'the server is throttling or down, and the `gate` had no permit within `maxDuration`, `maxWait` and `retries`',
  }
}
