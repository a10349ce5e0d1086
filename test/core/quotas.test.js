import { expect, test } from 'vitest'
import { readQuotas } from '../../packages/core/src/http/quotas.ts'

const NOW = Date.UTC(2026, 9, 14, 11, 18, 0, 400)
const SECOND = Math.floor(NOW / 1000)

const readHeaderQuotas = (headers) => readQuotas(new Headers(headers), NOW)
/** `pattern` is a header's name, with `*` for the word that varies. */
const expandHeaders = (pattern, values) =>
  Object.fromEntries(Object.entries(values).map(([word, value]) => [pattern.replace('*', word), value]))

// Each quota is [remaining, limit, reset, window], truncated where the rest is unknown.
test.for([
  ['seconds left', expandHeaders('X-RateLimit-*', { Limit: 9, Remaining: 4, Reset: 5 }), [[4, 9, 5000]]],
  ['an epoch second', expandHeaders('X-Rate-Limit-*', { Limit: 9, Remaining: 4, Reset: SECOND + 5 }), [[4, 9, 4600]]],
  ['an epoch millisecond', expandHeaders('RateLimit-*', { Limit: 9, Remaining: 4, Reset: NOW + 50 }), [[4, 9, 50]]],
  ['a reset that has passed', expandHeaders('RateLimit-*', { Limit: 9, Remaining: 4, Reset: SECOND - 5 }), [[4, 9, 0]]],
  ['no reset', expandHeaders('X-RateLimit-*', { Limit: 60, Remaining: 59 }), [[59, 60]]],
  ['a decimal count', expandHeaders('X-RateLimit-*', { Used: 2, Remaining: '0.5', Reset: 7 }), [[0, undefined, 7000]]],
  ['negative values', expandHeaders('X-RateLimit-*-Tokens', { Limit: -1, Remaining: -1 }), []],
  ['grouped digits', expandHeaders('X-RateLimit-*', { Limit: '5,000', Remaining: '1,000' }), [[1000, 5000]]],
  [
    'Reset-After beside Reset',
    expandHeaders('X-RateLimit-*', { Limit: 5, Remaining: 1, Reset: `${SECOND + 9}.5`, 'Reset-After': '1.25' }),
    [[1, 5, 1250]],
  ],
  [
    'a policy known by its limit',
    expandHeaders('RateLimit-*', { Limit: 100, Remaining: 4, Reset: 5, Policy: '10;w=1, 100;w=60' }),
    [[4, 100, 5000, 60_000]],
  ],
  [
    'a list as the limit',
    expandHeaders('X-RateLimit-*', { Limit: '10, 10;w=1, 900;w=3600', Remaining: 4, Reset: 1 }),
    [[4, 10, 1000, 1000]],
  ],
  [
    'lists of one length',
    expandHeaders('X-RateLimit-*', { Limit: '1, 2000', Remaining: '0, 900', Reset: '1, 86400' }),
    [
      [0, 1, 1000],
      [900, 2000, 86_400_000],
    ],
  ],
  [
    'a dictionary',
    { RateLimit: 'limit=9, remaining=4, reset=5', 'RateLimit-Policy': '9;w=60' },
    [[4, 9, 5000, 60_000]],
  ],
  ['a dictionary with no count', { RateLimit: 'limit=9, reset=5' }, [[undefined, 9, 5000]]],
  [
    'named policies',
    { RateLimit: '"a, r=0"; r=4; t=5, b;r=80', 'RateLimit-Policy': 'b;q=99;w=3600, "a, r=0"; q=9; w=60; pk=:cj0w:' },
    [
      [4, 9, 5000, 60_000],
      [80, 99, undefined, 3_600_000],
    ],
  ],
  [
    'stacked policies of one name',
    { RateLimit: '"a";r=4;t=5, "a";r=80;t=50' },
    [
      [4, undefined, 5000],
      [80, undefined, 50_000],
    ],
  ],
  [
    'a policy with extension parameters',
    { 'RateLimit-Policy': '"a";acme-q=1;q=9;note="w=1";w=60' },
    [[undefined, 9, undefined, 60_000]],
  ],
  [
    'a reset in milliseconds',
    expandHeaders('X-RateLimit-*', { Limit: 9, Remaining: 4, 'Reset-Ms': 250 }),
    [[4, 9, 250]],
  ],
  ['a policy alone', { 'RateLimit-Policy': '"hour";q=500;w=3600' }, [[undefined, 500, undefined, 3_600_000]]],
  [
    'a window in the name',
    expandHeaders('X-RateLimit-*-Minute', { Limit: 9, Remaining: 4 }),
    [[4, 9, undefined, 60_000]],
  ],
  [
    'an interval',
    expandHeaders('X-HubSpot-RateLimit-*', { Max: 100, Remaining: 4, 'Interval-Milliseconds': 10_000 }),
    [[4, 100, undefined, 10_000]],
  ],
  [
    'a fill rate',
    expandHeaders('X-RateLimit-*', { Limit: 20, Remaining: 4, FillRate: 5, 'Interval-Seconds': 2 }),
    [[4, 20, undefined, 8000]],
  ],
  ['milliseconds', expandHeaders('X-RateLimit-*-Requests', { Limit: 9, Remaining: 8, Reset: '12ms' }), [[8, 9, 12]]],
  [
    'hours',
    expandHeaders('X-RateLimit-*-Requests', { Limit: 9, Remaining: 8, Reset: '1h2m3.5s' }),
    [[8, 9, 3_723_500]],
  ],
  ['a limit that is not enforced', { 'Beta-RateLimit': '"a";r=0;t=9' }, []],
  ['a cached response', { Age: 3, RateLimit: '"a";r=0;t=9' }, []],
  ['an response of age 0', { Age: 0, RateLimit: '"a";r=0;t=9' }, [[0, undefined, 9000]]],
  ['other headers', { 'X-Page-Limit': 50, 'X-RateLimit-Scope': 'user', 'Content-Type': 'text/plain' }, []],
])('reads %s', ([, headers, quotas]) => {
  expect(
    readHeaderQuotas(headers).map(({ remaining, limit, reset, window }) => [remaining, limit, reset, window]),
  ).toEqual(quotas.map((quota) => Array.from({ length: 4 }, (_, index) => quota[index])))
})

test.for([
  ['agrees with ours', 0, 4600],
  ['is behind', -3600, 5000],
  ['is ahead', 3600, 5000],
])("a dated reset is measured correctly when the server's clock %s", ([, skew, reset]) => {
  const headers = { Date: new Date(NOW + skew * 1000).toUTCString(), 'X-RateLimit-Reset': SECOND + skew + 5 }
  expect(readHeaderQuotas(headers)).toMatchObject([{ reset }])
})

test('an exhausted quota resets by the Date header even where the local clock agrees with it', () => {
  const headers = { Date: new Date(NOW).toUTCString(), 'X-RateLimit-Remaining': 0, 'X-RateLimit-Reset': SECOND + 5 }
  expect(readHeaderQuotas(headers)).toMatchObject([{ reset: 5000 }])
})

test('each quota has its unit', () => {
  const quotas = readHeaderQuotas({
    'Anthropic-RateLimit-Input-Tokens-Remaining': 1,
    RateLimit: '"open";r=2',
    'RateLimit-Policy': '"open";q=5;qu="concurrent-requests"',
    'X-RateLimit-Remaining-Requests': 3,
    'X-RateLimit-Remaining-Tokens': 4,
  })
  expect(quotas.map(({ unit }) => unit)).toEqual(['tokens', 'concurrent-requests', 'requests', 'tokens'])
})

test('a name identifies each quota, and stays the same from one response to the next', () => {
  const names = (remaining) =>
    [
      { 'X-RateLimit-Remaining': remaining, 'X-RateLimit-Resource': 'core' },
      { 'X-RateLimit-Remaining': remaining, 'X-RateLimit-Resource': 'search' },
      { 'X-RateLimit-Remaining': remaining, 'X-RateLimit-Bucket': 'abcd' },
      { 'X-RateLimit-Remaining-Short': remaining, 'X-RateLimit-Remaining-Long': remaining },
      { 'X-App-Limit-24hour-Remaining': remaining, 'X-User-Limit-24hour-Remaining': remaining },
      { RateLimit: `"a";r=${remaining}, "b";r=${remaining}` },
    ].flatMap((headers) => readHeaderQuotas(headers).map(({ name }) => name))
  expect(new Set(names(5)).size).toBe(9)
  expect(names(5)).toEqual(names(0))
})
