import type { InterruptibleWaiter } from '../time/interruptible-waiter.ts'
import type { Scheduler, Timer } from '../time/scheduler.ts'

/** On workerd a task stops silently when the request that started it ends, so waiters monitor a heartbeat. */
const HEARTBEAT_INTERVAL_MS = 500
const MAX_MISSED_HEARTBEATS = 3

/** Resolves with `true` when the refresh has settled, or with `false` when its heartbeat has stopped. */
export type WaitForRefresh = (waiter: InterruptibleWaiter) => Promise<boolean>

/** Lets any number of calls wait for `refresh`. No caller's abort or deadline cancels it. */
export function monitorRefresh(refresh: Promise<unknown>, scheduler: Scheduler): WaitForRefresh {
  const waiters = new Set<InterruptibleWaiter>()
  let isSettled = false
  // Each heartbeat replaces it.
  let timer: Timer | undefined
  const sendHeartbeat = (): void => {
    timer = scheduler.setTimer(scheduler.now() + HEARTBEAT_INTERVAL_MS, 'background', sendHeartbeat)
  }
  const settle = (): void => {
    isSettled = true
    timer?.cancel()
    for (const waiter of waiters) waiter.wake()
  }
  sendHeartbeat()
  refresh.then(settle, settle)

  return async (waiter) => {
    waiters.add(waiter)
    for (let missedCount = 0; !isSettled && missedCount < MAX_MISSED_HEARTBEATS;) {
      const previousTimer = timer
      await waiter.sleep(scheduler.now() + HEARTBEAT_INTERVAL_MS, 'limit')
      missedCount = timer === previousTimer ? missedCount + 1 : 0
    }
    return isSettled
  }
}
