import type { AttemptView } from '@forbear/core'
import { memoizeLast } from './memoize.ts'

/** A relative URL has a path too, and the HTTP client rejects an invalid one. */
const parseUrl = /* @__PURE__ */ memoizeLast((url) => URL.parse(url, 'http://relative.invalid'))

export const getHostname = ({ url }: AttemptView): string => parseUrl(url)?.hostname ?? ''

/** A mock of an API, or a tunnel to it. */
export const isLoopback = (request: AttemptView): boolean =>
  /^(localhost|127\.0\.0\.1|\[::1\])$/.test(getHostname(request))

/** The path without a trailing slash. */
export const getPath = ({ url }: AttemptView): string => parseUrl(url)?.pathname.replace(/\/$/, '') ?? ''

/** The path of a POST. Any other method gets the empty path, which no rule matches. */
export const getPostPath = (request: AttemptView): string => (request.method === 'POST' ? getPath(request) : '')
