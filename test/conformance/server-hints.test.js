import { describe, expect, test } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { createRetryAfterResponse, EPOCH, formatHttpDate, respondAfter } from '../support/fixture.js'
import { runCall } from '../support/mocked.js'

const BACKOFF = 500
const getEpochSecond = (seconds) => String(EPOCH / 1000 + seconds)
const createQuotaHeaders = (pattern, remaining, reset) => ({
  [pattern.replace('*', 'Remaining')]: `${remaining}`,
  [pattern.replace('*', 'Reset')]: `${reset}`,
})

const WAITS = [
  ['whole seconds', 503, { 'Retry-After': '7' }, 7000],
  ['an IMF date', 503, { 'Retry-After': 'Wed, 14 Oct 2026 11:18:20 GMT' }, 20_000],
  ['an RFC 850 date', 503, { 'Retry-After': 'Wednesday, 14-Oct-26 11:18:20 GMT' }, 20_000],
  ['an asctime date', 503, { 'Retry-After': 'Wed Oct 14 11:18:20 2026' }, 20_000],
  ['the latest of repeated fields', 503, { 'Retry-After': `3, ${formatHttpDate(9000)}, soon` }, 9000],
  ['Retry-After on a 500', 500, { 'Retry-After': '2' }, 2000],
  [
    'Retry-After-Ms where Retry-After is its rounded value',
    429,
    { 'Retry-After-Ms': '8250', 'Retry-After': '9' },
    8250,
  ],
  ['Retry-After where Retry-After-Ms is much shorter', 429, { 'Retry-After-Ms': '750', 'Retry-After': '9' }, 9000],
  ['Retry-After-Ms where Retry-After is shorter', 429, { 'Retry-After-Ms': '9500', 'Retry-After': '2' }, 9500],
  [
    'a date where Retry-After-Ms is much shorter',
    429,
    { 'Retry-After-Ms': '750', 'Retry-After': formatHttpDate(9000) },
    9000,
  ],
  [
    'Retry-After where X-Amz-Retry-After is much shorter',
    503,
    { 'X-Amz-Retry-After': '750', 'Retry-After': '9' },
    9000,
  ],
  ['the longer of two millisecond headers', 429, { 'Retry-After-Ms': '750', 'X-Ms-Retry-After-Ms': '900' }, 900],
  ['Reset-Ms', 429, { 'X-RateLimit-Remaining': '0', 'X-RateLimit-Reset-Ms': '5000' }, 5000],
  ['Reset-Ms as a Unix time', 429, { 'X-RateLimit-Reset-Ms': String(EPOCH + 1234) }, 1234],
  ['Reset-After-Ms', 429, { 'RateLimit-Reset-After-Ms': '1234' }, 1234],
  [
    'Reset-Ms where Reset is its rounded value',
    429,
    { 'X-RateLimit-Reset': '5', 'X-RateLimit-Reset-Ms': '4200' },
    4200,
  ],
  ['Reset where Reset-Ms is much shorter', 429, { 'X-RateLimit-Reset': '9', 'X-RateLimit-Reset-Ms': '4200' }, 9000],
  ['no Reset-Ms with quota left', 429, { 'X-RateLimit-Remaining': '4', 'X-RateLimit-Reset-Ms': '5000' }, BACKOFF],
  ['t= beside extension parameters', 429, { RateLimit: '"a";r=0;t=5;acme-t=90;x_r=7;acme.r=3;reset=80;flag' }, 5000],
  ['t= beside a string that contains parameters', 429, { RateLimit: '"a";r=0;t=5;note="x;r=9, b;r=0;t=90"' }, 5000],
  ['t= after an escaped quote', 429, { RateLimit: String.raw`"a\";r=9;x";r=0;t=5, "b\\";r=4;t=90` }, 5000],
  ['t= after a display string that ends in a backslash', 429, { RateLimit: '"a";note=%"x\\";r=0;t=5' }, 5000],
  ['t= beside a byte sequence', 429, { RateLimit: '"a";pk=:YS9yPTk=:;r=0;t=5' }, 5000],
  ['the last of duplicate parameters', 429, { RateLimit: '"a";r=9;r=0;t=90;t=5' }, 5000],
  ['policy names that differ in case', 429, { RateLimit: '"a";r=0;t=5, "A";t=90' }, 5000],
  [
    'reset= beside parameters of dictionary members',
    429,
    { RateLimit: 'limit=9;w=60, remaining=0;r=4, reset=5;t=90' },
    5000,
  ],
  ['a fraction of a millisecond, rounded up', 429, { 'Retry-After-Ms': '750.2' }, 751],
  ['Retry-After past a bad Retry-After-Ms', 429, { 'Retry-After-Ms': 'x', 'Retry-After': '9' }, 9000],
  ['Retry-After before RateLimit', 429, { 'Retry-After': '2', RateLimit: '"a";r=0;t=30' }, 2000],
  ['RateLimit past a bad Retry-After', 429, { 'Retry-After': 'soon', RateLimit: '"a";r=0;t=30' }, 30_000],
  ['t= of the exhausted policy', 429, { RateLimit: '"day";r=90;t=50, "min";r=0;t=4' }, 4000],
  ['w= of the exhausted policy', 429, { RateLimit: '"min";a=0;w=6' }, 6000],
  ['reset= of a RateLimit dictionary', 429, { RateLimit: 'limit=10, remaining=0, reset=5' }, 5000],
  ['an exhausted quota before a bare reset', 429, { RateLimit: '"a";r=0;t=3', 'RateLimit-Reset': '8' }, 3000],
  ['the later of two bare resets', 429, { 'RateLimit-Reset': '8', 'X-RateLimit-Reset-After': '9' }, 9000],
  ['Reset-After before Reset', 429, { 'X-RateLimit-Reset-After': '1.25', 'X-RateLimit-Reset': '9' }, 1250],
  ['a reset in epoch seconds', 429, { 'X-RateLimit-Reset': getEpochSecond(12), 'X-Rate-Limit-Reset': '1' }, 12_000],
  ['a reset in epoch milliseconds', 429, { 'X-Rate-Limit-Reset': String(EPOCH + 1234) }, 1234],
  ['a reset on a 503 with no quota left', 503, { 'X-RateLimit-Remaining': '0', 'X-RateLimit-Reset': '9' }, 9000],
  ['no reset on a 503 with quota left', 503, { 'X-RateLimit-Remaining': '4', 'X-RateLimit-Reset': '9' }, BACKOFF],
  ['Retry-After beside a Retry-After-Ms of 0', 429, { 'Retry-After-Ms': '0', 'Retry-After': '2' }, 2000],
  [
    'an exhausted quota beside a Retry-After of 0',
    429,
    { 'Retry-After': '0', ...createQuotaHeaders('X-RateLimit-*', 0, 6) },
    6000,
  ],
  ['a named Retry-After', 429, { 'Retry-After-short': '2' }, 2000],
  ['the longest named Retry-After', 429, { 'Retry-After': '1', 'Retry-After-a': '5', 'Retry-After-b': '2' }, 5000],
  ['X-Amz-Retry-After, in milliseconds', 503, { 'X-Amz-Retry-After': '1500' }, 1500],
  ['X-RateLimit-Retry-After', 429, { 'X-RateLimit-Retry-After': '4' }, 4000],
  ['X-RateLimit-Retry-After as an epoch', 429, { 'X-RateLimit-Retry-After': getEpochSecond(4) }, 4000],
  ['an ISO 8601 reset', 429, { 'X-RateLimit-Reset': '2026-10-14T11:18:07Z' }, 7000],
  ['an ISO 8601 reset with no seconds', 429, { 'X-RateLimit-Reset': '2026-10-14T11:19Z' }, 60_000],
  ['an ISO 8601 reset with an offset', 429, { 'X-RateLimit-Reset': '2026-10-14T13:18:07.250+02:00' }, 7250],
  ['an ISO 8601 reset with no zone, as UTC', 429, { 'X-RateLimit-Reset': '2026-10-14T11:18:07' }, 7000],
  ['a reset that is an HTTP date', 429, { 'X-RateLimit-Reset': formatHttpDate(7000) }, 7000],
  ['a duration', 429, createQuotaHeaders('X-RateLimit-*-Requests', 0, '1.5s'), 1500],
  ['a duration of several parts', 429, createQuotaHeaders('X-RateLimit-*-Tokens', 0, '6m0s'), 360_000],
  [
    'a reset after a prefix and a name',
    429,
    createQuotaHeaders('Anthropic-RateLimit-Tokens-*', 0, '2026-10-14T11:18:09Z'),
    9000,
  ],
  [
    'a daily quota',
    429,
    { ...createQuotaHeaders('X-Rate-Limit-*', 5, 2), ...createQuotaHeaders('X-App-Limit-24hour-*', 0, 30) },
    30_000,
  ],
  [
    'the exhausted quota only',
    429,
    { ...createQuotaHeaders('X-RateLimit-*-a', 0, 2), ...createQuotaHeaders('X-RateLimit-*-b', 7, 50) },
    2000,
  ],
  [
    'the later of two exhausted quotas',
    429,
    { ...createQuotaHeaders('RateLimit-*', 0, 2), ...createQuotaHeaders('X-RateLimit-*', 0, 5) },
    5000,
  ],
  ['the exhausted index in a list', 429, createQuotaHeaders('X-RateLimit-*', '0, 900', '2, 1419704'), 2000],
  ['no reset on a 429 with quota left', 429, createQuotaHeaders('X-RateLimit-*', 4000, getEpochSecond(2400)), BACKOFF],
  ['no reset where "1,000" are left', 429, createQuotaHeaders('X-RateLimit-*', '1,000', 2400), BACKOFF],
  ['no reset of a policy with quota left', 429, { RateLimit: '"a";r=3;t=2400' }, BACKOFF],
  ['no reset of a dictionary with quota left', 429, { RateLimit: 'limit=9, remaining=4, reset=2400' }, BACKOFF],
  [
    'no reset of a limit that is not enforced',
    429,
    { 'Beta-RateLimit': '"a";r=0;t=9', 'Beta-Retry-After': '9' },
    BACKOFF,
  ],
  ['a reset where what is left is unknown', 429, createQuotaHeaders('X-RateLimit-*', -1, 3), 3000],
  ['the reset of a 429 that a cache passed on', 429, { Age: '1', ...createQuotaHeaders('X-RateLimit-*', 0, 3) }, 3000],
  ['a 403 with a decimal Retry-After', 403, { 'Retry-After': '2.0' }, 2000],
  ['a 403 with a date to come', 403, { 'Retry-After': formatHttpDate(3000) }, 3000],
  ['a 403 with Retry-After', 403, { 'Retry-After': '3' }, 3000],
  ['a 403 with no quota left', 403, { 'X-RateLimit-Remaining': '0', 'X-RateLimit-Reset': getEpochSecond(4) }, 4000],
  ['the backoff for 0', 429, { 'Retry-After': '0' }, BACKOFF],
  ['the backoff for a past date', 429, { 'Retry-After': formatHttpDate(-60_000) }, BACKOFF],
  [
    'our clock where Date is ahead of it',
    503,
    { 'Retry-After': formatHttpDate(30_000), Date: formatHttpDate(25_000) },
    30_000,
  ],
  [
    'Date where our clock leads it by 1 s',
    503,
    { 'Retry-After': formatHttpDate(5000), Date: formatHttpDate(-1000) },
    6000,
  ],
  [
    'Date where our clock leads it by an hour',
    503,
    { 'Retry-After': formatHttpDate(-3590e3), Date: formatHttpDate(-3600e3) },
    10_000,
  ],
  [
    'Date for an epoch reset too',
    429,
    { 'X-RateLimit-Reset': getEpochSecond(-50), Date: formatHttpDate(-60_000) },
    10_000,
  ],
  ['our clock beside a bad Date', 503, { 'Retry-After': formatHttpDate(5000), Date: 'yesterday' }, 5000],
]

describe.each(CLIENTS)('$name', (client) => {
  test.for(WAITS)('the wait follows %s', async ([, status, headers, wait]) => {
    const { ok, getRequestTimes, info } = await runCall(client, [{ status, headers }, 200], { maxWait: 400_000 })
    expect([ok, getRequestTimes()]).toEqual([true, [0, wait]])
    expect(info.attempts[0]).toMatchObject({ status, wait, waitSource: wait === BACKOFF ? 'backoff' : 'server' })
  })

  test.for(['soon', '-1', '', '0x10', '1e3', '+5', '11:20', 'Infinity', 'x'.repeat(4000)])(
    'an invalid Retry-After is a short defect, and the backoff applies (%#)',
    async (field) => {
      const { getRequestTimes, info } = await runCall(client, [createRetryAfterResponse(429, field), 200])
      expect(getRequestTimes()).toEqual([0, BACKOFF])
      expect(info.attempts[0].defect).toBe(`Retry-After: ${field.slice(0, 40)}`)
    },
  )

  test.for([
    ['2.0', 2000],
    ['1.5', 1500],
    ['0.1', BACKOFF],
    ['5s', 5000],
    ['3 seconds', 3000],
    ['1 min', 60_000],
    ['1,000', 1_000_000],
    ['2026-10-14T11:18:20Z', 20_000],
    ['wed, 14 oct 2026 11:18:20 UTC', 20_000],
    ['Wed, 14 Oct 2026 12:18:20 +0100', 20_000],
  ])('%s is a defect, but is waited for', async ([field, wait]) => {
    const { getRequestTimes, info } = await runCall(client, [createRetryAfterResponse(429, field), 200], {
      maxWait: Infinity,
    })
    expect([getRequestTimes(), info.attempts[0].defect]).toEqual([[0, wait], `Retry-After: ${field}`])
  })

  test.for(['Retry-After', 'Retry-After-Ms', 'X-RateLimit-Reset'])(
    'a %s too large to count defers the call to the last instant that a Date holds',
    async (name) => {
      const script = [{ status: 429, headers: { [name]: '9'.repeat(400) } }]
      const { getRequestTimes, status, info } = await runCall(client, script, { maxWait: Infinity })
      expect([getRequestTimes(), status, info.reason]).toEqual([[0], 429, 'deferred'])
      expect(info.retryAt).toBe(8.64e15)
    },
  )

  test('a wait past the timer range defers a call with no deadline at once', async () => {
    const { clock, requests, info } = await runCall(client, [createRetryAfterResponse(429, 2_200_000)])
    expect([requests.length, clock.now(), clock.pendingTimers()]).toEqual([1, 0, 0])
    expect(info).toMatchObject({ reason: 'deferred', retryAt: EPOCH + 2_200_000_000 })
  })

  test('an epoch second as Retry-After defers the call, and the message shows the wait', async () => {
    const { requests, info } = await runCall(client, [createRetryAfterResponse(429, getEpochSecond(0))])
    expect([requests.length, info.reason]).toEqual([1, 'deferred'])
    expect(info.message).toContain(`${getEpochSecond(0)} s`)
  })

  test("`backoff.max` does not shorten the server's wait", async () => {
    expect(
      (await runCall(client, [createRetryAfterResponse(429, 2), 200], { backoff: { max: 200 } })).getRequestTimes(),
    ).toEqual([0, 2000])
  })

  test("a status added to `statusCodes` keeps the server's wait", async () => {
    expect(
      (await runCall(client, [createRetryAfterResponse(423, 1), 200], { statusCodes: [423] })).getRequestTimes(),
    ).toEqual([0, 1000])
  })

  test('a delay counts from the response, not from the request', async () => {
    expect(
      (await runCall(client, [respondAfter(700, createRetryAfterResponse(503, 2)), 200])).getRequestTimes(),
    ).toEqual([0, 2700])
  })

  test("one response's wait does not carry over to the next", async () => {
    expect((await runCall(client, [createRetryAfterResponse(503, 9), 503, 200])).getRequestTimes()).toEqual([
      0, 9000, 10_000,
    ])
  })

  test.for([
    403,
    createRetryAfterResponse(403, 'soon'),
    createRetryAfterResponse(404, 1),
    createRetryAfterResponse(400, 1),
  ])('a header does not make another status retryable (%j)', async (response) => {
    const { requests, info } = await runCall(client, [response, 200])
    expect([requests.length, info.reason]).toEqual([1, 'not-retryable'])
  })

  test.for([
    { 'Retry-After': '0' },
    { 'Retry-After': '0.0' },
    { 'Retry-After-Ms': '0' },
    { 'Retry-After': formatHttpDate(-1000) },
    { 'Retry-After': formatHttpDate(5000), Date: formatHttpDate(5000) },
    { 'Retry-After': '0', ...createQuotaHeaders('X-RateLimit-*', 12, 60) },
  ])('a 403 that asks for no wait is final (%j)', async (headers) => {
    const { requests, info } = await runCall(client, [{ status: 403, headers }, 200])
    expect([requests.length, info.reason]).toEqual([1, 'not-retryable'])
  })

  test('a reset that cannot be read is a defect', async () => {
    const { getRequestTimes, info } = await runCall(client, [
      { status: 429, headers: { 'X-Rate-Limit-Reset': 'soon' } },
      200,
    ])
    expect([getRequestTimes(), info.attempts[0].defect]).toEqual([[0, BACKOFF], 'X-Rate-Limit-Reset: soon'])
  })

  test.for(['X-Should-Retry', 'Stripe-Should-Retry'])(
    '%s outranks `statusCodes` on a failed response',
    async (name) => {
      const countRequests = async (status, advice) =>
        (await runCall(client, [{ status, headers: { [name]: advice } }, 200])).requests.length
      expect(await countRequests(400, 'true')).toBe(2)
      expect(await countRequests(503, 'false')).toBe(1)
      expect(await countRequests(503, 'maybe')).toBe(2)
      expect(await countRequests(200, 'true')).toBe(1)
    },
  )
})
