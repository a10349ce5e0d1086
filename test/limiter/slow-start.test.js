import { bucket, slowly } from '@forbear/harness/servers.js'
import { expect, test } from 'vitest'
import { createSimulatedClient, getLastEndTime, getMaxDuration, getStatuses } from './simulated-client.js'

const healthy = (takes) => () => ({ status: 200, takes })
const countFirstBurst = (api, part) => api.getSendTimes(part).filter((at, _, [first]) => at === first).length

test('a first burst begins with 32 requests, and doubles with each round trip', async () => {
  const api = createSimulatedClient(healthy(), {}, { latency: 100 })
  expect(getLastEndTime(await api.run(api.runBatch(1000, '/items')))).toBeLessThan(700)
  expect(countFirstBurst(api)).toBe(32)
  expect(api.getSendTimes()).toHaveLength(1000)
})

test('it also grows as time goes by with no rejection', async () => {
  const api = createSimulatedClient(healthy(30_000))
  await api.run(api.runBatch(500, '/poll'))
  expect(Math.max(...api.getSendTimes())).toBeLessThan(3000)
})

test('a scope remembers what it has proved', async () => {
  const api = createSimulatedClient(healthy())
  await api.run(api.runBatch(300, '/items').then(() => api.runAfter(20_000, () => api.runBatch(300, '/again'))))
  expect(countFirstBurst(api, 'again')).toBe(300)
})

test('a call to another origin does not wait for it', async () => {
  const api = createSimulatedClient(healthy(5000))
  await api.run(api.runBatch(100, '/items'), api.call('https://other.test/'))
  expect(api.getSendTimes('other')).toEqual([0])
})

test('it leaves a call most of its deadline', async () => {
  const api = createSimulatedClient(healthy(3400), { maxDuration: 4000 })
  expect(getStatuses(await api.run(api.runBatch(300, '/items')))).toEqual([200])
})

test('holdNewCalls: false lets the whole burst go, and still paces its retries', async () => {
  const api = createSimulatedClient(bucket({ rate: 50, burst: 10, retryAfter: 1 }), { gate: { holdNewCalls: false } })
  expect(getStatuses(await api.run(api.runBatch(300, '/items')))).toEqual([200])
  expect(countFirstBurst(api)).toBe(300)
  expect(api.getSendTimes().length).toBeLessThan(660)
})

test('an idle limiter keeps no timer, and forgets its rate after two minutes', async () => {
  let serve = bucket({ rate: 2, burst: 1, retryAfter: 1 })
  const api = createSimulatedClient((now) => serve(now))
  await api.run(api.runBatch(20, '/items'))
  expect(api.clock.pendingTimers()).toBe(0)

  await api.clock.advance(130_000)
  serve = healthy()
  expect(getMaxDuration(await api.run(api.runBatch(20, '/items')))).toBeLessThan(30)
})

test('rejections hold a batch with a signal, although slow accepts precede them', async () => {
  const api = createSimulatedClient(slowly(1500, bucket({ rate: 20, burst: 5 })), {}, { latency: 150 })
  const results = await api.run(api.runBatch(400, '/items', { signal: new AbortController().signal }))
  expect(getStatuses(results)).toEqual([200])
  expect(api.getSendTimes().length).toBeLessThan(1.3 * 400)
})

test('a call with a signal is delayed by 300 ms at most while the server shows no limit', async () => {
  const api = createSimulatedClient(healthy(5000))
  await api.run(api.runBatch(2000, '/items', { signal: new AbortController().signal }))
  expect(Math.max(...api.getSendTimes())).toBeLessThanOrEqual(300)
})
