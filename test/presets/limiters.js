/** APIs as functions from a request to `{ status, headers, body }`, on a simulated `{ now, sleep }`. */

/** Holds `size`, and gets back `perSecond`. */
function bucket(size, perSecond, now) {
  let level = size
  let at = now()
  return {
    level() {
      level = Math.min(size, level + ((now() - at) * perSecond) / 1000)
      at = now()
      return level
    },
    take(amount) {
      if (this.level() < amount) return false
      level -= amount
      return true
    },
  }
}

/** Counts `limit` in each window of `length` ms, for each key. */
function windows(limit, length, now) {
  const open = new Map()
  return (key) => {
    if (!(open.get(key)?.end > now())) open.set(key, { end: now() + length, used: 0 })
    const window = open.get(key)
    return { passes: ++window.used <= limit, remaining: Math.max(0, limit - window.used), resetIn: window.end - now() }
  }
}

/** A query costs the number in its `first`. */
export function shopifyApi({ now, sleep }) {
  const points = bucket(2000, 100, now)
  const requests = bucket(40, 2, now)
  let queries = 0
  return async ({ url, body }) => {
    if (!url.endsWith('graphql.json')) {
      const passes = requests.take(1)
      const headers = { 'X-Shopify-Shop-Api-Call-Limit': `${Math.ceil(40 - requests.level())}/40` }
      return passes ? { status: 200, headers, body: {} } : { status: 429, headers: { 'Retry-After': '2.0' }, body: {} }
    }
    const requestedQueryCost = Number(/first: (\d+)/.exec(body)[1])
    const passes = points.take(requestedQueryCost)
    if (passes) await sleep(100 + ((queries++ * 137) % 400))
    const throttleStatus = { maximumAvailable: 2000, currentlyAvailable: Math.floor(points.level()), restoreRate: 100 }
    const result = passes ? { data: { orders: [] } } : { errors: [{ extensions: { code: 'THROTTLED' } }] }
    return { status: 200, body: { ...result, extensions: { cost: { requestedQueryCost, throttleStatus } } } }
  }
}

/** Five requests in five seconds for each channel, whatever the route, and fifty a second in all. */
export function discordApi({ now }) {
  const global = windows(50, 1000, now)
  const channels = windows(5, 5000, now)
  return async ({ url }) => {
    const all = global()
    const { passes, remaining, resetIn } = all.passes ? channels(/channels\/(\d+)/.exec(url)[1]) : all
    const headers = all.passes && {
      'X-RateLimit-Bucket': 'abcd1234',
      'X-RateLimit-Limit': 5,
      'X-RateLimit-Remaining': remaining,
      'X-RateLimit-Reset-After': resetIn / 1000,
    }
    if (passes) return { status: 200, headers, body: {} }
    const body = { retry_after: resetIn / 1000, global: !all.passes }
    return { status: 429, headers: { ...headers, 'Retry-After': Math.ceil(resetIn / 1000) }, body }
  }
}

/** Sixty requests a minute for the model `pro`, and no limit for others. The wait is in the body, rounded down. */
export function geminiApi({ now }) {
  const models = windows(60, 60_000, now)
  return async ({ url }) => {
    const { passes = true, resetIn } = url.includes('/pro:') ? models('pro') : {}
    const details = [{ retryDelay: `${Math.floor(resetIn / 1000)}s` }]
    return passes ? { status: 200, body: {} } : { status: 429, body: { error: { details } } }
  }
}
