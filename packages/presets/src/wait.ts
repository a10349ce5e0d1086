import { type AttemptView, type Clock, platformClock } from '@forbear/core'
import { readServerHint, requestedTime } from '@forbear/core/internal'

/** The maximum value of a `Date`. */
const MAX_DATE_MS = 8.64e15
/** An ISO 8601 time, or a duration such as `6m0.5s` or `7 seconds`. */
const WAIT_TEXT =
  /^(\d{4}-[\d-]+T[\d:.]+(?:Z|[+-][\d:]+)?|(?:[\d.]{1,20}(?:ms|[smh]))+\b|[\d.]+ (?:second|minute|hour))/

/** The text of the wait that follows `phrase` in an error message such as "Please try again in 1.2s". */
export const findWaitInMessage = (phrase: RegExp, message = ''): string | undefined =>
  WAIT_TEXT.exec(message.split(phrase)[1] ?? '')?.[1]

/** Applies the core's rules for wait headers to values from a body. Returns a delay in milliseconds, or a time. */
export function parseWait(valuesByHeader: Record<string, unknown>): number | Date | undefined {
  const headers = Object.entries(valuesByHeader).map(([name, value]): [string, string] => [
    name.toLowerCase(),
    `${value ?? ''}`,
  ])
  const { delay, date } = readServerHint(429, headers, Date.now())
  return date === undefined || (delay && Date.now() + delay > date) ? delay : new Date(Math.min(date, MAX_DATE_MS))
}

/** Milliseconds until `date` has passed on `clock`, and on the server's clock as the `Date` header shows it. */
export function getDelayUntil(date: Date, { headers }: AttemptView, clock: Clock = platformClock): number | undefined {
  const { sentAt } = readServerHint(200, headers, Date.now())
  const utc = clock.utc() ?? { epochMs: sentAt ?? Date.now() }
  return normalizeDelay(Math.max(0, requestedTime({ date: +date, sentAt }, 0, utc, 0)?.instant ?? NaN))
}

/** Rounds up a delay that was computed from a body. Returns `undefined` for a negative delay or `NaN`. */
export const normalizeDelay = (ms: number): number | undefined => (ms >= 0 ? Math.ceil(ms) : undefined)
