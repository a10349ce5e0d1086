import { CLOCK, checkOption, createObjectRule, DURATION, FUNCTION } from '../option-rule.ts'
import type { Campaign, CampaignState } from '../policy/campaign.ts'
import { MIDDLEWARE } from '../policy/extension.ts'
import { notifyListener } from '../signal/errors.ts'
import { type Clock, platformClock } from '../time/clock.ts'
import { LAST_DATE } from '../time/requested-time.ts'
import { Scheduler, type Timer } from '../time/scheduler.ts'
import { createCampaignError, type Generation, type GenerationEnd } from './generation.ts'
import { createCampaignMiddleware } from './middleware.ts'

export interface CampaignOptions {
  /**
   * The time for all calls together, in ms. Required unless `deadline` is given; with both, the earlier end holds.
   * @default none
   * @example createCampaign({ maxDuration: 3_600_000 })
   */
  maxDuration?: number | undefined
  /**
   * A saved deadline, in epoch ms.
   * @default none
   * @example createCampaign({ deadline: saved.deadline, notBefore: saved.notBefore })
   */
  deadline?: number | undefined
  /**
   * A saved time before which no call starts, in epoch ms.
   * @default 0
   * @example createCampaign({ deadline: saved.deadline, notBefore: saved.notBefore })
   */
  notBefore?: number | undefined
  /**
   * Told the state whenever it moves, so save a new campaign yourself. Not awaited, and its errors are ignored.
   * @default none
   * @example onChange: (state) => writeFileSync('campaign.json', JSON.stringify(state))
   */
  onChange?: ((state: CampaignState) => unknown) | undefined
  /**
   * The source of time.
   * @default platformClock
   * @example clock: manualClock()
   */
  clock?: Clock | undefined
}

/**
 * Starts a campaign, or resumes one from its saved `deadline` and `notBefore`.
 *
 * @example
 * const campaign = createCampaign({ maxDuration: 600_000 })
 * const fetch = retryFetch({ campaign })
 */
export function createCampaign(options: CampaignOptions): Campaign {
  const epoch = { ...DURATION, expected: 'a time in epoch milliseconds' }
  const rules = { maxDuration: DURATION, deadline: epoch, notBefore: epoch, onChange: FUNCTION, clock: CLOCK }
  checkOption('', options, createObjectRule(rules))
  if (options.deadline === undefined) checkOption('maxDuration', options.maxDuration, DURATION)
  return new RunningCampaign(options)
}

// A class, because axios would copy a plain object in a request's config.
class RunningCampaign implements Campaign {
  readonly #scheduler: Scheduler
  readonly #onChange: CampaignOptions['onChange']
  readonly #endsAt: number
  #deadline: number
  #blockedUntil = -Infinity
  #notBefore: number
  /** A date that a server named while UTC was unknown, so that it has no instant yet. */
  #pendingDate = 0
  #controller = new AbortController()
  #generation = this.#createGeneration()
  #expiry: Timer | undefined

  constructor({ maxDuration = Infinity, deadline, notBefore = 0, onChange, clock = platformClock }: CampaignOptions) {
    this.#scheduler = new Scheduler(clock)
    this.#onChange = onChange
    // A computed member would keep a bundler from dropping the class.
    Object.defineProperty(this, MIDDLEWARE, { value: createCampaignMiddleware(() => this.#getGeneration()) })
    const utc = clock.utc()
    const now = this.#scheduler.now()
    if (!utc && (deadline !== undefined || notBefore > 0)) {
      throw new Error('forbear: a campaign cannot be resumed while the clock does not know UTC')
    }
    const { epochMs = Number.NaN, uncertainty = 0 } = utc ?? {}
    const remaining = deadline === undefined ? Infinity : deadline - epochMs - uncertainty
    this.#endsAt = now + Math.min(maxDuration, remaining)
    this.#deadline = Math.min(deadline ?? Infinity, Math.floor(epochMs + maxDuration))
    this.#notBefore = notBefore
    if (notBefore > 0) this.#blockedUntil = now + notBefore - epochMs + uncertainty
  }

  get deadline(): number {
    this.#resolvePendingTimes()
    return this.#deadline
  }

  get notBefore(): number {
    this.#resolvePendingTimes()
    return Math.min(Math.max(this.#notBefore, this.#pendingDate), LAST_DATE)
  }

  get signal(): AbortSignal {
    return this.#getGeneration().signal
  }

  remaining(): number {
    return Math.max(0, this.#endsAt - this.#scheduler.now())
  }

  cancel(): void {
    this.#end('aborted')
  }

  supersede(): void {
    this.#end('superseded')
  }

  toJSON(): CampaignState {
    return { deadline: this.deadline, notBefore: this.notBefore }
  }

  #getGeneration(): Generation {
    if (this.remaining() === 0) this.#end('deadline')
    else if (!this.#generation.end && this.#endsAt < Infinity) {
      this.#expiry ??= this.#scheduler.setTimer(this.#endsAt, 'background', () => this.#end('deadline'))
    }
    return this.#generation
  }

  #end(end: GenerationEnd): void {
    const generation = this.#generation
    const controller = this.#controller
    if (generation.end) return
    generation.end = end
    // The next generation is in place before the listeners run, since they may start its calls.
    if (end === 'superseded') {
      this.#controller = new AbortController()
      this.#generation = this.#createGeneration()
    } else this.#expiry?.cancel()
    controller.abort(createCampaignError(end))
  }

  #createGeneration(): Generation {
    return {
      signal: this.#controller.signal,
      end: undefined,
      getRemainingTime: () => this.remaining(),
      getRequestedTime: (now) => {
        const epochMs = this.notBefore || undefined
        return { instant: this.#pendingDate ? undefined : now + this.#blockedUntil - this.#scheduler.now(), epochMs }
      },
      deferUntil: ({ instant, epochMs = Number.NaN }, now) => {
        if (instant === undefined) this.#pendingDate = Math.max(this.#pendingDate, epochMs)
        else if (instant <= now || !this.#blockUntil(this.#scheduler.now() + instant - now, epochMs)) return
        this.#notifyChange()
      },
    }
  }

  #blockUntil(instant: number, epochMs: number): boolean {
    if (instant <= this.#blockedUntil) return false
    this.#blockedUntil = instant
    this.#notBefore = epochMs
    return true
  }

  /** Converts between the monotonic and wall-clock times that were set while UTC was unknown. */
  #resolvePendingTimes(): void {
    const utc = (this.#pendingDate || Number.isNaN(this.#deadline + this.#notBefore)) && this.#scheduler.clock.utc()
    if (!utc) return
    const offset = utc.epochMs - this.#scheduler.now()
    this.#deadline ||= Math.floor(this.#endsAt + offset)
    if (Number.isNaN(this.#notBefore)) this.#notBefore = Math.ceil(this.#blockedUntil + offset)
    if (this.#pendingDate) this.#blockUntil(this.#pendingDate - offset + (utc.uncertainty ?? 0), this.#pendingDate)
    this.#pendingDate = 0
    this.#notifyChange()
  }

  #notifyChange(): void {
    notifyListener(() => this.#onChange?.(this.toJSON()))
  }
}
