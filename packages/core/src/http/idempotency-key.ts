import { resolveUrl } from './origin.ts'
import { isCredentialParameter } from './parameters.ts'

/**
 * On a request that the caller gets back, this header says that forbear generated the key, and for which request.
 * A header survives any copy of the request, and this one is harmless if a client without forbear sends it.
 */
export const KEY_MARK_HEADER = 'X-Retry-Count'

/** Query parameters that a caller renews when it sends the same request again. */
const RENEWED_PARAMETER = /time|nonce|retr[iy]|attempt|sign|^_?(?:ts?)?$/i

/** A write's idempotency key, which all of its attempts carry. */
export interface IdempotencyKey {
  readonly header: string
  readonly value: string
  /** forbear generated it, for this call or for an earlier call with the same request. */
  readonly isGenerated: boolean
  /** The request has a `KEY_MARK_HEADER`, which must not be sent. */
  isMarked?: boolean | undefined
  /** The multipart boundary of a form that is sent with it. */
  boundary?: string
}

/** What identifies a request, and the headers that its caller gets back. */
interface KeyedRequest {
  readonly method: string
  readonly url: string
  readonly body?: unknown
  readonly keyCarrier?: { set(name: string, value: string): unknown } | undefined
}

/**
 * Finds the key that `headers` already carry, in the configured header or else in one of the two usual ones.
 * `isForeign` says that forbear generated it for a different request, so it must be replaced.
 */
export function findIdempotencyKey(
  request: KeyedRequest,
  headers: Headers,
  configuredHeader: string | undefined,
  ignoredValue?: string,
): (IdempotencyKey & { isForeign?: boolean }) | undefined {
  for (const header of configuredHeader ? [configuredHeader] : ['X-Idempotency-Key', 'Idempotency-Key']) {
    const value = headers.get(header)
    // `{ 'Idempotency-Key': order.key }` with no key arrives as the word.
    if (!value || value === ignoredValue || value === 'undefined' || value === 'null') continue
    const mark = headers.get(KEY_MARK_HEADER) ?? ''
    const isGenerated = mark.startsWith(`0.${hashText(value)}.`)
    const expectedMark = isGenerated ? createMark(value, request) : mark
    const isForeign = !expectedMark.startsWith(mark) && !mark.startsWith(expectedMark)
    return { header, value, isGenerated, isForeign, isMarked: mark.startsWith('0.') }
  }
  return undefined
}

/** Sets a generated key on the request that the caller gets back and may send again. */
export function exposeIdempotencyKey(key: IdempotencyKey | undefined, request: KeyedRequest): void {
  const carrier = key?.isGenerated && request.keyCarrier
  if (!carrier) return
  carrier.set(key.header, key.value)
  carrier.set(KEY_MARK_HEADER, createMark(key.value, request))
  key.isMarked = true
}

// A credential or a timestamp in the query may be renewed, and a body can be compared only as text.
function createMark(value: string, { method, url, body }: KeyedRequest): string {
  const { pathname, searchParams = [] } = resolveUrl(url) ?? {}
  const query = [...searchParams].filter(([name]) => !isCredentialParameter(name) && !RENEWED_PARAMETER.test(name))
  // A resend may repeat or reorder the parameters.
  const target = method + pathname + [...new Set(query.map(String))].sort()
  const isText = typeof body === 'string' || body instanceof URLSearchParams
  return `0.${hashText(value)}.${hashText(target)}.${isText ? hashText(`${body}`) : ''}`
}

/** FNV-1a. */
function hashText(text: string): number {
  let hash = 0
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x1000193)
  return hash >>> 0
}
