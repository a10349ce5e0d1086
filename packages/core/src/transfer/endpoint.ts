import { checkOption, createObjectRule, FUNCTION, isObject, type OptionRule } from '../option-rule.ts'

/** Another deployment of the API, or another key for it. */
export interface MirrorOptions {
  /** @example origin: 'https://gateway.example' */
  origin: string | URL
  /**
   * The path of the API on this origin. When a request moves here, it replaces the `basePath` of the request's own entry.
   * @default ''
   * @example basePath: '/openai/v1'
   */
  basePath?: string | undefined
  /**
   * This entry's credentials, which replace those of the request.
   * @default the request's own credentials
   * @example headers: { Authorization: `Bearer ${key}` }
   */
  headers?: HeadersInit
  /**
   * Maps the request's original text body to this entry's. A request with any other body does not move here.
   * @default none
   * @example rewriteBody: (text) => JSON.stringify({ ...JSON.parse(text), model: 'other' })
   */
  rewriteBody?: ((text: string) => string | PromiseLike<string>) | undefined
}

/** An entry of `mirrors()`. A string or a URL is an origin that receives the request's own credentials. */
export type Mirror = string | URL | MirrorOptions

/** A validated entry. */
export interface Endpoint {
  /** Its index in the list, which names it in reports. */
  readonly index: number
  readonly origin: string
  /** Empty, or with a leading slash and no trailing one. */
  readonly basePath: string
  readonly headers: Headers | undefined
  readonly rewriteBody: MirrorOptions['rewriteBody']
}

const ORIGIN: OptionRule = {
  expected: 'an http(s) origin with no user, and no path, which belongs in `basePath`',
  accepts(value) {
    const url = typeof value === 'string' || value instanceof URL ? URL.parse(value) : null
    return !!url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`
  },
}

const BASE_PATH: OptionRule = {
  expected: 'a path with no origin, query or fragment',
  accepts: (value) => typeof value === 'string' && !/[?#]|\/\//.test(value),
}

const HEADERS: OptionRule = {
  expected: 'valid headers',
  accepts(value) {
    try {
      return value !== undefined && !!new Headers(value as HeadersInit)
    } catch {
      // The platform's own message would quote the credential.
      return false
    }
  },
}

/** Validates the entries. One that is listed twice counts once, so that a wait that its server asks for holds. */
export function parseEndpoints(list: readonly Mirror[]): Endpoint[] {
  checkOption('mirrors()', list, {
    expected: 'an array of origins',
    accepts: (value) => Array.isArray(value) && value.length > 0,
  })
  const endpoints = Array.from(list, parseEndpoint)
  return endpoints.filter((endpoint) => endpoints.find((other) => isSameEndpoint(other, endpoint)) === endpoint)
}

function parseEndpoint(entry: Mirror, index: number): Endpoint {
  const name = `mirrors()[${index}]`
  const hasOptions = isObject(entry) && !(entry instanceof URL)
  const options = (hasOptions ? entry : { origin: entry }) as MirrorOptions
  checkOption(hasOptions ? `${name}.origin` : name, options.origin, ORIGIN)
  const rules = { origin: ORIGIN, basePath: BASE_PATH, headers: HEADERS, rewriteBody: FUNCTION }
  checkOption(name, options, createObjectRule(rules))
  // Taken as absent, `headers: undefined` would send the request's own credentials to this entry.
  if ('headers' in options) checkOption(`${name}.headers`, options.headers, HEADERS)

  const url = new URL(options.origin)
  url.pathname = options.basePath?.trim() ?? ''
  return {
    index,
    origin: url.origin,
    basePath: url.pathname.replace(/\/$/, ''),
    headers: options.headers && new Headers(options.headers),
    rewriteBody: options.rewriteBody,
  }
}

function isSameEndpoint(first: Endpoint, second: Endpoint): boolean {
  const serialize = ({ origin, basePath, headers }: Endpoint): string =>
    JSON.stringify([origin, basePath, headers && [...headers]])
  return first.rewriteBody === second.rewriteBody && serialize(first) === serialize(second)
}

/** The entry that `url` is under: the one with the longest `basePath`, and of several the first. */
export function findEndpoint(endpoints: readonly Endpoint[], url: URL): Endpoint | undefined {
  const { origin, pathname } = url
  const matches = endpoints.filter(
    (endpoint) => endpoint.origin === origin && `${pathname}/`.startsWith(`${endpoint.basePath}/`),
  )
  return matches.sort((first, second) => second.basePath.length - first.basePath.length)[0]
}

/** Moves a URL that is under `source` to `target`, without its user and fragment. */
export function rebaseUrl(url: URL, source: Endpoint, target: Endpoint): URL {
  return new URL(target.origin + target.basePath + url.pathname.slice(source.basePath.length) + url.search)
}
