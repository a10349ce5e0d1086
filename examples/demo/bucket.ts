import type { RetryOptions } from 'forbear'
import { retryFetch } from 'forbear/fetch'
import { startServer } from '../support/loopback.ts'

export const BUCKET = { calls: 300, perSecond: 50, burst: 10, latency: 20 }

/** Sends all calls at once to a token bucket of their own, and measures how they fare. */
export async function measureBatch(options: RetryOptions) {
  const { calls, perSecond, burst, latency } = BUCKET
  let requests = 0
  let tokens = burst
  let filledAt = performance.now()
  await using server = await startServer((_, response) => {
    const now = performance.now()
    tokens = Math.min(burst, tokens + ((now - filledAt) * perSecond) / 1000)
    filledAt = now
    requests++
    if (tokens >= 1) tokens--
    else response.writeHead(429, { 'Retry-After': '1' })
    setTimeout(() => response.end(), latency)
  })

  const fetch = retryFetch(options)
  const start = performance.now()
  const results = await Promise.allSettled(Array.from({ length: calls }, () => fetch(server.url)))
  return {
    completed: results.filter((result) => result.status === 'fulfilled' && result.value.ok).length,
    requestsPerCall: requests / calls,
    seconds: (performance.now() - start) / 1000,
  }
}
