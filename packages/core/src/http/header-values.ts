import { parseHttpDate } from './http-date.ts'

/** A number such as `1,000`, whose commas are not list separators. */
export const GROUPED_DIGITS = /(?<![\d.],?)[1-9]\d{0,2}(?:,\d{3})+(?!,?\d)/g

/** Milliseconds per unit of a duration such as `6m0s`. */
export const MS_PER_UNIT: Record<string, number> = { ms: 1, s: 1000, m: 6e4, h: 36e5, d: 864e5 }

/** A value in seconds is rounded, so it can exceed the same time in milliseconds by this much. */
const MAX_ROUNDING_MS = 1000

/** A time in a response header: relative, absolute, or both. */
export interface ServerTime {
  /** Milliseconds after the headers were received; `Infinity` if it is not a safe integer. */
  delay?: number | undefined
  /** Epoch milliseconds on the server's clock. */
  date?: number | undefined
}

/** Splits a header value at each comma, except inside a grouped number or after the weekday of a date. */
export function splitList(headerValue = ''): string[] {
  // Most values have one member, and successful responses are parsed too.
  if (!headerValue.includes(',')) return [headerValue.trim()]
  return headerValue
    .replace(GROUPED_DIGITS, (digits) => digits.replaceAll(',', ''))
    .split(/,(?! \d\d[ -][A-Z]..[ -]\d)/)
    .map((member) => member.trim())
}

const isDecimal = (text: string): boolean => /^(?:\d+(?:\.\d*)?|\.\d+)$/.test(text)

/** The non-negative decimals in a header value. Servers send a negative number for "unknown". */
export const parseNumbers = (headerValue?: string): number[] => splitList(headerValue).filter(isDecimal).map(Number)

/** Rounds up, ignoring the floating-point error in a product such as 1.1 * 1000. */
const roundUp = (ms: number): number => (ms < 2 ** 53 ? Math.abs(Math.ceil(ms - 1e-6)) : Infinity)

/**
 * The decimals, durations and dates in a header value.
 *
 * @param now Epoch milliseconds, to resolve a two-digit year.
 * @param unitMs Milliseconds per unit of a decimal.
 * @param allowsEpoch Whether a decimal of 10^9 seconds or more is a Unix time.
 */
export function parseTimes(
  headerValue: string | undefined,
  now: number,
  unitMs = 1000,
  allowsEpoch = true,
): ServerTime[] {
  return splitList(headerValue).flatMap((text): ServerTime | [] => {
    if (isDecimal(text)) {
      const ms = roundUp(+text * (allowsEpoch && +text >= 1e12 ? 1 : unitMs))
      return allowsEpoch && ms >= 1e12 && ms < Infinity ? { date: ms } : { delay: ms }
    }
    if (!text || text.length > 40) return []
    let ms = 0
    const unparsedText = text.replace(/([\d.]+) ?(ms|[smhd])(?:(?:econd|ec|inute|in|our|ay)s?)?/g, (_, count, unit) => {
      ms += count * (MS_PER_UNIT[unit] as number)
      return ''
    })
    if (!unparsedText && ms >= 0) return { delay: roundUp(ms) }
    // `Date.parse` accepts almost any text, and reads a date without a time zone as local time.
    const match = /^(?=.*\d{4}).*?\d:\d\d(?::[\d.]+)? ?(z|gmt|utc|[+-]\d\d:?\d\d)?$/i.exec(text)
    const date = parseHttpDate(text, now) ?? (match ? Date.parse(match[1] ? text : `${text}Z`) : NaN)
    return date >= 0 ? { date } : []
  })
}

const getMaximum = (a: number | undefined, b: number | undefined): number | undefined =>
  a === undefined || (b as number) > a ? b : a

/** The longest `delay` and the latest `date` of `times`. */
export const getLatestTime = (times: ServerTime[]): ServerTime =>
  times.reduce((a, b) => ({ delay: getMaximum(a.delay, b.delay), date: getMaximum(a.date, b.date) }), {})

/** Milliseconds from `serverNow` until the later of `delay` and `date`; 0 if both have passed. */
export const getDelayMs = ({ delay = 0, date = 0 }: ServerTime, serverNow: number): number =>
  Math.max(delay, date - serverNow)

/** Combines times in seconds with times in milliseconds, dropping the former where they differ only by rounding. */
export function mergeTimes(roundedTimes: ServerTime[], preciseTimes: ServerTime[], serverNow: number): ServerTime[] {
  const preciseMs = getDelayMs(getLatestTime(preciseTimes), serverNow)
  return roundedTimes
    .filter((time) => !preciseMs || getDelayMs(time, serverNow) > preciseMs + MAX_ROUNDING_MS)
    .concat(preciseTimes)
}
