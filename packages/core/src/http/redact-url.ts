import { resolveUrl } from './origin.ts'

/** Resolves a relative URL where there is no page. */
const PLACEHOLDER_ORIGIN = 'http://relative.invalid'
/** Keeps a log line readable. */
const MAX_PATH_LENGTH = 200
/** Webhook URLs and some APIs carry a token in the path. The shortest of those are longer than this. */
const TOKEN_CANDIDATE = /[\w-]{20,}/g
/** A random token with no digit has at least this many capitals, and a camel-case name has fewer. */
const MIN_TOKEN_CAPITAL_COUNT = 5

/** The origin and path of `url`, without user info, query, fragment, path parameters and anything like a token. */
export function redactUrl(url: string): string {
  const parsed = resolveUrl(url) ?? URL.parse(url, PLACEHOLDER_ORIGIN)
  if (!parsed) return '(invalid URL)'
  // What follows `data:` is the body.
  if (!parsed.host) return parsed.protocol
  const path = parsed.pathname
    .replace(/;[^/]*/g, '')
    .replace(TOKEN_CANDIDATE, (text) => (isTokenLike(text) ? 'REDACTED' : text))
  const origin = parsed.origin === PLACEHOLDER_ORIGIN ? '' : `${parsed.protocol}//${parsed.host}`
  return origin + path.slice(0, MAX_PATH_LENGTH)
}

function isTokenLike(text: string): boolean {
  return /\d/.test(text) || text.replace(/[^A-Z]/g, '').length >= MIN_TOKEN_CAPITAL_COUNT
}
