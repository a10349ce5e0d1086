import * as fc from 'fast-check'
import { parseRetryAfter } from 'forbear'
import { expect, test } from 'vitest'
import { formatHttpDates } from './support/http-dates.js'
import { assertProperty } from './support/seeded.js'

const NOW = Date.UTC(2026, 9, 14, 11, 18)
const YEAR = 365 * 86_400_000
const RUNS = 1000

const toWholeSecond = (from, to) => fc.integer({ min: from / 1000, max: to / 1000 }).map((second) => second * 1000)
const blanks = fc.string({ unit: fc.constantFrom(' ', '\t'), maxLength: 4 })
const dateForm = fc.constantFrom('imf', 'rfc850', 'asctime')

/** A valid field, and the instant that it means at `NOW`. */
const validField = fc.oneof(
  fc.nat(600).map((seconds) => ({ text: String(seconds), at: NOW + seconds * 1000 })),
  fc
    .tuple(toWholeSecond(NOW - 600_000, NOW + 600_000), dateForm)
    .map(([at, form]) => ({ text: formatHttpDates(at)[form], at })),
)
const getInstant = ({ ms, epochMs }) => epochMs ?? NOW + ms

test('digits of any length give their exact milliseconds, or are too large', () => {
  const seconds = fc.oneof(
    fc.bigInt({ min: 0n, max: 10n ** 7n }),
    fc.bigInt({ min: 9_007_199_254_700n, max: 9_007_199_254_800n }),
    fc.bigInt({ min: 0n, max: 10n ** 400n }),
  )
  return assertProperty(fc.tuple(seconds, fc.nat(40), blanks, blanks), RUNS, ([value, zeros, before, after]) => {
    const ms = value * 1000n
    expect(parseRetryAfter(`${before}${'0'.repeat(zeros)}${value}${after}`, NOW)).toEqual(
      ms > Number.MAX_SAFE_INTEGER ? { kind: 'too-large' } : { kind: 'delay', ms: Number(ms) },
    )
  })
})

test('any second of the years 1000 to 9999 reads back from each form, within 49 years of now', () => {
  const instants = toWholeSecond(Date.UTC(1000, 0), Date.UTC(9999, 11, 31))
  const distance = fc.integer({ min: -49 * YEAR, max: 49 * YEAR })
  return assertProperty(fc.tuple(instants, dateForm, distance), RUNS, ([epochMs, form, away]) => {
    expect(parseRetryAfter(formatHttpDates(epochMs)[form], epochMs + away)).toEqual({ kind: 'date', epochMs })
  })
})

test('a day is valid exactly if its month has it', () => {
  const days = fc.tuple(fc.integer({ min: 1600, max: 2400 }), fc.nat(11), fc.integer({ min: 27, max: 33 }))
  return assertProperty(days, RUNS, ([year, month, day]) => {
    const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0)
    const length = [31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month]
    const field = formatHttpDates(Date.UTC(year, month, 1)).imf.replace('01', day)
    expect(parseRetryAfter(field, NOW).kind).toBe(day <= length ? 'date' : 'invalid')
  })
})

test('one foreign character anywhere makes a valid field invalid', () => {
  const foreign = fc.constantFrom(...'+-._;:"xZ\n\r\0\u00a0٣')
  return assertProperty(fc.tuple(validField, fc.nat(), foreign), RUNS, ([{ text }, index, character]) => {
    const at = index % (text.length + 1)
    expect(parseRetryAfter(text.slice(0, at) + character + text.slice(at), NOW).kind).toBe('invalid')
  })
})

test('repeated fields mean their latest valid instant, as an array and as `Headers` joins them', () => {
  const junk = fc.constantFrom('', 'soon', '-5', '1.5', 'Wed', 'Wed, 31 Feb 2030 00:00:00 GMT')
  const member = fc.oneof(
    validField,
    junk.map((text) => ({ text, at: -Infinity })),
  )
  return assertProperty(fc.array(member, { minLength: 1, maxLength: 6 }), RUNS, (members) => {
    const fields = Object.freeze(members.map(({ text }) => text))
    const latest = Math.max(...members.map(({ at }) => at))
    const joined = new Headers(fields.map((field) => ['Retry-After', field])).get('Retry-After')
    for (const parsed of [parseRetryAfter(fields, NOW), parseRetryAfter(joined, NOW)]) {
      if (latest === -Infinity) expect(parsed.kind).toBe('invalid')
      else expect(getInstant(parsed)).toBe(latest)
    }
  })
})

test('a value of any type is classified, the same way twice, whatever `now` is', () => {
  const value = fc.oneof(
    fc.anything({ withBigInt: true, withNullPrototype: true, withSparseArray: true }),
    validField.map(({ text }) => text),
  )
  return assertProperty(fc.tuple(value, fc.double()), RUNS, ([field, now]) => {
    const parsed = parseRetryAfter(field, now)
    expect(['absent', 'delay', 'date', 'too-large', 'invalid']).toContain(parsed.kind)
    expect(parsed.ms ?? parsed.epochMs ?? 0).toSatisfy(Number.isSafeInteger)
    expect(parseRetryAfter(field, now)).toEqual(parsed)
  })
})
