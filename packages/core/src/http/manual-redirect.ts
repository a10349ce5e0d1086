import type { FetchFunction } from '../pipeline/attempt.ts'
import { LAYER } from './layers.ts'

export function createRedirectError(cause: string): TypeError {
  return new TypeError(`forbear: cannot follow a redirect: ${cause}`)
}

/** Sends `input` or a later request of its redirect chain. `settings` completes a `Request` made from a URL. */
export type ManualSend = (target: string | Request, changes?: RequestInit, settings?: RequestInit) => Promise<Response>

/** Returns a function that calls `fetch` without following a redirect, and rejects if the redirect is opaque. */
export function createManualSend(
  fetch: FetchFunction,
  input: string | Request,
  init: RequestInit,
  sensitiveHeaderNames: readonly string[],
): ManualSend {
  const request = typeof input === 'object' && 'url' in input ? input : undefined
  return async (target, changes, settings = init) => {
    // Any `init` resets the referrer. On Node, a `Request` that has been collected no longer forwards an abort.
    const inherited = request && {
      signal: request.signal,
      referrer: request.referrer,
      referrerPolicy: request.referrerPolicy,
    }
    const manual: RequestInit = { ...inherited, ...init, ...changes, redirect: 'manual' }
    // A `fetch` that was given a `Request` may read nothing else.
    const copy = request && new (request.constructor as typeof Request)(target, { ...settings, ...manual })
    const response = await fetch(copy ? Object.assign(copy, { [LAYER]: 'retried' }) : target, manual)
    if (response.type !== 'opaqueredirect') return response
    throw createRedirectError(
      `this platform hides its Location, so ${sensitiveHeaderNames.join(', ')} could reach another origin (use the final URL, or Authorization)`,
    )
  }
}
