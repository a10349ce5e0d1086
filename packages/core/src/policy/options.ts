import type { BackoffCurve } from '../time/backoff.ts'
import type { Clock } from '../time/clock.ts'
import type { Campaign } from './campaign.ts'
import type { Extension } from './extension.ts'
import type { GateOptions } from './gate-options.ts'
import type { AttemptView, RequestView, RetryInfo, RetryView } from './views.ts'

type Optional<Options> = { [Name in keyof Options]?: Options[Name] | undefined }

/** `true` retries, `false` ends the call, an object retries on its terms, and `undefined` leaves it to the default rule. */
export type RetryVerdict =
  | boolean
  | undefined
  | {
      /** Wait at least this long, in ms. */
      after?: number | undefined
      /** A rate limit rejected the request before it was executed. It is handled as a 429 is. `false`: the status proves neither. */
      refused?: boolean | undefined
      /** Repeat a failed write even if no key protects it. Alone it never repeats a success. */
      repeatWrite?: boolean | undefined
      /** The account has no credit or quota left. The call ends as with `false`, unless `mirrors()` can move it. */
      exhausted?: boolean | undefined
    }

/** Returns the backoff in ms. `retry` counts from 0; `serverDelay` is the wait that the server asked for, in ms. */
export type BackoffFunction = (retry: number, failure: AttemptView, serverDelay: number | undefined) => number

/** `honored` needs `header`, since only the user knows which header the server reads. */
export type IdempotencyOptions = IdempotencyKeyOptions & ({ header: string } | { honored?: false | undefined })

export interface IdempotencyKeyOptions {
  /**
   * The header that carries the key.
   * @default 'X-Idempotency-Key'
   * @example idempotency: { header: 'Idempotency-Key' }
   */
  header?: string | undefined
  /**
   * The server deduplicates by `header`, so a keyed write may be repeated. Needs `header`. A function decides for each request.
   * @default false
   * @example idempotency: { header: 'Idempotency-Key', honored: true }
   */
  honored?: boolean | ((request: RequestView) => boolean) | undefined
  /**
   * Generates the key, once per call.
   * @default a UUID v4
   * @example idempotency: { generate: () => `order_${crypto.randomUUID()}` }
   */
  generate?: (() => string) | undefined
}

export interface ReauthenticateOptions {
  /**
   * The origins whose 401 starts a refresh, and which alone receive its result. Required.
   * @example origin: 'https://api.example.com'
   */
  origin: string | URL | readonly (string | URL)[]
  /**
   * Renews the credentials within 30 s, and may return the headers to send from now on. Required.
   * @example refresh: async ({ signal }) => ({ Authorization: `Bearer ${await renew(signal)}` })
   */
  // biome-ignore lint/suspicious/noConfusingVoidType: a function with no `return` must fit
  refresh: (failure: AttemptView) => HeadersInit | void | Promise<HeadersInit | void>
  /**
   * Decides whether a response means that the credentials have expired, and that the request was not executed.
   * @default a 401, which also applies if it returns `undefined`
   * @example shouldRefresh: ({ status }) => status === 401 || status === 403
   */
  shouldRefresh?: ((attempt: AttemptView) => boolean | undefined | Promise<boolean | undefined>) | undefined
  /**
   * Reads the stored credentials just before a refresh. If they differ from the rejected ones, as they do after
   * another tab's refresh, they are used and `refresh` is not called.
   * @default none
   * @example getCredentials: () => ({ Authorization: `Bearer ${localStorage.getItem('token')}` })
   */
  getCredentials?: ((failure: AttemptView) => HeadersInit | undefined | Promise<HeadersInit | undefined>) | undefined
  /**
   * Names the user, so that calls with no visible credential can share a refresh.
   * @default none
   * @example key: () => session.userId
   */
  key?: string | ((request: AttemptView) => string | undefined) | undefined
}

/** A retry policy. All durations are milliseconds. */
export interface RetryOptions {
  /**
   * Attempts after the first. `Infinity` is allowed. If it is not set, up to 10 throttled attempts that the rate limiter paces are not counted.
   * @default 3
   * @example retries: 5
   */
  retries?: number | undefined
  /**
   * The deadline for the whole call, in ms: attempts, waits, hooks and reading the body into memory.
   * @default none
   * @example maxDuration: 10_000
   */
  maxDuration?: number | undefined
  /**
   * The budget for time inside attempts, in ms. Waits and hooks do not count.
   * @default none
   * @example maxOperationDuration: 5000
   */
  maxOperationDuration?: number | undefined
  /**
   * The limit of one attempt, in ms. Running into it is retryable.
   * @default none
   * @example attemptTimeout: 2000
   */
  attemptTimeout?: number | undefined
  /**
   * The longest time with no activity, in ms: before the headers, or while a read of the body waits.
   * @default none
   * @example idleTimeout: 30_000
   */
  idleTimeout?: number | undefined
  /**
   * The time that must remain before the deadline for a retry to start, in ms.
   * @default 0
   * @example reserve: 500
   */
  reserve?: number | undefined
  /**
   * The longest single wait that is accepted, in ms. A longer one ends the call at once.
   * @default 60_000 with no deadline (2 s more for a rate limit, which servers round up), else unlimited
   * @example maxWait: 300_000
   */
  maxWait?: number | undefined
  /**
   * The wait between attempts, in ms: any part of the curve, or a function. A server's longer wait wins.
   * @default { initial: 500, factor: 2, max: 8000, jitter: 0.25 }
   * @example backoff: (retry, failure, serverDelay) => serverDelay ?? 200 * (retry + 1)
   */
  backoff?: Optional<BackoffCurve> | BackoffFunction | undefined
  /**
   * The statuses that are retried.
   * @default 408, 421, 425, 429, 500, 502 to 504, 520 to 524, 529, and a 413 that names a wait
   * @example statusCodes: [409, 429, 503]
   */
  statusCodes?: readonly number[] | undefined
  /**
   * Decides on every outcome, a 200 too. It cannot pass `retries` or a budget, nor shorten a server's wait.
   * @default none
   * @example shouldRetry: ({ status }) => (status === 202 ? { after: 1000 } : undefined)
   */
  shouldRetry?: ((outcome: AttemptView) => RetryVerdict | Promise<RetryVerdict>) | undefined
  /**
   * Says that a request is safe to repeat whatever its method. It is then treated as a GET is, and gets no key.
   * @default false
   * @example idempotent: ({ url }) => url.endsWith('/search')
   */
  idempotent?: boolean | ((request: RequestView) => boolean | undefined | Promise<boolean | undefined>) | undefined
  /**
   * The key that each write carries. `false` sends none.
   * @default { header: 'X-Idempotency-Key', honored: false }
   * @example idempotency: { header: 'Idempotency-Key', honored: true }
   */
  idempotency?: IdempotencyOptions | false | undefined
  /**
   * The header that numbers the retries, from 1. `false` sends none.
   * @default 'X-Retry-Count'
   * @example retryCountHeader: 'Acme-Retry'
   */
  retryCountHeader?: string | false | undefined
  /**
   * In a browser, add both headers to cross-origin requests too. The server must allow them in CORS.
   * @default false
   * @example crossOriginHeaders: true
   */
  crossOriginHeaders?: boolean | undefined
  /**
   * On a 401, renew the credentials and send the request once more.
   * @default none
   * @example reauthenticate: { origin: 'https://api.example.com', refresh: () => signIn() }
   */
  reauthenticate?: ReauthenticateOptions | undefined
  /**
   * Runs before every attempt, and may change its headers and body. Awaited; a throw ends the call.
   * @default none
   * @example beforeAttempt: (request) => { request.body = createReadStream(path) }
   */
  beforeAttempt?: ((request: RequestView) => unknown) | undefined
  /**
   * Runs after every failed attempt. Awaited; a throw ends the call.
   * @default none
   * @example onFailure: ({ status, error }) => log.warn({ status, error })
   */
  onFailure?: ((failure: AttemptView) => unknown) | undefined
  /**
   * Runs once a retry is certain, normally before its wait. Awaited; a throw ends the call.
   * @default none
   * @example onRetry: ({ wait, waitSource }) => log.info(`waiting ${wait} ms for the ${waitSource}`)
   */
  onRetry?: ((retry: RetryView) => unknown) | undefined
  /**
   * Called for every call that succeeds. Not awaited, and its errors are ignored.
   * @default none
   * @example onSuccess: ({ attempts }) => histogram.record(attempts.length)
   */
  onSuccess?: ((info: RetryInfo, last: AttemptView) => unknown) | undefined
  /**
   * Called for every call that fails, aborts included. Not awaited, and its errors are ignored.
   * @default none
   * @example onGiveUp: ({ message }) => log.error(message)
   */
  onGiveUp?: ((info: RetryInfo, last: AttemptView) => unknown) | undefined
  /**
   * A deadline shared with other calls.
   * @default none
   * @example campaign: createCampaign({ maxDuration: 600_000 })
   */
  campaign?: Campaign | undefined
  /**
   * Configures the rate limiter and circuit breaker. `false` turns them off, so that each call retries independently.
   * @default true
   * @example gate: { holdNewCalls: true }
   */
  gate?: GateOptions | boolean | undefined
  /**
   * Monotonic time, timers and UTC.
   * @default platformClock
   * @example clock: manualClock()
   */
  clock?: Clock | undefined
  /**
   * Features that are imported: presets, `resume()` and `mirrors()`. One request's are added to the policy's.
   * @default none
   * @example use: [github(), resume()]
   */
  use?: readonly Extension[] | undefined
}

/** One request's changes to the policy, merged into it; or `false` for no retries, headers or budgets. */
export type RetryOverride =
  | (Omit<RetryOptions, 'reauthenticate' | 'idempotency'> &
      Optional<{ reauthenticate: Optional<ReauthenticateOptions>; idempotency: IdempotencyKeyOptions | false }>)
  | false

/** The options of `forbear/lite/*`. `limitRate()` and `refreshCredentials()` add two of the missing features, in `use`. */
export type LiteRetryOptions = Omit<RetryOptions, 'idleTimeout' | 'reauthenticate' | 'campaign' | 'gate'>

/** One request's changes to a lite policy. */
export type LiteRetryOverride =
  Omit<Exclude<RetryOverride, false>, Exclude<keyof RetryOptions, keyof LiteRetryOptions>> | false
