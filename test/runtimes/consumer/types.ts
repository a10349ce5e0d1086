// Checked as both .mts and .cts. Each expected error also proves that the type at hand is not `any`.
import axios from 'axios'
import {
  type Campaign,
  createCampaign,
  mirrors,
  parseRetryAfter,
  platformClock,
  type RetryInfo,
  type RetryOptions,
  type RetryReason,
  resume,
  retry,
  retryInfo,
} from 'forbear'
import type { Transport } from 'forbear/adapter'
import { retryInterceptor } from 'forbear/axios'
import { retryFetch } from 'forbear/fetch'
import { type KyRetryContext, retryHooks } from 'forbear/ky'
import { retryOptions } from 'forbear/ofetch'
import { recordTelemetry } from 'forbear/opentelemetry'
import { graphql, openai, preset } from 'forbear/presets'
import { redisStore } from 'forbear/redis'
import { manualClock } from 'forbear/testing'
import { Cluster, Redis } from 'ioredis'
import ky from 'ky'
import { ofetch } from 'ofetch'
import { createClient, createCluster } from 'redis'

type Equal<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false
declare function hasType<Expected>(): <Actual>(
  value: Actual,
  ...equal: Equal<Actual, Expected> extends true ? [] : [never]
) => void

const policy: RetryOptions = {
  retries: Infinity,
  maxDuration: 10_000,
  backoff: (retry, { status }, serverDelay) => serverDelay ?? retry * (status ?? 1),
  shouldRetry: async ({ json }) => ((await json<{ busy: boolean }>()).busy ? { after: 800 } : undefined),
  idempotency: { header: 'Idempotency-Key', honored: true },
  reauthenticate: { origin: [new URL('https://example.com')], refresh: async () => ({ Authorization: 'Bearer b' }) },
  beforeAttempt: ({ headers, attempt }) => headers.set('X-Attempt', attempt.toFixed()),
  onRetry: ({ waitSource }) => hasType<'server' | 'backoff' | 'gate'>()(waitSource),
  onGiveUp: ({ reason }) => hasType<RetryReason>()(reason),
  campaign: createCampaign({ maxDuration: 60_000, clock: platformClock }),
  gate: { holdNewCalls: true },
  clock: manualClock(),
}

export async function core(transport: Transport<Response>): Promise<void> {
  hasType<number>()(await retry(async ({ attempt }) => attempt, { ...policy, signal: AbortSignal.timeout(1) }))
  hasType<RetryInfo | undefined>()(retryInfo(new Error()))
  hasType<Campaign>()(createCampaign({ maxDuration: 1 }))
  hasType<number>()((await manualClock().nextWait()).ms)
  hasType<string>()(transport.method)
  const parsed = parseRetryAfter(new Headers().get('Retry-After'))
  if (parsed.kind === 'delay') hasType<number>()(parsed.ms)
  // @ts-expect-error: only a delay has `ms`
  parsed.ms
  // @ts-expect-error: an unknown option
  await retry(() => 1, { maxRetries: 1 })
}

export function withExtensions(info: RetryInfo): void {
  const own = preset({ idempotent: ({ url }) => url.endsWith('/search') })
  retryFetch({
    idleTimeout: 1000,
    use: [openai(), graphql(), own, resume(), mirrors(['https://a.test', 'https://b.test'])],
  })
  retryFetch({ gate: { rate: [{ limit: 1, interval: 1 }], onChange: ({ waiting }) => hasType<number>()(waiting) } })
  for (const client of [new Redis(), new Cluster([]), createClient(), createCluster({ rootNodes: [] })]) {
    retryFetch({ gate: { store: redisStore(client, { prefix: 'app' }) } })
  }
  if (info.reason === 'deferred') hasType<number>()(info.retryAt)
  // @ts-expect-error: a preset must be called
  retryFetch({ use: [openai] })
  // @ts-expect-error: a URL is no client
  redisStore('redis://localhost')
  // @ts-expect-error: `honored` needs a `header`
  retryFetch({ idempotency: { honored: true } })
}

export async function withAxios(): Promise<void> {
  const api = axios.create({ forbear: { retries: 1 } })
  api.interceptors.request.use(retryInterceptor(policy))
  hasType<string>()((await api.get<string>('/', { forbear: { backoff: { max: 1 } } })).data)
  await api.post('/', {}, { forbear: false })
  // @ts-expect-error: a string for a number
  await api.get('/', { forbear: { retries: '1' } })
}

export async function withKy(): Promise<void> {
  const api = ky.create({
    hooks: retryHooks(policy, { beforeRequest: [({ request }) => hasType<string>()(request.url)] }),
  })
  await api.get('/', { context: { forbear: { retries: 0 }, mine: 1 } satisfies KyRetryContext })
  // @ts-expect-error: a string for a number
  await api.get('/', { context: { forbear: { retries: '1' } } satisfies KyRetryContext })
  ky.create({ fetch: retryFetch(policy) })
}

export async function withOfetch(): Promise<void> {
  const api = ofetch.create({
    baseURL: '/',
    ...retryOptions(policy, { onResponse: ({ response }) => hasType<number>()(response.status) }),
  })
  hasType<string>()(await api<string>('/', { forbear: { reauthenticate: { key: 'user' } } }))
  await api('/', { forbear: false })
  // @ts-expect-error: a string for a number
  await api('/', { forbear: { retries: '1' } })
}

export async function withFetch(): Promise<void> {
  const retrying = retryFetch({ ...policy, fetch })
  globalThis.fetch = retrying
  hasType<Response>()(await retrying(new URL('https://example.com'), { method: 'POST', forbear: { retries: 0 } }))
  // @ts-expect-error: only `false` turns it off
  await retrying('/', { forbear: true })
}

export const withTelemetry = retryFetch({ use: [recordTelemetry()] })
