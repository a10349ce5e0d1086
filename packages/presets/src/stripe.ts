import type { AttemptView, Extension, RequestView, RetryVerdict } from '@forbear/core'
import { readBody } from './json.ts'
import { preset } from './preset.ts'
import { getHostname, getPath, isLoopback } from './url.ts'

/**
 * For Stripe's v1 and v2 APIs.
 *
 * @example retryFetch({ use: [stripe()] })
 */
export const stripe = (): Extension =>
  preset({
    idempotency: { header: 'Idempotency-Key', honored: honorsIdempotencyKey },
    shouldRetry: classifyResponse,
    gate: { bucket: getAccount },
  })

/** Stripe deduplicates a POST under `/v1` or `/v2`, and a DELETE under `/v2`. Its OAuth endpoints ignore the key. */
function honorsIdempotencyKey(request: RequestView): boolean {
  const { method, headers } = request
  const path = getPath(request)
  if (method !== 'POST' && !(method === 'DELETE' && path.includes('/v2/'))) return false
  const isVersionedPath = /^\/v[12]\//.test(path)
  if (getHostname(request).endsWith('.stripe.com')) return isVersionedPath
  // A proxy may rewrite the path.
  if (headers.has('Stripe-Version')) return !/\/oauth\//i.test(path)
  const credential = headers.get('Authorization') ?? headers.get('X-Api-Key')
  // A mock of Stripe. `c2tf` is `sk_` in Base64.
  return isLoopback(request) && isVersionedPath && (!credential || /^(Bearer [prs]k_|Basic c2tf)/.test(credential))
}

/** Each connected account has its own limits. */
const getAccount = ({ headers }: RequestView): string | undefined =>
  headers.get('Stripe-Account') ?? headers.get('Stripe-Context') ?? undefined

function classifyResponse(response: AttemptView): RetryVerdict | Promise<RetryVerdict> {
  const { status, headers } = response
  const directive = headers.get('Stripe-Should-Retry')
  // A failure that is stored under the key would be replayed again.
  if (headers.get('Idempotent-Replayed') === 'true' && !directive) return false
  if ((status !== 429 && status !== 409) || directive === 'false') return undefined
  return readBody(response, ({ error }: { error: { code?: string } }) => {
    // One object is locked and the request was not executed, so the account's other calls need not slow down.
    if (error.code === 'lock_timeout') return { refused: false, repeatWrite: true }
    // Another request with this key is in progress, and a retry receives its result.
    return error.code === 'idempotency_key_in_use' || undefined
  })
}
