import { STATE_TTL_MS } from '../../limiter/constants.ts'
import type { Forecast, SampleOutcome } from '../../limiter/scope.ts'
import type { Ticket } from '../../limiter/ticket.ts'
import type { Attempt } from '../../pipeline/attempt.ts'
import type { Classification } from '../../pipeline/outcome.ts'
import { createAttemptView, createRequestView } from '../../pipeline/views.ts'
import { ignore } from '../../signal/errors.ts'
import type { ClientState } from './client-state.ts'
import { cacheResponse } from './deferred-response.ts'
import type { ObservedContext } from './limiter-events.ts'
import { parseQuotas } from './sample.ts'

/** A longer wait is cut to this, so that the limiter's state expires. The call itself obeys all of it. */
const MAX_RETRY_AFTER_MS = 31 * 86_400_000

/** Tells the limiter what an attempt has shown of the server, and returns what it then expects. */
export function recordResult(
  ticket: Ticket,
  attempt: Attempt,
  { kind, requestedTime }: Classification,
  outcome: SampleOutcome,
  now: number,
): Forecast {
  const { context, options, clientState } = ticket.callState
  const { fastPath, responses } = clientState as ClientState
  const { scheduler } = context
  const isAccepted = outcome === 'accepted'
  const isThrottled = outcome === 'throttled'
  fastPath.flush(now)
  let quotas = isAccepted || isThrottled ? parseQuotas(attempt, scheduler.clock) : []
  // A preset may have learned the request's real bucket from this response.
  if (options.bucket && quotas.length && !ticket.covers(ticket.request)) quotas = []
  const retryAfter = Math.min(Math.max(0, (requestedTime?.instant ?? now) - now), MAX_RETRY_AFTER_MS)
  const reportChanges = (context as ObservedContext).limiterObserver?.watchLimits(ticket, now)
  const record = (): void => ticket.recordSample({ outcome, retryAfter, quotas }, scheduler.now())
  const reading = options.quota && attempt.answer && readQuota(ticket, attempt).catch(ignore)
  // What a success has used must count before the next call is sent.
  if (reading && kind === 'success') reading.then(record)
  else record()

  const forecast = ticket.getForecast(now)
  reportChanges?.(forecast)
  if (forecast.hasEvidence || quotas.length) fastPath.trackUntil(Math.max(now, forecast.announcedUntil) + STATE_TTL_MS)
  else if (!isAccepted) fastPath.trackUntil(now)
  const { use } = ticket
  if (isAccepted && attempt.number > 1 && use.failingPartition === ticket.findPartition(now))
    use.failingPartition = undefined
  if (isThrottled && retryAfter && (forecast.outage || options.holdNewCalls))
    cacheResponse(responses, ticket, attempt, context)
  return forecast
}

async function readQuota(ticket: Ticket, attempt: Attempt): Promise<void> {
  const { context, options } = ticket.callState
  let quota = options.quota?.(createAttemptView(attempt, context), createRequestView(ticket.request, context))
  if (quota instanceof Promise) quota = await quota
  if (quota && quota.remaining >= 0) ticket.recordQuotas([quota], context.scheduler.now())
}
