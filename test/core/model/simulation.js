import { manualClock } from 'forbear/testing'
import { vi } from 'vitest'
import { EPOCH, getUtcAt } from './rules.js'

const MAX_INSTANTS = 10_000

/** A script's time: the manual clock, with its faults for the product and without them for everyone else. */
export class Simulation {
  #manual = manualClock(EPOCH)
  #timers = new Set()

  constructor(script) {
    const timerError = cycle(script.timerErrors)
    this.clock = {
      now: this.#manual.now,
      utc: this.#manual.utc,
      random: cycle(script.randoms),
      setTimer: (fire, ms, purpose) => this.#set(fire, Math.max(1, ms + timerError()), purpose),
    }
    for (const { at } of script.clockSteps) this.after(at, () => this.#manual.setUtc(getUtcAt(script, at)))
  }

  get now() {
    return this.#manual.now()
  }

  /** The purposes of the timers that the product has set. */
  get productTimers() {
    return [...this.#timers].flatMap(({ purpose }) => purpose ?? [])
  }

  after(ms, fire) {
    return this.#set(fire, ms)
  }

  async sleep(ms) {
    if (ms > 0) await new Promise((resume) => this.after(ms, resume))
  }

  /** Moves from timer to timer until `done()`, or until none is left. */
  async runUntil(done) {
    for (let instant = 0; instant < MAX_INSTANTS; instant++) {
      await this.#rest()
      if (done() || this.#timers.size === 0) return
      await this.#manual.advance(Math.min(...[...this.#timers].map(({ at }) => at)) - this.now)
    }
    throw new Error('timers keep being set')
  }

  /** Lets the clients finish what takes no time: reading a body, and ky's zero delay on the faked `setTimeout`. */
  async #rest() {
    for (let hasWork = true; hasWork;) {
      await new Promise(setImmediate)
      const before = vi.getTimerCount()
      vi.advanceTimersByTime(0)
      hasWork = vi.getTimerCount() !== before
    }
  }

  #set(fire, ms, purpose) {
    const timer = { at: this.now + ms, purpose }
    this.#timers.add(timer)
    const onTime = () => {
      this.#timers.delete(timer)
      fire()
    }
    const cancel = this.#manual.setTimer(onTime, ms, purpose ?? 'background')
    return () => {
      this.#timers.delete(timer)
      cancel()
    }
  }
}

function cycle(values) {
  let index = 0
  return () => values[index++ % values.length]
}
