import { createPlatformError } from '../signal/errors.ts'
import type { RequestedTime } from '../time/requested-time.ts'

export type GenerationEnd = 'deadline' | 'aborted' | 'superseded'

const DESCRIPTIONS = { deadline: 'ran out of time', aborted: 'was cancelled', superseded: 'was superseded' }

export function createCampaignError(end: GenerationEnd): Error {
  return createPlatformError(end === 'deadline' ? 'TimeoutError' : 'AbortError', `The campaign ${DESCRIPTIONS[end]}`)
}

/** A campaign between two calls of `supersede()`, as one of its calls sees it. */
export interface Generation {
  readonly signal: AbortSignal
  /** Set just before `signal` fires. */
  end: GenerationEnd | undefined
  /** The ms until the campaign's deadline. */
  getRemainingTime(): number
  /** The latest time that a server asked for, on a clock that reads `now`. */
  getRequestedTime(now: number): RequestedTime
  /** Records a server's time, from a clock that reads `now`. */
  deferUntil(time: RequestedTime, now: number): void
}
