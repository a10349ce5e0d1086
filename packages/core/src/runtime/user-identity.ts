import { type HeaderEntry, IDENTITY_HEADER, isCredential } from '../auth/identity.ts'

/** Headers that hold a user's credential, and not one that an application sends for all its users. */
const USER_CREDENTIAL_HEADER = /^(?:authorization|cookie)$|(?:auth|access|session)-?token$/

/** Whether a header, or any cookie in it, has a value that is not a placeholder. */
export function hasCredential([name, value]: HeaderEntry): boolean {
  return (name === 'cookie' ? [...parseCookies(value).values()] : [value]).some(isCredential)
}

/** Whether all requests with the `sent` headers belong to one user, given that a refresh returned `refreshed`. */
export function identifiesOneUser(sent: Headers, refreshed: Headers = new Headers()): boolean {
  const replaced = [...refreshed].filter(([name, value]) => value && value !== sent.get(name))
  if (!replaced.length) {
    const credentials = [...sent].filter(([name]) => USER_CREDENTIAL_HEADER.test(name))
    // If the token is missing, the cookie may be one that every visitor has.
    return (
      credentials.some(hasCredential) && credentials.every(([name, value]) => name === 'cookie' || isCredential(value))
    )
  }
  const replacesUserCredential = replaced.some(([name]) => USER_CREDENTIAL_HEADER.test(name))
  const sentCookies = parseCookies(sent.get('cookie'))
  return replaced.every(([name, value]) => {
    if (name === 'cookie') return [...parseCookies(value).keys()].every((key) => isCredential(sentCookies.get(key)))
    // A user's credential may be accompanied by a new header such as a region.
    return IDENTITY_HEADER.test(name) ? isCredential(sent.get(name)) : replacesUserCredential && !sent.has(name)
  })
}

function parseCookies(field: string | null): Map<string, string> {
  return new Map(
    field?.split(/; */).map((pair) => (pair.includes('=') ? pair.split('=', 2) : ['', pair]) as HeaderEntry),
  )
}
