/**
 * Why a timer is set: a `wait` before an attempt, a `limit` on work in progress, or
 * `background` work that must not keep the process alive.
 */
export type TimerPurpose = 'wait' | 'limit' | 'background'

/** What a clock knows of the time of day. */
export interface UtcReading {
  /** Milliseconds since the epoch. */
  epochMs: number
  /** How far `epochMs` may be off either way, in ms. Default: 0. */
  uncertainty?: number | undefined
}

/** The one source of time. */
export interface Clock {
  /** Monotonic time in ms, from any origin. */
  now(): number
  /** The time of day, or `undefined` when it is not known. */
  utc(): UtcReading | undefined
  /** Calls `fire` after about `ms` (at most 2^31 - 1), and returns a function that cancels it. */
  setTimer(fire: () => void, ms: number, purpose: TimerPurpose): () => void
  /** A number in [0, 1) for jitter; 0 means none. Default: `Math.random`. */
  random?(): number
}

/**
 * `performance.now()`, `Date.now()` and `setTimeout`, looked up at each use so that fake timers work.
 *
 * @example const clock = { ...platformClock, utc: () => (synced ? platformClock.utc() : undefined) }
 */
export const platformClock: Clock = {
  now: () => performance.now(),
  utc: () => ({ epochMs: Date.now() }),
  setTimer(fire, ms, purpose) {
    const timer = setTimeout(fire, ms)
    if (purpose === 'background') (timer as { unref?(): void }).unref?.()
    return () => clearTimeout(timer)
  },
}
