import { expect, onTestFinished, test, vi } from 'vitest'
import { fetchUsers } from '../../examples/recipes/large-batch.ts'
import { measureRetainedMemory } from '../support/memory.js'

const ITEM_COUNT = 1_000_000
const SAMPLE_INTERVAL = 100_000
/** Under 3 bytes for each item, so that retaining even one pointer for each fails. */
const MAX_HEAP_GROWTH_BYTES = 2_500_000

function* generateIds() {
  for (let id = 0; id < ITEM_COUNT; id++) yield `${id}`
}

test('the heap stays flat over a million items', { timeout: 600_000 }, async () => {
  vi.stubGlobal('fetch', () => new Promise((resolve) => setImmediate(resolve, new Response('{}'))))
  onTestFinished(() => void vi.unstubAllGlobals())
  const heapSizes = []
  let successCount = 0
  for await (const { error } of fetchUsers('https://api.test', generateIds())) {
    if (error) throw error
    // Sampled halfway through each interval, so that every sample has the same number of calls in flight.
    if (++successCount % SAMPLE_INTERVAL === SAMPLE_INTERVAL / 2)
      heapSizes.push((await measureRetainedMemory()).heapUsed)
  }
  expect(successCount).toBe(ITEM_COUNT)
  expect(Math.max(...heapSizes) - heapSizes[0]).toBeLessThan(MAX_HEAP_GROWTH_BYTES)
})
