import { getDelayMs, MS_PER_UNIT, parseNumbers } from './header-values.ts'
import { parseHttpDate } from './http-date.ts'
import { groupRateLimitHeaders, parseQuotaStates, type QuotaFields, type QuotaState } from './rate-limit-headers.ts'
import { parseStructuredField } from './structured-fields.ts'

/** `Date` is truncated to seconds and delayed in transit, so a correct local clock can be this far ahead of it. */
const MAX_DATE_LAG_MS = 2000

/** A quota that a response advertises. `delay` or `date` is its reset as the server sent it. */
export interface Quota extends QuotaState {
  /** Identifies the quota among the server's quotas, across responses. */
  name: string
  /** `requests`, `tokens`, `content-bytes` or `concurrent-requests`. */
  unit: string
  limit: number | undefined
  /** Milliseconds from this response until the reset. */
  reset: number | undefined
  /** The milliseconds in which `limit` is granted. */
  window: number | undefined
}

/**
 * The quotas in a response's headers. A cached response has none, since its values are stale.
 *
 * @param headers With names in lower case.
 * @param now Epoch milliseconds on the local clock.
 */
export function readQuotas(headers: Iterable<[string, string]>, now: number): Quota[] {
  let limitHeaders: [string, string][] | undefined
  let dateHeader = ''
  for (const header of headers) {
    const name = header[0]
    if (name === 'age' && +header[1] > 0) return []
    if (name === 'date') dateHeader = header[1]
    if (name.includes('limit')) {
      limitHeaders ??= []
      limitHeaders.push(header)
    }
  }
  if (!limitHeaders) return []

  const quotas: Quota[] = []
  const windowMsByLimit = readUnnamedPolicies(limitHeaders)
  for (const [name, fields] of groupRateLimitHeaders(limitHeaders)) {
    const limits = parseNumbers(fields.q ?? fields.limit ?? fields.max)
    for (const [index, { remaining, delay, date }] of parseQuotaStates(fields, now).entries()) {
      const limit = limits[index]
      if ((remaining ?? limit ?? delay ?? date) === undefined) continue
      quotas.push({
        name: `${name} ${fields.resource ?? fields.bucket ?? ''}${index || ''}`.trim(),
        unit: fields.qu ?? (name.includes('tokens') ? 'tokens' : 'requests'),
        remaining,
        limit,
        delay,
        date,
        reset: date === undefined ? delay : getDelayMs({ delay, date }, estimateServerNow(dateHeader, now, remaining)),
        window: getWindowMs(name, fields, limit) || windowMsByLimit.get(limit),
      })
    }
  }
  return quotas
}

/** The window of each policy that is identified only by its limit, as in `100;w=60`. */
function readUnnamedPolicies(headers: [string, string][]): Map<number | undefined, number | undefined> {
  const policies = headers.flatMap(([, value]) => (value.includes(';') ? parseStructuredField(value) : []))
  return new Map(policies.map((policy) => [Number(policy.get('')), toMilliseconds(policy.get('w'), 1000)]))
}

const toMilliseconds = (headerValue: string | undefined, unitMs: number): number | undefined =>
  (headerValue && (parseNumbers(headerValue)[0] ?? 0) * unitMs) || undefined

function getWindowMs(name: string, fields: QuotaFields, limit = 0): number | undefined {
  // A token bucket that gains `fillrate` per interval takes several intervals to grant its limit.
  const intervalCount = limit / Number(fields.fillrate) || 1
  return (
    toMilliseconds(fields.window ?? fields['interval-seconds'], intervalCount * 1000) ??
    toMilliseconds(fields['interval-ms'], 1) ??
    MS_PER_UNIT[/-(s(?=econd)|m(?=inute)|h(?=our)|d(?=ay|aily))/.exec(name)?.[1] ?? '']
  )
}

/** The local clock is more precise than `Date` while they agree, but an exhausted quota must not reset early. */
function estimateServerNow(dateHeader: string, now: number, remaining: number | undefined): number {
  const sentAt = parseHttpDate(dateHeader, now) ?? now
  return remaining !== 0 && now >= sentAt && now <= sentAt + MAX_DATE_LAG_MS ? now : sentAt
}
