import { expect, test } from 'vitest'
import { subscribe } from '../../examples/sse/client.ts'
import { startFeedServer } from '../../examples/sse/server.ts'

const collect = (url, options) => Array.fromAsync(subscribe(url, options), ({ data }) => data)

test('`retry:` sets the wait after a stream ends, and after a refused reconnect', async () => {
  await using feed = await startFeedServer({ retry: 700, plan: (connection) => [{ events: 1 }, 'busy'][connection] })
  expect(await collect(feed.url, { reconnectBudget: 15_000 })).toEqual(['tick 1'])
  const [first, second, third] = feed.connectionLog.map(({ at }) => at)
  // Node's own timers may fire a millisecond early.
  expect(Math.min(second - first, third - second)).toBeGreaterThan(695)
})

test.each([
  ['refuses', 'busy'],
  ['resets', 'reset'],
  ['accepts and closes with no event', { events: 0 }],
])('a server that always %s uses the budget up', async (_, connection) => {
  await using feed = await startFeedServer({ retry: 50, plan: () => connection })
  await expect(collect(feed.url, { reconnectBudget: 400 })).rejects.toThrow()
  expect(feed.connectionLog.length).toBeLessThanOrEqual(400 / 50 + 1)
})

test('a stream that goes idle is resumed', async () => {
  const plan = (connection) => [{ events: 1, ending: 'go idle' }, { events: 1 }][connection]
  await using feed = await startFeedServer({ retry: 1, plan })
  expect(await collect(feed.url, { reconnectBudget: 15_000, idleTimeout: 1000 })).toEqual(['tick 1', 'tick 2'])
})

test('an abort ends the subscription, with no reconnect', async () => {
  await using feed = await startFeedServer({ retry: 1, plan: () => ({ events: 100_000, interval: 20 }) })
  const controller = new AbortController()
  const events = subscribe(feed.url, { reconnectBudget: 15_000, signal: controller.signal })
  await events.next()
  controller.abort(new Error('enough'))
  await expect(Array.fromAsync(events)).rejects.toThrow('enough')
  expect(feed.connectionLog).toHaveLength(1)
})
