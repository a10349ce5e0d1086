import type { HttpRequest } from '../pipeline/attempt.ts'
import { createExtension, type Middleware } from '../pipeline/middleware.ts'
import { RESUME_ORDER } from '../pipeline/order.ts'
import type { Extension } from '../policy/extension.ts'
import { getResponseHead, PipelineRangeClient } from './range-client.ts'
import { type DownloadRequest, rangeWaitMiddleware } from './range-wait.ts'
import { identifyRepresentation } from './representation.ts'
import { createResumableBody } from './resumable-body.ts'

const resumeMiddleware: Middleware = {
  order: RESUME_ORDER,
  wrapHandler: (next) => (request, context) => {
    const { transport } = context
    if (transport.method !== 'GET' || !transport.open) return next(request, context)
    const onResponse: HttpRequest['onResponse'] = (answer, attempt) => {
      // A client's hook may have changed the method.
      if (transport.method === 'GET' && (answer.status === 200 || answer.status === 206)) {
        // Not `Date.now()`, which a framework may forbid while it prerenders.
        const epochMs = performance.timeOrigin + performance.now()
        const representation = identifyRepresentation(getResponseHead(answer, attempt, transport), epochMs)
        const client = new PipelineRangeClient(next, context, attempt)
        attempt.isResumable = typeof representation !== 'string'
        answer.mapBody?.((body) => createResumableBody(body, representation, client))
      }
      request.onResponse?.(answer, attempt)
    }
    return next({ ...request, streamsBody: true, onResponse, download: { context } } as DownloadRequest, context)
  },
}

/**
 * Continues a GET whose body is truncated or times out, with a range request, inside the same body.
 *
 * @example retryFetch({ idleTimeout: 30_000, use: [resume()] })
 */
export function resume(): Extension {
  return createExtension([resumeMiddleware, rangeWaitMiddleware])
}
