import { checkOption } from '../option-rule.ts'
import { createExtension, type Handler, type Middleware } from '../pipeline/middleware.ts'
import { LIMITER_PERMIT_ORDER, LIMITER_QUEUE_ORDER, LIMITER_RESPONSE_ORDER } from '../pipeline/order.ts'
import type { Extension } from '../policy/extension.ts'
import { GATE, type GateOptions } from '../policy/gate-options.ts'
import type { Scheduler } from '../time/scheduler.ts'
import { ClientState } from './rate-limit/client-state.ts'
import { LimitedCall } from './rate-limit/limited-call.ts'

const clients = /* @__PURE__ */ new WeakMap<Scheduler, ClientState>()

/** Passes each request that is really sent to `handle`, with its call. */
function wrapWithCall(
  next: Handler,
  handle: (call: LimitedCall, request: Parameters<Handler>[0]) => ReturnType<Handler>,
): Handler {
  return (request, context) =>
    context.limitedCall && !context.transport.hasResult
      ? handle(context.limitedCall as LimitedCall, request)
      : next(request, context)
}

/** Holds each attempt until it has a permit. It runs before the hooks, so a queued call holds nothing that they make. */
const queueMiddleware: Middleware = {
  order: LIMITER_QUEUE_ORDER,
  wrapHandler(next, { options: { gate }, scheduler }) {
    if (gate === false) return next
    const options = typeof gate === 'object' ? gate : {}
    const { priority, holdNewCalls, onOutage, ...scopeOptions } = options
    const isPlain = !Object.values(scopeOptions).some(Boolean)
    const clientState = clients.get(scheduler) ?? new ClientState()
    clients.set(scheduler, clientState)
    const handler = wrapWithCall(next, (call, request) => call.queueAttempt(request, next, isPlain))
    return (request, context) => {
      context.throwIfEnded()
      context.limitedCall ??= new LimitedCall(clientState, context, options)
      return handler(request, context)
    }
  },
}

/** Confirms the permit for the request as the hooks leave it, and reports the attempt's classification. */
const permitMiddleware: Middleware = {
  order: LIMITER_PERMIT_ORDER,
  wrapHandler: (next, { options }) =>
    options.gate === false ? next : wrapWithCall(next, (call, request) => call.sendAttempt(request, next)),
}

/** Sees an attempt end before the response hooks run, so that a slow one does not hold a configured limit. */
const responseMiddleware: Middleware = {
  order: LIMITER_RESPONSE_ORDER,
  wrapHandler(next, { options }) {
    const gate = options.gate as GateOptions | undefined
    return gate?.rate || gate?.concurrency
      ? wrapWithCall(next, (call, request) => call.watchResponse(request, next))
      : next
  },
}

export const RATE_LIMIT_MIDDLEWARE: readonly Middleware[] = [queueMiddleware, permitMiddleware, responseMiddleware]

/**
 * Adds the rate limiter and circuit breaker to a lite entry. `gate` takes the options of `gate` in a full entry.
 *
 * @example retryFetch({ use: [limitRate({ concurrency: 8 })] })
 */
export function limitRate(gate: GateOptions = {}): Extension {
  checkOption('gate', gate, GATE)
  return createExtension(RATE_LIMIT_MIDDLEWARE, (options) =>
    options.gate === false ? options : { ...options, gate: { ...gate, ...(options.gate as GateOptions) } },
  )
}
