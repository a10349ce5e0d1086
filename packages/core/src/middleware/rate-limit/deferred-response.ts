import { getIdentityHeaders } from '../../auth/identity.ts'
import { MAX_BUFFERED_BYTES } from '../../body/streams.ts'
import type { Ticket } from '../../limiter/ticket.ts'
import type { Attempt } from '../../pipeline/attempt.ts'
import type { CallContext } from '../../pipeline/call-context.ts'
import type { Outcome } from '../../pipeline/outcome.ts'
import { getRequestHeaders } from '../../pipeline/request.ts'
import { sendAttempt } from '../../pipeline/send.ts'
import type { StopReason } from '../../pipeline/stop-reason.ts'
import { createAttemptView } from '../../pipeline/views.ts'

const MAX_ENTRY_COUNT = 32
/** The copy has as much of the body as arrives in this time. */
const BODY_TIMEOUT_MS = 1000

/** Each user's last throttled response, for the calls that are deferred with no request of their own. */
export type ResponseCache = Map<string, [status: number, headers: Headers, text: Promise<string>]>

/** It has every header that might name a user, since a wrong match would show one user's response to another. */
function getCacheKey({ demand, request }: Ticket, context: CallContext): string {
  // A client may add its `User-Agent` only as it sends.
  return JSON.stringify([
    demand.key,
    demand.attributes?.credential,
    getIdentityHeaders(getRequestHeaders(request, context), 'user-agent'),
  ])
}

export function cacheResponse(cache: ResponseCache, ticket: Ticket, attempt: Attempt, context: CallContext): void {
  const { status = 0, headers, text } = createAttemptView(attempt, context)
  if (cache.size >= MAX_ENTRY_COUNT) cache.clear()
  if (status < 400 || status > 599) return
  cache.set(getCacheKey(ticket, context), [status, headers, text(MAX_BUFFERED_BYTES, BODY_TIMEOUT_MS).catch(() => '')])
}

/** Ends a rejected call. If it has sent nothing into a server's wait, it gets a copy of its user's cached response. */
export async function rejectCall(cache: ResponseCache, ticket: Ticket, context: CallContext): Promise<Outcome> {
  const { attemptLog, transport, scheduler } = context
  const stopReason = ticket.result as StopReason
  const now = scheduler.now()
  const entry =
    transport.canReplay &&
    stopReason.reason === 'deferred' &&
    !attemptLog.lastAttempt &&
    ticket.getForecast(now).announcedUntil > now &&
    cache.get(getCacheKey(ticket, context))
  if (!entry) return { stopReason }
  const replayedResponse = new Response(await entry[2], { status: entry[0], headers: entry[1] })
  const { headers } = replayedResponse
  for (const name of ['content-encoding', 'content-length', 'set-cookie']) headers.delete(name)
  headers.set('retry-after', `${Math.ceil((stopReason.wait as number) / 1000)}`)
  const { attempt } = await sendAttempt(
    { ...ticket.request, isReplay: true, wrapFetch: () => async () => replayedResponse },
    context,
  )
  if (attempt) await context.awaitWithDeadline(transport.after?.(attempt))
  // No request was sent, so the report lists no attempt.
  attemptLog.lastAttempt = undefined
  return { attempt, stopReason }
}
