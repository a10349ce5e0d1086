// The client's thread issues tokens, and the server's thread checks and expires them. Only a user's newest is valid.

export const USER_COUNT = 6

/** The mirrors that have credentials of their own. Only that mirror may receive each. */
export const MIRROR_HEADERS = {
  bearerMirror: { Authorization: 'Bearer secret-of-bearer-mirror' },
  keyMirror: { 'X-Mirror-Key': 'secret-of-key-mirror' },
}

/** For each user, the version of their newest token. */
export const createTokenVersions = () => new Int32Array(new SharedArrayBuffer(4 * USER_COUNT))

/** An anonymous user has no token yet, and makes one call. Their name is not a number. */
export const isAnonymous = (user) => !(user < USER_COUNT)

export const formatToken = (user, version) => `Bearer ${user}.${version}`
export const getTokenOwner = (token) => /^Bearer ([\w-]+)\.\d+$/.exec(token)?.[1]

export const isValidToken = (versions, user, token) =>
  token === formatToken(user, isAnonymous(user) ? 0 : Atomics.load(versions, user))

/** Revokes the user's token, and returns the next. */
export const rotateToken = (versions, user) =>
  formatToken(user, isAnonymous(user) ? 0 : Atomics.add(versions, user, 1) + 1)

/** Describes the credential in `headers` that the server named `serverName` must not receive, if there is one. */
export function findLeak(serverName, user, headers) {
  const values = Object.values(headers)
  for (const [mirrorName, mirrorHeaders] of Object.entries(MIRROR_HEADERS)) {
    const hasSecret = Object.values(mirrorHeaders).some((secret) => values.includes(secret))
    if (hasSecret && mirrorName !== serverName) return `the credential of ${mirrorName}`
  }
  const owner = getTokenOwner(headers.authorization)
  if (owner === undefined) return undefined
  if (owner !== user) return "another user's token"
  if (serverName === 'primary') return undefined
  if (serverName !== 'plainMirror') return "the user's token"
  // Each call states the version of the token that it starts with.
  return headers.authorization === formatToken(user, headers['x-initial-version']) ? undefined : 'a refreshed token'
}
