import type { TimerPurpose } from './clock.ts'
import type { Scheduler } from './scheduler.ts'

/** Thrown to unwind the middleware of a call that has already failed. The caller never sees it. */
export const INTERRUPTED: unique symbol = /* @__PURE__ */ Symbol()

/** What one call is waiting for, so that it can be woken or stopped. It holds one sleep and one race at a time. */
export class InterruptibleWaiter {
  declare readonly scheduler: Scheduler
  #isStopped = false
  #wake: (() => void) | undefined
  #interrupt: ((reason: unknown) => void) | undefined

  constructor(scheduler: Scheduler) {
    this.scheduler = scheduler
  }

  /** Sleeps until `until` or `wake()`. */
  sleep(until: number, purpose: TimerPurpose = 'wait'): Promise<void> {
    if (this.#isStopped) return Promise.reject(INTERRUPTED)
    const { promise, resolve } = Promise.withResolvers<void>()
    const timer = this.scheduler.setTimer(until, purpose, resolve)
    this.#wake = resolve
    // An async function would add a frame to every waiting call.
    return promise.then(() => {
      // The sleeper cancels its own timer: on workerd, the waker may belong to another request.
      timer?.cancel()
      if (this.#isStopped) throw INTERRUPTED
    })
  }

  wake(): void {
    this.#wake?.()
  }

  /** Awaits `work`, unless `stop` is called first. */
  race<Value>(work: Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      this.#interrupt = reject
      work.then(resolve, reject)
      if (this.#isStopped) reject(INTERRUPTED)
    })
  }

  /** Rejects every wait, present and future. */
  stop(): void {
    this.#isStopped = true
    this.wake()
    this.#interrupt?.(INTERRUPTED)
  }
}
