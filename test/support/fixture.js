import { manualClock } from 'forbear/testing'

/** UTC at the start of every fixture's clock: Wed, 14 Oct 2026 11:18:00 GMT. */
export const EPOCH = Date.UTC(2026, 9, 14, 11, 18)

export const formatHttpDate = (msFromEpoch) => new Date(EPOCH + msFromEpoch).toUTCString()
export const createRetryAfterResponse = (status, retryAfter) => ({
  status,
  headers: { 'Retry-After': String(retryAfter) },
})
export const createJsonResponse = (status, value) => ({
  status,
  headers: { 'Content-Type': 'application/json' },
  body: JSON.stringify(value),
})
export const neverSettle = () => new Promise(() => {})

/** A policy with no waits of its own, for tests on the real clock. */
export const NO_BACKOFF = { backoff: { initial: 0 } }

/** What `pending` rejects with. */
export const getRejection = (pending) =>
  pending.then(
    () => Promise.reject(new Error('The call did not reject')),
    (error) => error,
  )

/** A response that takes `ms` on the manual clock. */
export const respondAfter =
  (ms, response) =>
  async ({ clock }) => {
    await clock.advance(ms)
    return response
  }

/** No response, while the manual clock moves on by `ms`. */
export const stallFor = (ms) => respondAfter(ms, neverSettle())

/** Skips every wait until `pending` settles. */
export async function skipWaits(clock, pending) {
  const settled = pending.then(
    () => undefined,
    () => undefined,
  )
  for (;;) {
    const wait = await Promise.race([settled, clock.nextWait()])
    if (!wait) return pending
    await wait.skip()
  }
}

/**
 * Test fixtures on one kind of server. `listen(respond)` returns a URL whose requests go to `respond`.
 *
 * A script has one step for each request, and its last step repeats. A step is a status,
 * `{ status, headers, body }`, or a function of the request that returns one of them.
 */
export function createFixtureFactory(listen) {
  /** A scripted server, and the requests that it has had. */
  async function startServer(script, clock = manualClock(EPOCH)) {
    const requests = []
    const url = await listen(async (request) => {
      const receivedRequest = { ...request, clock, at: clock.now() }
      const step = script[Math.min(requests.push(receivedRequest), script.length) - 1]
      const response = typeof step === 'function' ? await step(receivedRequest) : step
      return typeof response === 'number'
        ? { status: response, body: `response ${requests.indexOf(receivedRequest) + 1}` }
        : response
    })
    return {
      url,
      requests,
      clock,
      getRequestTimes: () => requests.map((request) => request.at),
      getHeaderValues: (name) => requests.map((request) => request.headers.get(name)),
      getRequestBodies: () => requests.map((request) => request.body),
    }
  }

  /** A server and a client on one manual clock. `policy` may be a function of the server. */
  async function createFixture(client, script, policy = {}) {
    const server = await startServer(script, policy.clock)
    const call = client.create({ clock: server.clock, ...(typeof policy === 'function' ? policy(server) : policy) })
    const start = (init) => call(server.url, init)
    return { ...server, call, start, run: (init) => skipWaits(server.clock, start(init)) }
  }

  /** One call, with its waits skipped. */
  async function runCall(client, script, policy, init) {
    const fixture = await createFixture(client, script, policy)
    return { ...fixture, ...(await fixture.run(init)) }
  }

  return { startServer, createFixture, runCall }
}
