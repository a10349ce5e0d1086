import { interceptReads } from '../../body/streams.ts'
import type { Ticket } from '../../limiter/ticket.ts'
import type { Attempt } from '../../pipeline/attempt.ts'
import type { Scheduler, Timer } from '../../time/scheduler.ts'

/** A body this small is received although nobody reads it yet, as when the caller first awaits a whole batch. */
const READ_AHEAD_BYTES = 2 ** 20
/** A body counts as dropped if the caller has not begun to read it in this time, or then pauses for the longer one. */
const UNUSED_TIMEOUT_MS = 1000
const PAUSE_TIMEOUT_MS = 10_000

/** Releases `permit` once the attempt's body has ended, been cancelled or been left unread. */
export function releaseAtBodyEnd(permit: Ticket, attempt: Attempt | undefined, scheduler: Scheduler): void {
  const answer = attempt?.isRejected === attempt?.statusOnly ? attempt?.answer : undefined
  let timer: Timer | undefined
  let hasEnded = false
  const release = (): void => {
    hasEnded = true
    timer?.cancel()
    permit.release()
  }
  const startTimer = (): void => {
    const now = scheduler.now()
    const checkUse = (): void => {
      if ((answer?.native as Response | undefined)?.bodyUsed === false) release()
      else timer = scheduler.setTimer(now + PAUSE_TIMEOUT_MS, 'background', release)
    }
    timer?.cancel()
    if (!hasEnded) timer = scheduler.setTimer(now + UNUSED_TIMEOUT_MS, 'background', checkUse)
  }
  const watchRead = <Value>(reading: Promise<Value>): Promise<Value> => {
    timer?.cancel()
    permit.renew(scheduler.now())
    return reading.finally(startTimer)
  }
  if (answer?.mapBody?.((body) => interceptReads(body, watchRead, release, READ_AHEAD_BYTES))) startTimer()
  else release()
}
