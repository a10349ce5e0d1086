import { runInNewContext } from 'node:vm'

export const MEGABYTE = 2 ** 20

const DATE = 'Wed, 14 Oct 2026 11:20:00 GMT'
const fill = (unit, size) => unit.repeat(Math.ceil(size / unit.length))

/** Fields that make a careless parser backtrack or rescan: a name, a builder by size, and its kind as `Retry-After`. */
export const LONG_FIELDS = [
  ['nines', (size) => fill('9', size), 'too-large'],
  ['zeros, then a digit', (size) => `${fill('0', size)}7`, 'delay'],
  ['digits, then a letter', (size) => `${fill('1', size)}x`, 'invalid'],
  ['a long fraction, then a letter', (size) => `1.${fill('1', size)}x`, 'invalid'],
  ['digits and dots', (size) => fill('1.', size), 'invalid'],
  ['blanks', (size) => fill(' \t', size), 'invalid'],
  ['blanks between digits', (size) => `1${fill(' ', size)}1`, 'invalid'],
  ['blanks around a number', (size) => `${fill(' ', size / 2)}7${fill('\t', size / 2)}`, 'delay'],
  ['blanks inside a date', (size) => DATE.replace(' ', fill(' ', size)), 'invalid'],
  ['blanks before a date', (size) => `${fill(' ', size)}${DATE}`, 'date'],
  ['commas', (size) => fill(',', size), 'invalid'],
  ['commas, then a number', (size) => `${fill(' , ', size)}7`, 'delay'],
  ['numbers', (size) => fill('120, ', size), 'delay'],
  ['thousands', (size) => `1${fill(',000', size)}`, 'invalid'],
  ['durations', (size) => fill('1m', size), 'invalid'],
  ['weekdays', (size) => fill('Wed, ', size), 'invalid'],
  ['dates', (size) => fill(`${DATE}, `, size), 'date'],
  ['two-digit years', (size) => fill('Wednesday, 14-Oct-26 11:20:00 GMT, ', size), 'date'],
  ['dates that lack their last letter', (size) => fill(`${DATE.slice(0, -1)}, `, size), 'invalid'],
  ['dates with nothing between', (size) => fill(DATE, size), 'invalid'],
  ['quotes', (size) => `${fill('""', size)}"`, 'invalid'],
  ['a quote that never closes', (size) => `"${fill('a\\', size)}`, 'invalid'],
  ['parameters with no value', (size) => fill(';r=;t=;w=', size), 'invalid'],
  ['exhausted policies', (size) => fill('"a";r=0;t=5, ', size), 'invalid'],
  ['characters beyond ASCII', (size) => fill('\u00a0\ud83d', size), 'invalid'],
]

/**
 * Stops synchronous work that will not end, which the test runner cannot. On a megabyte, a linear
 * parser takes a million steps and a quadratic one half a million million.
 */
export function runWithTimeout(work, timeout = 20_000) {
  return runInNewContext('work()', { work }, { timeout })
}
