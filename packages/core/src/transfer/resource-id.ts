import { resolveUrl } from '../http/origin.ts'

const SIGNATURE_PARAMETER = /^(?:(?:x-\w+-|oauth_)?signature|sig|hmac|hdnts|__token__)$/i
const EXPIRY_PARAMETER = /^exp(?:ires|iry)?$/i
/** The rest of a signed URL: S3, Cloud Storage and their kin, CloudFront, Azure's SAS, OAuth 1, and CDN tokens. */
const SIGNING_PARAMETER =
  /^(?:x-\w+-(?:algorithm|credential|date|expires|signedheaders|security-token)|\w+access(?:key)?id|policy|key-pair-id|s(?:[eiprstv]|ip|pr|rt|k(?:[estv]|[ot]id))|oauth_\w+|nonce|token|jwt)$/i

/**
 * Identifies the resource at `url`: the URL without its fragment, its user, and the parameters of a signature.
 * Any other parameter may select the resource. So may a `token`, unless it comes with a signature or an expiry.
 */
export function getResourceId(url: string): string {
  const parsed = resolveUrl(url)
  if (!parsed) return url
  const isSignature = (name: string): boolean => SIGNATURE_PARAMETER.test(name) || EXPIRY_PARAMETER.test(name)
  const isSigned = parsed.searchParams.keys().some(isSignature)
  parsed.searchParams.sort()
  const query = [...parsed.searchParams].filter(
    ([name]) => !isSigned || !(isSignature(name) || SIGNING_PARAMETER.test(name)),
  )
  return `${parsed.origin}${parsed.pathname}?${new URLSearchParams(query)}`
}
