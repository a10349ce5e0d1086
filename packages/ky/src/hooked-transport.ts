import { retryInfo } from '@forbear/core'
import { type Attempt, applyHeaders, copyHeaders, diffHeaders, initOf, isOneShot } from '@forbear/core/adapter'
import type { CallContext } from '@forbear/core/internal'
import * as ky from 'ky'
import { runBareKy } from './inner-ky.ts'
import { KyTransport } from './transport.ts'

/** Stops the recursion of a hook that handles each failure with a new call. */
const MAX_NESTING_DEPTH = 3
const MUTABLE_OPTION_NAMES = ['onUploadProgress', 'onDownloadProgress', 'timeout', 'fetch', 'throwHttpErrors']

/** A call that a hook makes with its `options` has the hook's signal, which identifies the parent call. */
const parentBySignal = /* @__PURE__ */ new WeakMap<object, HookedTransport>()

/** A transport that runs the user's `beforeRequest`, `afterResponse`, `shouldRetry` and `beforeRetry` callbacks as ky would. */
export class HookedTransport extends KyTransport {
  call!: CallContext<Response>
  hasResult = false
  /** A result of `beforeRetry` that must be forwarded to ky: `ky.stop`, or new options. */
  forwardedResult: typeof ky.default.stop | { options: ky.Options } | undefined
  /** An error that `beforeRetry` threw, which ky does not pass to `beforeError`. */
  beforeRetryError: unknown
  /** Set if `afterResponse` returned `ky.retry()` for the latest attempt. */
  #forcedRetry: ky.ForceRetryError | undefined
  /** A response that `beforeRequest` or `beforeRetry` returned. */
  #hookResponse: Response | undefined
  /** Restores the request that the `beforeRequest` hooks received. Returns false if that is not possible. */
  #undoBeforeRequest: (() => boolean) | undefined
  #hookOptions: ky.NormalizedOptions | undefined
  #attemptError: Promise<Error> | undefined
  readonly #nestingDepth: number = this.#getNestingDepth()

  async before(number: number, isRerun?: boolean): Promise<void> {
    if (number > 1) this.hasResult = false
    // After a long wait in the limiter, a signature from `beforeRequest` may have expired.
    if (isRerun ? this.#undoBeforeRequest?.() : number === 1) await this.#runBeforeRequest()
    if (number > 1 && !this.hasResult) await this.#runBeforeRetry(number - 1)
  }

  override send(attempt: Attempt): Promise<Response> {
    this.#forcedRetry = this.#attemptError = undefined
    if (!this.hasResult) return super.send(attempt)
    this.lastAttempt = attempt
    attempt.clientDecision = false
    return Promise.resolve(this.#hookResponse as Response)
  }

  async after(attempt: Attempt): Promise<void> {
    const { hooks, parseJson, maxResponseSize } = this.userOptions
    const received = attempt.answer?.native as Response | undefined
    if (!received || !hooks?.afterResponse?.length || (this.#nestingDepth >= MAX_NESTING_DEPTH && !received.ok)) return
    const afterResponse = hooks.afterResponse.map(
      (hook): ky.AfterResponseHook =>
        async ({ response }) => {
          try {
            const result = this.call.isEnded ? undefined : await hook({ ...this.#getHookState(), response })
            if (typeof result !== 'object' || !result || !('options' in result)) return result
            throw new ky.ForceRetryError(result.options)
          } catch (error) {
            if (ky.isForceRetryError(error)) this.#forcedRetry = error
            throw error
          }
        },
    )
    try {
      const response = await runBareKy(this.native, {
        hooks: { beforeRequest: [() => received], afterResponse },
        maxResponseSize,
        parseJson,
      })
      attempt.answer = this.answerIn(response)
    } catch (error) {
      if (!this.#forcedRetry) throw this.#adoptReport(error)
      attempt.clientDecision = { delay: this.#forcedRetry.customDelay }
      Object.assign(attempt, { isRejected: true, statusOnly: true, value: error })
    }
  }

  /** ky's `retry.methods` and `retry.shouldRetry` can forbid a retry. As in ky, `ky.retry()` bypasses both. */
  async allowsRetry({ number }: Attempt): Promise<boolean> {
    const { methods, shouldRetry } = Object(this.userOptions.retry) as ky.RetryOptions
    if (this.#forcedRetry) return true
    if (methods?.every((method) => method.toUpperCase() !== this.method)) return false
    return (await shouldRetry?.({ error: await this.#getAttemptError(), retryCount: number })) !== false
  }

  async #runBeforeRequest(): Promise<void> {
    const hooks = this.userOptions.hooks?.beforeRequest
    if (!hooks?.length) return
    const input = this.native
    const inputHeaders = copyHeaders(input.headers)
    for (const hook of hooks) {
      if (this.call.isEnded || this.hasResult) return
      this.#applyHookResult(await hook({ ...this.#getHookState(), retryCount: 0 }))
    }
    const output = this.native
    const undo = diffHeaders(input.headers, inputHeaders)
    this.#undoBeforeRequest = () => {
      const { body } = this.normalizedOptions
      if (output !== this.native || this.hasResult) return false
      // A hook that builds a new `Request` consumes the body, which only the `body` option can supply again.
      if (input.bodyUsed && (!body || isOneShot(body) || body instanceof FormData)) return false
      this.native = input.bodyUsed ? new Request(input, { ...initOf(input), body: body as BodyInit }) : input
      applyHeaders(this.native.headers, undo)
      return true
    }
  }

  async #runBeforeRetry(retryCount: number): Promise<void> {
    const hooks = this.#nestingDepth < MAX_NESTING_DEPTH ? (this.userOptions.hooks?.beforeRetry ?? []) : []
    this.#applyHookResult(this.#forcedRetry?.customRequest)
    if (!hooks.length) return
    const error = await this.#getAttemptError()
    for (const hook of hooks) {
      if (this.call.isEnded) return
      try {
        const result = await hook({ ...this.#getHookState(), error, retryCount })
        if (this.#applyHookResult(result)) return
        if (typeof result === 'symbol') {
          this.forwardedResult = result
          return this.call.fail(error, 'not-retryable')
        }
        if (result && 'options' in result) this.#applyOptionChanges(result.options)
      } catch (thrown) {
        if (thrown === error) throw error
        this.beforeRetryError = thrown
        throw this.#adoptReport(thrown)
      }
    }
  }

  /** Keeps the report of a failed call that a hook made, since that call may have sent this same request. */
  #adoptReport(error: unknown): unknown {
    const info = retryInfo(error)
    if (info) this.call.fail(error, info.reason, true)
    return error
  }

  /** Returns the error that ky would have retried for the latest attempt. */
  #getAttemptError(): Promise<Error> {
    this.#attemptError ??= this.#createAttemptError()
    return this.#attemptError
  }

  async #createAttemptError(): Promise<Error> {
    const { isRejected, value, answer } = this.lastAttempt as Attempt
    if (isRejected) return Error.isError(value) ? value : new Error(String(value), { cause: value })
    const response = answer?.native as Response
    const { parseJson, maxResponseSize } = this.userOptions
    const hooks = { beforeRequest: [() => (response.bodyUsed ? response : response.clone())] }
    return runBareKy(this.native, { hooks, parseJson, maxResponseSize, throwHttpErrors: true }).then(
      () => new ky.ForceRetryError({ delay: 0 }),
      (error) => Object.assign(error, ky.isHTTPError(error) && { options: this.normalizedOptions }),
    )
  }

  /** Applies a `Request` or `Response` that a hook returned. Returns false for any other result. */
  #applyHookResult(result: unknown): boolean {
    const typeTag = Object.prototype.toString.call(result)
    if (typeTag === '[object Response]') {
      this.#hookResponse = result as Response
      this.hasResult = true
    } else if (result instanceof Request) {
      const { referrer, referrerPolicy } = result
      this.native = new Request(result, { signal: this.originalRequest.signal, referrer, referrerPolicy })
    } else if (typeTag === '[object Request]') {
      // It comes from another realm or a polyfill, so only the user's `fetch` can read it.
      this.native = result as Request
    } else return false
    return true
  }

  #applyOptionChanges(options: ky.Options): void {
    const immutableName = Object.keys(options).find((name) => !MUTABLE_OPTION_NAMES.includes(name))
    if (immutableName) throw new TypeError(`A \`beforeRetry\` hook may not change \`${immutableName}\``)
    Object.assign(this.userOptions, options)
    this.forwardedResult = {
      options: { ...(this.forwardedResult as { options?: object } | undefined)?.options, ...options },
    }
  }

  #getHookState(): { request: Request; options: ky.NormalizedOptions; retryCount: number } {
    if (!this.#hookOptions) {
      // A call that a hook makes with these options is aborted when this one fails.
      const signal = AbortSignal.any([this.originalRequest.signal, this.call.hookSignal])
      parentBySignal.set(signal, this)
      this.#hookOptions = Object.freeze({ ...this.normalizedOptions, signal })
    }
    return { request: this.native, options: this.#hookOptions, retryCount: this.retryCount }
  }

  #getNestingDepth(): number {
    const parent = parentBySignal.get(this.signal as object)
    const { isRejected, answer } = parent?.lastAttempt ?? {}
    return parent && (isRejected || (answer?.status ?? 0) >= 400) ? parent.#nestingDepth + 1 : 0
  }
}
