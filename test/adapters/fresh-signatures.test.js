import axios from 'axios'
import { retryInterceptor } from 'forbear/axios'
import { withRetry } from 'forbear/ky'
import { retryOptions } from 'forbear/ofetch'
import ky from 'ky'
import { ofetch } from 'ofetch'
import { expect, test } from 'vitest'
import { skipWaits } from '../support/fixture.js'
import { startServer } from '../support/mocked.js'

const INTERVAL_MS = 6000

const createKySender = (hook) => (url, policy) => {
  const api = withRetry(ky.create({ hooks: { beforeRequest: [({ request }) => hook(request, policy.clock)] } }), policy)
  return () => api.post(url, { body: 'data' })
}

/** Each signer appends the time, so a second run on an already signed request would show. */
test.for([
  [
    "ky's `beforeRequest`, which modifies the request",
    createKySender((request, clock) => request.headers.append('Signed-At', clock.now())),
  ],
  [
    "ky's `beforeRequest`, which returns a new request",
    createKySender(
      (request, clock) => new Request(request, { headers: [...request.headers, ['Signed-At', clock.now()]] }),
    ),
  ],
  [
    "ofetch's `onRequest`",
    (url, policy) => {
      const onRequest = ({ options }) => options.headers.append('Signed-At', policy.clock.now())
      const api = ofetch.create(retryOptions(policy, { onRequest }))
      return () => api(url, { method: 'POST', body: 'data' })
    },
  ],
  [
    '`beforeAttempt` on axios',
    (url, policy) => {
      const api = axios.create({ proxy: false })
      const beforeAttempt = ({ headers }) => headers.append('Signed-At', policy.clock.now())
      api.interceptors.request.use(retryInterceptor({ ...policy, beforeAttempt }))
      return () => api.post(url, 'data')
    },
  ],
])('a signature from %s is fresh after a long wait in the rate limiter', async ([, createSender]) => {
  const { url, clock, getRequestTimes, getHeaderValues, getRequestBodies } = await startServer([200])
  const send = createSender(url, { clock, gate: { rate: { limit: 1, interval: INTERVAL_MS } } })
  await send()
  await skipWaits(clock, send())
  expect(getRequestTimes()[1]).toBeGreaterThanOrEqual(INTERVAL_MS)
  expect(getHeaderValues('Signed-At')).toEqual(getRequestTimes().map(String))
  expect(getRequestBodies()).toEqual(['data', 'data'])
})

test("ky's `beforeRequest` signs a retry again after a long wait in the rate limiter", async () => {
  const { url, clock, getRequestTimes, getHeaderValues } = await startServer([429, 200])
  const createSender = createKySender((request) => request.headers.append('Signed-At', clock.now()))
  await skipWaits(clock, createSender(url, { clock, gate: { rate: { limit: 1, interval: INTERVAL_MS } } })())
  expect(getRequestTimes()[1]).toBeGreaterThanOrEqual(INTERVAL_MS)
  expect(getHeaderValues('Signed-At')).toEqual(getRequestTimes().map(String))
})
