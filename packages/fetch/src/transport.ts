import {
  type Attempt,
  applyAttempt,
  copyHeaders,
  diffHeaders,
  EnclosedBody,
  type FetchSettings,
  initOf,
  type Layered,
  ResponseAnswer,
  readHeaders,
  settingsOf,
  snapshotBody,
  type Transport,
} from '@forbear/core/adapter'
import { fetchShared, isNextRuntime, refetchShared } from './next.ts'

type Input = string | URL | Request
export type Fetch = (input: Input, init: RequestInit & Layered) => Promise<Response>

/** A call to `fetch`, with a snapshot of its arguments: `fetch` lets its caller reuse the URL, headers and body at once. */
export class FetchTransport implements Transport<Response> {
  readonly canReplay = true
  declare readonly method: string
  declare readonly signal: AbortSignal | null | undefined
  declare readonly native: string | Request
  readonly #fetch: Fetch
  readonly #isCustomFetch: boolean
  readonly #request: Request | undefined
  readonly #init: RequestInit
  readonly #enclosedBody: EnclosedBody | undefined
  #headers: Headers | undefined
  #headersSnapshot: Headers | undefined

  constructor(fetch: Fetch, input: Input, init: RequestInit | undefined, isCustomFetch: boolean) {
    const request = typeof input === 'object' && 'url' in input ? input : undefined
    this.#fetch = fetch
    this.#isCustomFetch = isCustomFetch
    this.#request = request
    this.native = request ?? String(input as string | URL)
    this.#init = init ? snapshotInit(init, isCustomFetch) : {}
    this.method = (init?.method ?? request?.method)?.toUpperCase() ?? 'GET'
    this.signal = init?.signal === undefined ? request?.signal : init.signal
    if (request && !init?.body) this.#enclosedBody = EnclosedBody.of(request)
  }

  get url(): string {
    return this.#request?.url ?? (this.native as string)
  }

  get headers(): Headers {
    this.#headers ??= readHeaders(this.#init.headers ?? this.#request?.headers)
    return this.#headers
  }

  get body(): unknown {
    return this.#enclosedBody?.source ?? this.#init.body
  }

  get settings(): FetchSettings {
    return settingsOf(this.#init, this.#request)
  }

  /** `fetch` has returned, so the caller may now change the headers of its `Request`. */
  snapshotHeaders(): void {
    if (this.#request && !this.#init.headers) this.#headers = this.#headersSnapshot = copyHeaders(this.#request.headers)
  }

  send(attempt: Attempt): Promise<Response> {
    if (this.#headersSnapshot && diffHeaders(this.#headersSnapshot, (this.#request as Request).headers).size > 0)
      this.#init.headers = this.#headersSnapshot
    const fetch = (attempt.wrapFetch?.(this.#fetch) ?? this.#fetch) as Fetch
    const input = attempt.url ?? this.native
    const init = applyAttempt({ ...this.#init }, attempt, this.#request)
    if ((init.signal || attempt.number > 1) && isNextRuntime()) {
      const isRead = this.method === 'GET' || this.method === 'HEAD'
      const isShared = isRead && init.signal && !this.#init.signal && !attempt.streamsBody
      if (isShared && !this.#isCustomFetch)
        return (attempt.number === 1 ? fetchShared : refetchShared)(fetch, input, init)
      // A custom `fetch` may not take a `Request`. A retry must not get the memoized failure.
      if (isShared && attempt.number === 1) init.signal = null
      else init.signal ??= new AbortController().signal
    }
    const bytes = this.#enclosedBody?.getReplayBytes(attempt)
    return bytes ? bytes.then((body) => fetch(input, { ...init, body })) : fetch(input, init)
  }

  open(attempt: Attempt): Promise<Response> {
    return this.send(attempt)
  }

  answerIn(response: Response): ResponseAnswer {
    return new ResponseAnswer(response)
  }
}

/** A custom `fetch` may sign the body, and so needs the body's original type. */
function snapshotInit(init: RequestInit, isCustomFetch: boolean): RequestInit {
  // `fetch` also reads what `init` inherits, as from a `Request` that stands in for it. Spreading does not.
  const isPlain = Object.getPrototypeOf(init) === Object.prototype
  const copy: RequestInit & { forbear?: unknown } = isPlain ? { ...init } : initOf(init)
  const { headers, body } = copy
  if (headers) copy.headers = Symbol.iterator in headers ? copyHeaders(headers) : { ...headers }
  if (body) copy.body = snapshotBody(body, isCustomFetch)
  if ('forbear' in copy) delete copy.forbear
  return copy
}
