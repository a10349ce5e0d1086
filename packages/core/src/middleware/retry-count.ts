import { isCacheKeyed } from '#runtime'
import type { Middleware } from '../pipeline/middleware.ts'
import { RETRY_COUNT_ORDER } from '../pipeline/order.ts'
import { changeHeaders, mayAddHeaders } from '../pipeline/request.ts'

/** Numbers each retry in a header. */
export const retryCountMiddleware: Middleware = {
  order: RETRY_COUNT_ORDER,
  wrapHandler(next, { options: { retryCountHeader = 'X-Retry-Count' } }) {
    if (!retryCountHeader) return next
    return (request, context) => {
      const retryNumber = request.attemptNumber - 1
      const isNumbered = retryNumber > 0 && mayAddHeaders(request, context) && !isCacheKeyed(context)
      return next(isNumbered ? changeHeaders(request, [[retryCountHeader, `${retryNumber}`]]) : request, context)
    }
  },
}
