import type { Answer } from '../body/answer.ts'
import type { HeaderChanges } from '../http/headers.ts'
import type { IdempotencyKey } from '../http/idempotency-key.ts'
import type { Scheduler } from '../time/scheduler.ts'
import type { StopReason } from './stop-reason.ts'

export type FetchFunction = (input: string | Request, init: RequestInit) => Promise<Response>

/**
 * What the middleware have changed in the transport's request. It is immutable: a middleware passes a copy to `next`.
 * Only changes are held, so that a request which needs none costs no URL and no `Headers`.
 */
export interface HttpRequest {
  /** 1 for the first attempt. */
  readonly attemptNumber: number
  /** The retries so far that count against `retries`. */
  readonly retryCount: number
  readonly url?: string | undefined
  readonly headerChanges?: HeaderChanges | undefined
  readonly body?: unknown
  /** In lower case. These headers are removed on a cross-origin redirect. */
  readonly sensitiveHeaderNames?: readonly string[] | undefined
  /** Wraps the adapter's `fetch`, where that would send a sensitive header to another origin in a redirect. */
  readonly wrapFetch?: ((fetch: FetchFunction) => FetchFunction) | undefined
  /** The call's user and refreshed credentials. */
  readonly authenticator?: object | undefined
  /** The part of `headerChanges` that came from a token refresh. */
  readonly refreshedHeaders?: Headers | undefined

  /** Distinguishes mirrors that share an origin. */
  readonly endpointKey?: string | undefined
  /** The origin and the index of the entry of `mirrors()`, for the report. */
  readonly origin?: string | undefined
  readonly mirror?: number | undefined
  /** The `idempotent` option declared it safe to repeat. */
  readonly isIdempotent?: boolean | undefined
  readonly idempotencyKey?: IdempotencyKey | undefined
  /** The server deduplicates by `idempotencyKey`. */
  readonly isKeyHonored?: boolean | undefined
  /** `onRetry` has announced this attempt, so the rate limiter may delay it but not reject it. */
  readonly isAnnounced?: boolean | undefined
  /** `wrapFetch` supplies the response, so the transport must use it, and send nothing. */
  readonly isReplay?: boolean | undefined
  /** A middleware may abort the attempt, so it needs a signal of its own. */
  readonly isAbortable?: boolean | undefined
  /** `onResponse` must get the body as a stream, before the client reads it. */
  readonly streamsBody?: boolean | undefined
  // A middleware that sets one of these callbacks calls the previous one after its own work.
  /** Called and awaited when the attempt has left every queue, before the hooks. It may be called twice. */
  readonly onAdmit?: (() => Promise<unknown> | undefined) | undefined
  /** Called just before the transport sends the attempt. */
  readonly onSend?: ((attempt: Attempt) => void) | undefined
  /** Called once, when the response's headers have arrived. */
  readonly onResponse?: ((answer: Answer, attempt: Attempt) => void) | undefined
  /** Awaited after the client's response hooks, and before classification. It may change the attempt's result. */
  readonly inspectBody?: ((attempt: Attempt) => Promise<void> | undefined) | undefined
}

/** One attempt: what the adapter is to send, and then its result. */
export class Attempt {
  /** 1 for the first attempt. */
  declare readonly number: number
  /** The signal for the transport. */
  signal: AbortSignal | undefined
  /** A URL that replaces the request's own. */
  declare readonly url: string | undefined
  /** Changes to the request's headers, for `applyHeaders`. */
  declare readonly headers: HeaderChanges | undefined
  /** A body that replaces the request's own. */
  declare body: unknown
  /** Lower-case names of the headers that must not follow a redirect to another origin. */
  declare readonly confined: readonly string[] | undefined
  /** The core must get the body as a stream, in `receive`, before the client reads it. */
  declare readonly streamsBody: boolean | undefined

  /** @internal What the client's own hooks decided: no retry, or a retry after `delay` in place of the backoff. */
  clientDecision: false | { readonly delay?: number | undefined } | undefined
  /** @internal What `fetch` returned or threw, where the client replaces it. It may carry an inner layer's report. */
  innerResult: unknown
  answer: Answer | undefined
  /** @internal */ isSettled = false
  isRejected = false
  /** The client threw for the response's status alone. */
  statusOnly = false
  /** The result, or the error if `isRejected`. */
  value: unknown
  /** @internal */ isTimedOut = false

  /** @internal */ declare readonly request: HttpRequest
  /** @internal The server's response, which a client's hook may replace in `answer`. */
  originalAnswer: Answer | undefined
  /** @internal */ controller: AbortController | undefined
  /** @internal */ declare readonly startedAt: number
  /** @internal When the headers arrived. */ receivedAt: number | undefined
  /** @internal */ endedAt: number | undefined
  /** @internal How many reports were registered before it was sent. */ reportCount = 0
  /** @internal A middleware replaces a body that fails, so an idle timeout must not abort the attempt. */
  isResumable = false
  /** @internal Frees its permit of the rate limiter before the attempt has ended. */
  releasePermit: (() => void) | undefined
  /** @internal Settles when a streamed body ends, with the reason if it failed. The call is reported then. */
  bodyResult: Promise<StopReason | undefined> | undefined
  /** @internal Called when it is aborted in flight. */ onAbort: (() => void) | undefined
  readonly #scheduler: Scheduler

  /** @internal */
  constructor(request: HttpRequest, scheduler: Scheduler, startedAt: number) {
    this.request = request
    this.#scheduler = scheduler
    this.startedAt = startedAt
    this.number = request.attemptNumber
    this.url = request.url
    this.headers = request.headerChanges
    this.body = request.body
    this.confined = request.sensitiveHeaderNames
    this.streamsBody = request.streamsBody
  }

  /** If it is set, call the function that it returns for your `fetch`, which follows redirects without leaking `confined`. */
  get wrapFetch(): ((fetch: FetchFunction) => FetchFunction) | undefined {
    return this.request.wrapFetch
  }

  /** Reports the response's headers, while the client goes on to read the body. */
  receive(answer: Answer): void {
    if (this.isSettled) return answer.discard?.()
    this.answer = answer
    if (this.receivedAt !== undefined) return
    this.receivedAt = this.endedAt ?? this.#scheduler.now()
    this.request.onResponse?.(answer, this)
  }

  /** Ends the attempt with a timeout error, and stops its transport. */
  timeOut(error: unknown): void {
    this.isTimedOut ||= !this.isSettled
    this.abort(error)
  }

  /** Ends the attempt with `error`, and stops its transport or its body. */
  abort(error: unknown): void {
    if (!this.isSettled) {
      this.isSettled = this.isRejected = true
      this.value = error
      this.onAbort?.()
    }
    this.controller?.abort(error)
  }
}
