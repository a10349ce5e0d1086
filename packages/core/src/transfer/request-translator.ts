import type { HeaderChanges } from '../http/headers.ts'
import { isCredentialParameter } from '../http/parameters.ts'
import { type Endpoint, rebaseUrl } from './endpoint.ts'

/** Broad on purpose: a header that is dropped by mistake does less harm than a credential that leaks. */
const CREDENTIAL_HEADER =
  /auth|cookie|token|key|jwt|session|secret|signature|\bsig\b|hmac|passw|\bpass|credential|access-code/

/** Translates a request for one entry, its `home`, into the same request for any other. */
export class RequestTranslator {
  readonly home: Endpoint
  readonly #endpoints: readonly Endpoint[]
  readonly #idempotencyHeader: string | undefined

  constructor(home: Endpoint, endpoints: readonly Endpoint[], idempotencyHeader: string | undefined) {
    this.home = home
    this.#endpoints = endpoints
    this.#idempotencyHeader = idempotencyHeader?.toLowerCase()
  }

  /** Whether `target` may receive the request's own credentials. */
  sharesCredentials(target: Endpoint): boolean {
    return target === this.home || !(target.headers ?? this.home.headers)
  }

  /** A credential in the query can be neither removed nor passed on. */
  canTranslateUrl(url: URL, target: Endpoint): boolean {
    return this.sharesCredentials(target) || !url.searchParams.keys().some(isCredentialParameter)
  }

  /** `undefined` where the request keeps its own URL. */
  translateUrl(url: URL, target: Endpoint): string | undefined {
    if (target === this.home) return undefined
    const { username, password } = url
    return Object.assign(rebaseUrl(url, this.home, target), this.sharesCredentials(target) && { username, password })
      .href
  }

  /** Returns `changes` with those added that leave the request no credentials but the ones that `target` may receive. */
  translateHeaders(headers: Headers, changes: HeaderChanges | undefined, target: Endpoint): HeaderChanges {
    const translated: HeaderChanges = new Map(changes)
    if (target !== this.home && !translated.has('host')) translated.set('host', null)
    if (!this.sharesCredentials(target)) {
      for (const name of [...headers.keys(), ...translated.keys()])
        if (this.#isCredential(name.toLowerCase())) translated.set(name, null)
    }
    for (const [name, value] of target.headers ?? []) translated.set(name, value)
    return translated
  }

  /** Identifies the caller's account at `target`. It is empty where the entry's own `headers` decide that. */
  getCredentials(url: URL, headers: Headers, target: Endpoint): string {
    if (!this.sharesCredentials(target)) return ''
    return JSON.stringify([
      url.username,
      [...url.searchParams].filter(([name]) => isCredentialParameter(name)),
      [...headers].filter(([name]) => this.#isCredential(name) && !target.headers?.has(name)),
    ])
  }

  #isCredential(name: string): boolean {
    if (this.#endpoints.some(({ headers }) => headers?.has(name))) return true
    return CREDENTIAL_HEADER.test(name) && !name.includes('idempotency') && name !== this.#idempotencyHeader
  }
}
