/** One attempt, the same on every client. `retry()` has no method, URL, status or headers. */
export interface AttemptView {
  /** 1 for the first attempt. */
  readonly attempt: number
  /** In upper case. */
  readonly method: string
  readonly url: string
  /** The response's status, if headers arrived. */
  readonly status: number | undefined
  /** The response's headers; empty if none arrived. In `beforeAttempt` and `key`, the request's. */
  readonly headers: Headers
  /** Why the attempt failed to complete. A status that the client merely rejects is no error here. */
  readonly error: unknown
  /** Fires when the call times out or is aborted. */
  readonly signal: AbortSignal
  /** The client's own response, or its request where there is none. In `retry()`, the resolved value. */
  readonly native: unknown
  /** Reads the response's body, and leaves it readable; in `beforeAttempt`, the request's. Of a stream it can stop at `limit` bytes, and then also after `timeout` ms. */
  text(this: void, limit?: number, timeout?: number): Promise<string>
  /** `text()`, parsed. */
  json<Body = unknown>(this: void): Promise<Body>
}

/** An attempt about to be sent. Change `headers`, or assign `body`; both hold for this attempt alone. */
export interface RequestView extends AttemptView {
  body: unknown
}

/** What set a wait: the server, the backoff, or the rate limiter. */
export type WaitSource = 'server' | 'backoff' | 'gate'

/** A failed attempt that will be retried. */
export interface RetryView extends AttemptView {
  /** The wait in ms, from the end of the attempt. The rate limiter may add to it. */
  readonly wait: number
  readonly waitSource: WaitSource
}

/** Why a call ended. */
export type RetryReason =
  | 'succeeded'
  | 'not-retryable'
  | 'unsafe-to-repeat'
  | 'body-not-replayable'
  | 'retries-exhausted'
  | 'deadline'
  | 'operation-budget'
  | 'deferred'
  | 'clock-unknown'
  | 'aborted'
  | 'superseded'
  | 'hook-failed'
  | 'gate-closed'

/** One attempt in a report. */
export interface AttemptRecord {
  /** 1 for the first attempt. */
  attempt: number
  /** Where it went, under `mirrors`. */
  origin?: string
  /** The index of that entry in the list of `mirrors`. */
  mirror?: number
  status?: number
  /** The error's code, or else its name. */
  code?: string
  /** In ms. */
  duration: number
  /** The wait after it, in ms. */
  wait?: number
  waitSource?: WaitSource
  /** A wait header that could not be parsed, truncated. */
  defect?: string
}

/** The report of a call. Plain JSON, with no credential, query string or body in it. */
export type RetryInfo = Report &
  ({ reason: 'deferred'; retryAt: number } | { reason: Exclude<RetryReason, 'deferred'> })

interface Report {
  /** One sentence, which names the option that would change the outcome. */
  message: string
  /** The first attempt and the latest ones, 32 at most. */
  attempts: AttemptRecord[]
  /** From the start of the call, in ms. */
  elapsed: number
  /** Inside attempts, in ms. */
  operationElapsed: number
  /** Waiting in a queue, such as the rate limiter's, in ms. Backoff and a server's wait do not count. */
  queueDuration: number
  /** The call failed, but the server may have made the change it asked for. */
  mayHaveActed: boolean
  /** When to try again, in epoch ms: the time that the last response asked for. With `deferred` it is always in the future. */
  retryAt?: number
  idempotencyKey?: string
}
