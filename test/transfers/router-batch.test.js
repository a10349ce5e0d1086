import { simulateBatch } from '@forbear/harness/deployments.js'
import { mirrors } from 'forbear'
import { retryFetch } from 'forbear/fetch'
import { openai } from 'forbear/presets'
import { manualClock } from 'forbear/testing'
import { describe, expect, test, vi } from 'vitest'
import { neverSettle, skipWaits } from '../support/fixture.js'

const createDeployments = (rates, options) => rates.map((rate) => ({ rate, burst: rate, retryAfter: 1, ...options }))
const runBatch = (deployments, callCount, policy) =>
  simulateBatch({ deployments, callCount, policy, latency: 50, seed: 1 })

describe.each(['token bucket', 'fixed window'])('900 calls over limits of 20, 40 and 60 a second: %s', (algorithm) => {
  test.for([
    ['all stay up', undefined],
    ['one goes down', 500],
    ['one runs out of credit', 402],
  ])('run at the sum of the limits when %s', async ([, failureStatus]) => {
    const deployments = createDeployments([20, 40, 60], { algorithm })
    if (failureStatus) Object.assign(deployments[1], { failureStatus, failsAt: 3000 })
    const { lostCount, durationRatio, requestsPerCall } = await runBatch(deployments, 900)
    expect(lostCount).toBe(0)
    expect(durationRatio).toBeLessThanOrEqual(1.25)
    expect(requestsPerCall).toBeLessThanOrEqual(1.2)
  })
})

test('a batch that the first entry can take does not overflow during slow start', async () => {
  const { lostCount, getRequestTimes } = await runBatch(createDeployments([1000, 1000]), 300)
  expect(lostCount).toBe(0)
  expect(getRequestTimes(1)).toEqual([])
})

test('a configured rate applies to each entry, and overflows at once', async () => {
  const policy = { gate: { rate: { limit: 10, interval: 1000 } } }
  const { getRequestTimes } = await runBatch(createDeployments([1000, 1000]), 40, policy)
  for (const index of [0, 1]) {
    expect(getRequestTimes(index)).toHaveLength(20)
    expect(getRequestTimes(index).filter((time) => time < 1000)).toHaveLength(10)
  }
})

test('calls that are already queued skip an entry once it is ejected', async () => {
  const deployments = createDeployments([20, 20])
  Object.assign(deployments[0], { failureStatus: 402, failsAt: 3000 })
  const { lostCount, getRequestTimes } = await runBatch(deployments, 400)
  expect(lostCount).toBe(0)
  expect(getRequestTimes(0).filter((time) => time > 3200)).toEqual([])
})

test('calls that are already queued return to an entry that recovers', async () => {
  const deployments = createDeployments([40, 20])
  Object.assign(deployments[0], { failureStatus: 503, failsAt: 2000, recoversAt: 8000 })
  const { lostCount, getRequestTimes } = await runBatch(deployments, 900)
  expect(lostCount).toBe(0)
  expect(getRequestTimes(0).filter((time) => time > 8000).length).toBeGreaterThan(250)
})

test.for([429, 500])('a batch moves on from a first entry that only responds with %i', async (failureStatus) => {
  const deployments = createDeployments([1000, 1000])
  Object.assign(deployments[0], { failureStatus, failsAt: 0 })
  const { lostCount, requestsPerCall, getRequestTimes } = await runBatch(deployments, 300)
  expect(lostCount).toBe(0)
  expect(requestsPerCall).toBeLessThan(1.2)
  expect(getRequestTimes(1).at(-1)).toBeLessThan(2000)
})

test('steady traffic returns to the first entry after its limit is lifted', async () => {
  const deployments = createDeployments([1000, 1000])
  deployments[0].rate = (now) => (now < 5000 ? 10 : 1000)
  deployments[0].burst = 10
  const getStartTime = (index) => 25 * index
  const { getRequestTimes } = await simulateBatch({ deployments, callCount: 1200, getStartTime, latency: 50, seed: 1 })
  expect(getRequestTimes(1).length).toBeGreaterThan(100)
  expect(getRequestTimes(1).filter((time) => time > 20_000)).toEqual([])
})

test.for([
  ['`rewriteBody`', { entryOptions: { 2: { rewriteBody: (text) => text.replace('small', 'other') } } }, {}],
  ['`beforeAttempt`', {}, { beforeAttempt: ({ headers }) => headers.set('OpenAI-Project', 'one') }],
])('a batch runs at the sum of the limits although %s changes the bucket', async ([, options, policy]) => {
  const { lostCount, durationRatio, requestsPerCall } = await simulateBatch({
    ...options,
    deployments: createDeployments([20, 40, 60]),
    callCount: 900,
    latency: 50,
    seed: 1,
    policy: { ...policy, use: [openai()] },
    init: { method: 'POST', body: '{"model":"small","messages":[]}' },
  })
  expect(lostCount).toBe(0)
  expect(durationRatio).toBeLessThanOrEqual(1.25)
  expect(requestsPerCall).toBeLessThanOrEqual(1.2)
})

test('slow start does not double while starting a batch blocks the event loop', async () => {
  const manual = manualClock(0)
  let blockedDuration = 0
  const clock = { ...manual, now: () => manual.now() + blockedDuration }
  const send = vi.fn(neverSettle)
  const fetch = retryFetch({ clock, fetch: send, use: [mirrors(['https://a.test', 'https://b.test'])] })
  for (; blockedDuration < 1500; blockedDuration += 5) {
    fetch('https://a.test/')
    await Promise.resolve()
  }
  expect(send).toHaveBeenCalledTimes(32)
})

test("a call that one entry rejects does not wait beyond `maxWait` for another's `Retry-After`", async () => {
  const clock = manualClock(0)
  const respond = async (url) =>
    new Response(null, url.includes('a.test') ? { status: 429, headers: { 'Retry-After': '3600' } } : { status: 500 })
  const use = [mirrors(['https://a.test', 'https://b.test'])]
  const fetch = retryFetch({ clock, fetch: respond, gate: { onOutage: 'reject' }, use })
  await skipWaits(clock, Promise.allSettled(Array.from({ length: 20 }, () => fetch('https://a.test/'))))
  expect(clock.now()).toBeLessThan(60_000)
})

test.for([429, 503])('single calls return to the first entry after a run of %i', async (failureStatus) => {
  const deployments = createDeployments([1000, 1000])
  Object.assign(deployments[0], { failureStatus, failsAt: 0, recoversAt: 10_000 })
  const getStartTime = (index) => 500 * index
  const { lostCount, getRequestTimes } = await simulateBatch({
    deployments,
    callCount: 60,
    getStartTime,
    latency: 50,
    seed: 1,
  })
  expect(lostCount).toBe(0)
  expect(getRequestTimes(0).filter((time) => time < 10_000).length).toBeLessThan(12)
  expect(getRequestTimes(1).filter((time) => time > 16_000)).toEqual([])
})

test('a rate does not grow while slow responses keep it from being used', async () => {
  const deployments = createDeployments([44, 58], { retryAfter: undefined })
  for (const seed of [1, 2]) {
    const { requestsPerCall } = await simulateBatch({
      deployments,
      callCount: 2000,
      latency: 132,
      serviceTime: 290,
      seed,
    })
    expect(requestsPerCall).toBeLessThanOrEqual(1.12)
  }
})
