import type { Attempt } from '@forbear/core/adapter'
import type { FetchContext, FetchRequest, ResolvedFetchOptions } from 'ofetch'
import { addMarker } from './hooks.ts'

/**
 * Controls one call of the user's ofetch instance, which is the only way to reach that instance's `fetch`.
 * The call stays suspended in a hook. Each request resumes it: into its first `fetch`, or into one native retry.
 */
export class NativeCall {
  #context: FetchContext
  #hasFetched: boolean
  #suspension: PromiseWithResolvers<void> | undefined
  /** Set while ofetch is in `fetch`, which may ignore its signal. Resolves once ofetch is suspended again. */
  pending: Promise<unknown> | undefined

  constructor(context: FetchContext) {
    this.#context = addMarker(context)
    this.#hasFetched = !!(context.response ?? context.error)
  }

  /** Returns the promise for the current hook to return, unless a request has already resumed the call. */
  suspend(): Promise<void> | undefined {
    if (this.pending) return undefined
    this.#suspension = Promise.withResolvers()
    return this.#suspension.promise
  }

  /** Sends one request, and resolves with its context: an `error`, or a `response` whose body is unread. */
  fetch(request: FetchRequest, options: ResolvedFetchOptions): Promise<FetchContext> {
    if (this.pending) return this.pending.then(() => this.fetch(request, options))
    const { promise, resolve } = Promise.withResolvers<FetchContext>()
    options.onResponse = options.onRequestError = (context: FetchContext) => {
      this.pending = undefined
      resolve(context)
      return this.suspend()
    }
    options.responseType = 'stream'
    options.parseResponse = undefined as never
    options.timeout = 0
    const onRequest = (context: FetchContext): void => {
      this.#context = context
      context.request = request
      context.options = options
    }

    const context = this.#context
    if (this.#hasFetched) {
      // ofetch retries only a failed status, so it is given one.
      context.options = { retry: 1, retryStatusCodes: [500], retryDelay: 0, onRequest, headers: new Headers() }
      context.response = { status: 500 } as Response
      delete context.error
    } else onRequest(context)
    this.#hasFetched = true
    this.pending = promise
    this.#suspension?.resolve()
    return promise
  }

  /** Like `fetch`, through `attempt.wrapFetch`, which sends one request for each redirect. */
  async fetchWrapped(request: FetchRequest, options: ResolvedFetchOptions, attempt: Attempt): Promise<FetchContext> {
    let first: FetchContext | undefined
    const response = await attempt.wrapFetch?.(async (input, init) => {
      if (attempt.isSettled) throw attempt.value
      // A redirect's URL is complete.
      const sent = await this.fetch(input, { ...init, ...(first && { baseURL: '', query: undefined }) } as never)
      first ??= { ...sent }
      return sent.response ?? Promise.reject(sent.error)
    })(request, options as RequestInit)
    return { request, options, ...first, response } as FetchContext
  }

  /** Ends the call with the response of `result`. */
  resolve({ options, response }: FetchContext): void {
    this.#context.options = options
    this.#context.response = response as Response
    this.#suspension?.resolve()
  }

  reject(error: unknown): void {
    this.#suspension?.reject(error)
  }
}
