import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseHttpDate } from '../../packages/core/src/http/http-date.ts'
import { readQuotas } from '../../packages/core/src/http/quotas.ts'
import { readServerHint } from '../../packages/core/src/http/server-hint.ts'
import { requestedTime } from '../../packages/core/src/time/requested-time.ts'
import { formatHttpDates } from './support/http-dates.js'
import { assertProperty } from './support/seeded.js'

const NOW = Date.UTC(2026, 9, 14, 11, 18)
const RUNS = 3000

const MILLISECOND_FIELDS = ['Retry-After-Ms', 'X-Ms-Retry-After-Ms']
const RESET_FIELDS = ['RateLimit-Reset', 'X-RateLimit-Reset-After', 'X-RateLimit-Reset', 'X-Rate-Limit-Reset']
const REMAINING_FIELDS = ['RateLimit-Remaining', 'X-RateLimit-Remaining', 'X-Rate-Limit-Remaining']
/** In order of rank. */
const WAIT_FIELDS = [...MILLISECOND_FIELDS, 'Retry-After', 'RateLimit', ...RESET_FIELDS]
const OTHER_FIELDS = [...REMAINING_FIELDS, 'Date', 'X-Should-Retry', 'Stripe-Should-Retry']

const token = fc.oneof(
  fc.constantFrom(...',;="\\ \t.-+e0', ', ', 'r=0', ';r=', ';t=', ';w=', 'reset=', 'remaining=0', '"a"', 'true', 'NaN'),
  fc.constantFrom('Infinity', '0x', '9'.repeat(320), '__proto__', ...Object.values(formatHttpDates(NOW + 5000))),
  fc.bigInt({ min: 0n, max: 10n ** 18n }).map(String),
  fc.nat(99).map(String),
  fc.string({ unit: 'binary', maxLength: 3 }),
)
const noise = fc.array(token, { maxLength: 8 }).map((tokens) => tokens.join(''))
const createNoiseRecord = (names) =>
  fc.record(Object.fromEntries(names.map((name) => [name, noise])), { requiredKeys: [] })
const status = fc.constantFrom(200, 302, 403, 429, 503)

// Not `Headers`, which would refuse some of these values: axios and mocks pass on anything.
const toEntries = (fields) => Object.entries(fields).map(([name, value]) => [name.toLowerCase(), value])
const readHint = (code, fields) => readServerHint(code, toEntries(fields).sort(), NOW)
const readWait = (code, fields) => requestedTime(readHint(code, fields), 0, { epochMs: NOW }, 0)?.instant

/** Every way to ask for at least `seconds`, as a name and a value. */
const listWaitHeaders = (seconds) => [
  ...MILLISECOND_FIELDS.map((name) => [name, `${seconds * 1000}`]),
  ['Retry-After', `${seconds}`],
  ...Object.values(formatHttpDates(NOW + seconds * 1000)).map((date) => ['Retry-After', date]),
  ['RateLimit', `"burst";r=9;t=0, "day";r=0;t=${seconds}`],
  ['RateLimit', `"day";r=0;w=${seconds}`],
  ['RateLimit', `limit=10, remaining=0, reset=${seconds}`],
  ...RESET_FIELDS.map((name) => [name, `${seconds}`]),
  ['X-RateLimit-Reset', `${NOW / 1000 + seconds}`],
  ['X-Rate-Limit-Reset', `${NOW + seconds * 1000}`],
]
const request = fc
  .tuple(fc.nat(1_000_000), fc.nat(listWaitHeaders(0).length - 1))
  .map(([seconds, index]) => [seconds * 1000, ...listWaitHeaders(seconds)[index]])

test('noise in every header yields a whole wait that is never negative or NaN, and a short printable defect', () => {
  const seen = new Set()
  return assertProperty(
    fc.tuple(status, createNoiseRecord([...WAIT_FIELDS, ...OTHER_FIELDS])),
    RUNS,
    ([code, fields]) => {
      const hint = readHint(code, fields)
      const { delay = 0, date = 0, sentAt = 0, defect = '' } = hint
      expect(delay).toSatisfy((ms) => ms === Infinity || (Number.isSafeInteger(ms) && ms >= 0))
      expect([date, sentAt]).toSatisfy((times) => times.every(Number.isSafeInteger))
      expect(defect).toMatch(/^[ -~]{0,80}$/)
      expect(readWait(code, fields)).not.toBeNaN()
      for (const [name, value] of Object.entries(hint)) if (value !== undefined) seen.add(name)
    },
  ).then(() => expect([...seen]).toEqual(expect.arrayContaining(['delay', 'date', 'defect', 'shouldRetry'])))
})

test('noise in the headers of lower rank never shortens a valid wait', () =>
  assertProperty(
    fc.tuple(request, createNoiseRecord([...WAIT_FIELDS, ...OTHER_FIELDS])),
    RUNS,
    ([[ms, name, value], fields]) => {
      const outranking = WAIT_FIELDS.slice(0, WAIT_FIELDS.indexOf(name))
      // Noise can spell "quota is left", which rightly sets a reset aside.
      if (/Reset/.test(name)) outranking.push(...REMAINING_FIELDS, 'RateLimit')
      const lower = Object.fromEntries(Object.entries(fields).filter(([other]) => !outranking.includes(other)))
      expect(readWait(429, { ...lower, [name]: value })).toBeGreaterThanOrEqual(ms)
    },
  ))

test('noise in every header yields quotas whose numbers are never negative or NaN', () =>
  assertProperty(
    createNoiseRecord([...WAIT_FIELDS, ...OTHER_FIELDS, 'RateLimit-Policy', 'RateLimit-Limit']),
    RUNS,
    (fields) => {
      for (const { remaining = 0, limit = 0, reset = 0, window = 0 } of readQuotas(toEntries(fields), NOW)) {
        expect(Math.min(remaining, limit, reset, window)).toBeGreaterThanOrEqual(0)
      }
    },
  ))

test('a header of higher rank with no number in it never hides a valid wait', () =>
  assertProperty(fc.tuple(request, createNoiseRecord(WAIT_FIELDS)), RUNS, ([[ms, name, value], fields]) => {
    const withoutDigits = Object.entries(fields).map(([other, text]) => [other, text.replace(/\d/g, '')])
    expect(readWait(429, { ...Object.fromEntries(withoutDigits), [name]: value })).toBe(ms)
  }))

test('noise in a repeat of the same header never shortens a valid wait', () => {
  const singleValued = request.filter(([, name]) => name !== 'RateLimit')
  return assertProperty(fc.tuple(singleValued, noise, noise), RUNS, ([[ms, name, value], before, after]) => {
    expect(readWait(429, { [name]: `${before}, ${value}, ${after}` })).toBeGreaterThanOrEqual(ms)
  })
})

test('a decimal is rounded up to the millisecond, never down', () => {
  const name = fc.constantFrom('Retry-After', ...RESET_FIELDS)
  return assertProperty(fc.tuple(name, fc.nat(99_999), fc.nat(999_999)), RUNS, ([field, seconds, micros]) => {
    const text = `${seconds}.${String(micros).padStart(6, '0')}`
    expect(readWait(429, { [field]: text })).toBe(seconds * 1000 + Math.ceil(micros / 1000))
  })
})

test('a date with one character changed is refused, or is the date that it now spells', () => {
  const second = fc.integer({ min: 0, max: 2 ** 32 })
  const character = fc.constantFrom(...'0123456789 :-,aJGx')
  return assertProperty(
    fc.tuple(second, fc.integer({ min: 5, max: 28 }), character),
    RUNS,
    ([epoch, at, replacement]) => {
      const { imf } = formatHttpDates(epoch * 1000)
      const text = imf.slice(0, at) + replacement + imf.slice(at + 1)
      const parsed = parseHttpDate(text, NOW)
      if (text === imf) expect(parsed).toBe(epoch * 1000)
      else if (parsed !== undefined && !text.endsWith(':60 GMT')) {
        expect(formatHttpDates(parsed).imf.slice(5)).toBe(text.slice(5))
      }
    },
  )
})
