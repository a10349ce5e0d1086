import { expect, test } from 'vitest'
import { simulateBatch } from '../../examples/recipes/simulation.ts'

test('the default policy completes the batch in five windows, with the same result on each run', async () => {
  const result = await simulateBatch({}, 500)
  expect(result.successCount).toBe(500)
  expect(result.durationMs).toSatisfy((ms) => ms >= 240_000 && ms < 300_000)
  expect(await simulateBatch({}, 500)).toEqual(result)
})

test('a deadline of 90 s allows two windows', async () => {
  expect(await simulateBatch({ maxDuration: 90_000 }, 500)).toMatchObject({ successCount: 200 })
})

test('without the rate limiter, the calls of the fifth window run out of retries', async () => {
  expect(await simulateBatch({ gate: false }, 500)).toMatchObject({ successCount: 400, requestCount: 1400 })
})
