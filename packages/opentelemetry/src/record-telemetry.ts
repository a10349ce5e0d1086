import type { Extension } from '@forbear/core'
import {
  createExtension,
  type Middleware,
  notifyListener,
  OBSERVE_ORDER,
  observeLimiter,
  redactUrl,
  refreshEventMiddleware,
} from '@forbear/core/internal'
import { trace, context as tracingContext } from '@opentelemetry/api'
import { getServerAttributes, normalizeMethod } from './attributes.ts'
import { createMetricsListener } from './metrics.ts'
import { recordSpanEvent, startCallSpan } from './span.ts'

const telemetryMiddleware: Middleware = {
  order: OBSERVE_ORDER,
  wrapHandler: (next) => (request, context) => {
    const { emit, transport } = context
    const { method } = transport
    const url = redactUrl(transport.url)
    const attributes = method ? { 'http.request.method': normalizeMethod(method), ...getServerAttributes(url) } : {}
    const span = startCallSpan(method, url, attributes)
    const recordMetrics = createMetricsListener(attributes)
    context.emit = (event) => {
      emit?.(event)
      // A span processor that throws must not fail the call.
      notifyListener(() => {
        recordMetrics(event)
        recordSpanEvent(span, event)
      })
    }
    observeLimiter(context)
    return tracingContext.with(trace.setSpan(tracingContext.active(), span), next, undefined, request, context)
  },
}

/**
 * Records a span for each call, and metrics for attempts, queue time, learned limits and open circuit breakers.
 * It uses the tracer and meter providers that are registered with `@opentelemetry/api`.
 *
 * @example retryFetch({ use: [recordTelemetry()] })
 */
export function recordTelemetry(): Extension {
  return createExtension([refreshEventMiddleware, telemetryMiddleware])
}
