import { retryInfo } from '@forbear/core'
import type { Layered } from '@forbear/core/adapter'
// A namespace import, so that ky 1 reaches the version check.
import * as ky from 'ky'

/** Runs a bare ky for logic that it does not export: detecting a network error, building an `HTTPError`, progress. */
export function runBareKy(request: Request, options: ky.Options): Promise<Response> {
  const { url, method, headers, redirect } = request
  return ky
    .default(url, { method, headers, redirect, retry: 0, timeout: false, throwHttpErrors: false, ...options })
    .catch((error) => {
      if (ky.isKyError(error) && 'request' in error && !retryInfo(error)) Object.assign(error, { request })
      throw error
    })
}

/** Adds the options that ky passes on to `fetch` beside the request, such as undici's `dispatcher`. */
export function addUnknownOptions(init: RequestInit & Layered, options: object): RequestInit {
  for (const name in options) if (!KNOWN_OPTION_NAMES.has(name)) Reflect.set(init, name, Reflect.get(options, name))
  return init
}

const KNOWN_OPTION_NAMES = /* @__PURE__ */ new Set(
  /* @__PURE__ */ 'method headers body mode credentials cache redirect referrer referrerPolicy integrity keepalive signal window duplex baseUrl prefix retry context onDownloadProgress onUploadProgress'.split(
    ' ',
  ),
)
