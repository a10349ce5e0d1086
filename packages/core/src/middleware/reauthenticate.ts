import { type Authenticator, createAuthenticator } from '../auth/authenticator.ts'
import type { CredentialSession } from '../auth/credential-session.ts'
import { CredentialStore } from '../auth/credential-store.ts'
import { checkRequiredOptions, REAUTHENTICATE } from '../auth/options.ts'
import { diffHeaders } from '../http/headers.ts'
import { resolveUrl } from '../http/origin.ts'
import { BOOLEAN, checkOption } from '../option-rule.ts'
import type { Attempt, HttpRequest } from '../pipeline/attempt.ts'
import type { CallContext } from '../pipeline/call-context.ts'
import { createExtension, type Middleware } from '../pipeline/middleware.ts'
import {
  AUTHENTICATOR_ORDER,
  CALLER_IDENTITY_ORDER,
  REAUTHENTICATE_ORDER,
  REJECTED_CREDENTIALS_ORDER,
} from '../pipeline/order.ts'
import type { Classification, Outcome } from '../pipeline/outcome.ts'
import { changeHeaders, getRequestHeaders, isMutation } from '../pipeline/request.ts'
import type { StopReason } from '../pipeline/stop-reason.ts'
import { createAttemptView } from '../pipeline/views.ts'
import type { Extension } from '../policy/extension.ts'
import type { ReauthenticateOptions } from '../policy/options.ts'
import type { Scheduler } from '../time/scheduler.ts'
import { followRedirectsMiddleware } from './follow-redirects.ts'

/** A request to one of the origins in `reauthenticate.origin`. */
interface AuthenticatedRequest extends HttpRequest {
  readonly session?: CredentialSession
  /** Receives the headers as `beforeAttempt` left them. */
  readonly onHookEnd?: ((headers: Headers) => unknown) | undefined
}

const USER_CHANGED: StopReason = { reason: 'not-retryable', explanation: '`reauthenticate.key` now names another user' }
const STILL_REJECTED: StopReason = {
  reason: 'not-retryable',
  explanation: 'the server still rejects the credentials after `reauthenticate.refresh`',
}

const stores = /* @__PURE__ */ new WeakMap<Scheduler, CredentialStore>()
/** The `refresh` functions that were passed to `refreshCredentials`. */
const extensionRefreshes = /* @__PURE__ */ new WeakSet<object>()

/** Fixes a call's user before any wait. */
const authenticatorMiddleware: Middleware = {
  order: AUTHENTICATOR_ORDER,
  wrapHandler(next, { options: { reauthenticate: options }, scheduler }) {
    if (!options) return next
    const store = stores.get(scheduler) ?? new CredentialStore()
    stores.set(scheduler, store)
    const origins = [options.origin].flat().map((url) => resolveUrl(`${url}`)?.origin)

    return (request, context) => {
      // A token request must not wait for the refresh that made it.
      if (store.isInsideRefresh || store.refreshSignals.has(context.transport.signal as object))
        return next(request, context)
      context.onEnd(store.retainAccounts(scheduler.now()))
      // The rest of a download brings the authenticator of its first request.
      const authenticator = request.authenticator ?? createAuthenticator(options, origins, store, request, context)
      return next({ ...request, authenticator }, context)
    }
  },
}

/** Sets the refreshed headers on an attempt. */
const refreshedHeadersMiddleware: Middleware = {
  order: REAUTHENTICATE_ORDER,
  wrapHandler(next, { options: { reauthenticate, beforeAttempt } }) {
    if (!reauthenticate) return next
    return (request, context) => {
      const authenticator = request.authenticator as Authenticator | undefined
      if (authenticator?.hasUserChanged()) return Promise.resolve({ stopReason: USER_CHANGED })
      const session = authenticator?.getSession(request.url ?? context.transport.url, request.endpointKey)
      if (!session) return next(request, context)

      const refreshedHeaders = session.getRefreshedHeaders(request.attemptNumber)
      if (refreshedHeaders) {
        const sensitiveHeaderNames = [...(request.sensitiveHeaderNames ?? []), ...refreshedHeaders.keys()]
        request = { ...changeHeaders(request, refreshedHeaders), refreshedHeaders, sensitiveHeaderNames }
      }
      const original = beforeAttempt && getRequestHeaders(request, context)
      const onHookEnd = original && ((changed: Headers) => (session.headerChanges = diffHeaders(original, changed)))
      return next({ ...request, session, onHookEnd } as AuthenticatedRequest, context)
    }
  },
}

/** Reports what `beforeAttempt` changed, before a mirror removes any of it. */
const callerIdentityMiddleware: Middleware = {
  order: CALLER_IDENTITY_ORDER,
  wrapHandler(next, { options: { reauthenticate, beforeAttempt } }) {
    if (!reauthenticate || !beforeAttempt) return next
    return (request: AuthenticatedRequest, context) => {
      request.onHookEnd?.(getRequestHeaders(request, context))
      return next(request, context)
    }
  },
}

/** Turns a rejection of an attempt's credentials into a retry. */
const rejectedCredentialsMiddleware: Middleware = {
  order: REJECTED_CREDENTIALS_ORDER,
  wrapHandler(next, { options: { reauthenticate } }) {
    if (!reauthenticate) return next
    return (request: AuthenticatedRequest, context) => {
      const { session } = request
      const hadActed = context.attemptLog.mayHaveActed
      const sending = next(request, context)
      return session ? sending.then((outcome) => inspectResponse(outcome, session, hadActed, context)) : sending
    }
  },
}

export const REAUTHENTICATE_MIDDLEWARE: readonly Middleware[] = [
  authenticatorMiddleware,
  refreshedHeadersMiddleware,
  callerIdentityMiddleware,
  rejectedCredentialsMiddleware,
  followRedirectsMiddleware,
]

/**
 * Adds token refresh to a lite entry. It takes the options of `reauthenticate`, which the full entries have.
 *
 * @example retryFetch({ use: [refreshCredentials({ origin: 'https://api.example.com', refresh })] })
 */
export function refreshCredentials(options: ReauthenticateOptions): Extension {
  checkOption('reauthenticate', options, REAUTHENTICATE)
  checkRequiredOptions(options)
  extensionRefreshes.add(options.refresh)
  // The `reauthenticate` option takes precedence. Among extensions the last does, which is the request's own.
  return createExtension(REAUTHENTICATE_MIDDLEWARE, (base) =>
    base.reauthenticate && !extensionRefreshes.has(base.reauthenticate.refresh)
      ? base
      : { ...base, reauthenticate: options },
  )
}

/** Tells `retry` how to repeat an attempt whose credentials were rejected. */
async function inspectResponse(
  outcome: Outcome,
  session: CredentialSession,
  hadActed: boolean,
  context: CallContext,
): Promise<Outcome> {
  const { attempt, classification } = outcome
  if (!attempt?.answer || !classification || isFromOtherOrigin(attempt, context)) return outcome
  const { policy, attemptLog } = context
  const shouldRefresh = policy.options.reauthenticate?.shouldRefresh
  const isInspected = policy.inspectsSuccess || classification.kind !== 'success'
  const isExpired =
    shouldRefresh && isInspected && attempt.clientDecision === undefined
      ? await context.awaitWithDeadline(shouldRefresh(createAttemptView(attempt, context)))
      : undefined
  checkOption('reauthenticate.shouldRefresh()', isExpired ?? false, BOOLEAN)
  if (!(isExpired ?? attempt.answer.status === 401)) {
    session.accept(attempt.startedAt)
    return outcome
  }
  // `shouldRefresh` overrules `shouldRetry`, which a preset may have supplied.
  if (classification.isFinal && !isExpired) return outcome

  // Before a redirect, the request may have been executed.
  const isUnprocessed = isExpired ? attempt.originalAnswer?.redirected === false : classification.isUnprocessed
  attemptLog.mayHaveActed = hadActed || (!isUnprocessed && isMutation(attempt.request, context))
  const kind = classification.kind === 'throttled' ? 'throttled' : 'permanent'
  const reclassify = (changes: Partial<Classification>): Outcome => ({
    ...outcome,
    classification: { ...classification, kind, isUnprocessed, ...changes },
  })
  const action = session.reject(attempt.startedAt)
  const { delay = 0, refresh, failure } = action ?? {}
  if ((attempt.request.authenticator as Authenticator).hasUserChanged(!!refresh))
    return reclassify({ isRetryable: false, stopReason: USER_CHANGED })
  if (!action) return reclassify({ stopReason: STILL_REJECTED })
  return reclassify({
    isRetryable: true,
    isRepeatAllowed: classification.isRepeatAllowed || isUnprocessed,
    isExemptFromRetryLimit: true,
    // `beforeRetry` is about to throw, so `onRetry` must not be called.
    isRetryTentative: !!failure,
    backoffOverride: delay,
    beforeRetry: refresh && (() => refresh(createAttemptView(attempt, context), context.waiter)),
  })
}

function isFromOtherOrigin({ originalAnswer, url }: Attempt, { transport }: CallContext): boolean {
  const finalUrl = originalAnswer?.redirected !== false && originalAnswer?.url
  return !!finalUrl && resolveUrl(finalUrl)?.origin !== resolveUrl(url ?? transport.url)?.origin
}
