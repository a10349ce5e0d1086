import { checkOption, DURATION } from '../option-rule.ts'
import type { Clock, TimerPurpose, UtcReading } from './clock.ts'

/** A wait that a call has begun. */
export interface ManualWait {
  /** What is left of it, in ms. */
  readonly ms: number
  /** Moves the clock to its end. */
  skip(): Promise<void>
}

/** A clock that advances only on request, and adds no jitter. */
export interface ManualClock extends Clock {
  /** Resolves with the wait that ends first, as soon as a call is waiting. */
  nextWait(): Promise<ManualWait>
  /** Moves both monotonic time and UTC on by `ms`, firing each timer at its time. */
  advance(ms: number): Promise<void>
  /** Steps the wall clock alone. `undefined` makes UTC unknown. */
  setUtc(reading: UtcReading | undefined): void
  /** How many timers are set. */
  pendingTimers(): number
}

interface Timer {
  readonly at: number
  readonly purpose: TimerPurpose
  readonly fire: () => void
}

/** Enough microtasks for a woken call to reach its next timer or its transport. */
const FLUSH_MICROTASK_COUNT = 50

/**
 * A clock for tests. UTC starts at `epochMs`, by default the real time.
 *
 * @example
 * const clock = manualClock()
 * const pending = retryFetch({ clock })(url)
 * const wait = await clock.nextWait() // wait.ms is 500
 * await wait.skip()
 */
export function manualClock(epochMs: number = Date.now()): ManualClock {
  let now = 0
  let utcAtZero: UtcReading | undefined = { epochMs }
  const timersAt = new Map<number, Set<Timer>>()
  /** The keys of `timersAt`, latest first. */
  const instants: number[] = []
  let waitListeners: (() => void)[] = []

  const listTimers = (): Timer[] => instants.flatMap((at) => [...(timersAt.get(at) ?? [])].reverse()).reverse()

  async function flushMicrotasks(): Promise<void> {
    for (let index = 0; index < FLUSH_MICROTASK_COUNT; index++) await Promise.resolve()
  }

  async function advanceTo(target: number): Promise<void> {
    await flushMicrotasks()
    for (let at = instants.at(-1); at !== undefined && at <= target; at = instants.at(-1)) {
      now = Math.max(now, at)
      const timers = timersAt.get(at) as Set<Timer>
      timersAt.delete(at)
      instants.pop()
      if (timers.size === 0) continue
      for (const timer of timers) timer.fire()
      await flushMicrotasks()
    }
    now = Math.max(now, target)
  }

  function getTimersAt(at: number): Set<Timer> {
    let timers = timersAt.get(at)
    if (!timers) {
      timers = new Set()
      timersAt.set(at, timers)
      instants.splice(findInsertionIndex(instants, at), 0, at)
    }
    return timers
  }

  return {
    now: () => now,
    utc: () => utcAtZero && { ...utcAtZero, epochMs: utcAtZero.epochMs + now },
    random: () => 0,
    setTimer(fire, ms, purpose) {
      const timer = { at: now + ms, purpose, fire }
      const timers = getTimersAt(timer.at).add(timer)
      if (purpose === 'wait') {
        for (const resume of waitListeners) resume()
        waitListeners = []
      }
      return () => {
        timers.delete(timer)
      }
    },
    async nextWait() {
      for (;;) {
        await flushMicrotasks()
        const wait = listTimers().find((timer) => timer.purpose === 'wait')
        if (wait) return { ms: wait.at - now, skip: () => advanceTo(wait.at) }
        await new Promise<void>((resume) => waitListeners.push(resume))
      }
    },
    advance(ms) {
      checkOption('ms', ms, DURATION)
      return advanceTo(now + ms)
    },
    setUtc(reading) {
      utcAtZero = reading && { ...reading, epochMs: reading.epochMs - now }
    },
    pendingTimers: () => listTimers().length,
  }
}

/** Where `at` belongs in a list that runs from the latest instant to the earliest. */
function findInsertionIndex(instants: readonly number[], at: number): number {
  let low = 0
  let high = instants.length
  while (low < high) {
    const middle = (low + high) >> 1
    if ((instants[middle] as number) > at) low = middle + 1
    else high = middle
  }
  return low
}
