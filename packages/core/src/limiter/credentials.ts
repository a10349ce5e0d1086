const CREDENTIAL_HEADER =
  /^(?:authorization|cookie)$|(?:api-?|subscription-|(?:auth|access|app|application|client|license|secret)-|^)key$|(?:token|secret)$|tenant|account|workspace|organization|project/
const UNRELATED_HEADER = /idempotency|[cx]srf|page|next|continuation|sync|session-token/
/** A bare `token` in a query is as often a cursor. */
const CREDENTIAL_PARAMETER = /^(?:(?:api[-_]?)?key|access_token|appid)$/i
/** The parts of a signature (OAuth 1, AWS, Digest, Hawk) or of a load balancer's cookie that change with each request. */
const VOLATILE_PARAMETER =
  /(?:^|[ ,;])(?:\w{0,9}(?:signature|nonce|timestamp|hash)|signedheaders|response|nc|uri|ts|mac|awsalb\w*|__cf\w+|_ga_\w+)=[^,;]*/gi
/** The same in the claims of a JWT. */
const VOLATILE_CLAIM = /"(?:iat|exp|nbf|jti|nonce|ur[il]|qsh|\w{0,9}hash)":(?:"[^"]*"|[\d.]+)/gi

/** Identifies the user whose quota a request spends. */
export function getCredential(headers: Headers, url: URL | undefined): string {
  let credential = url?.username ?? ''
  for (const [name, value] of headers) {
    if (CREDENTIAL_HEADER.test(name) && !UNRELATED_HEADER.test(name)) credential += `\n${removeVolatileParts(value)}`
  }
  // Beside a credential in a header, `key` in the query names an item.
  if (credential || !url?.search) return credential
  for (const [name, value] of url.searchParams) if (CREDENTIAL_PARAMETER.test(name)) credential += `\n${value}`
  return credential
}

function removeVolatileParts(credential: string): string {
  const payload = /^(?:\w+ )?eyJ[\w-]*\.(eyJ[\w-]*)\./.exec(credential)?.[1]
  // Base64 of that length is truncated, and `atob` would throw.
  if (!payload || payload.length % 4 === 1) return credential.replace(VOLATILE_PARAMETER, '')
  const claims = atob(payload.replaceAll('-', '+').replaceAll('_', '/'))
  // A token that names no subject may differ from another user's in the volatile claims alone.
  return /"(?:sub|iss)":/.test(claims) ? claims.replace(VOLATILE_CLAIM, '') : credential
}
