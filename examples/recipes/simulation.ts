import type { RetryOptions } from 'forbear'
import { retryFetch } from 'forbear/fetch'
import { manualClock } from 'forbear/testing'

/** Your API's limit: here, a fixed window of 100 requests a minute. */
const API = { limit: 100, windowMs: 60_000, latencyMs: 80 }

export async function simulateBatch(policy: RetryOptions, callCount: number) {
  const clock = manualClock()
  const result = { successCount: 0, requestCount: 0, durationMs: 0 }
  const countByWindow = new Map<number, number>()

  async function respond(): Promise<Response> {
    result.requestCount++
    const window = Math.floor(clock.now() / API.windowMs)
    const count = (countByWindow.get(window) ?? 0) + 1
    countByWindow.set(window, count)
    const retryAfter = Math.ceil(((window + 1) * API.windowMs - clock.now()) / 1000)
    await new Promise<void>((resolve) => clock.setTimer(resolve, API.latencyMs, 'wait'))
    return new Response(null, count > API.limit ? { status: 429, headers: { 'Retry-After': `${retryAfter}` } } : {})
  }

  const fetch = retryFetch({ ...policy, clock, fetch: respond })
  let pendingCount = callCount
  for (let index = 0; index < callCount; index++) {
    const recordEnd = (isSuccess: boolean) => {
      if (isSuccess) result.successCount++
      result.durationMs = clock.now()
      pendingCount--
    }
    fetch(`https://api.test/items/${index}`).then(
      (response) => recordEnd(response.ok),
      () => recordEnd(false),
    )
  }
  while (pendingCount > 0) await clock.advance(1000)
  return result
}
