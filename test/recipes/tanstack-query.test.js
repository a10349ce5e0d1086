import { environmentManager, MutationObserver, QueryObserver } from '@tanstack/query-core'
import { platformClock, retryInfo } from 'forbear'
import { expect, onTestFinished, test } from 'vitest'
import { createQueries } from '../../examples/recipes/tanstack-query.ts'
import { createJsonResponse, createRetryAfterResponse, getRejection } from '../support/fixture.js'
import { closeConnection } from '../support/loopback.js'
import { skipDefaultWaits, startApiServer, useManualClock } from './support.js'

// TanStack Query retries by default only in a browser.
environmentManager.setIsServer(() => false)

async function start(...script) {
  const { url, requests } = await startApiServer(...script)
  const queries = createQueries(url)
  onTestFinished(() => queries.queryClient.clear())
  return { ...queries, requests }
}

/** Subscribes as a component does. */
function mount(queryClient, query) {
  const observer = new QueryObserver(queryClient, query)
  const { promise: settled, resolve } = Promise.withResolvers()
  const unmount = observer.subscribe((result) => result.isFetching || resolve(result))
  return { settled, unmount }
}

test('a query stays pending through a 429, and then has its data', async () => {
  const waits = skipDefaultWaits()
  const { queryClient, todos } = await start(
    createRetryAfterResponse(429, 5),
    createJsonResponse(200, ['Water the plants']),
  )
  expect(await mount(queryClient, todos).settled).toMatchObject({ data: ['Water the plants'], failureCount: 0 })
  expect(waits).toEqual([5000])
})

test.each([
  [4, 'the recipe', {}],
  [16, "TanStack Query's own retries left on", { retry: 3 }],
])('a query that keeps failing sends %i requests with %s', async (requests, _, options) => {
  skipDefaultWaits()
  const { queryClient, todos, requests: receivedRequests } = await start(500)
  await mount(queryClient, { ...todos, ...options, retryDelay: 0 }).settled
  expect(receivedRequests).toHaveLength(requests)
})

test("a wait that is too long fails the query at once, and its error has the server's time", async () => {
  skipDefaultWaits()
  const { queryClient, todos, requests } = await start(createRetryAfterResponse(429, 60))
  const { error } = await mount(queryClient, todos).settled
  expect(retryInfo(error)).toMatchObject({ reason: 'deferred', retryAt: platformClock.utc().epochMs + 60_000 })
  expect(requests).toHaveLength(1)
})

test('unmounting ends the wait, and nothing more is sent', async () => {
  const clock = useManualClock()
  const { queryClient, todos, requests } = await start(createRetryAfterResponse(429, 5), 200)
  const { unmount } = mount(queryClient, todos)
  await clock.nextWait()
  unmount()
  await expect.poll(() => clock.pendingTimers()).toBe(0)
  expect(requests).toHaveLength(1)
})

test('a mutation is sent again after a 429, and not after a lost response', async () => {
  skipDefaultWaits()
  const { queryClient, addTodo, requests } = await start(429, closeConnection, 200)
  const error = await getRejection(new MutationObserver(queryClient, addTodo).mutate('Water the plants'))
  expect(retryInfo(error)).toMatchObject({ reason: 'unsafe-to-repeat', mayHaveActed: true })
  expect(requests).toHaveLength(2)
})
