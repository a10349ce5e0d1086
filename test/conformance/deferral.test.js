import { createCampaign, platformClock, retryInfo } from 'forbear'
import { retryFetch } from 'forbear/fetch'
import { manualClock } from 'forbear/testing'
import { describe, expect, test } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { createRetryAfterResponse, EPOCH, formatHttpDate } from '../support/fixture.js'
import { createFixture, runCall } from '../support/mocked.js'

const MAX_DATE_MS = 8.64e15
const OVERFLOWING_WAITS = [
  createRetryAfterResponse(429, '9999999999999999'),
  createRetryAfterResponse(503, '9'.repeat(400)),
  createRetryAfterResponse(503, '9000000000000'),
  { status: 429, headers: { 'Retry-After-Ms': '9'.repeat(20) } },
]

describe.each(CLIENTS)('$name', (client) => {
  describe('`deferred` comes with a `retryAt` in the future', () => {
    test.for([
      ["the server's wait is over `maxWait`", createRetryAfterResponse(429, 120), {}, 120_000],
      [
        "the server's date is past the deadline",
        createRetryAfterResponse(503, formatHttpDate(5000)),
        { maxDuration: 1000 },
        5000,
      ],
      ['the backoff is over `maxWait`', 500, { maxWait: 100 }, 500],
      ['a backoff function returns too much', 500, { backoff: () => 90_000 }, 90_000],
      [
        'the backoff is over `maxWait`, and the server asks for no wait',
        createRetryAfterResponse(503, 0),
        { maxWait: 100 },
        500,
      ],
      [
        "the backoff is over `maxWait`, and the server's date is past",
        createRetryAfterResponse(503, formatHttpDate(-5000)),
        { maxWait: 1 },
        500,
      ],
      ['`shouldRetry` asks for too much', 500, { shouldRetry: () => ({ after: 90_000 }) }, 90_000],
    ])('when %s', async ([, step, policy, ms]) => {
      expect((await runCall(client, [step], policy)).info).toMatchObject({ reason: 'deferred', retryAt: EPOCH + ms })
    })

    test.for([
      ...OVERFLOWING_WAITS.map((step) => [step, {}]),
      [500, { shouldRetry: () => ({ after: Infinity }) }],
      [500, { backoff: () => Infinity }],
    ])('which for a wait too large to count is the last instant of a Date (%#)', async ([step, policy]) => {
      expect((await runCall(client, [step], policy)).info).toMatchObject({ reason: 'deferred', retryAt: MAX_DATE_MS })
    })

    test.for([
      ['no wait', createRetryAfterResponse(429, 0), 0],
      ['a wait that a slow hook has outlasted', createRetryAfterResponse(429, 1), 2000],
    ])('so a call with no room left after %s ends on its deadline', async ([, step, hookMs]) => {
      const policy = ({ clock }) => ({ maxDuration: 3000, reserve: 3000, onFailure: () => clock.advance(hookMs) })
      expect((await runCall(client, [step], policy)).info.reason).toBe('deadline')
    })

    test('also when the clock does not know UTC', async () => {
      const { run, clock } = await createFixture(client, [createRetryAfterResponse(429, 120)])
      clock.setUtc(undefined)
      const { info } = await run()
      expect(info.reason === 'clock-unknown' || info.retryAt > Date.now()).toBe(true)
    })
  })

  describe("a campaign's next call does not go out at once", { tags: ['full'] }, () => {
    test.for(OVERFLOWING_WAITS)('after a wait too large to count, nor after a restart (%#)', async (step) => {
      const clock = manualClock(EPOCH)
      const campaign = createCampaign({ maxDuration: 60_000, clock })
      const { run, requests } = await createFixture(client, [step, 200], { clock, campaign })
      await run()
      const resumed = createCampaign({ ...JSON.parse(JSON.stringify(campaign)), clock })
      for (const { info } of [await run(), await run({ forbear: { campaign: resumed } })])
        expect(info).toMatchObject({ reason: 'deferred', retryAt: MAX_DATE_MS })
      expect(requests).toHaveLength(1)
    })

    test.for(['stays unknown', 'becomes known'])(
      'after a date that it could not convert to a wait, if UTC %s',
      async (then) => {
        const clock = manualClock()
        clock.setUtc(undefined)
        const campaign = createCampaign({ maxDuration: 600_000, clock })
        const { run, getRequestTimes } = await createFixture(
          client,
          [createRetryAfterResponse(503, formatHttpDate(120_000)), 200],
          { clock, campaign },
        )
        expect((await run()).info.reason).toBe('clock-unknown')
        if (then === 'becomes known') clock.setUtc({ epochMs: EPOCH })
        const { info } = await run()
        if (then === 'becomes known') expect(getRequestTimes()).toEqual([0, 120_000])
        else expect([getRequestTimes(), info.reason]).toEqual([[0], 'clock-unknown'])
      },
    )
  })
})

test('the time that it takes to read the headers does not bring `retryAt` forward', async () => {
  let now = 0
  const clock = { ...platformClock, now: () => now, utc: () => ({ epochMs: 1e12 + now }) }
  const response = new Response(null, { status: 429, headers: { 'Retry-After': '120' } })
  response.headers[Symbol.iterator] = () => {
    now += 5
    return response.headers.entries()
  }
  const { retryAt } = retryInfo(await retryFetch({ clock, fetch: async () => response })('https://api.test/'))
  expect([now > 0, retryAt]).toEqual([true, 1e12 + 120_000])
})
