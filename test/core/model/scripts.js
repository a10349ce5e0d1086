import * as fc from 'fast-check'

// Durations lie on a coarse grid, so that responses, waits and deadlines often fall on the same instant.
// Aborts and clock steps lie between its lines, where their order is not open to choice.
const GRID_MS = 50
const ticks = (min, max) => fc.integer({ min, max }).map((count) => count * GRID_MS)
const offGrid = (offset, max) => ticks(0, max).map((ms) => ms + offset)
const weighted = (...choices) => fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })))
const rarely = (arbitrary, otherwise) => weighted([4, fc.constant(otherwise)], [1, arbitrary])
const often = (arbitrary) => weighted([1, fc.constant(undefined)], [1, arbitrary])

const serverWait = fc.record({
  form: fc.constantFrom('seconds', 'milliseconds', 'date', 'date on a slow server', 'garbage'),
  seconds: rarely(fc.constantFrom(60, 61, 3_000_000), undefined).chain((long) =>
    long ? fc.constant(long) : fc.nat(4),
  ),
})

const hookStep = rarely(weighted([9, ticks(1, 20)], [1, fc.constant('throw')]), 0)

/** What one attempt meets: how it ends (a status, or how it breaks), and what the hooks around it do. */
const step = fc.record({
  ends: weighted(
    [8, fc.constantFrom(503, 429, 500, 408, 'reset')],
    [3, fc.constantFrom(200, 401, 'hang')],
    [1, fc.constantFrom(404, 409, 'bad certificate')],
  ),
  latency: ticks(0, 8),
  wait: often(serverWait),
  advice: rarely(rarely(fc.constant(false), true), undefined),
  redirected: rarely(fc.constant(true), false),
  ignoresSignal: fc.boolean(),
  verdict: rarely(fc.constantFrom(true, false, { repeatWrite: true }, { after: 750 }), undefined),
  beforeAttempt: hookStep,
  shouldRetry: hookStep,
  onFailure: hookStep,
  onRetry: hookStep,
})

const call = fc.record({
  startAt: rarely(ticks(0, 40), 0),
  method: fc.constantFrom('GET', 'PUT', 'POST', 'PATCH'),
  ownKey: rarely(fc.constant(true), false),
  hooked: fc.boolean(),
  abortAfter: rarely(offGrid(25, 80), undefined),
  steps: fc.array(step, { minLength: 2, maxLength: 7 }),
})

const clockStep = fc.record({
  at: offGrid(13, 60),
  by: fc.constantFrom(-3_600_000, -1000, 1000, 3_600_000, 'unknown'),
  uncertainty: fc.constantFrom(0, 250),
})

const createPolicyArbitrary = (jitter) =>
  fc.record({
    retries: weighted([1, fc.nat(2)], [4, fc.constantFrom(3, 5, Infinity)]),
    maxDuration: often(ticks(1, 160)),
    maxOperationDuration: rarely(ticks(1, 30), undefined),
    attemptTimeout: often(ticks(1, 12)),
    reserve: rarely(ticks(1, 10), 0),
    maxWait: rarely(ticks(0, 60), undefined),
    backoff: fc.record({ initial: ticks(0, 10), factor: fc.constantFrom(1, 2), max: ticks(1, 40), jitter }),
    idempotency: fc.constantFrom(undefined, false, { header: 'Idempotency-Key', honored: true }),
    gate: fc.boolean(),
  })

const environment = {
  clockSteps: fc.array(clockStep, { maxLength: 3 }),
  /** How long a refresh takes; without one, the policy does not re-authenticate. */
  refresh: often(ticks(0, 20)),
}

/** One call on exact timers and without chance, so that its whole course can be predicted. */
export const singleCallScript = fc.record({
  ...environment,
  policy: createPolicyArbitrary(fc.constant(0)),
  calls: fc.tuple(call),
  timerErrors: fc.constant([0]),
  randoms: fc.constant([0]),
})

/** Calls that share a policy, and perhaps a campaign, under jitter and timers that fire early or late. */
export const batchScript = fc.record({
  ...environment,
  policy: createPolicyArbitrary(fc.constantFrom(0, 0.25, 1)),
  holdNewCalls: rarely(fc.constant(true), false),
  calls: fc.array(call, { minLength: 1, maxLength: 20, size: 'max' }),
  campaign: rarely(
    fc.record({
      maxDuration: ticks(20, 200),
      action: often(fc.record({ name: fc.constantFrom('cancel', 'supersede'), at: offGrid(37, 60) })),
    }),
    undefined,
  ),
  timerErrors: fc.array(fc.constantFrom(0, 0, -1, -40, 3, 400), { minLength: 1, maxLength: 5 }),
  randoms: fc.array(fc.constantFrom(0, 0.37, 0.999), { minLength: 1, maxLength: 3 }),
})

/** A batch large and unlucky enough for the rate limiter to step in. */
export const throttledBatchScript = fc
  .tuple(batchScript, fc.constantFrom(429, 503), fc.integer({ min: 1, max: 4 }))
  .map(([script, status, length]) => {
    const throttleStep = (step) => ({ ...step, ends: status, advice: undefined, wait: { form: 'seconds', seconds: 1 } })
    const calls = script.calls.map((call) => ({
      ...call,
      steps: call.steps.map((step, index) => (index < length ? throttleStep(step) : step)),
    }))
    return { ...script, policy: { ...script.policy, gate: true }, calls: [...calls, ...calls, ...calls] }
  })

export const SUCCESS = { ends: 200, latency: 0, beforeAttempt: 0, shouldRetry: 0, onFailure: 0, onRetry: 0 }

/** A server whose script has run out succeeds. */
export const getStep = ({ steps }, index) => steps[index] ?? SUCCESS

/** A server that hangs responds eventually, so that a call with no limit ends too. */
export const getLatency = ({ ends, latency }) => (ends === 'hang' ? 20_000 : latency)
export const getStatus = ({ ends }) => (ends === 'hang' ? 504 : typeof ends === 'number' ? ends : undefined)
