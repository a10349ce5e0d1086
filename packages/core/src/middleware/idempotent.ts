import { isReadOnlyMethod } from '../http/repeatable.ts'
import { BOOLEAN, checkOption } from '../option-rule.ts'
import type { Middleware } from '../pipeline/middleware.ts'
import { IDEMPOTENT_ORDER } from '../pipeline/order.ts'
import { createRequestView } from '../pipeline/views.ts'

/** Asks the `idempotent` option whether the request is safe to repeat. */
export const idempotentMiddleware: Middleware = {
  order: IDEMPOTENT_ORDER,
  wrapHandler(next, { options: { idempotent } }) {
    if (!idempotent) return next
    return (request, context) => {
      if (isReadOnlyMethod(context.transport.method)) return next(request, context)
      if (idempotent === true) return next({ ...request, isIdempotent: true }, context)
      context.throwIfEnded()
      return context.awaitWithDeadline(idempotent(createRequestView(request, context))).then((isIdempotent) => {
        checkOption('idempotent()', isIdempotent ?? false, BOOLEAN)
        return next({ ...request, isIdempotent }, context)
      })
    }
  },
}
