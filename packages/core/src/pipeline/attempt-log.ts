import type { AttemptRecord, WaitSource } from '../policy/views.ts'
import type { RequestedTime } from '../time/requested-time.ts'
import type { Attempt } from './attempt.ts'

/** The history of one call, from which its report is made. */
export class AttemptLog {
  /** The latest attempt that was sent. */
  lastAttempt: Attempt | undefined
  records: AttemptRecord[] | undefined
  /** The time that the latest response asked for. */
  requestedTime: RequestedTime | undefined
  /** Some attempt may have changed the server's state. */
  mayHaveActed = false
  /** The ms that attempts have waited in a queue. */
  queueDuration = 0

  /** Records that the wait after the latest attempt lasts until `until`. */
  recordWait(until: number, waitSource: WaitSource): void {
    const record = this.records?.at(-1)
    if (record) Object.assign(record, { wait: Math.round(until - (this.lastAttempt?.endedAt as number)), waitSource })
  }
}
