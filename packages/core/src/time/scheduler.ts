import type { Clock, TimerPurpose } from './clock.ts'

/** `setTimeout` fires at once for a longer delay. */
const MAX_DELAY_MS = 2 ** 31 - 1

export interface Timer {
  cancel(): void
}

/** Timers at instants of a clock, correct even if the clock's own fire early, overflow, or do not advance it. */
export class Scheduler {
  declare readonly clock: Clock
  /** The time that timers have shown to have passed, on a clock that advances only with I/O. */
  minTime = -Infinity

  constructor(clock: Clock) {
    this.clock = clock
  }

  now(): number {
    return Math.max(this.clock.now(), this.minTime)
  }

  random(): number {
    return this.clock.random?.() ?? Math.random()
  }

  /** Calls `callback` once `instant` is reached, never before. An infinite `instant` sets no timer. */
  setTimer(instant: number, purpose: TimerPurpose, callback: () => void, now?: number): Timer | undefined {
    return instant < Infinity ? new InstantTimer(this, instant, purpose, callback, now ?? this.now()) : undefined
  }
}

class InstantTimer implements Timer {
  readonly #scheduler: Scheduler
  readonly #instant: number
  readonly #purpose: TimerPurpose
  readonly #callback: () => void
  #setAt: number
  /** The timer has fired once with no advance of the clock. */
  #isRechecking = false
  declare cancel: () => void

  constructor(scheduler: Scheduler, instant: number, purpose: TimerPurpose, callback: () => void, now: number) {
    this.#scheduler = scheduler
    this.#instant = instant
    this.#purpose = purpose
    this.#callback = callback
    this.#setAt = now
    this.cancel = this.#setDelay(this.#delay)
  }

  get #delay(): number {
    return Math.min(Math.max(1, Math.ceil(this.#instant - this.#setAt - 1e-6)), MAX_DELAY_MS)
  }

  #setDelay(delay: number): () => void {
    return this.#scheduler.clock.setTimer(this.#handleTimeout.bind(this), delay, this.#purpose)
  }

  #handleTimeout(): void {
    const scheduler = this.#scheduler
    const isFrozen = scheduler.now() === this.#setAt
    // Either this timer is early or the clock does not advance. One more tick tells which.
    if (isFrozen && this.#isRechecking) scheduler.minTime = this.#setAt + this.#delay
    this.#isRechecking = isFrozen && !this.#isRechecking
    this.#setAt = scheduler.now()
    if (!this.#isRechecking && this.#setAt >= this.#instant) this.#callback()
    else this.cancel = this.#setDelay(this.#isRechecking ? 1 : this.#delay)
  }
}
