import type { RetryInfo } from '../policy/views.ts'
import { LAST_DATE } from '../time/requested-time.ts'
import type { CallContext } from './call-context.ts'
import { recordAttempt } from './record-attempt.ts'
import { describeStop, type StopReason } from './stop-reason.ts'

export function createReport(stopReason: StopReason, context: CallContext): RetryInfo {
  const { attemptLog, budget, scheduler } = context
  const { reason, wait = 0 } = stopReason
  const attempt = attemptLog.lastAttempt
  // A plain success and an interrupted attempt are recorded only if a report needs them.
  if (attempt && attemptLog.records?.at(-1)?.attempt !== attempt.number) recordAttempt(attempt, context)
  let retryAt = attemptLog.requestedTime?.epochMs
  if (reason === 'deferred' || reason === 'gate-closed') {
    const epochMs = scheduler.clock.utc()?.epochMs ?? Date.now()
    if (!retryAt || retryAt <= epochMs || !stopReason.isServerWait)
      retryAt = Math.max(retryAt ?? 0, Math.ceil(epochMs + (wait || 1)))
  }
  const key = attempt?.request.idempotencyKey
  return {
    reason,
    message: describeStop(stopReason, attempt?.number ?? 0),
    attempts: attemptLog.records ?? [],
    elapsed: Math.round(scheduler.now() - budget.startedAt),
    operationElapsed: Math.round(budget.operationElapsed),
    queueDuration: Math.round(attemptLog.queueDuration),
    mayHaveActed: attemptLog.mayHaveActed && reason !== 'succeeded',
    ...(retryAt !== undefined && { retryAt: Math.min(retryAt, LAST_DATE) }),
    ...(key && { idempotencyKey: key.value }),
  } as RetryInfo
}
