import { manualClock } from 'forbear/testing'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { createRetryAfterResponse, EPOCH, formatHttpDate, skipWaits } from '../support/fixture.js'
import { createFixture, runCall, startServer } from '../support/loopback.js'

const HOUR = 3_600_000

/** A manual clock whose timers run for `distort(ms)`. */
function createDistortedClock(distort) {
  const clock = manualClock(EPOCH)
  return { ...clock, setTimer: (fire, ms, purpose) => clock.setTimer(fire, distort(ms, purpose), purpose) }
}

function createClockWithUtc(utc) {
  const clock = manualClock()
  clock.setUtc(utc)
  return clock
}

afterEach(() => void vi.useRealTimers())

describe.each(CLIENTS)('$name', (client) => {
  test("a date is delayed by the clock's uncertainty, rounded up, and a delay is not", async () => {
    const createUncertainPolicy = () => ({ clock: createClockWithUtc({ epochMs: EPOCH, uncertainty: 1500.2 }) })
    expect(
      (
        await runCall(client, [createRetryAfterResponse(503, formatHttpDate(5000)), 200], createUncertainPolicy())
      ).getRequestTimes(),
    ).toEqual([0, 6501])
    expect(
      (await runCall(client, [createRetryAfterResponse(503, 5), 200], createUncertainPolicy())).getRequestTimes(),
    ).toEqual([0, 5000])
  })

  test.for([
    { 'Retry-After': formatHttpDate(5000) },
    { 'Retry-After': formatHttpDate(5000), Date: formatHttpDate(0) },
    { 'X-RateLimit-Reset': EPOCH / 1000 + 5 },
  ])('with UTC unknown, a date ends the call with its response (%j)', async (headers) => {
    const { clock, status, info } = await runCall(client, [{ status: 429, headers }], {
      clock: createClockWithUtc(undefined),
    })
    expect([clock.now(), status, info.reason, info.retryAt]).toEqual([0, 429, 'clock-unknown', EPOCH + 5000])
  })

  test('with UTC unknown, delays and the backoff still work', async () => {
    const { getRequestTimes, info } = await runCall(client, [503, createRetryAfterResponse(503, 5)], {
      clock: createClockWithUtc(undefined),
      retries: 2,
    })
    expect(getRequestTimes()).toEqual([0, 500, 5500])
    expect(info).not.toHaveProperty('retryAt')
  })

  test.for([HOUR, -HOUR])('a wall step of %i ms after the timer is set changes nothing', async (step) => {
    const { start, clock, getRequestTimes } = await createFixture(
      client,
      [createRetryAfterResponse(503, formatHttpDate(5000)), 503],
      { maxDuration: 7000 },
    )
    const pending = start()
    await clock.nextWait()
    clock.setUtc({ epochMs: EPOCH + step })
    const { info } = await skipWaits(clock, pending)
    expect([getRequestTimes(), info.reason, info.elapsed]).toEqual([[0, 5000, 6000], 'deadline', 6000])
  })

  test.for([HOUR, -HOUR])("a step of %i ms does not move the platform clock's deadline", async (step) => {
    vi.useFakeTimers({ toFake: ['Date'] })
    const { url, requests } = await startServer([503])
    const onRetry = () => vi.setSystemTime(Date.now() + step)
    const backoff = (retry) => (retry < 2 ? 1 : 120_000)
    const { info } = await client.create({ maxDuration: 60_000, backoff, onRetry })(url)
    expect([requests.length, info.reason]).toEqual([3, 'deadline'])
  })

  test('a timer that fires early is rescheduled', async () => {
    const clock = createDistortedClock((ms) => Math.ceil(ms / 2))
    expect((await runCall(client, [createRetryAfterResponse(503, 4), 200], { clock })).getRequestTimes()).toEqual([
      0, 4000,
    ])
  })

  test.for([
    ['the deadline', 5000],
    ['the reserve', 1500],
  ])('a timer that fires past %s starts nothing, and the response is still readable', async ([, lateness]) => {
    const clock = createDistortedClock((ms, purpose) => (purpose === 'wait' ? ms + lateness : ms))
    const { requests, status, text, info } = await runCall(client, [503, 200], {
      clock,
      maxDuration: 2500,
      reserve: 1000,
    })
    expect([requests.length, status, text, info.reason]).toEqual([1, 503, 'response 1', 'deadline'])
  })

  test('a wait and a deadline past the 32-bit range are kept, with no timer that long', async () => {
    const lengths = vi.fn((ms) => ms)
    const policy = { clock: createDistortedClock(lengths), maxDuration: 1e10 }
    expect((await runCall(client, [createRetryAfterResponse(503, 5_000_000), 200], policy)).getRequestTimes()).toEqual([
      0, 5e9,
    ])
    expect(Math.max(...lengths.mock.calls.map(([ms]) => ms))).toBe(2 ** 31 - 1)
  })

  test('a deadline past the 32-bit range does not fire at once on real timers', async () => {
    const { url } = await startServer([() => new Promise((resolve) => setTimeout(resolve, 20, 200))])
    expect((await client.create({ maxDuration: 2 ** 32, attemptTimeout: 2 ** 31 })(url)).ok).toBe(true)
  })

  test('the deadline holds on a clock that timers do not move', async () => {
    const timers = manualClock(EPOCH)
    const clock = { ...timers, now: () => 0 }
    const policy = { clock, retries: Infinity, maxDuration: 1000, backoff: { initial: 300, factor: 1 } }
    const { requests, info } = await runCall(client, [503], policy)
    expect([requests.length, info.reason]).toEqual([4, 'deadline'])
    expect(timers.now()).toBeLessThanOrEqual(1000)
  })

  test('an override may bring its own clock', async () => {
    const { url, clock, getRequestTimes } = await startServer([createRetryAfterResponse(503, 30), 200])
    await skipWaits(clock, client.create()(url, { forbear: { clock } }))
    expect(getRequestTimes()).toEqual([0, 30_000])
  })

  test('fake timers that are switched on after the import skip the wait', async () => {
    const { url } = await startServer([createRetryAfterResponse(503, 30), 200])
    const onRetry = vi.fn()
    const call = client.create({ onRetry })
    vi.useFakeTimers()
    let result
    call(url).then((settled) => {
      result = settled
    })
    while (!result) await vi.advanceTimersByTimeAsync(onRetry.mock.calls.length > 0 && vi.getTimerCount() > 0 ? 100 : 0)
    expect([result.ok, result.info.elapsed >= 30_000]).toEqual([true, true])
  })
})
