import type { ServerHint } from '../http/server-hint.ts'
import type { UtcReading } from './clock.ts'

/** The maximum value of a `Date`, in epoch milliseconds. */
export const LAST_DATE = 8.64e15

/** The earliest time at which the server accepts a retry. */
export interface RequestedTime {
  /** On the monotonic clock. `Infinity` if the wait overflows, and `undefined` for a date while UTC is unknown. */
  instant: number | undefined
  /** In epoch milliseconds on the local clock, if known. */
  epochMs: number | undefined
}

/** The only conversion from wall-clock time to monotonic time. `utc` and `now` must be read together. */
export function requestedTime(
  { delay, date, sentAt = Infinity }: Partial<ServerHint>,
  receivedAt: number,
  utc: UtcReading | undefined,
  now: number,
): RequestedTime | undefined {
  if (delay === Infinity) return { instant: Infinity, epochMs: LAST_DATE }
  const receivedEpochMs = utc ? utc.epochMs + (receivedAt - now) : NaN
  const delayTime =
    delay === undefined
      ? undefined
      : { instant: receivedAt + delay, epochMs: utc && Math.ceil(receivedEpochMs + delay) }
  if (date === undefined) return delayTime
  if (!utc) return { instant: undefined, epochMs: date }

  // `date` must have passed on the local clock, and on the server's clock as its `Date` header shows it.
  const epochMs = Math.ceil(date + Math.max(0, receivedEpochMs - sentAt))
  const instant = now + Math.ceil(epochMs - utc.epochMs + (utc.uncertainty ?? 0))
  return delayTime && delayTime.instant > instant ? delayTime : { instant, epochMs }
}
