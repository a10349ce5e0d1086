import { readQuotas } from '../../http/quotas.ts'
import type { Quota, SampleOutcome } from '../../limiter/scope.ts'
import type { Attempt } from '../../pipeline/attempt.ts'
import type { Classification } from '../../pipeline/outcome.ts'
import { type Clock, platformClock } from '../../time/clock.ts'

/** What an attempt's result shows of the server. */
export function getSampleOutcome({ answer, isTimedOut, value }: Attempt, { kind }: Classification): SampleOutcome {
  if (kind === 'throttled') return kind
  if (kind !== 'transient') return kind === 'success' || answer ? 'accepted' : 'cancelled'
  const status = answer?.status
  if (status === 503 || status === 529) return 'unavailable'
  // A gateway, each client and each runtime reports a timeout in its own way.
  const { name, code, cause } = Object(value)
  return isTimedOut || /^5(04|24)$|timed?out|connaborted/i.test(`${status ?? [name, code, cause?.name]}`)
    ? 'timeout'
    : 'failed'
}

/** The quotas of requests or tokens in a response's headers. */
export function parseQuotas({ answer }: Attempt, clock: Clock): Quota[] {
  const headers = answer?.headers ?? new Headers()
  // Next.js fails a prerender that reads `Date.now()`. The response's `Date` shows whether this substitute has drifted.
  const epochMs =
    clock === platformClock && headers.has('date') ? performance.timeOrigin + performance.now() : clock.utc()?.epochMs
  return readQuotas(headers, epochMs ?? Number.NaN).flatMap(({ name, unit, remaining, limit, reset, window }) =>
    remaining === undefined || !/^(requests|tokens)$/.test(unit)
      ? []
      : // A window that names no reset ends within its whole length. Model APIs name the unit, and refill continuously.
        { name, unit, remaining, limit, reset: (reset ?? window) || 0, steady: /requests|tokens/.test(name) },
  )
}
