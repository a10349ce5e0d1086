import {
  type Attempt,
  applyAttempt,
  EnclosedBody,
  type FetchSettings,
  readHeaders,
  settingsOf,
  snapshotBody,
} from '@forbear/core/adapter'
import type { FetchContext, FetchOptions, FetchRequest, ResolvedFetchOptions } from 'ofetch'
import { addMarker } from './hooks.ts'
import { captureFetchArguments } from './inner-ofetch.ts'

/** An ofetch request, as its `onRequest` hooks left it for the current attempt. */
export class OfetchRequest {
  declare readonly maxRetries: number | undefined
  /** The context that the user's hooks receive for the current attempt. */
  declare native: FetchContext
  declare protected request: FetchRequest
  declare protected options: ResolvedFetchOptions
  protected enclosedBody: EnclosedBody | undefined
  #url: string | undefined
  #serializedBody: FetchOptions['body']

  constructor(context: FetchContext) {
    const { request, options, response, error } = context
    this.native = addMarker({ request, options, response, error } as FetchContext)
    this.request = request
    this.options = options
    this.#serializedBody = options.body
    this.maxRetries = options.retry === false ? 0 : options.retry
  }

  get method(): string {
    return (this.options.method ?? this.input?.method)?.toUpperCase() ?? 'GET'
  }

  get url(): string {
    const { request } = this
    const { baseURL, query } = this.options
    // An observer reads it before `readContext` has run.
    if (!this.#url && (baseURL || query)) {
      const sent = captureFetchArguments(request, { baseURL, query } as FetchOptions)
      if (Array.isArray(sent)) this.#url = String(sent[0])
    }
    return this.input?.url ?? this.#url ?? String(request)
  }

  get headers(): Headers {
    return readHeaders(this.options.headers)
  }

  get keyCarrier(): Headers {
    return this.headers
  }

  get body(): unknown {
    return this.enclosedBody?.source ?? this.#serializedBody
  }

  get signal(): AbortSignal | null | undefined {
    return this.options.signal ?? this.input?.signal
  }

  get settings(): FetchSettings {
    return settingsOf(this.options, this.input)
  }

  /** The core enforces it, because ofetch ignores `timeout` when there is a `signal`. */
  get timeout(): number | undefined {
    return this.options.timeout
  }

  /** Reads the request from a context whose `onRequest` hooks have run. Rejects if ofetch cannot serialize it. */
  protected readContext(context: FetchContext): Promise<unknown> | undefined {
    const { request, options } = context
    const { body, method, baseURL, query } = options
    if (!(options.headers instanceof Headers)) options.headers = new Headers(options.headers ?? {})
    const enclosedBody = request === this.request && this.enclosedBody
    this.native = context
    this.request = request
    this.options = options
    this.#url = undefined
    this.enclosedBody = body || !this.input ? undefined : enclosedBody || EnclosedBody.of(this.input)
    this.#serializedBody = body
    if (!body && !query) return undefined
    const sent = captureFetchArguments(request, {
      body,
      method,
      baseURL,
      query,
      headers: options.headers,
    } as FetchOptions)
    if (!Array.isArray(sent)) return sent
    const [url, init] = sent
    this.#url = String(url)
    this.#serializedBody = snapshotBody(init.body)
    // They now include the `Content-Type` and `Accept` that ofetch adds.
    options.headers = init.headers
    return undefined
  }

  /** Returns a copy of the options with the attempt applied, so that the request's own hold no aborted signal. */
  protected createAttemptOptions(attempt: Attempt): ResolvedFetchOptions {
    // ofetch would `delete` these two even when they are undefined, which is slow.
    const { query, params, ...options } = this.options as FetchOptions
    if (this.#serializedBody) options.body = this.#serializedBody
    if (attempt.url) Object.assign(options, { baseURL: undefined })
    else if (query) Object.assign(options, { query, params })
    return applyAttempt(options as RequestInit, attempt, this.input) as ResolvedFetchOptions
  }

  protected get input(): Request | undefined {
    return typeof this.request === 'object' && 'url' in this.request ? this.request : undefined
  }
}
