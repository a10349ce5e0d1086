import { isOneShot } from '../body/request-body.ts'
import { checkOption, DURATION } from '../option-rule.ts'
import type { WaitSource } from '../policy/views.ts'
import { getBackoffDelay } from '../time/backoff.ts'
import { type LimitName, MAX_WAIT_SLACK_MS } from '../time/budget.ts'
import type { RequestedTime } from '../time/requested-time.ts'
import type { Attempt } from './attempt.ts'
import type { CallContext } from './call-context.ts'
import type { Classification } from './outcome.ts'
import { isWrite } from './request.ts'
import type { StopReason } from './stop-reason.ts'
import { createAttemptView } from './views.ts'

/** The share of a server's wait that may be added at random, so that its clients do not all return at once. */
const JITTER_RATIO = 0.1

/** A wait that fits the call's limits. */
export interface Delay {
  readonly until: number
  readonly source: WaitSource
}

/** Decides when a failed attempt is retried, or why it is not. It changes nothing. */
export function planRetry(attempt: Attempt, classification: Classification, context: CallContext): Delay | StopReason {
  const { budget, scheduler } = context
  const stopReason = findRetryBan(attempt, classification, context)
  if (stopReason) return stopReason
  const { requestedTime, backoffOverride, rejection } = classification
  const isUnreachable = requestedTime && !((requestedTime.instant as number) < Infinity)
  const backoff = isUnreachable || rejection ? 0 : (backoffOverride ?? computeBackoff(attempt, requestedTime, context))
  const plan = planDelay(attempt.endedAt as number, backoff, requestedTime, context)
  if ('reason' in plan) return plan
  return rejection ?? (scheduler.now() < budget.retryDeadline ? plan : { reason: 'deadline' })
}

/** Why no wait would make a retry possible. */
export function findRetryBan(
  { request }: Attempt,
  classification: Classification,
  context: CallContext,
): StopReason | undefined {
  const { policy, transport, budget } = context
  if (!classification.isRetryable) return classification.stopReason ?? { reason: 'not-retryable' }
  if (isWrite(request, context) && !classification.isRepeatAllowed && !request.isKeyHonored)
    return { reason: 'unsafe-to-repeat' }
  if (isOneShot(transport.body) && !policy.options.beforeAttempt) return { reason: 'body-not-replayable' }
  if (budget.remainingOperationTime <= 1e-6) return { reason: 'operation-budget' }
  const isExhausted = request.retryCount >= getRetryLimit(context) && !classification.isExemptFromRetryLimit
  return isExhausted ? { reason: 'retries-exhausted' } : undefined
}

export function getRetryLimit({ policy, transport }: CallContext): number {
  return Math.min(policy.retries, transport.maxRetries ?? Infinity)
}

/** The limit that the user has set, if any. Paced retries are exempt only from the default one. */
export function getExplicitRetryLimit({ policy, transport }: CallContext): number | undefined {
  return policy.options.retries ?? transport.maxRetries
}

/** The backoff in ms after `attempt`, from the policy's curve or function. */
export function computeBackoff(
  attempt: Attempt,
  requestedTime: RequestedTime | undefined,
  context: CallContext,
  retryCount: number = attempt.request.retryCount,
): number {
  const { backoff } = context.policy
  const { endedAt = 0, receivedAt = endedAt } = attempt
  if (typeof backoff !== 'function') return getBackoffDelay(backoff, retryCount, context.scheduler.random())
  const instant = requestedTime?.instant
  const serverDelay = instant === undefined ? undefined : Math.max(0, Math.round(instant - receivedAt))
  const delay = backoff(retryCount, createAttemptView(attempt, context), serverDelay)
  checkOption('backoff()', delay, DURATION)
  return delay
}

/** The wait from `from` until the later of the backoff and the server's time, or why it does not fit. */
export function planDelay(
  from: number,
  backoff: number,
  requestedTime: RequestedTime | undefined,
  { budget: { maxWait, retryDeadline }, scheduler, attemptLog, policy }: CallContext,
): Delay | StopReason {
  const findExceededLimit = (until: number, slack = 0): LimitName | undefined =>
    until > from + maxWait + slack ? 'maxWait' : until < retryDeadline ? undefined : 'maxDuration'
  const serverTime = requestedTime ? requestedTime.instant : from
  if (serverTime === undefined) return { reason: 'clock-unknown' }
  if (serverTime > from) {
    const hasSlack = (attemptLog.lastAttempt?.answer?.status ?? 0) < 500 && policy.maxWait === undefined
    const limit = serverTime < Infinity ? findExceededLimit(serverTime, hasSlack ? MAX_WAIT_SLACK_MS : 0) : 'maxWait'
    if (limit && serverTime > scheduler.now())
      return { reason: 'deferred', limit, wait: serverTime - from, isServerWait: true }
    if (serverTime >= from + backoff) {
      const spareTime = Math.min(retryDeadline, from + maxWait) - serverTime
      const maxJitter = Math.max(0, Math.min((serverTime - from) * JITTER_RATIO, spareTime / 2))
      return { until: serverTime + scheduler.random() * maxJitter, source: 'server' }
    }
  }
  const limit = findExceededLimit(from + backoff)
  if (limit) return { reason: limit === 'maxWait' ? 'deferred' : 'deadline', limit, wait: backoff }
  return { until: from + backoff, source: 'backoff' }
}
