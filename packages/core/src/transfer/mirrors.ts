import { findIdempotencyKey } from '../http/idempotency-key.ts'
import { resolveUrl } from '../http/origin.ts'
import { followRedirectsMiddleware } from '../middleware/follow-redirects.ts'
import type { CallContext } from '../pipeline/call-context.ts'
import { createExtension, type Middleware } from '../pipeline/middleware.ts'
import {
  MIRROR_ADDRESS_ORDER,
  MIRROR_HOOK_CHANGES_ORDER,
  MIRROR_MATCH_ORDER,
  MIRRORS_ORDER,
} from '../pipeline/order.ts'
import type { Outcome } from '../pipeline/outcome.ts'
import { getRequestHeaders, isWrite } from '../pipeline/request.ts'
import type { Extension } from '../policy/extension.ts'
import type { Scheduler } from '../time/scheduler.ts'
import { type Endpoint, type Mirror, parseEndpoints } from './endpoint.ts'
import { planFailover } from './failover.ts'
import { hasTextBody, rewriteRequestBody } from './rewrite-body.ts'
import type { Candidate } from './route.ts'
import { type RoutedCall, type RoutedRequest, Router } from './router.ts'
import { createRacingRequest } from './ticket-race.ts'

/**
 * Routes requests over the origins, deployments or keys of one API. A call takes the first entry that has capacity,
 * and a retry goes to the next one at once.
 *
 * @example retryFetch({ use: [mirrors(['https://eu.example.com', 'https://us.example.com'])] })
 */
export function mirrors(list: readonly Mirror[]): Extension {
  const endpoints = parseEndpoints(list)
  const routers = new WeakMap<Scheduler, Router>()
  // Only this stage belongs to one list. Of several lists that match a request, the last one routes it.
  const matchMiddleware: Middleware = {
    order: MIRROR_MATCH_ORDER,
    wrapHandler(next, { scheduler }) {
      const router = routers.get(scheduler) ?? new Router(endpoints)
      routers.set(scheduler, router)
      return (request: RoutedRequest, context) => {
        // A range request arrives with the entry that sent the previous part, and starts there.
        if (request.candidate) request.routedCall?.route.pin(request.candidate)
        const routedCall = request.candidate ? undefined : router.routeCall(request, context)
        return next(routedCall ? ({ ...request, routedCall } as RoutedRequest) : request, context)
      }
    },
  }
  return createExtension([
    matchMiddleware,
    selectMiddleware,
    addressMiddleware,
    hookChangesMiddleware,
    followRedirectsMiddleware,
  ])
}

/** Returned to the selecting stage by the one after `beforeAttempt`, once that has pinned the call to another entry. */
const SELECT_AGAIN: Outcome = {}

/** Offers the entries to the rate limiter, which passes one on. With no rate limiter, the first is used. */
const selectMiddleware: Middleware = {
  order: MIRRORS_ORDER,
  wrapHandler: (next) =>
    function selectEndpoint(request: RoutedRequest, context): Promise<Outcome> {
      const { routedCall } = request
      if (!routedCall) return next(request, context)
      const { route } = routedCall
      const { scheduler } = context
      const candidates = route.selectCandidates(scheduler.now())
      const requests = candidates.map((candidate) => addressRequest(request, candidate, routedCall, context))
      const getNotBefore = (index: number, now: number): number =>
        route.getNotBefore(candidates[index] as Candidate, now)
      const selected =
        requests.length > 1
          ? createRacingRequest(requests, getNotBefore, routedCall.router.raceState, context)
          : (requests[0] as RoutedRequest)
      return next(selected, context).then((outcome) => {
        if (outcome === SELECT_AGAIN) return selectEndpoint(request, context)
        const { attempt, classification, stopReason } = outcome
        const { candidate } = (attempt?.request ?? {}) as RoutedRequest
        if (!attempt || !classification || !candidate || stopReason) return outcome
        return { ...outcome, classification: planFailover(attempt, classification, candidate, routedCall, context) }
      })
    },
}

/** Addresses the request again, since the client's hooks may have changed it, and rewrites its body. */
const addressMiddleware: Middleware = {
  order: MIRROR_ADDRESS_ORDER,
  wrapHandler: (next) => (request: RoutedRequest, context) => {
    const { routedCall, candidate } = request
    if (!routedCall || !candidate) return next(request, context)
    request = addressRequest(
      { ...request, headerChanges: request.unroutedHeaderChanges },
      candidate,
      routedCall,
      context,
    )
    if (!request.candidate) return next(request, context)

    const { endpoint, health } = candidate
    if (health.isDown) health.recordSend(context.scheduler.now())
    const previous = (context.attemptLog.lastAttempt?.request as RoutedRequest | undefined)?.candidate?.endpoint
    if (previous && previous !== endpoint && context.emit)
      request = announceFailover(request, previous, endpoint, context)
    if (!endpoint.rewriteBody || !hasTextBody(context.transport)) return next(request, context)
    return rewriteRequestBody(request, endpoint, context).then((rewritten) => next(rewritten, context))
  },
}

/** Applies the rules for writes and credentials to what `beforeAttempt` has set. */
const hookChangesMiddleware: Middleware = {
  order: MIRROR_HOOK_CHANGES_ORDER,
  wrapHandler(next, { options }) {
    if (!options.beforeAttempt) return next
    return (request: RoutedRequest, context) => {
      const { routedCall, candidate } = request
      if (!routedCall || !candidate) return next(request, context)
      if ((pinKeyedWrite(request, routedCall, context) ?? candidate) !== candidate) return Promise.resolve(SELECT_AGAIN)
      const { translator } = routedCall
      const { endpoint } = candidate
      if (translator.sharesCredentials(endpoint)) return next(request, context)
      const headerChanges = translator.translateHeaders(context.transport.headers, request.headerChanges, endpoint)
      for (const [name, value] of request.refreshedHeaders ?? []) headerChanges.set(name, value)
      return next({ ...request, headerChanges }, context)
    }
  },
}

/** A write whose key comes from the hook may have been sent before, like one that came with its key. */
function pinKeyedWrite(request: RoutedRequest, routedCall: RoutedCall, context: CallContext): Candidate | undefined {
  if (request.attemptNumber > 1 || !isWrite(request, context)) return undefined
  const { router, route, translator } = routedCall
  const { transport, policy } = context
  const headers = getRequestHeaders(request, context)
  const key = findIdempotencyKey(transport, headers, policy.idempotency.header, request.idempotencyKey?.value)
  return key && route.pinOnce(router.findMovedWrite(key.value) ?? translator.home)
}

/** The event waits until the request is sent, since the rate limiter may still choose another entry. */
function announceFailover(request: RoutedRequest, from: Endpoint, to: Endpoint, context: CallContext): RoutedRequest {
  return {
    ...request,
    onSend(attempt) {
      context.emit?.({ type: 'failover', from: from.origin, to: to.origin, fromMirror: from.index, toMirror: to.index })
      request.onSend?.(attempt)
    },
  }
}

function addressRequest(
  request: RoutedRequest,
  candidate: Candidate,
  { router, translator }: RoutedCall,
  { transport }: CallContext,
): RoutedRequest {
  const { endpoint } = candidate
  const url = resolveUrl(transport.url)
  const unroutedHeaderChanges = request.headerChanges
  // A client's hook may have pointed the retry elsewhere, or added a credential to its query.
  if (!url || router.findEndpoint(url) !== translator.home || !translator.canTranslateUrl(url, endpoint)) {
    const cleared = { url: undefined, origin: undefined, mirror: undefined, endpointKey: undefined }
    return { ...request, ...cleared, sensitiveHeaderNames: undefined, candidate: undefined }
  }
  return {
    ...request,
    url: translator.translateUrl(url, endpoint),
    headerChanges: translator.translateHeaders(transport.headers, unroutedHeaderChanges, endpoint),
    sensitiveHeaderNames: endpoint.headers && [...endpoint.headers.keys()],
    origin: endpoint.origin,
    mirror: endpoint.index,
    endpointKey: `${endpoint.index} ${endpoint.origin}`,
    candidate,
    unroutedHeaderChanges,
  }
}
