import { isOneShot } from '../body/request-body.ts'
import { applyHeaders, copyHeaders } from '../http/headers.ts'
import { LAYER, type Layered } from '../http/layers.ts'
import type { Attempt } from './attempt.ts'
import type { FetchSettings } from './transport.ts'

type Init = RequestInit & Layered & { duplex?: 'half' | undefined }

/**
 * Writes an attempt into `init`, a copy that the adapter owns.
 * `request` supplies what `init` leaves out, as it does for `fetch`.
 */
export function applyAttempt<Target extends Init>(init: Target, attempt: Attempt, request?: Request): Target {
  if (attempt.url && request) Object.assign(init, { ...initOf(request), ...init })
  init[LAYER] ??= 'retried'
  if (attempt.signal) init.signal = attempt.signal
  if (attempt.headers) init.headers = applyHeaders(copyHeaders(init.headers ?? request?.headers), attempt.headers)
  if (attempt.body !== undefined) init.body = attempt.body as BodyInit
  if (isOneShot(attempt.body) || (attempt.url && isOneShot(init.body))) init.duplex = 'half'
  if (attempt.wrapFetch && (init.redirect ?? request?.redirect) !== 'error') init.redirect = 'manual'
  if (request) {
    // Any `init` resets these two, which would send a Referer that the caller had turned off.
    init.referrer ??= request.referrer
    init.referrerPolicy ??= request.referrerPolicy
  }
  return init
}

/** What holds for `fetch(request, init)`. */
export function settingsOf(init: FetchSettings, request: Request | undefined): FetchSettings {
  return request ? { mode: request.mode, redirect: request.redirect, cache: request.cache, ...init } : init
}

/** The settings of a request, or of an `init` that inherits some, as a plain `init`. */
export function initOf(source: Request | RequestInit): RequestInit {
  const init: Record<string, unknown> = { ...source }
  // A class's getters are not enumerable.
  for (const named of [source, Request.prototype]) {
    for (const name in named) {
      const value = source[name as keyof typeof source]
      if (value !== undefined && typeof value !== 'function') init[name] = value
    }
  }
  return init
}

/** Whether `fetch` would send a header in `attempt.confined` to another origin in a redirect. */
export function mustNotFollowRedirects(attempt: Attempt): boolean {
  return !!attempt.wrapFetch
}
