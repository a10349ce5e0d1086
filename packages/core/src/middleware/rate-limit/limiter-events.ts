import type { Forecast } from '../../limiter/scope.ts'
import type { Ticket } from '../../limiter/ticket.ts'
import type { CallContext } from '../../pipeline/call-context.ts'
import type { QueueReason } from '../../policy/events.ts'

/** Turns the limiter's state into events. Whatever sets `emit` installs it, so that no other bundle holds it. */
export interface LimiterObserver {
  reportWait(ticket: Ticket, now: number): void
  /** Returns a function that reports the breaker's change, and each decrease of a learned limit, since this call. */
  watchLimits(ticket: Ticket, now: number): (forecast: Forecast) => void
}

export type ObservedContext = CallContext & { limiterObserver?: LimiterObserver }

export function observeLimiter(context: ObservedContext): void {
  context.limiterObserver = {
    reportWait: (ticket, now) => context.emit?.({ type: 'queued', reason: getQueueReason(ticket, now) }),
    watchLimits(ticket, now) {
      const previous = ticket.getForecast(now)
      return ({ outage, rate, concurrency }) => {
        const { origin } = ticket
        if (!outage !== !previous.outage) context.emit?.({ type: 'circuit', origin, state: outage ? 'open' : 'closed' })
        if (rate && rate < (previous.rate || Infinity)) context.emit?.({ type: 'limit', origin, rate: rate * 1000 })
        if (concurrency && concurrency < (previous.concurrency || Infinity)) {
          context.emit?.({ type: 'limit', origin, concurrency })
        }
      }
    },
  }
}

function getQueueReason(ticket: Ticket, now: number): QueueReason {
  const limit = ticket.queue?.limit
  const charge = limit?.demand.charges.find(({ name }) => name === limit.name)
  if (!limit || charge) return charge?.interval === 0 ? 'concurrency' : 'rate-limit'
  const { outage, hasEvidence, concurrency } = ticket.getForecast(now)
  if (outage?.isRateLimited === false) return 'circuit-open'
  return concurrency ? 'concurrency' : hasEvidence ? 'rate-limit' : 'slow-start'
}
