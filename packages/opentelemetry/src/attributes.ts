// The names are those of OpenTelemetry's semantic conventions for HTTP clients.
import type { Attributes } from '@opentelemetry/api'

/** The conventions report any other method as `_OTHER`, to bound the number of time series. */
const KNOWN_METHODS = ['CONNECT', 'DELETE', 'GET', 'HEAD', 'OPTIONS', 'PATCH', 'POST', 'PUT', 'QUERY', 'TRACE']
const DEFAULT_PORTS: Record<string, number> = { 'http:': 80, 'https:': 443 }

export function normalizeMethod(method: string): string {
  return KNOWN_METHODS.includes(method) ? method : '_OTHER'
}

/** Empty if `url` is not absolute. */
export function getServerAttributes(url: string): Attributes {
  const { hostname, port, protocol = '' } = URL.parse(url) ?? {}
  if (!hostname) return {}
  return {
    'server.address': hostname.replace(/^\[|\]$/g, ''),
    'server.port': port ? Number(port) : DEFAULT_PORTS[protocol],
  }
}

export function getResultAttributes(status: number | undefined, errorCode: string | undefined): Attributes {
  const errorType = errorCode ?? (status && status >= 400 ? String(status) : undefined)
  return {
    ...(status !== undefined && { 'http.response.status_code': status }),
    ...(errorType !== undefined && { 'error.type': errorType }),
  }
}
