/** Parses a URL as the runtime would: against the page, if there is one. */
export function resolveUrl(url: string): URL | undefined {
  try {
    return new URL(url, globalThis.document?.baseURI ?? globalThis.location?.href)
  } catch {
    return undefined
  }
}

/** A new header on this request would need the server's CORS consent. */
export function isCrossOrigin(request: { readonly url: string }): boolean {
  // Deno may have a location, but has no CORS.
  const page: Location | undefined = 'Deno' in globalThis ? undefined : globalThis.location
  return page !== undefined && resolveUrl(request.url)?.origin !== page.origin
}

/** A page or one of its workers, where every call belongs to one user. */
export function isBrowser(): boolean {
  return 'location' in globalThis && ('document' in globalThis || 'importScripts' in globalThis)
}
