import { retryFetch } from 'forbear/fetch'
import { retryOptions } from 'forbear/ofetch'
import { manualClock } from 'forbear/testing'
import { createFetch } from 'ofetch'
import { expect, test, vi } from 'vitest'
import { skipWaits } from '../support/fixture.js'

const API = 'https://api.test/items'

test("ofetch's onRequest signs anew a first attempt that the rate limiter held for long", {
  tags: ['full'],
}, async () => {
  const clock = manualClock()
  const ages = []
  const fetch = async (_, { headers }) => {
    ages.push(clock.now() - Number(headers.get('X-Signed-At')))
    return new Response()
  }
  const onRequest = ({ options }) => options.headers.append('X-Signed-At', clock.now())
  const policy = { clock, gate: { rate: { limit: 1, interval: 60_000 } } }
  const api = createFetch({ fetch }).create(retryOptions(policy, { onRequest }))
  await skipWaits(clock, Promise.all([api(API), api(API), api(API)]))
  expect([ages, clock.now() >= 120_000]).toEqual([[0, 0, 0], true])
})

test('a new token that the server has accepted may expire at once, and the batch still completes', {
  tags: ['full'],
}, async () => {
  const clock = manualClock()
  let [token, usesLeft] = [0, 0]
  const refresh = vi.fn(() => {
    usesLeft = 5
    return { Authorization: `Bearer t${++token}` }
  })
  const fetch = async (_, { headers }) => {
    const valid = new Headers(headers).get('Authorization') === `Bearer t${token}` && usesLeft-- > 0
    return new Response(null, { status: valid ? 200 : 401 })
  }
  const gate = { rate: { limit: 1, interval: 10 } }
  const api = retryFetch({ clock, fetch, gate, reauthenticate: { origin: API, refresh } })
  const calls = Array.from({ length: 20 }, () => api(API, { headers: { Authorization: 'Bearer t0' } }))
  const responses = await skipWaits(clock, Promise.all(calls))
  expect([responses.filter(({ ok }) => !ok), refresh.mock.calls.length]).toEqual([[], 4])
})

test('jobs that are polled with `after` do not wait for each other', async () => {
  const clock = manualClock()
  const fetch = async () => new Response(null, { status: clock.now() < 4000 ? 202 : 200 })
  const api = retryFetch({ clock, fetch, shouldRetry: ({ status }) => (status === 202 ? { after: 2000 } : undefined) })
  const responses = await skipWaits(clock, Promise.all(Array.from({ length: 100 }, (_, job) => api(`${API}/${job}`))))
  expect([responses.filter(({ status }) => status !== 200), clock.now() < 4500]).toEqual([[], true])
})
