import { setTimeout as delay } from 'node:timers/promises'

const MINUTE_MS = 60_000
const HOUR = 60 * MINUTE_MS
const MOST_IN_FLIGHT = 100
const POINTS_PER_ENDPOINT = 900
const POSTS = 80
const SECONDARY = {
  message: 'You have exceeded a secondary rate limit. Please wait a few minutes before you try again.',
}
const PRIMARY = 'API rate limit exceeded for user ID 1.'

/** A fixed window that opens with its first request. */
class Window {
  used = 0
  end = 0

  constructor(limit, length) {
    this.limit = limit
    this.length = length
  }

  take(amount, now) {
    if (now >= this.end) Object.assign(this, { used: 0, end: now + this.length })
    if (this.used + amount > this.limit) return false
    this.used += amount
    return true
  }
}

/**
 * GitHub's API, as a function from a request to `{ status, headers, body }`. `core` is the state of the hourly
 * quota when the first request comes: `{ remaining, resetIn }`.
 */
export function githubApi({ core, latency = 150, now = Date.now, sleep = delay } = {}) {
  const quotas = { core: new Window(5000, HOUR), graphql: new Window(5000, HOUR), search: new Window(30, MINUTE_MS) }
  const posts = new Window(POSTS, MINUTE_MS)
  const endpoints = new Map()
  let inFlight = 0

  return async ({ method, url }) => {
    const at = now()
    if (core && !quotas.core.end) Object.assign(quotas.core, { used: 5000 - core.remaining, end: at + core.resetIn })
    const path = url.split('?')[0]
    const resource = /^\/(graphql|search)/.exec(path)?.[1] ?? 'core'
    const quota = quotas[resource]
    const endpoint = endpoints.getOrInsertComputed(
      `${method} ${path.replace(/\d+/g, '')}`,
      () => new Window(POINTS_PER_ENDPOINT, MINUTE_MS),
    )
    const writes = method === 'POST' && resource === 'core'
    const abusive = inFlight >= MOST_IN_FLIGHT || !endpoint.take(writes ? 5 : 1, at) || (writes && !posts.take(1, at))
    const allowed = quota.take(abusive ? 0 : 1, at)
    const headers = {
      'x-ratelimit-limit': quota.limit,
      'x-ratelimit-remaining': quota.limit - quota.used,
      'x-ratelimit-used': quota.used,
      'x-ratelimit-reset': Math.ceil(quota.end / 1000),
      'x-ratelimit-resource': resource,
    }

    if (abusive) return { status: 403, headers: { ...headers, 'retry-after': 60 }, body: SECONDARY }
    if (!allowed && resource !== 'graphql') return { status: 403, headers, body: { message: PRIMARY } }
    if (!allowed) return { status: 200, headers, body: { errors: [{ type: 'RATE_LIMITED', message: PRIMARY }] } }
    inFlight++
    await sleep(latency)
    inFlight--
    return { status: writes ? 201 : 200, headers, body: resource === 'graphql' ? { data: { viewer: {} } } : { id: 1 } }
  }
}
