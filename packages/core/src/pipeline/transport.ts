import type { Answer } from '../body/answer.ts'
import type { LimitName } from '../time/budget.ts'
import type { Attempt } from './attempt.ts'

/** One request, as an adapter describes it to the core. `url` and `headers` are read only when needed. */
export interface Transport<Result = unknown> {
  /** In upper case. */
  readonly method: string
  readonly url: string
  /** The request's headers before forbear adds any. The core never changes them. */
  readonly headers: Headers
  /** The request's body, or a `Request` that holds a replayable one. */
  readonly body?: unknown
  /** The value from which a `Request` in `body` was built, if known. `idleTimeout` reads its size. */
  readonly originalBody?: unknown
  /** The client reads an upload without backpressure, so a chunk that it has read may still be unsent. */
  readonly buffersUpload?: boolean | undefined
  readonly signal?: AbortSignal | null | undefined
  /** The client's own request, for hooks. */
  readonly native?: unknown
  /** The request's settings, by the names that `fetch` has for them. */
  readonly settings?: FetchSettings | undefined
  /** The headers of the request that the caller gets back and may send again. The idempotency key is set on them. */
  readonly keyCarrier?: { set(name: string, value: string): unknown } | undefined
  /** The client's own retry limit, which can only lower the policy's. */
  readonly maxRetries?: number | undefined
  /** The client's own total timeout, which can only lower the deadline. */
  readonly maxDuration?: number | undefined
  /** The client's timeout for an attempt's headers, for the core to enforce. */
  readonly timeout?: number | undefined
  /** The client's idle timeout for a body, for the core to enforce while it wraps one. */
  readonly bodyTimeout?: number | undefined
  /** @internal The adapter may abort an attempt itself, so each needs a signal of its own. */
  readonly isAbortable?: boolean | undefined
  /** @internal The client already has the next attempt's result, so `send` makes no request. */
  readonly hasResult?: boolean | undefined

  /** @internal `send` makes no request but through `wrapFetch`, if the attempt's request `isReplay`. */
  readonly canReplay?: boolean | undefined

  /** Runs the client's hooks before attempt `number`. `isRerun`: the call has waited long in a queue since they first ran. */
  before?(number: number, isRerun?: boolean): Promise<unknown> | undefined
  /** Sends one attempt, with its `signal`, `url`, `headers` and `body`. */
  send(attempt: Attempt): Promise<Result>
  /** Runs the client's hooks on a settled attempt. It may replace the attempt's `answer`. */
  after?(attempt: Attempt): Promise<unknown> | undefined
  /** Asked when a retry is otherwise decided. `false` ends the call as `not-retryable`. */
  allowsRetry?(attempt: Attempt): boolean | Promise<boolean>
  /** Sends one attempt without the client's hooks, and leaves the body unread, for `resume`. */
  open?(attempt: Attempt): Promise<Response>

  /** Finds the response in a result. */
  answerIn?(result: Result, attempt: Attempt): Answer | undefined
  /** Finds the response that an error carries, and whether the client threw for its status alone. */
  answerInError?(error: unknown, attempt: Attempt): { answer: Answer; statusOnly: boolean } | undefined
  /** Creates the client's timeout error. Default: that of `fetch`. */
  timeoutError?(message: string, limit: LimitName): unknown
  /** Creates the client's abort error. Default: the reason itself. */
  abortError?(reason: unknown): unknown
  /** Marks an error as retryable, where the core cannot tell. */
  isTransient?(error: unknown): boolean
}

export interface FetchSettings {
  readonly mode?: string | undefined
  readonly redirect?: string | undefined
  readonly cache?: unknown
  /** Next.js's cache settings. */
  readonly next?: unknown
}
