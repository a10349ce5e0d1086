import type { RetryInfo, WaitSource } from './views.ts'

/** Why an attempt waits before it is sent. */
export type QueueReason = 'rate-limit' | 'concurrency' | 'slow-start' | 'circuit-open' | 'campaign' | 'offline'

/** A step of a call. It holds no credential, query string or body. Durations are in ms. */
export type CallEvent =
  /** An attempt has started to wait in a queue. */
  | { readonly type: 'queued'; readonly reason: QueueReason }
  /** It has left the queue. */
  | { readonly type: 'dequeued'; readonly duration: number }
  /** An attempt has ended, with a `status`, the `code` of an error, or both if the body failed. */
  | {
      readonly type: 'attempt'
      readonly attempt: number
      readonly duration: number
      readonly status?: number | undefined
      readonly code?: string | undefined
      readonly origin?: string | undefined
      readonly mirror?: number | undefined
    }
  /** The wait before a retry has started. */
  | { readonly type: 'wait'; readonly duration: number; readonly source: WaitSource }
  /** The call has waited for a token refresh, its own or a shared one. */
  | { readonly type: 'refresh'; readonly duration: number; readonly isSuccess: boolean }
  /** The call moves to another entry of `mirrors()`. Each entry is named by its origin and by its index in the list. */
  | {
      readonly type: 'failover'
      readonly from: string
      readonly to: string
      readonly fromMirror: number
      readonly toMirror: number
    }
  /** The rate limiter has learned a `rate`, in requests a second, or a `concurrency` limit. */
  | {
      readonly type: 'limit'
      readonly origin: string
      readonly rate?: number | undefined
      readonly concurrency?: number | undefined
    }
  /** A circuit breaker has changed its state. */
  | { readonly type: 'circuit'; readonly origin: string; readonly state: 'open' | 'closed' }
  | { readonly type: 'end'; readonly info: RetryInfo }
