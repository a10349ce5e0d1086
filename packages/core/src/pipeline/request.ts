import { applyHeaders, copyHeaders } from '../http/headers.ts'
import { isCrossOrigin } from '../http/origin.ts'
import { isReadOnlyMethod } from '../http/repeatable.ts'
import type { HttpRequest } from './attempt.ts'
import type { CallContext } from './call-context.ts'

export const INITIAL_REQUEST: HttpRequest = { attemptNumber: 1, retryCount: 0 }

/** A copy of the headers that `request` would be sent with. */
export function getRequestHeaders(request: HttpRequest, { transport }: CallContext): Headers {
  return applyHeaders(copyHeaders(transport.headers), request.headerChanges)
}

/** A copy of `request` with more header changes. `null` removes a header. */
export function changeHeaders(request: HttpRequest, changes: Iterable<readonly [string, string | null]>): HttpRequest {
  return { ...request, headerChanges: new Map([...(request.headerChanges ?? []), ...changes]) }
}

/** The request asks the server for a change. */
export function isMutation(request: HttpRequest, { transport }: CallContext): boolean {
  return !request.isIdempotent && !isReadOnlyMethod(transport.method)
}

/** Sending the request twice may execute it twice. */
export function isWrite(request: HttpRequest, context: CallContext): boolean {
  return isMutation(request, context) && !['PUT', 'DELETE'].includes(context.transport.method)
}

/** A new header needs no CORS consent, or the policy says that the server gives it. */
export function mayAddHeaders(request: HttpRequest, { policy, transport }: CallContext): boolean {
  return policy.options.crossOriginHeaders || !isCrossOrigin(request.url ? (request as { url: string }) : transport)
}
