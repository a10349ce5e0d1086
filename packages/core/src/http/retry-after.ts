import { GROUPED_DIGITS } from './header-values.ts'
import { parseHttpDate } from './http-date.ts'

/** What a `Retry-After` field says. */
export type RetryAfter =
  | { kind: 'absent' }
  | { kind: 'delay'; ms: number }
  | { kind: 'date'; epochMs: number }
  | { kind: 'too-large' }
  | { kind: 'invalid'; problem: string }

/**
 * Parses `Retry-After` strictly by RFC 9110. Pure, linear in the input, and never throws.
 *
 * @param value The field. Repeated fields, as an array or joined by commas, give the latest valid one.
 * @param now Epoch ms. It resolves a two-digit year and ranks a delay against a date.
 * @example parseRetryAfter('120') // { kind: 'delay', ms: 120000 }
 */
export function parseRetryAfter(
  value: string | readonly string[] | null | undefined,
  now: number = Date.now(),
): RetryAfter {
  const field: unknown = Array.isArray(value) ? joinFields(value) : value
  if (field === null || field === undefined) return { kind: 'absent' }

  let latest: RetryAfter = { kind: 'invalid', problem: 'neither whole seconds nor an HTTP date' }
  let latestAt = -Infinity
  let previous = ''
  for (const part of typeof field === 'string' ? field.replace(GROUPED_DIGITS, '?').split(',') : []) {
    const text = trimWhitespace(part)
    if (/^\d+$/.test(text)) {
      const ms = +text * 1000
      if (!Number.isSafeInteger(ms)) return { kind: 'too-large' }
      if (!(now + ms <= latestAt)) {
        latest = { kind: 'delay', ms }
        latestAt = now + ms
      }
    } else if (text.length > 20) {
      // Two of the date forms have a comma of their own, after the weekday.
      const epochMs = parseHttpDate(trimWhitespace(`${previous},${part}`), now) ?? parseHttpDate(text, now)
      if (epochMs !== undefined && epochMs > latestAt) {
        latest = { kind: 'date', epochMs }
        latestAt = epochMs
      }
    }
    previous = part
  }
  return latest
}

// The empty member keeps the end of one field and the start of the next from forming a date.
function joinFields(fields: readonly unknown[]): string | undefined {
  return fields.length > 0 ? fields.filter((field) => typeof field === 'string').join(',,') : undefined
}

// `trim` removes more than HTTP's optional whitespace. The look-behind keeps the search for the end linear.
const trimWhitespace = (text: string): string => text.replace(/^[ \t]+|(?<![ \t])[ \t]+$/g, '')
