export const CALL_COUNT = 150
const RATE_LIMIT_PER_SECOND = 10

/** Fails `fraction` of the requests, in a sequence that is the same for every client. */
function failRandomly(fraction, fault) {
  let state = 1
  return () => {
    state = (state * 48_271) % 2_147_483_647
    return state / 2_147_483_647 < fraction ? fault : undefined
  }
}

function limitToFixedWindow() {
  let windowEndsAt = 0
  let remaining = 0
  return () => {
    if (performance.now() >= windowEndsAt) [windowEndsAt, remaining] = [performance.now() + 1000, RATE_LIMIT_PER_SECOND]
    return remaining-- > 0 ? undefined : { status: 429, headers: { 'Retry-After': 1 } }
  }
}

/** `createFaults` returns the primary server's `getFault`. The fallback server is always healthy. */
export const SCENARIOS = {
  '5% of responses are 500s': { createFaults: () => failRandomly(0.05, { status: 500 }) },
  '30% of responses are 500s': { createFaults: () => failRandomly(0.3, { status: 500 }) },
  '10% of streams open with an overload error': { isStreamed: true, createFaults: () => failRandomly(0.1, 'overload') },
  '10% of streams are reset before their content': { isStreamed: true, createFaults: () => failRandomly(0.1, 'reset') },
  [`A limit of ${RATE_LIMIT_PER_SECOND} requests a second`]: { createFaults: limitToFixedWindow },
  'An outage, with a second vendor': { hasFallback: true, createFaults: () => () => ({ status: 503 }) },
}
