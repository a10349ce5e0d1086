import { isBrowser } from '../http/origin.ts'
import { ignore } from '../signal/errors.ts'
import type { Scheduler, Timer } from '../time/scheduler.ts'

/** How often a waiter checks which tab holds the lock. */
const POLL_INTERVAL_MS = 500
/** In Chromium, a lock can reach the next tab a few ms before its last holder's writes to `localStorage` do. */
const STORAGE_SYNC_DELAY_MS = 100

/**
 * Runs `work` under the Web Lock `name`, so that one tab at a time uses a rotating refresh token.
 * `isContended` says whether another tab held the lock first. A tab that holds it for `timeoutMs` loses it.
 */
export async function runWithWebLock<Result>(
  name: string,
  timeoutMs: number,
  scheduler: Scheduler,
  work: (isContended: boolean) => Promise<Result>,
): Promise<Result> {
  // Servers have Web Locks too, but there one name could cover many users.
  const locks = isBrowser() && globalThis.navigator?.locks
  // An insecure context has no lock manager, and that of a sandboxed frame rejects every operation.
  if (!locks || !(await locks.query().catch(ignore))) return work(false)

  const getHolder = async () => (await locks.query()).held?.find((lock) => lock.name === name)?.clientId
  let holder: string | undefined
  let heldSince = 0
  let isWaiting = true
  let timer: Timer | undefined

  // A frozen tab cannot run its own timeout. Stealing with an empty callback passes its lock to the next waiter.
  const monitorHolder = async (): Promise<void> => {
    const currentHolder = await getHolder()
    if (currentHolder !== holder) {
      holder = currentHolder
      heldSince = scheduler.now()
    }
    if (scheduler.now() > heldSince + timeoutMs) {
      // Under a second lock, or two waiters would both steal, the later one from the new holder.
      await locks.request(`${name} steal`, async () => {
        if ((await getHolder()) === holder && isWaiting) await locks.request(name, { steal: true }, ignore)
      })
    }
    if (isWaiting) timer = scheduler.setTimer(scheduler.now() + POLL_INTERVAL_MS, 'background', startMonitor)
  }
  const startMonitor = (): unknown => monitorHolder().catch(ignore)
  const runWork = async (isContended: boolean): Promise<Result> => {
    isWaiting = false
    timer?.cancel()
    // The delay is between real processes, so it does not follow the `clock` option.
    await new Promise((resolve) => setTimeout(resolve, STORAGE_SYNC_DELAY_MS))
    return work(isContended)
  }

  return locks.request(name, { ifAvailable: true }, (lock) => {
    if (lock) return runWork(false)
    const result = locks.request(name, () => runWork(true))
    startMonitor()
    return result
  })
}
