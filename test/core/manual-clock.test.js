import * as fc from 'fast-check'
import { retry } from 'forbear'
import { retryFetch } from 'forbear/fetch'
import { manualClock } from 'forbear/testing'
import { describe, expect, test, vi } from 'vitest'
import { assertProperty } from './support/seeded.js'

const EPOCH = Date.UTC(2026, 9, 14)
const idle = () => {}
const waitForNextTask = () => new Promise((resume) => setTimeout(resume, 5))

describe('time', () => {
  test('stands still until it is moved', async () => {
    const clock = manualClock(EPOCH)
    const fire = vi.fn()
    clock.setTimer(fire, 0, 'wait')
    await waitForNextTask()
    expect([clock.now(), clock.utc()]).toEqual([0, { epochMs: EPOCH }])
    expect(fire).not.toHaveBeenCalled()
  })

  test('UTC starts at the real time by default', () => {
    const before = Date.now()
    const { epochMs } = manualClock().utc()
    expect(epochMs).toBeGreaterThanOrEqual(before)
    expect(epochMs).toBeLessThanOrEqual(Date.now())
  })

  test('`advance` moves monotonic time and UTC together, on that clock alone', async () => {
    const [clock, other] = [manualClock(EPOCH), manualClock(EPOCH)]
    await clock.advance(1500)
    expect([clock.now(), clock.utc().epochMs, other.now()]).toEqual([1500, EPOCH + 1500, 0])
  })

  test.each([-1, Number.NaN, '5', undefined])('`advance(%s)` is refused by name', async (ms) => {
    await expect(async () => manualClock().advance(ms)).rejects.toThrow(/`ms`/)
  })

  test('`setUtc` steps the wall clock alone, which then runs on', async () => {
    const clock = manualClock(EPOCH)
    await clock.advance(100)
    clock.setTimer(idle, 500, 'wait')
    clock.setUtc({ epochMs: EPOCH + 3_600_000, uncertainty: 40 })
    await clock.advance(10)
    expect(clock.utc()).toEqual({ epochMs: EPOCH + 3_600_010, uncertainty: 40 })
    expect([clock.now(), (await clock.nextWait()).ms]).toEqual([110, 490])
  })

  test('`setUtc(undefined)` keeps UTC unknown until it is set again', async () => {
    const clock = manualClock(EPOCH)
    clock.setUtc(undefined)
    await clock.advance(10)
    expect(clock.utc()).toBeUndefined()
    clock.setUtc({ epochMs: 7 })
    expect(clock.utc()).toEqual({ epochMs: 7 })
  })
})

describe('timers', () => {
  test('each fires once at its own time, ties in the order set, unless cancelled or not yet due', () => {
    const timers = fc.array(fc.record({ ms: fc.nat(20), cancelled: fc.boolean() }), { maxLength: 30 })
    return assertProperty(fc.tuple(timers, fc.array(fc.nat(8), { minLength: 1 })), 300, async ([plan, steps]) => {
      const clock = manualClock()
      const fired = []
      const cancels = plan.map(({ ms }, id) => clock.setTimer(() => fired.push({ id, ms: clock.now() }), ms, 'limit'))
      for (const [id, { cancelled }] of plan.entries()) if (cancelled) cancels[id]()
      for (const step of steps) await clock.advance(step)

      const live = plan.flatMap(({ ms, cancelled }, id) => (cancelled ? [] : [{ id, ms }]))
      const due = live.filter(({ ms }) => ms <= steps.reduce((sum, step) => sum + step))
      expect(fired).toEqual(due.toSorted((a, b) => a.ms - b.ms))
      expect(clock.pendingTimers()).toBe(live.length - due.length)
    })
  })

  test('one that woken code sets fires within the same `advance`', async () => {
    const clock = manualClock()
    const woken = []
    const sleeper = async () => {
      for (const ms of [10, 0, 20, 100]) {
        await new Promise((resume) => clock.setTimer(resume, ms, 'wait'))
        woken.push(clock.now())
      }
    }
    sleeper()
    await clock.advance(50)
    expect(woken).toEqual([10, 10, 30])
  })

  test('one can cancel another that is due at the same instant', async () => {
    const clock = manualClock()
    const second = vi.fn()
    clock.setTimer(() => cancelSecond(), 5, 'limit')
    const cancelSecond = clock.setTimer(second, 5, 'limit')
    await clock.advance(5)
    expect(second).not.toHaveBeenCalled()
  })
})

describe('`nextWait`', () => {
  test('returns what is left of the first wait, and passes over limit and background timers', async () => {
    const clock = manualClock()
    const limit = vi.fn()
    clock.setTimer(limit, 200, 'limit')
    clock.setTimer(idle, 150, 'background')
    clock.setTimer(idle, 900, 'wait')
    clock.setTimer(idle, 250, 'wait')()
    clock.setTimer(idle, 300, 'wait')
    await clock.advance(100)
    const wait = await clock.nextWait()
    expect(wait.ms).toBe(200)
    await wait.skip()
    expect([clock.now(), limit.mock.calls.length, clock.pendingTimers()]).toEqual([300, 1, 1])
  })

  test('waits through real I/O for a wait to begin, for every caller', async () => {
    const clock = manualClock()
    const pendingWaits = Promise.all([clock.nextWait(), clock.nextWait()])
    await waitForNextTask()
    clock.setTimer(idle, 70, 'wait')
    expect((await pendingWaits).map(({ ms }) => ms)).toEqual([70, 70])
  })

  test('skipping a wait that is over does not turn time back', async () => {
    const clock = manualClock()
    clock.setTimer(idle, 70, 'wait')
    const wait = await clock.nextWait()
    await clock.advance(100)
    await wait.skip()
    expect(clock.now()).toBe(100)
  })
})

describe('under a policy', () => {
  test('the default backoff shows without jitter', async () => {
    const clock = manualClock()
    const result = retry(({ attempt }) => (attempt > 6 ? 'done' : Promise.reject(new Error('no'))), {
      clock,
      retries: 6,
    })
    const waits = []
    while (waits.length < 6) {
      const wait = await clock.nextWait()
      waits.push(wait.ms)
      await wait.skip()
    }
    expect(waits).toEqual([500, 1000, 2000, 4000, 8000, 8000])
    expect([await result, clock.pendingTimers()]).toEqual(['done', 0])
  })

  test("a server's wait shows without spread, and holds to the millisecond", async () => {
    const clock = manualClock()
    const fetch = vi.fn(async () => new Response('ok'))
    fetch.mockResolvedValueOnce(new Response(null, { status: 429, headers: { 'Retry-After': '30' } }))
    const pending = retryFetch({ clock, fetch })('http://api.test/')
    expect((await clock.nextWait()).ms).toBe(30_000)
    await clock.advance(29_999)
    expect(fetch).toHaveBeenCalledTimes(1)
    await clock.advance(1)
    expect((await pending).status).toBe(200)
  })

  test('one `advance` carries a call through all its waits to its deadline', async () => {
    const clock = manualClock()
    const starts = []
    const hang = () => new Promise(() => starts.push(clock.now()))
    const failure = retry(hang, { clock, attemptTimeout: 400, maxDuration: 1000, backoff: () => 50 }).catch((e) => e)
    await clock.advance(1000)
    expect([starts, (await failure).name]).toEqual([[0, 450, 900], 'TimeoutError'])
  })
})
