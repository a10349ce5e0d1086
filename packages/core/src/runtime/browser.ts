// `#runtime` in a bundle for a web page. A browser hides what the server versions of these functions read.
import { isCredential } from '../auth/identity.ts'
import { observeWebStream } from '../body/upload-progress.ts'
import { createManualSend } from '../http/manual-redirect.ts'
import type * as server from './server.ts'

/** A redirect is opaque, so it fails the request. */
export const fetchWithRedirects: typeof server.fetchWithRedirects = (fetch, input, init, sensitiveHeaderNames) =>
  createManualSend(fetch, input, init, sensitiveHeaderNames)(input)

/** A failed `fetch` has no code and no cause. */
export const classifySocketError: typeof server.classifySocketError = () => undefined

export const wasNeverSent: typeof server.wasNeverSent = () => false

/** A browser's `fetch` is not undici. */
export const wrapPlatformTimeout: typeof server.wrapPlatformTimeout = (next) => next

/** A browser sends no other kind of stream, and does not show how it reads a `Blob`. */
export const observeUpload: typeof server.observeUpload = observeWebStream

/** A page has one user, so it is never asked. If this version does run on a server, no refresh is shared. */
export const identifiesOneUser: typeof server.identifiesOneUser = () => false

/** A page cannot set `Cookie`. */
export const hasCredential: typeof server.hasCredential = ([, value]) => isCredential(value)

/** A framework's `fetch` cache is on its server. */
export const isCacheKeyed: typeof server.isCacheKeyed = () => false
