import type { RetryInfo, RetryOptions, RetryOverride } from '@forbear/core'

export const policies: RetryOptions[] = [
  { idempotency: { header: 'Idempotency-Key', honored: true } },
  { idempotency: { header: 'Idempotency-Key', honored: Math.random() < 1 } },
  { idempotency: { honored: false } },
  // @ts-expect-error: a key is honored only under the header that the server reads
  { idempotency: { honored: true } },
]

// An override merges into the policy, which may name the header.
export const override: RetryOverride = { idempotency: { honored: true } }

export const deferredUntil = (info: RetryInfo): number => (info.reason === 'deferred' ? info.retryAt : 0)

// @ts-expect-error: any other report may have no `retryAt`
export const anyRetryAt = (info: RetryInfo): number => info.retryAt
