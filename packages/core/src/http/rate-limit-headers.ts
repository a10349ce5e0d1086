import { getLatestTime, mergeTimes, parseNumbers, parseTimes, type ServerTime } from './header-values.ts'
import { parseStructuredField } from './structured-fields.ts'

/** The unparsed values that describe one quota, by header suffix (`remaining`) or structured-field key (`r`). */
export type QuotaFields = Partial<Record<string, string>>

/** The remaining units of a quota, and its reset as `delay` or `date`. */
export interface QuotaState extends ServerTime {
  remaining: number | undefined
}

/** The groups are the header's prefix, its suffix, and its unit. Atlassian does not enforce its `Beta-` headers. */
const RATE_LIMIT_HEADER = /^(?!beta-)(.*?(?:rate-?limit|limit-24hour))(.*?)(-ms|-milli(?:second)?s)?$/
const FIELD_SUFFIX = /-(limit|max|remaining|reset(?:-after)?|interval(?:-seconds)?|fillrate|resource|bucket)\b/
/** Draft 7 of the IETF `RateLimit` field is a dictionary with these keys. */
const DICTIONARY_KEY = /^(?:limit|remaining|reset)$/
/** Later drafts are lists of named policies with these parameters. Any other parameter is an extension. */
const POLICY_PARAMETER = /^(?:[raqtw]|qu|limit|remaining|reset)$/

/** Groups rate-limit headers, whose names must be in lower case, by quota name. */
export function groupRateLimitHeaders(headers: Iterable<[string, string]>): Map<string, QuotaFields> {
  const fieldsByQuota = new Map<string, QuotaFields>()
  const appendField = (quotaName: string, key: string, value: string): void => {
    const fields = fieldsByQuota.get(quotaName) ?? {}
    fieldsByQuota.set(quotaName, fields)
    fields[key] = fields[key] ? `${fields[key]}, ${value}` : value
  }
  for (const [headerName, headerValue] of headers) {
    const [, prefix, suffix = '', unit] = RATE_LIMIT_HEADER.exec(headerName) ?? []
    const [fieldSuffix, key] = FIELD_SUFFIX.exec(suffix) ?? []
    if (fieldSuffix) appendField(prefix + suffix.replace(fieldSuffix, ''), unit ? `${key}-ms` : `${key}`, headerValue)
    else if (prefix && (!suffix || suffix === '-policy')) {
      for (const member of parseStructuredField(headerValue)) {
        const knownKeys = DICTIONARY_KEY.test(`${member.keys().next().value}`) ? DICTIONARY_KEY : POLICY_PARAMETER
        for (const [key, value] of member) {
          // `w` is the window's length in `RateLimit-Policy`, and the time left of it in `RateLimit`.
          if (knownKeys.test(key))
            appendField(`${prefix} ${member.get('') ?? ''}`.trim(), key === 'w' && suffix ? 'window' : key, value)
        }
      }
    }
  }
  return fieldsByQuota
}

/**
 * One state, or one for each index if the remaining counts and the resets are lists of equal length.
 *
 * @param serverNow Epoch milliseconds on the server's clock.
 */
export function parseQuotaStates(fields: QuotaFields, serverNow: number): QuotaState[] {
  const counts = parseNumbers(fields.r ?? fields.a ?? fields.remaining).map(Math.floor)
  let resets: ServerTime[] = []
  for (const key of ['reset-after', 't', 'reset', 'w']) {
    if (!resets.length && (fields[key] ?? fields[`${key}-ms`])) {
      resets = mergeTimes(parseTimes(fields[key], serverNow), parseTimes(fields[`${key}-ms`], serverNow, 1), serverNow)
    }
  }
  return counts.length > 1 && counts.length === resets.length
    ? counts.map((remaining, index) => ({ remaining, ...resets[index] }))
    : [{ remaining: counts.sort((a, b) => a - b)[0], ...getLatestTime(resets) }]
}
