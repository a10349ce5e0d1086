import { type Attempt, ResponseAnswer, type Transport } from '@forbear/core/adapter'
import { type BaseRetrier, type CallContext, createPlatformError } from '@forbear/core/internal'
import { createFetchError, type FetchContext, type FetchRequest, type FetchResponse } from 'ofetch'
import { OfetchAnswer } from './answer.ts'
import { addMarker, type Hooks, hasUserHook, runHooks } from './hooks.ts'
import { captureFetchArguments, parseBody } from './inner-ofetch.ts'
import { NativeCall } from './native-call.ts'
import { OfetchRequest } from './request.ts'
import { snapshotRequest } from './request-snapshot.ts'

type Result = FetchResponse<unknown>

/** Sends each attempt through a suspended ofetch call, and runs the user's hooks as ofetch would. */
export class OfetchTransport extends OfetchRequest implements Transport<Result> {
  readonly canReplay = true
  /** ofetch has already sent the current attempt, because the request's own `onRequest` replaced forbear's. */
  declare hasResult: boolean
  readonly #call: CallContext<Result>
  readonly #nativeCall: NativeCall
  readonly #onRequest: Hooks
  readonly #restoreRequest: (() => FetchContext | undefined) | undefined
  #answer: OfetchAnswer | undefined
  /** The latest attempt, until the user's response hooks have run for it. */
  #unreportedAttempt: Attempt | undefined
  /** The caller's request as ofetch passes it to `fetch`, until the user's context shows it. */
  #serializedRequest: [FetchRequest, RequestInit] | undefined
  #attemptError: unknown
  /** An error from serializing the request or from reading or parsing a body, which ofetch throws unwrapped and passes to no hook. */
  #bodyError: unknown
  #hasEnded = false

  /** ofetch is suspended in a hook for `nativeContext`. */
  constructor(retrier: BaseRetrier, context: FetchContext, onRequest: Hooks, nativeContext: FetchContext = context) {
    super(context)
    this.hasResult = !!(context.response ?? context.error)
    this.#nativeCall = new NativeCall(nativeContext)
    this.#onRequest = onRequest
    this.#restoreRequest = hasUserHook(onRequest) ? snapshotRequest(context) : undefined
    this.#call = retrier.createContext(this, context.options.forbear || undefined)
  }

  /** Starts the call, and returns the value for ofetch's current hook to return. */
  run(onEnd?: () => void): Promise<void> | undefined {
    this.#call.execute().then(
      () => this.#finish(undefined, onEnd),
      (error) => this.#finish({ error }, onEnd),
    )
    return this.#nativeCall.suspend()
  }

  before(number: number, isRerun?: boolean): Promise<unknown> | undefined {
    const isFirst = number === 1 && !isRerun
    if (number > 1) this.hasResult = false
    if (this.hasResult || !this.#restoreRequest) return isFirst ? this.#tryReadContext(this.native) : undefined
    const context = isFirst ? this.native : this.#restoreRequest()
    return context && runHooks(this.#onRequest, addMarker(context)).then(() => this.#tryReadContext(context))
  }

  send(attempt: Attempt): Promise<Result> {
    const { response, error } = this.native
    if (this.hasResult) return response ? Promise.resolve(response) : Promise.reject(error)
    // Each attempt has its own context, as in ofetch.
    if (response || error) this.native = addMarker({ request: this.request, options: this.options })
    this.#unreportedAttempt = attempt
    this.#serializedRequest = undefined
    return this.#fetch(attempt).then((sent) => this.#readResponse(sent, attempt))
  }

  async open(attempt: Attempt): Promise<Response> {
    // Once ofetch has returned a stream to its caller, the instance's `fetch` is out of reach.
    if (this.#hasEnded)
      return (attempt.wrapFetch?.(fetch) ?? fetch)(
        attempt.url ?? this.url,
        this.createAttemptOptions(attempt) as RequestInit,
      )
    const { response, error } = await this.#fetch(attempt)
    return response ?? Promise.reject(error)
  }

  after(attempt: Attempt): Promise<void> | undefined {
    // An aborted attempt's `fetch` has yet to return.
    const { pending } = this.#nativeCall
    if (pending) return pending.then(() => this.after(attempt))
    return this.#runResponseHooks()?.then(() => {
      const { response } = this.native
      if (response && response !== attempt.answer?.native) attempt.answer = new OfetchAnswer(response)
    })
  }

  answerIn(response: Result): OfetchAnswer {
    return response === this.#answer?.native ? this.#answer : new OfetchAnswer(response)
  }

  timeoutError(message: string, limit: string): Error {
    if (limit !== 'timeout') return createPlatformError('TimeoutError', message)
    const error = new Error('[TimeoutError]: The operation was aborted due to timeout')
    return Object.assign(error, { name: 'TimeoutError', code: 23 })
  }

  #tryReadContext(context: FetchContext): Promise<unknown> | undefined {
    return this.readContext(context)?.catch((error) => {
      this.#bodyError = error
      this.#call.fail(error, 'not-retryable')
    })
  }

  #fetch(attempt: Attempt): Promise<FetchContext> {
    const bytes = this.enclosedBody?.getReplayBytes(attempt)
    if (!bytes) {
      const request = attempt.url ?? this.request
      const options = this.createAttemptOptions(attempt)
      return attempt.wrapFetch
        ? this.#nativeCall.fetchWrapped(request, options, attempt)
        : this.#nativeCall.fetch(request, options)
    }
    return bytes.then((body) =>
      attempt.isSettled ? Promise.reject(attempt.value) : this.#fetch(Object.assign(attempt, { body })),
    )
  }

  async #readResponse(sent: FetchContext, attempt: Attempt): Promise<Result> {
    let { response } = sent
    // A mirror's URL must not be shown with the caller's credentials, since the two may be sent again together.
    const request = attempt.url ? (this.input ?? this.url) : sent.request
    this.#serializedRequest = [request, attempt.body ? { ...sent.options, body: this.body } : sent.options] as never
    if (!response) throw sent.error
    // This also cancels the body from a `fetch` that ignored the signal.
    if (attempt.streamsBody || attempt.isSettled) {
      const streamedAnswer = new ResponseAnswer(response)
      attempt.receive(streamedAnswer)
      response = streamedAnswer.native
    }
    const answer = new OfetchAnswer(response)
    if (response._data) response._data = undefined
    attempt.receive(answer)
    this.#answer = answer
    const source = answer.createBodySource()
    if (!source) return response
    try {
      await parseBody(source, this.options)
    } catch (error) {
      if (!attempt.isSettled) this.#bodyError = error
      throw error
    }
    response._data = source._data
    return response
  }

  /** Gives the user's context the final URL and body, and none of forbear's options, so that it can be sent again. */
  #showSerializedRequest(): void {
    if (!this.#serializedRequest) return
    const [request, sent] = this.#serializedRequest
    const { query, params, ...options } = this.options
    if (options.body) options.body = sent.body
    this.native.request = request
    this.native.options = 'query' in sent ? ({ ...options, query, params } as never) : options
    this.#serializedRequest = undefined
  }

  #runResponseHooks(): Promise<void> | undefined {
    const context = this.native
    const attempt = this.#unreportedAttempt
    if (!attempt) return undefined
    this.#unreportedAttempt = undefined
    const { isRejected, value } = attempt
    context.response = (isRejected ? undefined : value) as Result
    context.error = this.#attemptError = (isRejected ? value : undefined) as Error
    const hooks = context.options[isRejected ? 'onRequestError' : 'onResponse']
    if (isRejected ? value === this.#bodyError : !hasUserHook(hooks) && !isRejectedStatus(context)) return undefined
    this.#showSerializedRequest()
    return runHooks(hooks, context).then(() => runErrorHooks(context))
  }

  /** Settles ofetch's call with the result or the error that it would have produced. */
  #finish(failure: { error: unknown } | undefined, onEnd?: () => void): void {
    const nativeCall = this.#nativeCall
    const context = this.native
    const reason = this.#call.failure?.reason
    const retryFinish = (): void => this.#finish(failure)
    onEnd?.()
    if (reason === 'aborted' && !this.#hasEnded && !this.#unreportedAttempt && !context.response && !context.error) {
      // ofetch alone would have called `fetch`, and passed its rejection to `onRequestError`.
      const sent = captureFetchArguments(this.request, { ...this.options, onRequest: undefined as never, timeout: 0 })
      if (Array.isArray(sent)) this.#serializedRequest = sent
      this.#unreportedAttempt = { isRejected: true, value: failure?.error } as Attempt
    }
    this.#hasEnded = true
    if (nativeCall.pending) return void nativeCall.pending.then(retryFinish)

    const running = this.#runResponseHooks()
    if (running) {
      // After the deadline the hooks are still called, but a slow one is not awaited.
      const timeouts = reason === 'deadline' ? [new Promise((resolve) => setTimeout(resolve))] : []
      Promise.race([running, ...timeouts]).then(retryFinish, (error) => nativeCall.reject(error))
    } else if (failure) {
      this.#showSerializedRequest()
      const { request, options } = context
      // A hook may have replaced the attempt's error.
      const error = ((failure.error === this.#attemptError && context.error) || failure.error) as Error
      const isUnwrapped = reason === 'hook-failed' || error === this.#bodyError
      nativeCall.reject(isUnwrapped ? error : createFetchError({ request, options, error }))
    } else if (isRejectedStatus(context)) nativeCall.reject(createFetchError(context))
    else nativeCall.resolve(context)
  }
}

export function runErrorHooks(context: FetchContext): Promise<void> | undefined {
  return isRejectedStatus(context) ? runHooks(context.options.onResponseError, context) : undefined
}

function isRejectedStatus({ response, options }: FetchContext): boolean {
  return !!response && response.status >= 400 && response.status < 600 && !options.ignoreResponseError
}
