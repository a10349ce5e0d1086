import { fetchWithRedirects } from '#runtime'
import type { HttpRequest } from '../pipeline/attempt.ts'
import type { Middleware } from '../pipeline/middleware.ts'
import { FOLLOW_REDIRECTS_ORDER } from '../pipeline/order.ts'

/** Whether `fetch` itself removes the header when a redirect changes the origin. */
const isRemovedByFetch = (name: string): boolean => name === 'authorization' || name === 'cookie'

/**
 * Keeps a request's sensitive headers from crossing origins in a redirect. It wraps the adapter's `fetch`,
 * so the client's hooks and the attempt's timeouts see one request and its final response.
 */
export const followRedirectsMiddleware: Middleware = {
  order: FOLLOW_REDIRECTS_ORDER,
  wrapHandler: (next) => (request, context) => {
    const { sensitiveHeaderNames: names } = request
    if (!names || names.every(isRemovedByFetch)) return next(request, context)
    const { transport } = context
    const wrapFetch: HttpRequest['wrapFetch'] = (fetch) => (input, init) =>
      (transport.settings?.redirect ?? 'follow') === 'follow'
        ? fetchWithRedirects(fetch, input, init, names, request.body ?? transport.body)
        : fetch(input, init)
    return next({ ...request, wrapFetch }, context)
  },
}
