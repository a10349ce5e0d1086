import type { CallEvent, RetryInfo } from '@forbear/core'
import { type Attributes, type Span, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api'
import { getResultAttributes, normalizeMethod } from './attributes.ts'

/** Starts the span of one call. `method` is empty for `retry()`, which makes no HTTP request. */
export function startCallSpan(method: string, redactedUrl: string, callAttributes: Attributes): Span {
  const tracer = trace.getTracer('forbear')
  if (!method) return tracer.startSpan('retry')
  const isKnown = normalizeMethod(method) === method
  return tracer.startSpan(isKnown ? method : 'HTTP', {
    kind: SpanKind.CLIENT,
    attributes: {
      ...callAttributes,
      'url.full': redactedUrl,
      ...(!isKnown && { 'http.request.method_original': method }),
    },
  })
}

/** Adds `event` to the span, or ends the span if it is the call's `end`. */
export function recordSpanEvent(span: Span, event: CallEvent): void {
  // A resumed download makes attempts after its call has ended.
  if (!span.isRecording()) return
  if (event.type === 'end') return endCallSpan(span, event.info)
  const { type, ...fields } = event
  const attributes = Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [toAttributeName(name), value])
  span.addEvent(`forbear.${type}`, Object.fromEntries(attributes))
}

function toAttributeName(fieldName: string): string {
  const name = fieldName === 'duration' ? 'durationMs' : fieldName
  return `forbear.${name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)}`
}

function endCallSpan(span: Span, { reason, message, attempts, queueDuration }: RetryInfo): void {
  const { attempt = 0, status, code } = attempts.at(-1) ?? {}
  const { 'error.type': errorType, ...result } = getResultAttributes(status, code)
  span.setAttributes({
    ...result,
    ...(attempt > 1 && { 'http.request.resend_count': attempt - 1 }),
    'forbear.reason': reason,
    'forbear.queue.duration_ms': queueDuration,
  })
  // The caller's own cancellation is not an error.
  if (!['succeeded', 'aborted', 'superseded'].includes(reason)) {
    span.setAttribute('error.type', errorType ?? reason).setStatus({ code: SpanStatusCode.ERROR, message })
  }
  span.end()
}
