import { measureWaitingCalls } from '@forbear/harness/heap.js'
import { expect, test } from 'vitest'

// The largest size that rounds to the documented 2.6 kB.
const MAX_BYTES_PER_WAITING_CALL = 2649

test.for([
  ['asleep in its backoff', false],
  ['queued in the rate limiter', true],
])('a call that is %s retains at most 2.6 kB of heap', async ([, isQueued]) => {
  // The first run compiles the code, which the second must not count.
  await measureWaitingCalls(10_000, isQueued)
  const { bytesPerCall } = await measureWaitingCalls(20_000, isQueued)
  expect(bytesPerCall).toBeLessThanOrEqual(MAX_BYTES_PER_WAITING_CALL)
})
