import { LAYER } from '../http/layers.ts'
import { resolveUrl } from '../http/origin.ts'
import type { HttpRequest } from '../pipeline/attempt.ts'
import type { CallContext } from '../pipeline/call-context.ts'
import { createExtension, type Handler } from '../pipeline/middleware.ts'
import { OFFLINE_FAILURE_ORDER, ONLINE_ORDER } from '../pipeline/order.ts'
import { startQueueTimer } from '../pipeline/queue-time.ts'
import type { Extension } from '../policy/extension.ts'
import { ignore } from '../signal/errors.ts'
import type { InterruptibleWaiter } from '../time/interruptible-waiter.ts'

/** The first probe is early, since a wrong `navigator.onLine` delays every call until then. */
const FIRST_PROBE_DELAY_MS = 1000
const PROBE_INTERVAL_MS = 5000

/** What is known of an origin while the browser reports that it is offline. */
interface OriginState {
  nextProbeAt: number
  isReachable?: boolean
}

/**
 * Holds attempts while the browser is offline, without using retries, and sends them when it reconnects.
 * It has no effect on a server.
 *
 * @example retryFetch({ use: [waitForOnline()], maxDuration: 60_000 })
 */
export function waitForOnline(): Extension {
  const stateByOrigin = new Map<string, OriginState>()
  const waiters = new Set<InterruptibleWaiter>()

  function wakeWaiters(): void {
    for (const waiter of waiters) waiter.wake()
  }

  function getOriginState(origin: string, context: CallContext): OriginState {
    if (!stateByOrigin.has(origin))
      stateByOrigin.set(origin, { nextProbeAt: context.scheduler.now() + FIRST_PROBE_DELAY_MS })
    return stateByOrigin.get(origin) as OriginState
  }

  async function waitForConnection(origin: string, state: OriginState, context: CallContext): Promise<void> {
    const { scheduler, waiter, budget } = context
    const stopQueueTimer = startQueueTimer('offline', context)
    waiters.add(waiter)
    globalThis.addEventListener?.('online', wakeWaiters)
    try {
      while (isOffline() && !state.isReachable) {
        const now = scheduler.now()
        if (now >= budget.deadline) return context.expire()
        if (now >= state.nextProbeAt) {
          state.nextProbeAt = now + PROBE_INTERVAL_MS
          probeOrigin(origin).then(() => {
            state.isReachable = true
            wakeWaiters()
          }, ignore)
        }
        await waiter.sleep(Math.min(state.nextProbeAt, budget.deadline), 'limit')
      }
    } finally {
      waiters.delete(waiter)
      if (waiters.size === 0) globalThis.removeEventListener?.('online', wakeWaiters)
      stopQueueTimer()
    }
  }

  const holdWhileOffline =
    (next: Handler): Handler =>
    (request, context) => {
      // A client's hook may have supplied the response, as from a cache.
      const origin = isOffline() && !context.transport.hasResult && getOrigin(request, context)
      if (!origin) {
        if (stateByOrigin.size > 0 && !isOffline()) stateByOrigin.clear()
        return next(request, context)
      }
      const state = getOriginState(origin, context)
      if (state.isReachable) return next(request, context)
      return waitForConnection(origin, state, context).then(() => next(request, context))
    }

  /** An attempt that failed because the network went away says nothing about the server. */
  const excuseOfflineFailure =
    (next: Handler): Handler =>
    (request, context) => {
      const wasOffline = isOffline()
      return next(request, context).then((outcome) => {
        const { attempt, classification } = outcome
        const isConnectionLost = classification?.kind === 'transient' && attempt?.isRejected && !attempt.statusOnly
        if (!isConnectionLost || !isOffline()) return outcome
        stateByOrigin.delete(getOrigin(request, context) as string)
        // Where only the probe succeeds, exempt retries would never end.
        if (wasOffline) return outcome
        const exemption = { isExemptFromRetryLimit: true, isRetryTentative: true, backoffOverride: 0 }
        return { ...outcome, classification: { ...classification, ...exemption, kind: 'permanent' } }
      })
    }

  return createExtension([
    { order: ONLINE_ORDER, wrapHandler: holdWhileOffline },
    // The network may go away while an attempt is queued, or while its hooks run.
    { order: OFFLINE_FAILURE_ORDER, wrapHandler: (next) => holdWhileOffline(excuseOfflineFailure(next)) },
  ])
}

function isOffline(): boolean {
  return globalThis.navigator?.onLine === false
}

/** The origin of an http(s) request. Other requests need no network. */
function getOrigin(request: HttpRequest, { transport }: CallContext): string | undefined {
  const url = resolveUrl(request.url ?? transport.url)
  return url?.protocol.startsWith('http') ? url.origin : undefined
}

/** Resolves on any response. The probe is a request of its own, because a write that fails cannot be repeated. */
function probeOrigin(origin: string): Promise<Response> {
  const init = {
    method: 'HEAD',
    cache: 'no-store',
    credentials: 'omit',
    signal: AbortSignal.timeout(PROBE_INTERVAL_MS),
    [LAYER]: 'retried',
  } as const
  // `Cross-Origin-Resource-Policy` blocks the first request, and the lack of CORS headers the second.
  return fetch(origin, { ...init, mode: 'no-cors' }).catch(() => fetch(origin, { ...init, redirect: 'manual' }))
}
