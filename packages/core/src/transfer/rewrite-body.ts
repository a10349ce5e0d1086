import { isOneShot, readBodyText } from '../body/request-body.ts'
import { checkOption } from '../option-rule.ts'
import type { HttpRequest } from '../pipeline/attempt.ts'
import type { CallContext } from '../pipeline/call-context.ts'
import { changeHeaders } from '../pipeline/request.ts'
import type { Transport } from '../pipeline/transport.ts'
import type { Endpoint } from './endpoint.ts'

const TEXT_CONTENT_TYPE = /^text\/|^application\/(?:[\w.-]+\+)?(?:json|x-ndjson|xml|graphql)\b/i

export function hasBody({ body }: Transport): boolean {
  return body !== undefined && body !== null
}

/** Whether the request has a body that is in memory and reads as text. */
export function hasTextBody({ body, headers }: Transport): boolean {
  if (typeof body === 'string' || body instanceof URLSearchParams) return true
  const contentType = headers.get('Content-Type') ?? ''
  // axios labels bytes as a form if they have no type, so only the form in a `Request` counts.
  const isText = TEXT_CONTENT_TYPE.test(contentType) || (body instanceof Request && /urlencoded/i.test(contentType))
  return isText && !headers.has('Content-Encoding') && !!body && !isOneShot(body) && !(body instanceof FormData)
}

/** Replaces the body with the result of the entry's `rewriteBody`, which always receives the original. */
export async function rewriteRequestBody(
  request: HttpRequest,
  { index, rewriteBody }: Endpoint,
  context: CallContext,
): Promise<HttpRequest> {
  const { body: originalBody, headers } = context.transport
  const body = await context.awaitWithDeadline(readBodyText(originalBody).then(rewriteBody))
  checkOption(`mirrors()[${index}].rewriteBody()`, body, {
    expected: 'a string',
    accepts: (value) => typeof value === 'string',
  })
  const changes = new Map<string, string | null>([['content-length', null]])
  // The client derives this header from the type of the body, which is now a string.
  if (originalBody instanceof URLSearchParams && !headers.has('Content-Type'))
    changes.set('content-type', 'application/x-www-form-urlencoded;charset=UTF-8')
  return { ...changeHeaders(request, changes), body }
}
