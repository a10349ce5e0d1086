// Server models. Each is `(now, url, init) => { status, retryAfter?, takes?, headers? }`, where `now` is the request's
// arrival time in ms, `retryAfter` is in seconds, and `takes` is the service time in ms.
// As a parameter, `retryAfter` may be 'exact', which is the time until the server accepts a request.

const ACCEPTED = { status: 200 }

const reject = (retryAfter, exactMs, status = 429) => ({
  status,
  retryAfter: retryAfter === 'exact' ? Math.ceil(exactMs / 1000) : retryAfter,
})

/** The spellings of an advertised quota. The simulated clock starts at the epoch plus `EPOCH_MS`. */
export const EPOCH_MS = 1_800_000_000_000
export const QUOTA_FORMATS = {
  legacy: (limit, remaining, resetMs, now) => ({
    'X-RateLimit-Limit': limit,
    'X-RateLimit-Remaining': remaining,
    'X-RateLimit-Reset': Math.ceil((EPOCH_MS + now + resetMs) / 1000),
  }),
  dictionary: (limit, remaining, resetMs) => ({
    RateLimit: `limit=${limit}, remaining=${remaining}, reset=${Math.ceil(resetMs / 1000)}`,
  }),
  policy: (limit, remaining, resetMs) => ({
    'RateLimit-Policy': `"api";q=${limit}`,
    RateLimit: `"api";r=${remaining};t=${Math.ceil(resetMs / 1000)}`,
  }),
}

/** OpenAI's spelling, for a quota of `unit`. */
export const createModelQuotaFormat = (unit) => (limit, remaining, resetMs) => ({
  [`X-RateLimit-Limit-${unit}`]: limit,
  [`X-RateLimit-Remaining-${unit}`]: remaining,
  [`X-RateLimit-Reset-${unit}`]: `${Math.ceil(resetMs)}ms`,
})

/** A token bucket. `rate` is per second, and may be a function of time. */
export function bucket({ rate, burst, retryAfter, status, cost = () => 1, rejectionCost = 0, formatQuota }) {
  let tokens = burst
  let updatedAt = 0
  return (now, _, init) => {
    const ratePerMs = (typeof rate === 'function' ? rate(now) : rate) / 1000
    tokens = Math.min(burst, tokens + (now - updatedAt) * ratePerMs)
    updatedAt = now
    const isAccepted = tokens >= cost(init)
    tokens = Math.max(-burst, tokens - (isAccepted ? cost(init) : rejectionCost))
    const response = isAccepted ? ACCEPTED : reject(retryAfter, (cost(init) - tokens) / ratePerMs, status)
    if (!formatQuota) return response
    return {
      ...response,
      headers: formatQuota(burst, Math.max(0, Math.floor(tokens)), (burst - tokens) / ratePerMs, now),
    }
  }
}

/** `quota` requests in each window of `seconds`. A window follows the clock, unless it `opensOnRequest`. */
export function fixedWindow({ quota, seconds, retryAfter = 'exact', opensOnRequest = false, formatQuota }) {
  const length = seconds * 1000
  let endsAt = 0
  let usedCount = 0
  return (now) => {
    if (now >= endsAt) [endsAt, usedCount] = [now + length - (opensOnRequest ? 0 : now % length), 0]
    const response = ++usedCount <= quota ? ACCEPTED : reject(retryAfter ?? undefined, endsAt - now)
    if (!formatQuota) return response
    return { ...response, headers: formatQuota(quota, Math.max(0, quota - usedCount), endsAt - now, now) }
  }
}

/** `quota` requests, or units of `cost(init)`, in any `seconds`. */
export function slidingWindow({ quota, seconds, retryAfter, cost = () => 1, countsRejections = false }) {
  const log = []
  let usedCost = 0
  return (now, _, init) => {
    while (log[0]?.at <= now - seconds * 1000) usedCost -= log.shift().cost
    const isAccepted = usedCost + cost(init) <= quota
    if (isAccepted || countsRejections) {
      log.push({ at: now, cost: cost(init) })
      usedCost += cost(init)
    }
    return isAccepted ? ACCEPTED : reject(retryAfter ?? undefined, (log.at(-quota) ?? log[0]).at + seconds * 1000 - now)
  }
}

/** At most `count` requests at a time. */
export function slots({ count, getServiceMs, retryAfter, status }) {
  let endTimes = []
  return (now) => {
    endTimes = endTimes.filter((endsAt) => endsAt > now)
    if (endTimes.length >= count) return reject(retryAfter, 1000, status)
    const takes = getServiceMs()
    endTimes.push(now + takes)
    return { status: 200, takes }
  }
}

/** A gateway returns 504 after `timeoutMs`, and the server still does the work. */
const applyGatewayTimeout = (takes, timeoutMs) =>
  takes > timeoutMs ? { status: 504, takes: timeoutMs } : { status: 200, takes }

/** A FIFO worker pool with no rate limit. It sheds a request that would wait for longer than `maxQueueMs`. */
export function createWorkerPool({ workerCount, getServiceMs, gatewayTimeoutMs = Infinity, maxQueueMs = Infinity }) {
  const freeTimes = Array(workerCount).fill(0)
  return (now) => {
    const index = freeTimes.indexOf(Math.min(...freeTimes))
    if (freeTimes[index] - now > maxQueueMs) return { status: 503 }
    freeTimes[index] = Math.max(now, freeTimes[index]) + getServiceMs()
    return applyGatewayTimeout(freeTimes[index] - now, gatewayTimeoutMs)
  }
}

/** A server that divides `coreCount` cores among its requests, approximated by the load when a request arrives. */
export function createTimeSharingServer({ coreCount, getServiceMs, gatewayTimeoutMs }) {
  let endTimes = []
  return (now) => {
    endTimes = endTimes.filter((endsAt) => endsAt > now)
    const takes = getServiceMs() * Math.max(1, (endTimes.length + 1) / coreCount)
    endTimes.push(now + takes)
    return applyGatewayTimeout(takes, gatewayTimeoutMs)
  }
}

/** A rejection by `serve` starts `lockoutMs` in which every request is rejected. */
export function addLockout(serve, { lockoutMs, retryAfter }) {
  let lockedUntil = 0
  return (now, ...request) => {
    if (now >= lockedUntil) {
      const response = serve(now, ...request)
      if (response.status === 200) return response
      lockedUntil = now + lockoutMs
    }
    return reject(retryAfter, lockedUntil - now)
  }
}

/** The first server that rejects a request responds, and the later ones are not charged. */
export function chainServers(...servers) {
  return (...request) => {
    let response
    for (const serve of servers) {
      response = serve(...request)
      if (response.status !== 200) break
    }
    return response
  }
}

/** One server for each value of `getKey(url, init)`. */
export function partitionServer(getKey, createServer) {
  const servers = new Map()
  return (now, url, init) => servers.getOrInsertComputed(getKey(url, init), createServer)(now, url, init)
}

/** `serve`, with each success taking `takes` ms, which may be a function. */
export function slowly(takes, serve) {
  return (...request) => {
    const response = serve(...request)
    if (response.status !== 200 || response.takes) return response
    return { ...response, takes: typeof takes === 'function' ? takes() : takes }
  }
}

export function outage({ seconds, from = 0, status = 503 }) {
  return (now) => (now >= from * 1000 && now < (from + seconds) * 1000 ? { status } : ACCEPTED)
}

export function flaky({ share, status = 503, retryAfter, seed = 1, random = seeded(seed) }) {
  return () => (random() < share ? { status, retryAfter } : ACCEPTED)
}

/** Numbers in [0, 1) from a seed: a Weyl sequence through an integer hash. */
export function seeded(seed) {
  let state = Math.imul(seed, 0x2c1b3c6d)
  return () => {
    state = (state + 0x9e3779b9) | 0
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad)
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97)
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32
  }
}
