// `#runtime` everywhere but in a bundle for a web page.

export { isCacheKeyed } from './framework-cache.ts'
export { fetchWithRedirects } from './redirects.ts'
export { classifySocketError, wasNeverSent } from './socket-errors.ts'
export { wrapPlatformTimeout } from './undici-timeout.ts'
export { observeUpload } from './uploads.ts'
export { hasCredential, identifiesOneUser } from './user-identity.ts'
