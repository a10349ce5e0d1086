import type { AxiosResponse, InternalAxiosRequestConfig } from 'axios'

/** The final URL of a response, and whether a redirect led to it. */
export interface Route {
  readonly url: string | undefined
  readonly redirected: boolean | undefined
}

/** The members used of `response.request`: Node's `ClientRequest`, follow-redirects' wrapper, or a mock's. */
interface RawRequest {
  res?: { statusCode: number; headers: object; rawHeaders?: string[]; responseUrl?: string } | null
  _currentRequest?: RawRequest
  _redirectable?: { _redirectCount: number }
  /** On an HTTP/2 stream, which follows no redirect. */
  sentHeaders?: object
  responseURL?: string
}

export function getRoute(request: RawRequest | undefined, url: string | undefined): Route {
  if (request?.res || request?.sentHeaders) {
    // The count, not the URL: a POST can be redirected to its own URL.
    return { url: request.res?.responseUrl, redirected: (request._redirectable?._redirectCount ?? 0) > 0 }
  }
  // axios-mock-adapter echoes the URL. Any other adapter may have followed a redirect without reporting it.
  const isMock = request?.constructor === Object && request.responseURL === url
  return { url: isMock ? undefined : request?.responseURL, redirected: isMock ? false : undefined }
}

/** Returns the fields that the parsed headers lack: Node keeps only the first `Retry-After`, and axios drops `Content-Encoding`. */
export function getDroppedHeaders(request: RawRequest | undefined): Record<string, string[]> {
  const fields: Record<string, string[]> = {}
  const raw = request?.res?.rawHeaders ?? []
  for (let index = 0; index < raw.length; index += 2) {
    const name = raw[index]?.toLowerCase()
    if (name === 'retry-after' || name === 'content-encoding')
      fields[name] = [...(fields[name] ?? []), raw[index + 1] as string]
  }
  return fields
}

/** Recovers the status and headers for an error that occurred while the body was being read. */
export function getPartialResponse(
  raw: RawRequest | undefined,
  config: InternalAxiosRequestConfig,
): AxiosResponse | undefined {
  const request = raw?._currentRequest ?? raw
  const { statusCode: status, headers } = request?.res ?? {}
  // A redirect that could not be followed is not a response.
  if (!status || (status >= 300 && status < 400)) return undefined
  return { status, statusText: '', headers: headers as AxiosResponse['headers'], data: undefined, config, request }
}
