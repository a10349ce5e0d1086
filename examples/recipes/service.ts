import { createCampaign, retryInfo } from 'forbear'
import { retryFetch } from 'forbear/fetch'

const TIMEOUT_HEADER = 'X-Request-Timeout-Ms'
const MAX_TIMEOUT_MS = 5000
/** Kept back from the caller's timeout, so that the response arrives before it. */
const RESPONSE_MARGIN_MS = 50

export function createHandler(upstreamUrl: string): (request: Request) => Promise<Response> {
  const fetch = retryFetch({ retries: 2, backoff: { initial: 50 }, maxWait: 250 })

  return async ({ headers, signal }) => {
    const requestedMs = Number.parseFloat(headers.get(TIMEOUT_HEADER) ?? '')
    const timeoutMs = Number.isNaN(requestedMs) ? MAX_TIMEOUT_MS : Math.min(requestedMs, MAX_TIMEOUT_MS)
    const campaign = createCampaign({ maxDuration: Math.max(0, timeoutMs - RESPONSE_MARGIN_MS) })
    try {
      const response = await fetch(upstreamUrl, {
        signal,
        forbear: {
          campaign,
          beforeAttempt: (attempt) => attempt.headers.set(TIMEOUT_HEADER, String(Math.floor(campaign.remaining()))),
        },
      })
      if (response.ok) return Response.json(await response.json())
      await response.body?.cancel()
      return createFailure(response)
    } catch (error) {
      return createFailure(error)
    }
  }
}

function createFailure(outcome: unknown): Response {
  const { reason, retryAt } = retryInfo(outcome) ?? {}
  // This layer has made the retries, so its callers must not repeat them.
  const headers = new Headers({ 'X-Should-Retry': 'false' })
  if (retryAt) headers.set('Retry-After', String(Math.max(0, Math.ceil((retryAt - Date.now()) / 1000))))
  return new Response(null, { status: reason === 'deadline' ? 504 : 503, headers })
}
