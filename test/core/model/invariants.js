import { expect } from 'vitest'
import { getBackoff, isWrite, mayRepeat, triggersRefresh } from './rules.js'
import { getStatus } from './scripts.js'

/** Float error in a jittered wait. */
const TOLERANCE_MS = 1e-6

/** Checks what must hold of any script. */
export function checkInvariants(script, { traces, left }) {
  for (const trace of traces) {
    assertSettlesOnce(script, trace)
    assertNoEarlyAttempt(script, trace)
    assertNoLateAttempt(script, trace)
    assertSafeRepeats(script, trace)
    assertStableKey(script, trace)
  }
  if (script.campaign) assertNewCallsWait(traces)
  const keys = traces.flatMap(({ attempts }) => (attempts[0] && getKey(attempts[0])) ?? [])
  expect(new Set(keys).size, 'no two calls share a key').toBe(keys.length)
  expect(left, 'no timer or listener is left').toEqual({ timers: [], backgroundTimers: [], listeners: 0 })
}

const getKey = ({ headers }) => headers.get('Idempotency-Key') ?? headers.get('X-Idempotency-Key')
const getRetryPairs = (attempts) => attempts.slice(1).map((retry, index) => [attempts[index], retry])

function getDeadline({ policy, campaign }, { startAt }) {
  return Math.max(startAt, Math.min(startAt + (policy.maxDuration ?? Infinity), campaign?.maxDuration ?? Infinity))
}

/** When the caller or the campaign's owner ends the call. */
function getAbortTime({ campaign }, { startAt, abortAfter = Infinity }) {
  const { name, at = Infinity } = campaign?.action ?? {}
  const isNewGeneration = name === 'supersede' && startAt > at
  return Math.min(startAt + abortAfter, isNewGeneration ? Infinity : Math.max(at, startAt))
}

function assertSettlesOnce(script, { call, attempts, hookTimes, reports, result, settledAt }) {
  expect(result, 'the call settles').toBeDefined()
  expect(reports, 'exactly one final listener is called').toHaveLength(1)
  // A response may slip in before a late timer, and the next step's timer be as late again.
  const lateness = 2 * Math.max(0, ...script.timerErrors.map((ms) => ms && ms + 1))
  expect(settledAt, 'it settles by its deadline').toBeLessThanOrEqual(getDeadline(script, call) + lateness)
  expect(settledAt, 'an abort settles it at once').toBeLessThanOrEqual(getAbortTime(script, call))
  const activity = [...hookTimes, ...attempts.map(({ startedAt }) => startedAt)]
  expect(Math.max(...activity), 'nothing starts once it has settled').toBeLessThanOrEqual(settledAt)

  const [{ reason, attempts: records }] = reports
  expect(records, 'the report has every attempt').toHaveLength(attempts.length)
  if (reason === 'succeeded') expect(result.status, 'a success reaches the caller').toBe(200)
  // A call that is deferred with no request gets a copy of another call's 429.
  if (attempts.length === 0 && result.status !== undefined) expect(reason).toBe('deferred')
  else if (result.status !== undefined) {
    const last = { status: getStatus(attempts.at(-1).step), text: `response ${attempts.length}` }
    expect(result, 'a response is the last one, with its body').toMatchObject(last)
  }
}

function assertNoEarlyAttempt(script, { call, attempts }) {
  const { backoff, retries } = script.policy
  let used = 0
  let consecutiveReplays = 0
  for (const [{ step, hasResponse, endedAt, notBefore = -Infinity }, { startedAt }] of getRetryPairs(attempts)) {
    const replay = triggersRefresh(script, call, step, hasResponse)
    consecutiveReplays = replay ? consecutiveReplays + 1 : 0
    expect(consecutiveReplays, 'a run of 401s is replayed a few times at most').toBeLessThanOrEqual(4 + 6 + retries)
    const shortest = replay ? 0 : getBackoff(backoff, used++) * (1 - backoff.jitter)
    const after = (call.hooked && step.verdict?.after) || 0
    expect(startedAt, "no retry before the server's time").toBeGreaterThanOrEqual(notBefore)
    expect(startedAt + TOLERANCE_MS, 'no retry before its backoff').toBeGreaterThanOrEqual(endedAt + shortest)
    expect(startedAt, 'no retry before `after`').toBeGreaterThanOrEqual(endedAt + after)
  }
  expect(used, 'no more retries than allowed').toBeLessThanOrEqual(retries)
}

function assertNewCallsWait(traces) {
  // With no hook in between, the campaign hears of a server's time as the response arrives.
  const throttledAttempts = traces
    .flatMap(({ call, attempts }) => (call.hooked ? [] : attempts))
    .filter(({ step, notBefore }) => notBefore > 0 && getStatus(step) !== 200)
  for (const { call, attempts } of traces.filter((trace) => trace.attempts.length > 0)) {
    const requestedTime = throttledAttempts
      .filter(({ endedAt }) => endedAt < call.startAt)
      .map(({ notBefore }) => notBefore)
    expect(attempts[0].startedAt, "no new call before the campaign's time").toBeGreaterThanOrEqual(
      Math.max(...requestedTime),
    )
  }
}

function assertNoLateAttempt(script, { call, attempts }) {
  const { reserve, maxOperationDuration = Infinity } = script.policy
  let spent = 0
  for (const [index, { startedAt, endedAt }] of attempts.entries()) {
    const lastStart = getDeadline(script, call) - (index > 0 ? reserve : 0)
    expect(startedAt, 'no attempt at or after the deadline, less the reserve').toBeLessThan(lastStart)
    expect(startedAt, 'no attempt after an abort').toBeLessThanOrEqual(getAbortTime(script, call))
    expect(spent, 'no attempt on a spent operation budget').toBeLessThan(maxOperationDuration)
    spent += endedAt - startedAt
  }
}

function assertSafeRepeats(script, { call, attempts }) {
  for (const [{ step, hasResponse }] of getRetryPairs(attempts)) {
    expect(mayRepeat(script, call, step, hasResponse), 'no write is repeated unsafely').toBe(true)
  }
}

function assertStableKey({ policy }, { call, attempts }) {
  const keyed = call.ownKey || (isWrite(call) && policy.idempotency !== false)
  for (const [index, attempt] of attempts.entries()) {
    expect(getKey(attempt) !== null, 'a write has a key, and a read gets none').toBe(keyed)
    expect(getKey(attempt), 'the key never changes').toBe(getKey(attempts[0]))
    if (call.ownKey) expect(getKey(attempt), "the caller's key is kept").toMatch(/^own-/)
    expect(attempt.headers.get('X-Retry-Count'), 'retries are numbered').toBe(index > 0 ? String(index) : null)
  }
}
