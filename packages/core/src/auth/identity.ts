/** Headers that can differ between users. An application's API key is often sent together with a user's token. */
export const IDENTITY_HEADER: RegExp = /auth|cookie|token|key|jwt|session|secret|user|tenant|account/
/** Headers that match `IDENTITY_HEADER`, but differ between the requests of one user. */
const PER_REQUEST_HEADER = /idempotency|partition|routing|cache|nonce/
/** A missing token after string interpolation: a null-like word, or a scheme or parameter without a value. */
const PLACEHOLDER =
  /\b(?:undefined|null|none|false|nan|anonymous|guest)\b|\[object |^(?:bearer|basic|bot|jwt|[a-z-]{0,16}(?:token|key|auth)|basic :)?[:=]?$| \w{1,12}=$|(?:""|'')$/i
/** Any other scheme without a value. No credential is a single short word. */
const BARE_SCHEME = /^[A-Z][A-Za-z-]{1,15}[:=]?$/

export type HeaderEntry = [name: string, value: string]

/** The headers that may distinguish one user from another. */
export function getIdentityHeaders(headers: Headers, idempotencyHeader: string | undefined): HeaderEntry[] {
  return [...headers].filter(
    ([name]) =>
      IDENTITY_HEADER.test(name) && !PER_REQUEST_HEADER.test(name) && name !== idempotencyHeader?.toLowerCase(),
  )
}

export function isCredential(value: string | null | undefined): boolean {
  // A cookie's value is percent-encoded.
  const text = (value ?? '').replace(/%(?:20|22|5B)/g, decodeURIComponent).trim()
  const basic = /^basic (.+)/i.exec(text)?.[1]
  try {
    return !PLACEHOLDER.test(basic ? `basic ${atob(basic)}` : text) && !BARE_SCHEME.test(text)
  } catch {
    return true
  }
}
