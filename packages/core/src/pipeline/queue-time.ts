import type { QueueReason } from '../policy/events.ts'
import type { CallContext } from './call-context.ts'

/** Reports that an attempt starts to wait in a queue. Returns the function to call when it leaves. */
export function startQueueTimer(reason: QueueReason, context: CallContext): () => void {
  const queuedAt = context.scheduler.now()
  context.emit?.({ type: 'queued', reason })
  return () => recordQueueTime(queuedAt, context)
}

/** Adds the time since `queuedAt` to the report's `queueDuration`. */
export function recordQueueTime(queuedAt: number, context: CallContext): void {
  const duration = context.scheduler.now() - queuedAt
  context.attemptLog.queueDuration += duration
  context.emit?.({ type: 'dequeued', duration: Math.round(duration) })
}
