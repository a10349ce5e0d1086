import { isOneShot } from '../body/request-body.ts'
import { cancelStream } from '../body/streams.ts'
import { copyHeaders } from '../http/headers.ts'
import { createManualSend, createRedirectError } from '../http/manual-redirect.ts'
import { resolveUrl } from '../http/origin.ts'
import type { FetchFunction } from '../pipeline/attempt.ts'
import { initOf } from '../pipeline/fetch-init.ts'

/** The limit and the header lists are those of the Fetch standard, and of Node for headers that a page cannot set. */
const MAX_REDIRECTS = 20
const REDIRECT_STATUSES = [301, 302, 303, 307, 308]
const BODY_HEADERS = ['content-encoding', 'content-language', 'content-length', 'content-location', 'content-type']
const ORIGIN_BOUND_HEADERS = ['authorization', 'cookie', 'host', 'proxy-authorization']

/**
 * Calls `fetch` and follows redirects as it would, but also removes `sensitiveHeaderNames` when the origin changes.
 *
 * @param body The request's body or a `Request` that holds it, for a redirect that keeps the body.
 */
export async function fetchWithRedirects(
  fetch: FetchFunction,
  input: string | Request,
  init: RequestInit,
  sensitiveHeaderNames: readonly string[],
  body: unknown,
): Promise<Response> {
  const request = typeof input === 'object' && 'url' in input ? input : undefined
  const settings = { ...(request && initOf(request)), ...init }
  const send = createManualSend(fetch, input, init, sensitiveHeaderNames)
  const headers = copyHeaders(settings.headers)
  let method = settings.method ?? 'GET'
  let url = resolveUrl(request?.url ?? `${input}`)
  let response = await send(input)
  for (let redirectCount = 0; ; redirectCount++) {
    const { status } = response
    const location = REDIRECT_STATUSES.includes(status) ? response.headers.get('location') : null
    if (location === null) return redirectCount > 0 ? markRedirected(response) : response
    cancelStream(response.body)

    const target = URL.parse(location.replace(/[\x80-\xff]/g, encodeByte), response.url || url)
    if (!target || !/^https?:$/.test(target.protocol)) throw createRedirectError('its Location is not an http(s) URL')
    if (redirectCount === MAX_REDIRECTS) throw createRedirectError(`it exceeds the limit of ${MAX_REDIRECTS}`)
    if (status !== 303 && isOneShot(body)) throw createRedirectError('the request body is a stream')

    if (status === 303 ? !/^(?:get|head)$/i.test(method) : status < 303 && /^post$/i.test(method)) {
      method = 'GET'
      body = undefined
      for (const name of BODY_HEADERS) headers.delete(name)
    }
    if (target.origin !== url?.origin) {
      for (const name of [...ORIGIN_BOUND_HEADERS, ...sensitiveHeaderNames]) headers.delete(name)
    }
    if ((body as Request | undefined)?.clone) body = await (body as Request).clone().arrayBuffer()
    // Each encoding of a form has its own boundary.
    if (body instanceof FormData) headers.delete('content-type')
    url = target
    const changes = { method, headers: copyHeaders(headers), body: (body ?? null) as BodyInit | null }
    response = await send(url.href, changes, settings)
  }
}

/** A header value is a byte string, and a URL in it is UTF-8. */
function encodeByte(byte: string): string {
  return `%${byte.charCodeAt(0).toString(16).toUpperCase()}`
}

/** Write safety depends on `redirected`: the first request may have been executed. */
function markRedirected(response: Response): Response {
  const { clone } = response
  return Object.defineProperties(response, {
    redirected: { value: true, configurable: true },
    clone: { value: () => markRedirected(clone.call(response)), configurable: true, writable: true },
  })
}
