import { parseRetryAfter } from 'forbear'
import { describe, expect, test } from 'vitest'
import { getIdentityHeaders } from '../../packages/core/src/auth/identity.ts'
import { readServerHint } from '../../packages/core/src/http/server-hint.ts'
import { getCredential } from '../../packages/core/src/limiter/credentials.ts'
import { formatHttpDates } from './support/http-dates.js'
import { LONG_FIELDS, MEGABYTE, runWithTimeout } from './support/long-fields.js'

const NOW = Date.UTC(2026, 9, 14, 11, 18)

const toEntries = (fields) =>
  Object.entries(fields)
    .map(([name, value]) => [name.toLowerCase(), value])
    .sort()

describe('a field of a megabyte or more is classified in linear time', () => {
  test.each(LONG_FIELDS)('%s', (_, build, kind) => {
    for (const size of [MEGABYTE, 4 * MEGABYTE]) {
      expect(runWithTimeout(() => parseRetryAfter(build(size), NOW)).kind).toBe(kind)
    }
  })

  test('a million repeated fields', () => {
    const fields = Array.from({ length: 1_000_000 }, (_, index) => String(index))
    expect(runWithTimeout(() => parseRetryAfter(fields, NOW))).toEqual({ kind: 'delay', ms: 999_999_000 })
  })

  test('quadratic work on such a field is stopped, and fails its test', () => {
    const field = `1${' '.repeat(MEGABYTE)}1`
    expect(() => runWithTimeout(() => field.replace(/[ \t]+$/, ''), 200)).toThrow(/timed out/)
  })
})

describe('a megabyte in any header is read in linear time', () => {
  // A field that gives a wait hides those below it, so each kind of reader is tested separately.
  const headerFactories = [
    (field) => ({ 'Retry-After-Ms': field }),
    (field) => ({ 'Retry-After': field }),
    (field) => ({ RateLimit: field, 'RateLimit-Remaining': field }),
    (field) => ({ 'X-RateLimit-Reset': field, 'RateLimit-Policy': field }),
    (field) => ({ 'Retry-After': formatHttpDates(NOW).imf, Date: field, 'X-Should-Retry': field }),
  ]

  test.each(LONG_FIELDS)('%s', (_, build) => {
    const field = build(MEGABYTE)
    for (const createHeaders of headerFactories) {
      const { delay = 0, defect = '' } = runWithTimeout(() => readServerHint(429, toEntries(createHeaders(field)), NOW))
      expect(delay).toBeGreaterThanOrEqual(0)
      expect(defect.length).toBeLessThanOrEqual(80)
    }
  })

  test.each(['api-', 'auth-', 'x'])('a credential whose name and value repeat %j', (unit) => {
    const text = unit.repeat(MEGABYTE / unit.length).concat('-auth-token')
    const headers = new Headers({ [text]: text, Authorization: text })
    expect(runWithTimeout(() => getIdentityHeaders(headers, 'Idempotency-Key'))).toHaveLength(2)
    expect(runWithTimeout(() => getCredential(headers)).includes(text)).toBe(true)
  })
})
