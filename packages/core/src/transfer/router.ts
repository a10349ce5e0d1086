import { findIdempotencyKey } from '../http/idempotency-key.ts'
import { resolveUrl } from '../http/origin.ts'
import type { HttpRequest } from '../pipeline/attempt.ts'
import type { CallContext } from '../pipeline/call-context.ts'
import { isWrite } from '../pipeline/request.ts'
import { BoundedMap } from './bounded-map.ts'
import { type Endpoint, findEndpoint, rebaseUrl } from './endpoint.ts'
import { EndpointHealth } from './endpoint-health.ts'
import { RequestTranslator } from './request-translator.ts'
import { hasBody, hasTextBody } from './rewrite-body.ts'
import { Candidate, Route } from './route.ts'
import { RaceState } from './ticket-race.ts'

/** Bounds the memory for writes that an entry other than their own may have executed, to about 2 MB a map. */
const MAX_MOVED_WRITE_COUNT = 10_000

/** The routing state of one call, which the range requests of a download share. */
export interface RoutedCall {
  readonly router: Router
  readonly route: Route
  readonly translator: RequestTranslator
  /** A write came with an idempotency key, so it may have been sent before. */
  readonly hasCallerKey: boolean
}

/** What `mirrors()` passes between its own stages. */
export interface RoutedRequest extends HttpRequest {
  readonly routedCall?: RoutedCall | undefined
  /** The entry that this request goes to. */
  readonly candidate?: Candidate | undefined
  /** `headerChanges` as they were before the entry's were added. */
  readonly unroutedHeaderChanges?: HttpRequest['headerChanges']
}

/** What one client knows of the entries of one `mirrors()`. */
export class Router {
  readonly raceState: RaceState = new RaceState()
  readonly #endpoints: readonly Endpoint[]
  readonly #health: ReadonlyMap<Endpoint, EndpointHealth>
  /** The entry of each moved write, by its idempotency key. */
  readonly #failedWrites = new BoundedMap<string, Endpoint>(MAX_MOVED_WRITE_COUNT)
  /** A success is sent again if its body fails later. These are kept apart, so that they evict no failure. */
  readonly #succeededWrites = new BoundedMap<string, Endpoint>(MAX_MOVED_WRITE_COUNT)

  constructor(endpoints: readonly Endpoint[]) {
    this.#endpoints = endpoints
    this.#health = new Map(endpoints.map((endpoint) => [endpoint, new EndpointHealth()]))
  }

  /** Returns `undefined` for a request that is under no entry. */
  routeCall(request: HttpRequest, context: CallContext): RoutedCall | undefined {
    const { transport, policy, scheduler } = context
    const endpoints = this.#endpoints
    const url = resolveUrl(transport.url)
    const home = url && this.findEndpoint(url)
    if (!home) return undefined

    const translator = new RequestTranslator(home, endpoints, policy.idempotency.header)
    const homeIndex = endpoints.indexOf(home)
    const canRewrite = (): boolean => !hasBody(transport) || hasTextBody(transport)
    let targets = [...endpoints.slice(homeIndex), ...endpoints.slice(0, homeIndex)].filter(
      (target) => target === home || (translator.canTranslateUrl(url, target) && (!target.rewriteBody || canRewrite())),
    )
    const mayDuplicate = isWrite(request, context)
    const key = mayDuplicate ? findIdempotencyKey(transport, transport.headers, policy.idempotency.header) : undefined
    const hasCallerKey = !!key && !key.isForeign
    // One entry may not know the keys that another has seen, so the write goes where it went before.
    if (hasCallerKey) {
      const previous = this.findMovedWrite(key.value)
      targets = [previous && targets.includes(previous) ? previous : home]
    }
    if (mayDuplicate) context.onEnd(() => this.#recordMovedWrite(home, context))

    const candidates = targets.map(
      (target) =>
        new Candidate(target, this.#health.get(target) as EndpointHealth, () =>
          translator.getCredentials(url, transport.headers, target),
        ),
    )
    const route = new Route(candidates, scheduler.now(), mayDuplicate)
    // The client has already sent the first attempt, to its own URL.
    if (transport.hasResult) route.pin(candidates[0])
    return { router: this, route, translator, hasCallerKey }
  }

  findEndpoint(url: URL): Endpoint | undefined {
    return findEndpoint(this.#endpoints, url)
  }

  /** The entry that may have executed the write with this idempotency key, if that is not the write's own. */
  findMovedWrite(key: string): Endpoint | undefined {
    return this.#failedWrites.get(key) ?? this.#succeededWrites.get(key)
  }

  /** Maps the URLs of one resource at different entries to one URL. */
  toCanonicalUrl(url: string): string {
    const parsedUrl = resolveUrl(url)
    const endpoint = parsedUrl && this.findEndpoint(parsedUrl)
    return endpoint ? rebaseUrl(parsedUrl, endpoint, this.#endpoints[0] as Endpoint).href : url
  }

  /** If an entry other than `home` may have executed the call's write, remembers that entry for the write's key. */
  #recordMovedWrite(home: Endpoint, { attemptLog, failure }: CallContext): void {
    const attempt = attemptLog.lastAttempt
    const { idempotencyKey, candidate } = (attempt?.request ?? {}) as RoutedRequest
    if (!idempotencyKey || !candidate || candidate.endpoint === home) return
    const isSuccess = !failure && !attempt?.isRejected && (attempt?.answer?.status ?? 0) < 300
    if (isSuccess) this.#succeededWrites.set(idempotencyKey.value, candidate.endpoint)
    else if (failure || attemptLog.mayHaveActed) this.#failedWrites.set(idempotencyKey.value, candidate.endpoint)
  }
}
