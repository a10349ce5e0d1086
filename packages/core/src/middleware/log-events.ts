import { redactUrl } from '../http/redact-url.ts'
import { checkOption, FUNCTION } from '../option-rule.ts'
import type { CallEvent } from '../policy/events.ts'
import type { Extension } from '../policy/extension.ts'
import { type ObservedCall, observeEvents } from './observe-events.ts'

/**
 * Writes one line for each event of each call. No line holds a credential, query string or body.
 *
 * @example retryFetch({ use: [logEvents((line) => logger.debug(line))] })
 */
export function logEvents(write: (line: string) => unknown = console.debug): Extension {
  checkOption('logEvents()', write, FUNCTION)
  const prefixes = new WeakMap<ObservedCall, string>()
  let callCount = 0
  return observeEvents((event, call) => {
    // The number distinguishes concurrent calls to one path. `retry()` has no URL.
    const prefix =
      prefixes.get(call) ?? `forbear #${++callCount}${call.url && ` ${call.method} ${redactUrl(call.url)}`}`
    prefixes.set(call, prefix)
    return write(escapeUnprintable(`${prefix}: ${describeEvent(event)}`))
  })
}

function describeEvent(event: CallEvent): string {
  switch (event.type) {
    case 'queued':
      return `queued (${event.reason})`
    case 'dequeued':
      return `left the queue after ${formatMs(event.duration)}`
    case 'attempt': {
      const result = [event.status, event.code].filter(Boolean).join(' and ') || 'a result'
      const target = event.origin ? ` to mirror ${event.mirror} (${event.origin})` : ''
      return `attempt ${event.attempt}${target} ended with ${result} in ${formatMs(event.duration)}`
    }
    case 'wait':
      return `waiting ${formatMs(event.duration)} to retry (${event.source})`
    case 'refresh':
      return `token refresh ${event.isSuccess ? 'succeeded' : 'failed'} after ${formatMs(event.duration)}`
    case 'failover':
      return `failing over from mirror ${event.fromMirror} (${event.from}) to mirror ${event.toMirror} (${event.to})`
    case 'limit': {
      const { rate, concurrency } = event
      const limits = [rate && `${Number(rate.toPrecision(3))} requests/s`, concurrency && `${concurrency} in flight`]
      return `learned limit for ${event.origin}: ${limits.filter(Boolean).join(', ') || 'none'}`
    }
    case 'circuit':
      return `circuit breaker for ${event.origin} is ${event.state}`
    case 'end': {
      const { reason, elapsed, queueDuration, message } = event.info
      return `${reason} in ${formatMs(elapsed)}${queueDuration ? `, ${formatMs(queueDuration)} of it queued` : ''}. ${message}`
    }
  }
}

function formatMs(duration: number): string {
  return `${Math.round(duration)} ms`
}

/** An error's code may come from a server, and must not start a new line or control a terminal. */
function escapeUnprintable(text: string): string {
  return text.replace(/[^ -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
}
