import {
  GROUPED_DIGITS,
  getDelayMs,
  getLatestTime,
  mergeTimes,
  parseTimes,
  type ServerTime,
  splitList,
} from './header-values.ts'
import { parseHttpDate } from './http-date.ts'
import { groupRateLimitHeaders, parseQuotaStates } from './rate-limit-headers.ts'

/** NestJS appends the name of the exceeded limit. */
const RETRY_AFTER_HEADER = /^(?:x-(?:ms-|amz-|rate-?limit-)?)?retry-after(?:$|-)/
const MILLISECOND_HEADER = /^x-amz|-ms$|-milli/
/** Bounds the server's text in a report. */
const MAX_DEFECT_PART_LENGTH = 40

/** What a response's headers say about retrying. `delay` and `date` are the requested wait. */
export interface ServerHint extends ServerTime {
  /** The status, with a rate-limit 403 reported as 429. */
  status: number
  /** The response's `Date` header, in epoch milliseconds. */
  sentAt?: number | undefined
  /** Whether a `Retry-After` header, in any spelling, specifies a time in the future. */
  explicit: boolean
  shouldRetry?: boolean | undefined
  /** The first malformed wait header, as `Name: value`. */
  defect?: string | undefined
}

/**
 * @param headers With names in lower case.
 * @param now Epoch milliseconds, to resolve a two-digit year and to replace a missing `Date` header.
 */
export function readServerHint(status: number, headers: Iterable<[string, string]>, now: number): ServerHint {
  const valuesByName = new Map(headers)
  const sentAt = parseHttpDate(valuesByName.get('date') ?? '', now)
  const serverNow = sentAt ?? now
  let defect: string | undefined
  const roundedWaits: ServerTime[] = []
  const preciseWaits: ServerTime[] = []
  for (const [name, value] of valuesByName) {
    const isRetryAfter = RETRY_AFTER_HEADER.test(name)
    if (!isRetryAfter && !(status === 429 && name.includes('limit-reset'))) continue
    const isPrecise = MILLISECOND_HEADER.test(name)
    // Symfony's `X-RateLimit-Retry-After` can be a Unix time. A malformed but unambiguous `1.5` is also obeyed.
    const times = parseTimes(value, now, isPrecise ? 1 : 1000, name.includes('limit'))
    if (isRetryAfter) (isPrecise ? preciseWaits : roundedWaits).push(getLatestTime(times))
    if (name === 'retry-after' ? !isValidRetryAfter(value, now) : !times.length) {
      const title = name.slice(0, MAX_DEFECT_PART_LENGTH).replace(/\b\w/g, (letter) => letter.toUpperCase())
      defect ??= `${title}: ${value.slice(0, MAX_DEFECT_PART_LENGTH)}`.replace(/[^ -~]/g, '?')
    }
  }

  let waits = mergeTimes(roundedWaits, preciseWaits, Math.min(now, serverNow))
  const explicit = getDelayMs(getLatestTime(waits), serverNow) > 0
  const quotas = explicit
    ? []
    : [...groupRateLimitHeaders(valuesByName).values()].flatMap((fields) => parseQuotaStates(fields, serverNow))
  const exhaustedQuotas = quotas.filter(({ remaining }) => remaining === 0)
  if (status === 403 && (explicit || exhaustedQuotas.length)) status = 429
  if (status === 429 || exhaustedQuotas.length) {
    // If no exhausted quota has a reset, a quota without a remaining count may be the one that was exceeded.
    const hasReset = exhaustedQuotas.some(({ delay, date }) => (delay ?? date) !== undefined)
    waits = waits.concat(hasReset ? exhaustedQuotas : quotas.filter(({ remaining }) => !remaining))
  }

  const directive = (valuesByName.get('x-should-retry') ?? valuesByName.get('stripe-should-retry'))
    ?.trim()
    .toLowerCase()
  const shouldRetry = directive === 'true' || (directive === 'false' ? false : undefined)
  return { status, sentAt, explicit, shouldRetry, defect, ...getLatestTime(waits) }
}

const isValidRetryAfter = (value: string, now: number): boolean =>
  splitList(value.replace(GROUPED_DIGITS, '?')).some((member) => /^\d+$/.test(member) || parseHttpDate(member, now))
