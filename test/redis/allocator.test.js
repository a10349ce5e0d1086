import { describe, expect, test } from 'vitest'
import { PermitAllocator } from '../../packages/redis/src/allocator.ts'
import { decodeReport, encodeReport, PROTOCOL_VERSION, stringifyTuple } from '../../packages/redis/src/protocol.ts'
import { SCRIPT } from '../../packages/redis/src/script.ts'
import { SharedLimiterState } from '../../packages/redis/src/shared-state.ts'
import { INTERNAL_PROPERTIES } from '../../scripts/shorten-properties.ts'

const createConcurrency = (limit) => ({ name: 'concurrency', limit, interval: 0, burst: limit, cost: 1 })
const createRate = (limit, interval, fields) => ({ name: 'rate', limit, interval, burst: limit, cost: 1, ...fields })
const createDemand = (charges, fields) => ({
  callId: 1,
  attemptCount: 0,
  mode: 'normal',
  wasDelayed: false,
  charges,
  attributes: { credential: 'a', method: 'GET' },
  deadline: Infinity,
  isStrict: false,
  isOverflow: false,
  ...fields,
})
const ACCEPTED = { sample: { outcome: 'accepted' }, isReleased: true }
const EMPTY_REPORT = { demands: [], unusedRanges: [], attemptUpdates: [], quotaUpdates: [] }
const sendOverWire = (value) => JSON.parse(stringifyTuple(value))

/** A leader with no I/O. After each step its successor takes over, so every test also covers the snapshots. */
function createLeader() {
  const storedRecords = new Map()
  let queueSnapshot = []
  function runTerm(step) {
    const state = new SharedLimiterState()
    state.loadRecords([...storedRecords], true, '1')
    const allocator = new PermitAllocator(state, queueSnapshot)
    step(allocator)
    leader.writtenRecords = state.takeChangedRecords()
    for (const [name, text] of leader.writtenRecords) storedRecords.set(name, text)
    queueSnapshot = sendOverWire(allocator.getSnapshot())
    return Object.fromEntries([...allocator.takeGrants()].map(([memberId, [[, count]]]) => [memberId, count]))
  }
  const leader = {
    storedRecords,
    applyReport: (time, memberId, fields) =>
      runTerm((allocator) => {
        const report = decodeReport(sendOverWire(encodeReport({ ...EMPTY_REPORT, memberId, ...fields })))
        allocator.applyReport(report, time)
      }),
    requestPermits: (time, memberId, demand, count = 1, id = 0) =>
      leader.applyReport(time, memberId, { demands: [{ id, count, demand }] }),
    reportAttempt: (time, memberId, demand, fields) =>
      leader.applyReport(time, memberId, { attemptUpdates: [{ id: 0, demand, elapsedMs: 0, ...fields }] }),
    grantPermits: (time) => runTerm((allocator) => allocator.grantPermits(time)),
  }
  return leader
}

describe('PermitAllocator', () => {
  test('grants permits in rounds, however many each member asks for', () => {
    const leader = createLeader()
    const demand = createDemand([createConcurrency(7)])
    for (const [memberId, count] of Object.entries({ a: 100, b: 1, c: 100 })) {
      leader.requestPermits(0, memberId, demand, count)
    }
    expect(leader.grantPermits(0)).toEqual({ a: 3, b: 1, c: 3 })
  })

  test('announces a repeated demand again without granting it twice, and refunds an unused permit', () => {
    const leader = createLeader()
    const demand = createDemand([createRate(2, 60_000)])
    leader.requestPermits(0, 'a', demand)
    expect(leader.grantPermits(0)).toEqual({ a: 1 })
    expect(leader.requestPermits(1, 'a', demand)).toEqual({ a: 1 })
    expect(leader.grantPermits(1)).toEqual({})
    leader.applyReport(2, 'a', { unusedRanges: [[0, 1]] })
    leader.requestPermits(2, 'b', demand, 5)
    expect(leader.grantPermits(2)).toEqual({ b: 2 })
  })

  test('charges a rate from the send, however long the grant took to arrive', () => {
    const leader = createLeader()
    const demand = createDemand([createRate(10, 1000, { burst: 1 })])
    leader.requestPermits(0, 'a', demand)
    leader.requestPermits(0, 'b', demand)
    expect(leader.grantPermits(0)).toEqual({ a: 1 })
    expect(leader.grantPermits(390)).toEqual({})
    leader.reportAttempt(400, 'a', demand, ACCEPTED)
    expect(leader.grantPermits(499)).toEqual({})
    expect(leader.grantPermits(501)).toEqual({ b: 1 })
  })

  test("frees a dead member's slot after the lease, and still counts its permit against a rate", () => {
    const leader = createLeader()
    const demand = createDemand([createConcurrency(1), createRate(2, 60_000)])
    leader.requestPermits(0, 'dead', demand)
    leader.grantPermits(0)
    leader.requestPermits(4900, 'a', demand)
    expect(leader.grantPermits(4900)).toEqual({})
    expect(leader.grantPermits(5100)).toEqual({ a: 1 })
    leader.reportAttempt(5200, 'a', demand, ACCEPTED)
    leader.requestPermits(11_000, 'b', demand)
    expect(leader.grantPermits(11_000)).toEqual({})
  })

  test('keeps the slot of a slow attempt while its lease is renewed, and frees it once', () => {
    const leader = createLeader()
    const demand = createDemand([createConcurrency(1)])
    for (const time of [0, 4000, 8000]) leader.reportAttempt(time, 'slow', demand, { elapsedMs: time })
    leader.requestPermits(9000, 'a', demand, 5)
    expect(leader.grantPermits(9000)).toEqual({})
    leader.reportAttempt(9001, 'slow', demand, { isReleased: true })
    leader.reportAttempt(9002, 'slow', demand, ACCEPTED)
    expect(leader.grantPermits(9002)).toEqual({ a: 1 })
  })

  test('counts a rate from the response, although its sample waits for a slow hook', () => {
    const leader = createLeader()
    const demand = createDemand([createRate(1, 100)])
    leader.reportAttempt(20, 'slow', demand, { elapsedMs: 20, hasResponse: true })
    leader.requestPermits(20, 'a', demand)
    expect([leader.grantPermits(119), leader.grantPermits(121)]).toEqual([{}, { a: 1 }])
  })

  test('grants nothing to a member that has stopped repeating its demand', () => {
    const leader = createLeader()
    leader.requestPermits(0, 'dead', createDemand([]))
    expect(leader.grantPermits(1100)).toEqual({})
  })

  test('keeps cheap demands from using the capacity for which an expensive one waits', () => {
    const leader = createLeader()
    const [cheap, expensive] = [1, 10].map((cost) => createDemand([createRate(10, 500, { cost })]))
    leader.reportAttempt(0, 'earlier', cheap, ACCEPTED)
    leader.requestPermits(1, 'expensive', expensive)
    leader.requestPermits(2, 'cheap', cheap)
    expect(leader.grantPermits(2)).toEqual({})
    expect(leader.grantPermits(600)).toEqual({ expensive: 1 })
  })

  test("grants other credentials' demands while one credential's rate is exhausted", () => {
    const leader = createLeader()
    const [first, second] = ['first', 'second'].map((name) => createDemand([createRate(1, 60_000, { name })]))
    leader.reportAttempt(0, 'earlier', first, ACCEPTED)
    leader.requestPermits(1, 'a', first)
    leader.requestPermits(2, 'b', second)
    expect(leader.grantPermits(2)).toEqual({ b: 1 })
  })

  test('applies a quota that is reported after its attempt has ended', () => {
    const leader = createLeader()
    const demand = createDemand([])
    leader.reportAttempt(0, 'a', demand, ACCEPTED)
    leader.applyReport(10, 'a', { quotaUpdates: [{ demand, ageMs: 10, quotas: [{ remaining: 0, reset: 500 }] }] })
    leader.requestPermits(20, 'b', demand)
    expect(leader.grantPermits(500)).toEqual({})
    expect(leader.grantPermits(520)).toEqual({ b: 1 })
  })
})

describe('SharedLimiterState', () => {
  test('writes only the partition that changed', () => {
    const leader = createLeader()
    for (let id = 0; id < 50; id++)
      leader.reportAttempt(id, 'a', createDemand([], { bucket: `#${id}` }), { id, ...ACCEPTED })
    const bucketNames = leader.writtenRecords.map(([name]) => name).filter((name) => name.includes('#'))
    expect(bucketNames).toEqual([expect.stringMatching(/#49$/)])
  })

  test('reverts the changes of a commit that failed', () => {
    const state = new SharedLimiterState()
    const demand = createDemand([createConcurrency(1)])
    const now = state.advanceClock(0)
    state.permits.grantPermit('a.0', demand, now)
    state.rejectRecords(state.takeChangedRecords())
    expect(state.permits.has('a.0')).toBe(false)
    expect(state.scope.getSendTime(demand, 'concurrency', now)).toBeLessThanOrEqual(now)
  })

  test('keeps time advancing after a failover to a Redis whose clock is behind', () => {
    const state = new SharedLimiterState()
    const start = state.advanceClock(100_000)
    expect([70_000, 70_250].map((time) => state.advanceClock(time) - start)).toEqual([0, 250])
  })

  test('ignores records that cannot be parsed', () => {
    const leader = createLeader()
    const demand = createDemand([createRate(5, 1000)])
    leader.reportAttempt(0, 'a', demand, {})
    for (const name of leader.storedRecords.keys()) leader.storedRecords.set(name, '{"not": "a record"')
    leader.requestPermits(1, 'b', demand)
    expect(leader.grantPermits(1)).toEqual({ b: 1 })
  })
})

test('the wire format changes only together with PROTOCOL_VERSION', () => {
  const demand = createDemand([createRate(5, 1000.5)], { cost: 3 })
  const sample = { outcome: 'throttled', retryAfter: Infinity, quotas: [{ remaining: 0, limit: 9, reset: 20 }] }
  const report = {
    ...EMPTY_REPORT,
    memberId: 'm',
    attemptUpdates: [{ id: 7, demand, elapsedMs: 12, hasResponse: true, sample, isReleased: true }],
  }
  expect([PROTOCOL_VERSION, stringifyTuple(encodeReport(report))]).toEqual([
    3,
    '["m",[],[],[[7,[1,0,[["rate",5,1000.5,5,1]],{"credential":"a","method":"GET"},null,3],12,1,1,' +
      '["throttled",1e999,[0,9,20,null,null,null,null]]]],[]]',
  ])
  expect(decodeReport(sendOverWire(encodeReport(report)))).toEqual(report)
})

test.each([
  { attemptCount: 1 },
  { attemptCount: 12, isOverflow: true },
  { mode: 'forced', wasDelayed: true, isStrict: true },
])("a demand's flags %o do not overlap on the wire", (fields) => {
  const report = { ...EMPTY_REPORT, memberId: 'm', demands: [{ id: 0, count: 1, demand: createDemand([], fields) }] }
  expect(decodeReport(sendOverWire(encodeReport(report)))).toEqual(report)
})

test("the build shortens no property that the script's replies have", () => {
  const replyFields = new Set(SCRIPT.match(/(?<=reply\.)\w+/g))
  expect(replyFields).toContain('inbox')
  expect([...replyFields.intersection(new Set(INTERNAL_PROPERTIES))]).toEqual([])
})
