import {
  type Attempt,
  applyHeaders,
  cancelStream,
  isOneShot,
  LARGE_BODY,
  resolveUrl,
  snapshotBody,
  type Transport,
} from '@forbear/core/adapter'
import axios, { type AxiosAdapter, type AxiosError, type AxiosResponse, type InternalAxiosRequestConfig } from 'axios'
import { AxiosAnswer } from './answer.ts'
import { divertFetch, type FetchObservation, observeFetch } from './fetch-observer.ts'
import { toHeaders } from './headers.ts'
import { applyRangeOffset, bufferForm, sendAndBufferBody } from './http-adapter.ts'
import { isNodeStream, toWebStream } from './node-stream.ts'
import { getPartialResponse, getRoute, type Route } from './raw-request.ts'
import { observeXhr } from './xhr-observer.ts'

type Config = InternalAxiosRequestConfig
type NamedAdapter = AxiosAdapter & { adapterName?: string }

// The typings leave out the config, which picks the fetch adapter's `env`.
const resolveAdapter = (config: Config): NamedAdapter =>
  (axios.getAdapter as (adapter: unknown, config: Config) => AxiosAdapter)(
    config.adapter || axios.defaults.adapter,
    config,
  )

/** One dispatch of an axios config, after its interceptors and transforms. */
export class AxiosTransport implements Transport<AxiosResponse> {
  readonly canReplay = true
  declare readonly native: Config
  declare readonly method: string
  declare readonly body: unknown
  declare readonly isAbortable: boolean
  readonly #adapter: NamedAdapter
  readonly #usesFetch: boolean
  readonly #usesHttp: boolean
  readonly #usesXhr: boolean
  /** The request's headers, which no attempt changes. */
  readonly #originalHeaders: Config['headers']
  #sentHeaders: Config['headers'] | undefined
  #fetchObservation: FetchObservation | undefined
  #url: string | undefined
  #headers: Headers | undefined
  /** Reports the latest attempt's redirects, where axios does not. */
  #findRoute: (() => Route | undefined) | undefined

  /** `untransformedBody` is the body before axios transformed it. */
  constructor(config: Config, untransformedBody: unknown) {
    this.native = config
    this.method = config.method?.toUpperCase() ?? 'GET'
    // axios does not protect a caller who reuses a buffer, so a large one is not copied.
    this.body = config.data?.byteLength > LARGE_BODY ? config.data : snapshotBody(config.data)
    if (!isOneShot(untransformedBody)) this.body = bufferForm(config) ?? this.body
    // axios copies plain parameters, but not these.
    if (config.params instanceof URLSearchParams) config.params = snapshotBody(config.params)
    this.#originalHeaders = config.headers
    this.isAbortable = !!config.cancelToken
    this.#adapter = resolveAdapter(config)
    // The fetch adapter has no name of its own, but it is the only built-in one without.
    const { adapter = axios.defaults.adapter } = config
    const name = this.#adapter.adapterName
    const isCustom = adapter === this.#adapter || (Array.isArray(adapter) && adapter.includes(this.#adapter))
    this.#usesFetch = name ? name === 'fetch' : !isCustom
    this.#usesHttp = name === 'http'
    this.#usesXhr = name === 'xhr'
    // axios checks this only for its own adapters, and would otherwise request "/undefined".
    if ((config.url ?? undefined) === undefined) axios.getUri(config)
  }

  get signal(): AbortSignal | undefined {
    return this.native.signal as AbortSignal | undefined
  }

  get url(): string {
    try {
      this.#url ??= new axios.Axios({}).getUri(this.native)
      return this.#url
    } catch {
      // The adapter reports a bad URL.
      return this.native.url ?? ''
    }
  }

  get headers(): Headers {
    const { auth } = this.native
    // `auth` replaces the header on the wire, and it is what identifies the user.
    const basicAuthHeader = auth && {
      authorization: `Basic ${new TextEncoder().encode(`${auth.username ?? ''}:${auth.password ?? ''}`).toBase64()}`,
    }
    this.#headers ??= toHeaders({ ...this.#originalHeaders, ...basicAuthHeader })
    return this.#headers
  }

  get keyCarrier(): Config['headers'] {
    return this.native.headers
  }

  get settings(): RequestInit {
    const { fetchOptions, maxRedirects } = this.native
    const isRedirectDisabled = this.#usesHttp && maxRedirects === 0
    return {
      ...fetchOptions,
      redirect: (isRedirectDisabled ? 'manual' : this.#fetchObservation?.redirect) as RequestRedirect,
    }
  }

  /** follow-redirects buffers the whole upload. */
  get buffersUpload(): boolean {
    return this.#usesHttp && this.native.maxRedirects !== 0
  }

  /** The http adapter's `timeout` is an idle timeout for a body that it reads itself. */
  get bodyTimeout(): number | undefined {
    const { timeout, responseType } = this.native
    return this.#usesHttp && responseType !== 'stream' ? timeout : undefined
  }

  /** Sends the request as axios would, and tells a `retryFetch` beneath to do the same. */
  sendPlain(): Promise<AxiosResponse> {
    const config = this.native
    if (this.#usesFetch) config.fetchOptions = { ...config.fetchOptions, forbear: false }
    return this.#adapter(config)
  }

  send(attempt: Attempt): Promise<AxiosResponse> {
    // Most requests need no change, and with no body an adapter writes nothing that a retry would not.
    const isUnchanged = !attempt.headers && !attempt.url && (attempt.body ?? this.body) === undefined
    const usesOwnConfig = isUnchanged && attempt.signal === this.signal && !attempt.streamsBody && !this.#usesFetch
    const config = usesOwnConfig ? this.native : this.#createAttemptConfig(attempt, isUnchanged)
    this.#sentHeaders = config.headers
    // An XHR can neither keep a header from a redirect nor stream its response body.
    const needsFetch =
      attempt.request.isReplay ||
      (this.#usesXhr && (attempt.wrapFetch || (attempt.streamsBody && !config.onUploadProgress)))
    if (needsFetch) config.adapter = 'fetch'
    if (needsFetch || this.#usesFetch) {
      const observation = observeFetch(config, attempt)
      this.#fetchObservation = observation
      this.#findRoute = () => observation.response
      return resolveAdapter(config)(config)
    }
    this.#findRoute = this.#usesXhr ? observeXhr(this, attempt) : undefined
    if (!this.#usesHttp || !attempt.streamsBody) return this.#adapter(config)
    return sendAndBufferBody(this.#adapter, config, (response) => attempt.receive(this.answerIn(response)))
  }

  async open(attempt: Attempt): Promise<Response> {
    const config = Object.assign(this.#createAttemptConfig(attempt), { responseType: 'stream', validateStatus: null })
    applyRangeOffset(config, this.#usesHttp && attempt.headers?.get('range'))
    if (this.#usesXhr) config.adapter = 'fetch'
    const diverted = config.adapter === 'fetch' || this.#usesFetch ? divertFetch(config, attempt) : undefined
    const response = await (diverted ? resolveAdapter(config) : this.#adapter)(config)
    if (diverted?.response) {
      // Only the end of the stand-in's body clears axios's timer.
      cancelStream(response.data)
      return diverted.response
    }
    const { status, headers } = this.answerIn(response)
    const { data, request } = response
    const opened = new Response(isNodeStream(data) ? toWebStream(data) : data, { status, headers })
    return Object.defineProperty(opened, 'url', { value: getRoute(request, config.url).url ?? '' })
  }

  answerIn(response: AxiosResponse, attempt?: Attempt): AxiosAnswer {
    this.#exposeSentHeaders(attempt)
    response.config = this.native
    return new AxiosAnswer(response, this.#findRoute ?? (() => getRoute(response.request, this.native.url)))
  }

  answerInError(error: unknown, attempt: Attempt): { answer: AxiosAnswer; statusOnly: boolean } | undefined {
    if (!axios.isAxiosError(error)) return undefined
    this.#exposeSentHeaders(attempt)
    error.config = this.native
    const response = error.response ?? getPartialResponse(error.request, this.native)
    if (!response) return undefined
    return { answer: this.answerIn(response), statusOnly: error.message.startsWith('Request failed with status code') }
  }

  isTransient(error: unknown): boolean {
    if (!axios.isAxiosError(error) || (error.code && error.cause)) return false
    // xhr's failure has no cause, axios-mock-adapter's no code, and a truncated body only its message.
    // Early in axios 1.7 that text names a size limit of -1, which means none.
    return error.code === 'ERR_NETWORK' || /^Network Error$|^stream has been aborted$|size of -1 /.test(error.message)
  }

  timeoutError(message: string): AxiosError {
    const config = this.native
    const code = this.#usesFetch || config.transitional?.clarifyTimeoutError ? 'ETIMEDOUT' : 'ECONNABORTED'
    return new axios.AxiosError(config.timeoutErrorMessage || message, code, config)
  }

  abortError(reason: unknown): AxiosError {
    const error = new axios.CanceledError()
    return Object.defineProperty(Object.assign(error, { config: this.native }), 'cause', {
      value: reason,
      writable: true,
    })
  }

  /** Gives the caller's config the headers that the adapter added, and none of the attempt's own. */
  #exposeSentHeaders(attempt: Attempt | undefined): void {
    const sent = attempt?.headers ? this.#sentHeaders?.concat() : this.#sentHeaders
    if (!sent || !attempt || attempt.isSettled) return
    for (const name of attempt.headers?.keys() ?? []) {
      sent.delete(name)
      if (this.#originalHeaders.has(name)) sent.set(name, this.#originalHeaders.get(name))
    }
    this.native.headers = sent
  }

  /** A copy, so that the config that the caller sees holds no aborted signal. */
  #createAttemptConfig(attempt: Attempt, isUnchanged = false): Config {
    const { native } = this
    const { signal, headers, confined } = attempt
    const config = copyConfig(native)
    // Adapters write `Content-Length` and multipart boundaries into the headers that they are given.
    config.headers = isUnchanged ? this.#originalHeaders : applyHeaders(this.#originalHeaders.concat(), headers)
    config.data = attempt.body ?? this.body
    if (signal) config.signal = signal
    if (attempt.url) Object.assign(config, { url: attempt.url, baseURL: undefined, params: undefined })
    if (headers?.has('authorization')) {
      // axios would overwrite the header with either kind of credentials.
      delete config.auth
      for (const part of ['url', 'baseURL'] as const)
        config[part] &&= `${config[part]}`.replace(/^(https?:\/\/)[^/?#]*@/i, '$1')
    }
    if (confined) {
      const origin = resolveUrl(attempt.url ?? this.url)?.origin
      config.beforeRedirect = (options, ...details) => {
        native.beforeRedirect?.(options, ...details)
        if (resolveUrl(options.href)?.origin === origin) return
        for (const name of Object.keys(options.headers)) {
          if (confined.includes(name.toLowerCase())) delete options.headers[name]
        }
      }
    }
    return config
  }
}

/** A loop, because on axios's objects, which have no prototype, `Object.assign` takes three times as long. */
function copyConfig(config: Config): Config {
  const copy = Object.create(null)
  for (const name of Object.keys(config)) copy[name] = config[name as keyof Config]
  for (const symbol of Object.getOwnPropertySymbols(config)) copy[symbol] = Reflect.get(config, symbol)
  return copy
}
