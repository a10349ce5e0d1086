import { parseRetryAfter } from 'forbear'
import { describe, expect, test } from 'vitest'

const NOW = Date.parse('2026-10-14T11:18:00Z')
const IMF = 'Wed, 14 Oct 2026 11:20:00 GMT'
const RFC_850 = 'Wednesday, 14-Oct-26 11:20:00 GMT'
const ASCTIME = 'Wed Oct 14 11:20:00 2026'

const delay = (ms) => ({ kind: 'delay', ms })
const date = (iso) => ({ kind: 'date', epochMs: Date.parse(`${iso}Z`) })
const IN_TWO_MINUTES = date('2026-10-14T11:20:00')
const TOO_LARGE = { kind: 'too-large' }
const INVALID = { kind: 'invalid', problem: expect.stringMatching(/\w/) }

function vectors(rule, rows) {
  describe(rule, () => {
    test.each(rows)('%j', (field, expected) => expect(parseRetryAfter(field, NOW)).toStrictEqual(expected))
  })
}
const all = (expected, fields) => fields.map((field) => [field, expected])

test('the vectors run in a zone that is off UTC all year, and has daylight saving time', () => {
  const [january, july] = [0, 6].map((month) => new Date(2026, month).getTimezoneOffset())
  expect([january, july]).not.toContain(0)
  expect(january).not.toBe(july)
})

vectors('a missing field is absent', all({ kind: 'absent' }, [undefined, null, []]))

vectors('digits are whole seconds', [
  ['0', delay(0)],
  ['000', delay(0)],
  ['1', delay(1000)],
  ['000120', delay(120_000)],
  ['010', delay(10_000)],
  [' \t120\t ', delay(120_000)],
  ['2026', delay(2_026_000)],
  ['2147484', delay(2_147_484_000)],
  ['4294967296', delay(4_294_967_296_000)],
  ['1791976800', delay(1_791_976_800_000)],
  ['9007199254740', delay(9_007_199_254_740_000)],
  [`${'0'.repeat(40)}5`, delay(5000)],
])

vectors(
  'seconds whose milliseconds are no safe integer are too large',
  all(TOO_LARGE, ['9007199254741', '9007199254740991', '18446744073709551616', '9'.repeat(309), ' 09007199254741 ']),
)

vectors(
  'a number is digits and nothing else',
  all(INVALID, [
    ...['', ' ', '\t', ',', 'soon', 'Infinity', 'NaN', 'null', '"120"'],
    ...['-1', '+1', '-0', '1.5', '2.0', '1.', '.5', '1e3', '0x10', '0b1', '1_000', '1n'],
    ...['120s', '120 s', '1 2', '120;', '120 (busy)', `${'9'.repeat(30)}x`, '١٢٠', '１２０'],
    ...['120\n', '\n120', '120\r\n', '\v120', '\f120', '\u00a0120', '\ufeff120', '120\0'],
  ]),
)

vectors('all three date forms are UTC', [
  ...all(IN_TWO_MINUTES, [IMF, RFC_850, ASCTIME, ` ${IMF}\t`, `\t${RFC_850} `, ` ${ASCTIME} `]),
  ...all(date('1994-11-06T08:49:37'), [
    'Sun, 06 Nov 1994 08:49:37 GMT',
    'Sunday, 06-Nov-94 08:49:37 GMT',
    'Sun Nov  6 08:49:37 1994',
    'Sun Nov 06 08:49:37 1994',
  ]),
  // The test zone's clocks skip the first of these local times, and show the second twice.
  ['Sun Oct  4 02:15:00 2026', date('2026-10-04T02:15:00')],
  ['Sun Apr  5 01:45:00 2026', date('2026-04-05T01:45:00')],
])

vectors('four-digit years are taken as written', [
  ['Thu, 01 Jan 1970 00:00:00 GMT', date('1970-01-01T00:00:00')],
  ['Wed, 31 Dec 1969 23:59:59 GMT', date('1969-12-31T23:59:59')],
  ['Tue, 19 Jan 2038 03:14:08 GMT', date('2038-01-19T03:14:08')],
  ['Wed, 14 Oct 0026 11:20:00 GMT', date('0026-10-14T11:20:00')],
  ['Sat, 01 Jan 0000 00:00:00 GMT', date('0000-01-01T00:00:00')],
  ['Fri, 31 Dec 9999 23:59:59 GMT', date('9999-12-31T23:59:59')],
])

vectors('the weekday need not match', all(IN_TWO_MINUTES, [IMF, RFC_850, ASCTIME].map(onMonday)))

function onMonday(field) {
  return field.replace('Wednesday', 'Monday').replace('Wed', 'Mon')
}

vectors('only dates that the calendar has are valid', [
  ['Tue, 29 Feb 2028 00:00:00 GMT', date('2028-02-29T00:00:00')],
  ['Tue, 29 Feb 2000 00:00:00 GMT', date('2000-02-29T00:00:00')],
  ['Tuesday, 29-Feb-00 00:00:00 GMT', date('2000-02-29T00:00:00')],
  ...all(INVALID, [
    ...['29 Feb 2027', '29 Feb 2100', '30 Feb 2028', '31 Apr 2026', '31 Jun 2026', '31 Sep 2026', '31 Nov 2026']
      .concat('00 Oct 2026', '32 Oct 2026', '99 Oct 2026')
      .map((day) => `Wed, ${day} 11:20:00 GMT`),
    ...['24:00:00', '11:60:00', '11:20:61'].map((time) => IMF.replace('11:20:00', time)),
    'Monday, 29-Feb-27 11:20:00 GMT',
    'Wed Feb 30 11:20:00 2026',
    'Wed Oct  0 11:20:00 2026',
  ]),
])

vectors("second 60 is the next minute's first instant", [
  ['Wed, 14 Oct 2026 11:19:60 GMT', IN_TWO_MINUTES],
  ['Sat, 31 Dec 2016 23:59:60 GMT', date('2017-01-01T00:00:00')],
  ['Tuesday, 30-Jun-15 23:59:60 GMT', date('2015-07-01T00:00:00')],
  ['Sun Feb 28 23:59:60 2027', date('2027-03-01T00:00:00')],
  ['Mon, 29 Feb 2027 23:59:60 GMT', INVALID],
])

vectors(
  'a date follows the grammar to the letter',
  all(INVALID, [
    ...['UTC', 'gmt', '+0000', 'GMT+1', 'GMT x', ''].map((zone) => IMF.replace('GMT', zone)),
    ...['wed,', 'WED,', 'Wednesday,', 'Xyz,', 'Wed', 'Wed ,', 'Wed, ', ''].map((day) => IMF.replace('Wed,', day)),
    ...['oct', 'October', '10', 'Okt', 'n|F'].map((month) => IMF.replace('Oct', month)),
    ...['11:20', '1:20:00', '11:20:00.5', '11.20.00'].map((time) => IMF.replace('11:20:00', time)),
    ...['26', '02026', '-2026'].map((year) => IMF.replace('2026', year)),
    IMF.replace('14', '4'),
    IMF.replace(' ', ''),
    IMF.replace(' ', '\t'),
    `${IMF}\n`,
    RFC_850.replace('Wednesday', 'Wed'),
    RFC_850.replace('26', '2026'),
    `${ASCTIME} GMT`,
    ASCTIME.replace('14', '4'),
    '2026-10-14T11:20:00Z',
  ]),
)

describe('a two-digit year is at most 50 years ahead', () => {
  test.each([
    ['2026-10-14T11:18:00', '14-Oct-76 11:18:00', '2076-10-14T11:18:00'],
    ['2026-10-14T11:18:00', '14-Oct-76 11:18:01', '1976-10-14T11:18:01'],
    ['2026-10-14T11:18:00', '31-Dec-75 23:59:59', '2075-12-31T23:59:59'],
    ['2026-10-14T11:18:00', '01-Jan-77 00:00:00', '1977-01-01T00:00:00'],
    ['2026-10-14T11:18:00', '01-Jan-70 00:00:00', '2070-01-01T00:00:00'],
    ['2026-12-31T23:00:00', '01-Jan-77 00:00:00', '1977-01-01T00:00:00'],
    ['2099-12-31T23:59:00', '01-Jan-00 00:01:00', '2100-01-01T00:01:00'],
    ['2100-01-01T00:01:00', '31-Dec-99 23:59:00', '2099-12-31T23:59:00'],
    ['2050-06-01T00:00:00', '01-Jun-00 00:00:00', '2100-06-01T00:00:00'],
    ['2050-06-01T00:00:00', '02-Jun-00 00:00:00', '2000-06-02T00:00:00'],
  ])('at %s, %s is %s', (now, text, expected) => {
    expect(parseRetryAfter(`Monday, ${text} GMT`, Date.parse(`${now}Z`))).toEqual(date(expected))
  })

  test('29 February of a year that lacks it does not slip to another century', () => {
    expect(parseRetryAfter('Monday, 29-Feb-00 00:00:00 GMT', Date.parse('2099-01-01T00:00:00Z'))).toEqual(INVALID)
  })

  test('the present is the default for `now`', () => {
    const year = new Date().getUTCFullYear() + 48
    const field = `Monday, 01-Jan-${String(year).slice(2)} 00:00:00 GMT`
    expect(parseRetryAfter(field)).toEqual(date(`${year}-01-01T00:00:00`))
  })
})

vectors(
  'repeated fields give the latest valid one',
  [
    [['120'], delay(120_000)],
    [['5', '120', '30'], delay(120_000)],
    [['119', IMF], IN_TWO_MINUTES],
    [[IMF, '121'], delay(121_000)],
    [['Sun, 06 Nov 1994 08:49:37 GMT', '0'], delay(0)],
    [[RFC_850, 'Wed, 14 Oct 2026 11:19:00 GMT'], IN_TWO_MINUTES],
    [['Wed Oct 14 11:19:00 2026', ASCTIME, '1'], IN_TWO_MINUTES],
    [['soon', '7', ''], delay(7000)],
    [['Wed, 31 Nov 2026 11:20:00 GMT', '7'], delay(7000)],
    [['soon', '-1'], INVALID],
    [['1', '9007199254741', 'Fri, 31 Dec 9999 23:59:59 GMT', 'soon'], TOO_LARGE],
  ].flatMap(([fields, expected]) => all(expected, [fields, fields.join(', '), fields.join(',')])),
)

vectors('a thousands separator does not part two fields', [
  ...all(INVALID, ['1,000', ' 1,500 ', '86,400', '1,000,000', '1,000.5', ['1,000']]),
  ...all(delay(7000), ['1,000, 7', '7, 1,000', ['1,000', '7'], ['7', '1,000']]),
  ...all(delay(120_000), ['5, 120', ['5', '120'], '5,120,30', '0,120']),
  ['5,30', delay(30_000)],
  ['1,2000', delay(2_000_000)],
])

vectors('two fields do not join into one date', [[['Wed', ' 14 Oct 2026 11:20:00 GMT'], INVALID]])
