import { describe, expect, test } from 'vitest'
import { CircuitBreaker } from '../../packages/core/src/limiter/controllers/circuit-breaker.ts'
import { ConcurrencyLimit } from '../../packages/core/src/limiter/controllers/concurrency-limit.ts'
import { LossDetector } from '../../packages/core/src/limiter/controllers/loss-detector.ts'
import { QuotaTracker } from '../../packages/core/src/limiter/controllers/quota-tracker.ts'
import { RateEstimator } from '../../packages/core/src/limiter/controllers/rate-estimator.ts'
import { Semaphore } from '../../packages/core/src/limiter/controllers/semaphore.ts'
import { SlidingWindowLog } from '../../packages/core/src/limiter/controllers/sliding-window-log.ts'
import { WindowEstimator } from '../../packages/core/src/limiter/controllers/window-estimator.ts'
import { ExpiringMap } from '../../packages/core/src/limiter/expiring-map.ts'
import { Pattern } from '../../packages/core/src/limiter/pattern.ts'
import { WaitQueue } from '../../packages/core/src/limiter/wait-queue.ts'

const repeat = (count, action) => Array.from({ length: count }, (_, index) => action(index))

describe('CircuitBreaker', () => {
  const recordFailure = (breaker, sentAt, retryAfter = 0) =>
    breaker.recordFailure({ sentAt, attemptCount: 0, isRateLimited: true, retryAfter, retryAt: sentAt + retryAfter })

  test('opens at the third consecutive failure, and closes at an accept', () => {
    const breaker = new CircuitBreaker()
    const states = repeat(3, (index) => {
      recordFailure(breaker, index)
      return breaker.isOpen
    })
    breaker.recordAccept()
    expect([...states, breaker.isOpen]).toEqual([false, false, true, false])
  })

  test('needs more failures once errors are frequent', () => {
    const breaker = new CircuitBreaker()
    repeat(30, (index) => [recordFailure(breaker, index), breaker.recordAccept()])
    repeat(8, (index) => recordFailure(breaker, 100 + index))
    expect(breaker.isOpen).toBe(false)
  })

  test('doubles the probe interval when the outage is four times as old', () => {
    const getInterval = (age) => {
      const breaker = new CircuitBreaker()
      for (const sentAt of [0, 0, age]) recordFailure(breaker, sentAt)
      return breaker.getOutage(0).probeAt - age
    }
    expect([getInterval(1000), getInterval(4000)]).toEqual([1000, 2000])
  })

  test('holds other calls for a Retry-After only once the block has lasted a second', () => {
    const breaker = new CircuitBreaker()
    repeat(3, () => recordFailure(breaker, 0, 10_000))
    expect(breaker.blockedUntil).toBe(-Infinity)
    recordFailure(breaker, 1000, 10_000)
    expect(breaker.blockedUntil).toBe(10_000)
  })
})

describe('ConcurrencyLimit', () => {
  test('admits 32 attempts, and twice as many for each 250 ms of silence', () => {
    const limit = new ConcurrencyLimit()
    repeat(31, () => limit.recordSend(0))
    expect(limit.getSendTime()).toBe(-Infinity)
    repeat(32, () => limit.recordSend(0))
    expect(limit.getSendTime()).toBe(250)
  })

  test('falls to half of what the server completed during an attempt that timed out', () => {
    const limit = new ConcurrencyLimit()
    const attempts = repeat(32, () => limit.recordSend(0))
    repeat(10, (index) => limit.recordResponse(attempts[index], 'accepted', 300 * (index + 1)))
    limit.recordResponse(attempts[10], 'timeout', 3000)
    expect([limit.isCongested, limit.limit]).toEqual([true, 5])
  })

  test('ignores a timeout that fast responses have overtaken', () => {
    const limit = new ConcurrencyLimit()
    const [lost, answered] = repeat(2, () => limit.recordSend(0))
    limit.recordResponse(answered, 'accepted', 20)
    limit.recordResponse(lost, 'timeout', 3000)
    expect(limit.isCongested).toBe(false)
  })

  test('adopts the occupancy at which rejections recur', () => {
    const limit = new ConcurrencyLimit()
    const running = repeat(5, () => limit.recordSend(0))
    for (let now = 1; now < 10; now++) {
      limit.recordResponse(running.shift(), 'accepted', now)
      running.push(limit.recordSend(now))
      limit.recordResponse(limit.recordSend(now), 'throttled', now)
    }
    expect([limit.isCapped, Math.floor(limit.limit)]).toEqual([true, 5])
  })
})

describe('LossDetector', () => {
  test('ends slow start at ten losses in a row, but not at a loss ratio of a quarter', () => {
    const [steady, noisy] = [new LossDetector(), new LossDetector()]
    expect(repeat(10, () => steady.recordLoss(false)).indexOf(true)).toBe(9)
    const decreases = repeat(100, () => {
      repeat(3, () => noisy.recordAccept(0))
      return noisy.recordLoss(false)
    })
    expect(decreases).not.toContain(true)
  })

  test('takes losses for random when the throughput has fallen short twice', () => {
    const detector = new LossDetector()
    const states = repeat(2, () => {
      repeat(5, () => detector.recordShortfall(1, false))
      return detector.isRandom
    })
    expect(states).toEqual([false, true])
  })

  test('takes that back when a burst is rejected whole', () => {
    const detector = new LossDetector()
    repeat(5, () => detector.recordShortfall(1, true))
    const states = repeat(7, () => {
      detector.recordLoss(false)
      return detector.isRandom
    })
    expect(states.indexOf(false)).toBe(6)
  })
})

describe('RateEstimator', () => {
  /** Sends `count` attempts at the estimator's pace to a token bucket. Returns the number that it rejected. */
  function runBucket(estimator, perSecond, count) {
    let [now, tokens, lossCount] = [0, 10, 0]
    let firstLossAt
    repeat(count, () => {
      const sendAt = Math.max(now + 0.1, estimator.getSendTime())
      tokens = Math.min(10, tokens + ((sendAt - now) * perSecond) / 1000)
      now = sendAt
      estimator.recordSend(now, true)
      firstLossAt = tokens >= 1 ? undefined : (firstLossAt ?? now)
      lossCount += Number(tokens < 1)
      if (tokens < 1) return estimator.recordLoss(firstLossAt, false, false, 1, now)
      tokens--
      return estimator.recordAccept(now, true, 0)
    })
    return lossCount
  }

  test('does not pace before a loss', () => {
    const estimator = new RateEstimator()
    repeat(100, (now) => estimator.recordAccept(now, true, 0))
    expect([estimator.rate, estimator.getSendTime()]).toEqual([0, -Infinity])
  })

  test.each([2, 20, 200])('converges on a limit of %i a second with few losses', (perSecond) => {
    const estimator = new RateEstimator()
    expect(runBucket(estimator, perSecond, 1000)).toBeLessThan(80)
    expect((estimator.rate * 1000) / perSecond).toSatisfy((ratio) => ratio > 0.85 && ratio < 1.3)
  })

  test('leaves a longer interval before a call that keeps being rejected', () => {
    const estimator = new RateEstimator()
    runBucket(estimator, 20, 200)
    expect(estimator.getSendTime(5) - estimator.getSendTime(0)).toBeCloseTo(3 / estimator.rate)
  })
})

describe('WindowEstimator', () => {
  /** 20 accepts from 0, a last rejected probe at 6 s, and 20 more accepts from 10 s. */
  function createSecondCycle() {
    const estimator = new WindowEstimator()
    repeat(20, () => estimator.recordAccept(0, false, 0))
    repeat(20, (index) => estimator.recordAccept(10_000, index === 0, 6000))
    return estimator
  }

  test("tests the last cycle's count with one attempt", () => {
    const estimator = createSecondCycle()
    expect([estimator.isTesting(0), estimator.isTesting(1), estimator.isExhausted(10_100)]).toEqual([false, true, true])
  })

  test('searches for the end of the window between its bounds', () => {
    const estimator = createSecondCycle()
    expect([estimator.getProbeTime(10_100), estimator.getProbeTime(18_000)]).toEqual([18_000, 20_000])
  })
})

describe('QuotaTracker', () => {
  test('holds the attempt that would exceed what remains until the reset', () => {
    const tracker = new QuotaTracker()
    tracker.recordQuota({ remaining: 3, limit: 10, reset: 5000 }, 0, 1, 0, 0)
    expect([tracker.getSendTime(1, 2), tracker.getSendTime(1, 3)]).toEqual([-Infinity, 5000])
  })

  test('keeps the lowest count of a window, whatever the order of the responses', () => {
    const tracker = new QuotaTracker()
    for (const remaining of [0, 7]) tracker.recordQuota({ remaining, limit: 10, reset: 5000 }, 0, 1, 0, 0)
    expect(tracker.blockedUntil).toBe(5000)
  })

  test('waits only for the refill of a token bucket', () => {
    const tracker = new QuotaTracker()
    tracker.recordQuota({ remaining: 1, limit: 40, refill: 10 }, 0, 1, 0, 0)
    expect(tracker.getSendTime(1, 0)).toBe(100)
  })

  test('stops believing headers after three accepts with nothing left', () => {
    const tracker = new QuotaTracker()
    repeat(3, (now) => tracker.recordQuota({ remaining: 0, limit: 10, reset: 5000 }, now, 1, 0, now))
    expect([tracker.blockedUntil, tracker.getSendTime(1, 0)]).toEqual([-Infinity, -Infinity])
  })

  test('scales an estimate by what was really charged', () => {
    const tracker = new QuotaTracker()
    tracker.recordQuota({ unit: 'tokens', remaining: 990, limit: 1000, reset: 5000 }, 0, 500, 0, 0)
    expect([tracker.getSendTime(500, 98 * 500), tracker.getSendTime(500, 99 * 500)]).toEqual([-Infinity, 5000])
  })
})

describe('SlidingWindowLog', () => {
  const charge = { limit: 2, interval: 1000, burst: 2, cost: 1 }

  test('counts a request until one interval after its response', () => {
    const log = new SlidingWindowLog()
    repeat(2, () => log.recordSend(charge, 0))
    for (const now of [300, 400]) log.recordResponse(charge, 0, true, now)
    expect(log.getSendTime(charge, true, 400)).toBe(1300)
  })

  test('refunds a permit that was not used', () => {
    const log = new SlidingWindowLog()
    repeat(2, () => log.recordSend(charge, 0))
    log.recordResponse(charge, 0, false, 0)
    expect(log.getSendTime(charge, false, 0)).toBe(-Infinity)
  })
})

test('Semaphore admits `limit` holders', () => {
  const semaphore = new Semaphore()
  repeat(2, () => semaphore.recordSend())
  expect(semaphore.getSendTime({ limit: 2 })).toBe(Infinity)
  semaphore.release()
  expect(semaphore.getSendTime({ limit: 2 })).toBe(-Infinity)
})

test('Pattern keeps the attributes that repeat, and drops ids', () => {
  const pattern = new Pattern()
  repeat(12, (id) => pattern.addExample(id, { credential: 'a', route: 'search', id: `${id}` }, false))
  const candidates = [{}, { route: 'users' }, { credential: 'b' }]
  const matches = candidates.map((changes) =>
    pattern.matches({ credential: 'a', route: 'search', id: '99', ...changes }),
  )
  expect(matches).toEqual([true, false, false])
})

test('WaitQueue serves by priority, then deadline, then in turns between flows', () => {
  const queue = new WaitQueue()
  const items = [
    ['heavy 1', 0, Infinity, 'heavy'],
    ['heavy 2', 0, Infinity, 'heavy'],
    ['light', 0, Infinity, 'light'],
    ['deadline', 0, 100, 'heavy'],
    ['priority', 1, Infinity, 'heavy'],
  ]
  const entries = new Map(
    items.map(([name, priority, deadline, flow], callId) => [name, queue.push(name, priority, deadline, callId, flow)]),
  )
  const order = items.map(() => {
    const name = queue.peek()
    queue.remove(entries.get(name))
    return name
  })
  expect(order).toEqual(['priority', 'deadline', 'heavy 1', 'light', 'heavy 2'])
})

test('ExpiringMap stays bounded, and keeps an entry that is still needed', () => {
  const map = new ExpiringMap()
  map.set('needed', { idleAt: Infinity }, 0)
  repeat(20_000, (index) => map.set(`${index}`, { idleAt: index * 10 }, index * 10))
  expect(map.entries.size).toBeLessThan(2100)
  expect(map.get('needed', 200_000)).toBeDefined()
})
