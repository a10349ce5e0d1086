import { retryInfo } from 'forbear'
import { retryHooks } from 'forbear/ky'
import { retryOptions } from 'forbear/ofetch'
import ky from 'ky'
import { ofetch } from 'ofetch'
import { describe, expect, test } from 'vitest'
import { createRetryAfterResponse, getRejection, NO_BACKOFF, skipWaits } from '../support/fixture.js'
import { startServer } from '../support/loopback.js'

/** A POST whose hook asks for the job's state, and replaces the response with that one. */
describe.for([
  ['ky', (url, poll) => ky.post(url, { hooks: retryHooks(NO_BACKOFF, { afterResponse: [poll] }) })],
  [
    'ofetch',
    (url, poll) => {
      const onResponse = async (context) => void Object.assign(context, { response: await poll() })
      return ofetch(url, { method: 'POST', ...retryOptions(NO_BACKOFF, { onResponse }) })
    },
  ],
])('%s', ([, post]) => {
  test.for([202, 500])("a write that got a %i is not repeated for a 429 that is a hook's", async (status) => {
    const [orders, jobs] = await Promise.all([startServer([status]), startServer([429])])
    const error = await getRejection(post(orders.url, () => fetch(jobs.url)))
    expect([orders.requests.length, retryInfo(error).mayHaveActed]).toEqual([1, true])
  })
})

test("a hook that rewrites a 429 without its headers does not shorten the server's wait", async () => {
  const { url, clock, getRequestTimes } = await startServer([createRetryAfterResponse(429, 5), 200])
  const rewriteResponse = ({ response }) => (response.ok ? response : new Response('Busy', { status: response.status }))
  await skipWaits(clock, ky(url, { hooks: retryHooks({ clock }, { afterResponse: [rewriteResponse] }) }))
  expect(getRequestTimes()[1]).toBeGreaterThanOrEqual(5000)
})
