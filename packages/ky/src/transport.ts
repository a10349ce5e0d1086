import {
  type Attempt,
  applyAttempt,
  applyHeaders,
  cancelStream,
  type FetchSettings,
  isOneShot,
  LARGE_BODY,
  LAYER,
  type Layered,
  settingsOf,
  snapshotBody,
  type Transport,
} from '@forbear/core/adapter'

import * as ky from 'ky'
import { KyAnswer } from './answer.ts'
import { addUnknownOptions, runBareKy } from './inner-ky.ts'

/** ky's own default, which an `init` hook does not see. */
const DEFAULT_TIMEOUT_MS = 10_000

export type InitOptions = Parameters<ky.InitHook>[0]

/** Sends a ky request as ky would, from inside its `beforeRequest` hook. */
export class KyTransport implements Transport<Response> {
  readonly canReplay = true
  readonly isAbortable = true
  declare readonly maxRetries: number | undefined
  declare readonly maxDuration: number | undefined
  /** The caller's signal. That of an input `Request` is not known yet. */
  declare readonly signal: AbortSignal | null | undefined
  /** The options as the user passed them. Only an `init` hook sees them all. */
  declare readonly userOptions: InitOptions
  /** The options as ky passes them to the other hooks. */
  normalizedOptions!: ky.NormalizedOptions
  /** The request as ky created it. */
  originalRequest!: Request
  /** The request as the hooks have left it. Attempts get a copy, so that its body stays unread. */
  native!: Request

  lastAttempt: Attempt | undefined
  /** ky's `timeout`, which a `fetch` that ignores its signal would leave running. */
  timeoutTimer: ReturnType<typeof setTimeout> | undefined
  /** The request that the latest attempt passed to `fetch`. */
  #sentRequest: Request | undefined

  constructor(options: InitOptions) {
    const { retry, totalTimeout, parseJson } = options
    if ((options.body as ArrayBuffer)?.byteLength > LARGE_BODY) options.body = snapshotBody(options.body)
    // ky would pass its own request, which is not the one that was sent.
    if (typeof parseJson === 'function') {
      options.parseJson = (text, { request, response }) =>
        parseJson(text, { request: this.#sentRequest ?? request, response })
    }
    this.userOptions = { ...options }
    this.signal = options.signal
    this.maxRetries = typeof retry === 'number' ? retry : retry?.limit
    this.maxDuration = typeof totalTimeout === 'number' ? totalTimeout : undefined
  }

  get retryCount(): number {
    return (this.lastAttempt?.number ?? 1) - 1
  }

  get method(): string {
    return this.native.method.toUpperCase()
  }

  get url(): string {
    return this.native.url
  }

  get headers(): Headers {
    return this.native.headers
  }

  get keyCarrier(): Headers {
    return this.native.headers
  }

  get settings(): FetchSettings {
    return settingsOf({ next: (this.userOptions as FetchSettings).next }, this.native)
  }

  // On Deno, reading `native.body` drops the request's `Content-Length`.
  get body(): unknown {
    const { native, method } = this
    const { body } = this.normalizedOptions
    if (method === 'GET' || method === 'HEAD') return undefined
    if (isOneShot(body)) return body instanceof ReadableStream ? native.body : body
    return native === this.originalRequest && (typeof body === 'string' || body instanceof Blob) ? body : native
  }

  get originalBody(): unknown {
    return this.normalizedOptions.body
  }

  send(attempt: Attempt): Promise<Response> {
    this.lastAttempt = attempt
    const reportsProgress = this.userOptions.onUploadProgress && this.body !== undefined
    return this.open(attempt, reportsProgress ? this.#fetchWithProgress : undefined)
  }

  async open(attempt: Attempt, fetch = this.#fetch): Promise<Response> {
    const { timeout = DEFAULT_TIMEOUT_MS } = this.userOptions
    const prepared = this.#createRequest(attempt)
    const request = prepared instanceof Promise ? await prepared : prepared
    const timer = timeout === false ? undefined : setTimeout(() => attempt.timeOut(this.timeoutError()), timeout)
    this.timeoutTimer = timer
    let replayResult: () => Promise<Response>
    try {
      const response = await fetch.call(this, request, attempt)
      if (response instanceof Response) return response
      replayResult = async () => response
    } catch (error) {
      cancelStream(request.body)
      replayResult = () => Promise.reject(error)
    } finally {
      clearTimeout(timer)
    }
    // Only ky knows which failures are a `NetworkError`, and which values it accepts as a response.
    return attempt.isSettled ? replayResult() : runBareKy(this.native, { fetch: replayResult })
  }

  answerIn(response: Response): KyAnswer {
    const { onDownloadProgress, maxResponseSize = Infinity, throwHttpErrors } = this.userOptions
    const answer = new KyAnswer(response)
    if (!response.ok && throwHttpErrors !== false) answer.streamRead = 'during-call'
    else if (onDownloadProgress || maxResponseSize < Infinity) answer.streamRead = 'after-call'
    return answer
  }

  timeoutError(): ky.TimeoutError {
    return new ky.TimeoutError(this.native)
  }

  #fetchWithProgress(request: Request, attempt: Attempt): Promise<Response> {
    // ky takes the total from the `body` option.
    const body = (attempt.body ?? this.normalizedOptions.body) as BodyInit
    return runBareKy(this.native, {
      ...(!isOneShot(body) && { body }),
      onUploadProgress: this.userOptions.onUploadProgress,
      hooks: { beforeRequest: [() => request] },
      fetch: (request) => this.#fetch(request as Request, attempt),
    })
  }

  #createRequest(attempt: Attempt): Request | Promise<Request> {
    const { native, body } = this
    const { url, headers } = attempt
    // A clone would buffer a `Blob`, and a request to another URL cannot take over a body.
    if (body instanceof Blob || (url && body !== native)) attempt.body ??= body
    const isBodyReplaced = attempt.body !== undefined
    const rebuildRequest = (source: Request | string): Request => new Request(source, applyAttempt({}, attempt, native))
    if (url && body && !isBodyReplaced) {
      return native
        .clone()
        .arrayBuffer()
        .then((bytes) => this.#createRequest(Object.assign(attempt, { body: bytes })))
    }
    if (url || isBodyReplaced || isOneShot(body)) return rebuildRequest(url ?? native)
    const source = body === undefined && !headers ? native : native.clone()
    // A `fetch` that takes no `init` must find the signal on the request, which needs a second `Request`.
    if (this.userOptions.fetch?.length === 1 && source instanceof Request) return rebuildRequest(source)
    applyHeaders(source.headers, headers)
    return source
  }

  #fetch(request: Request & Layered, { signal, wrapFetch }: Attempt): Promise<Response> {
    const { fetch = globalThis.fetch } = this.userOptions
    const { referrer, referrerPolicy } = request
    request[LAYER] = 'retried'
    if (this.userOptions.parseJson) this.#sentRequest = request
    // The signal goes to `fetch` itself: on Node, a `Request` that has been collected no longer forwards an abort.
    const init = addUnknownOptions(
      { [LAYER]: 'retried', signal: signal ?? null, referrer, referrerPolicy },
      this.normalizedOptions,
    )
    return (wrapFetch?.(fetch as typeof globalThis.fetch) ?? fetch)(request, init)
  }
}
