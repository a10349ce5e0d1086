import { setTimeout as delay } from 'node:timers/promises'

const MINUTE_MS = 60_000
const OUTPUT_TOKENS = 50

/** Holds a minute's allowance, and refills steadily. */
class Bucket {
  #level
  #at
  #now

  constructor(limit, now) {
    this.limit = limit
    this.#level = limit
    this.#now = now
    this.#at = now()
  }

  get level() {
    const now = this.#now()
    this.#level = Math.min(this.limit, this.#level + ((now - this.#at) * this.limit) / MINUTE_MS)
    this.#at = now
    return this.#level
  }

  take(amount) {
    this.#level = this.level - amount
  }

  msUntil(amount) {
    return Math.max(0, Math.ceil(((amount - this.level) * MINUTE_MS) / this.limit))
  }
}

const formatGoDuration = (ms) =>
  ms < 1000 ? `${ms}ms` : `${ms >= MINUTE_MS ? `${Math.floor(ms / MINUTE_MS)}m` : ''}${(ms % MINUTE_MS) / 1000}s`

/** Not the four characters a token that a client would guess, so that its estimate is off. */
const countInputTokens = ({ messages }) => Math.ceil(messages.map(({ content }) => content).join('').length / 3.4) + 8

const DIALECTS = {
  openai: {
    limits: ({ requests, tokens }) => ({ requests, tokens }),
    costs: (body) => ({ requests: 1, tokens: Math.max(countInputTokens(body), body.max_completion_tokens ?? 0) }),
    quota: (unit, bucket) => ({
      [`x-ratelimit-limit-${unit}`]: bucket.limit,
      [`x-ratelimit-remaining-${unit}`]: Math.floor(bucket.level),
      [`x-ratelimit-reset-${unit}`]: formatGoDuration(bucket.msUntil(bucket.limit)),
    }),
    createThrottledBody: (model, unit, wait) => ({
      error: {
        message: `Rate limit reached for ${model} on ${unit} per min. Please try again in ${formatGoDuration(wait)}.`,
        type: unit,
        code: 'rate_limit_exceeded',
      },
    }),
    faults: [500, 503],
    fault: { error: { message: 'The server had an error while processing your request.', type: 'server_error' } },
    success: (model) => ({ object: 'chat.completion', model, choices: [{ message: { content: 'Done.' } }] }),
  },
  anthropic: {
    limits: ({ requests, tokens }) => ({ requests, 'input-tokens': tokens, 'output-tokens': tokens / 5 }),
    costs: (body) => ({ requests: 1, 'input-tokens': countInputTokens(body), 'output-tokens': OUTPUT_TOKENS }),
    quota: (unit, bucket, utc) => ({
      [`anthropic-ratelimit-${unit}-limit`]: bucket.limit,
      [`anthropic-ratelimit-${unit}-remaining`]:
        unit === 'requests' ? Math.floor(bucket.level) : Math.round(bucket.level / 1000) * 1000,
      [`anthropic-ratelimit-${unit}-reset`]: new Date(Math.ceil((utc + bucket.msUntil(bucket.limit)) / 1000) * 1000)
        .toISOString()
        .replace('.000', ''),
    }),
    createThrottledBody: (model, unit) => ({
      type: 'error',
      error: { type: 'rate_limit_error', message: `This request would exceed your limit of ${unit} for ${model}.` },
    }),
    faults: [500, 529],
    fault: { type: 'error', error: { type: 'api_error', message: 'Internal server error' } },
    success: (model) => ({ type: 'message', model, content: [{ type: 'text', text: 'Done.' }] }),
  },
}

/**
 * OpenAI's or Anthropic's API, as a function from a request to `{ status, headers, body }`.
 * `models` gives each model's `{ requests, tokens }` a minute. Every `faultEvery`th accepted request gets a 5xx.
 */
export function modelApi(vendor, models, { faultEvery = 50, latency = 400, now = Date.now, sleep = delay } = {}) {
  const dialect = DIALECTS[vendor]
  const createBuckets = (limits) =>
    Object.entries(dialect.limits(limits)).map(([unit, limit]) => [unit, new Bucket(limit, now)])
  const bucketsByModel = new Map(Object.entries(models).map(([model, limits]) => [model, createBuckets(limits)]))
  let acceptedCount = 0

  return async (request) => {
    const body = JSON.parse(request.body)
    const buckets = bucketsByModel.get(body.model)
    const costs = dialect.costs(body)
    const quota = () => Object.assign({}, ...buckets.map(([unit, bucket]) => dialect.quota(unit, bucket, now())))

    const waits = buckets.map(([unit, bucket]) => ({ unit, wait: bucket.msUntil(costs[unit]) }))
    const { unit, wait } = waits.reduce((longest, other) => (other.wait > longest.wait ? other : longest))
    if (wait > 0) {
      const headers = { ...quota(), 'retry-after': Math.ceil(wait / 1000) }
      return { status: 429, headers, body: dialect.createThrottledBody(body.model, unit, wait) }
    }

    for (const [unit, bucket] of buckets) bucket.take(costs[unit])
    const headers = quota()
    const sequenceNumber = ++acceptedCount
    await sleep(latency * (0.5 + ((sequenceNumber * 37) % 100) / 100))
    if (sequenceNumber % faultEvery) return { status: 200, headers, body: dialect.success(body.model) }
    return { status: dialect.faults[(sequenceNumber / faultEvery) % 2], headers: {}, body: dialect.fault }
  }
}
