import type { CallEvent } from '../policy/events.ts'
import type { Policy } from '../policy/policy.ts'
import type { RetryReason } from '../policy/views.ts'
import { createPlatformError } from '../signal/errors.ts'
import { Budget, type LimitName } from '../time/budget.ts'
import { INTERRUPTED, InterruptibleWaiter } from '../time/interruptible-waiter.ts'
import type { Scheduler } from '../time/scheduler.ts'
import { AttemptLog } from './attempt-log.ts'
import type { Transport } from './transport.ts'

/** An error that replaces the result of the last attempt. */
export interface CallFailure {
  readonly error: unknown
  readonly reason: RetryReason
  /** Other calls may throw the same object, so it gets no report. */
  readonly isShared?: boolean
}

/** What every middleware knows of one call: its request, its time, its history and its cancellation. */
export class CallContext<Result = unknown> {
  declare readonly policy: Policy
  declare readonly transport: Transport<Result>
  declare readonly scheduler: Scheduler
  declare readonly budget: Budget
  readonly attemptLog: AttemptLog = new AttemptLog()
  failure: CallFailure | undefined
  /** The call has failed or completed. */
  isEnded = false
  /** @internal The rate limiter's state. A `WeakMap` would slow every call. */
  declare limitedCall: object | undefined
  /** Set only while somebody listens, so `emit?.({...})` otherwise creates nothing. */
  emit: ((event: CallEvent) => void) | undefined

  readonly #execute: (context: CallContext) => Promise<unknown>
  #waiter: InterruptibleWaiter | undefined
  #hookController: AbortController | undefined
  #onEnd: (() => void) | undefined

  constructor(
    policy: Policy,
    transport: Transport<Result>,
    execute: (context: CallContext) => Promise<unknown>,
    startedAt: number = policy.scheduler.now(),
  ) {
    this.policy = policy
    this.transport = transport
    this.scheduler = policy.scheduler
    this.#execute = execute
    this.budget = new Budget(policy, startedAt, Math.min(policy.maxDuration, transport.maxDuration ?? Infinity))
  }

  /** Makes the call. Resolves with the result of its last attempt, or rejects with its error. */
  execute(): Promise<Result> {
    return this.#execute(this) as Promise<Result>
  }

  /** Fires when the call fails. */
  get hookSignal(): AbortSignal {
    this.#hookController ??= new AbortController()
    return this.#hookController.signal
  }

  /** Waits on the call's own timers. A failure of the call interrupts it. */
  get waiter(): InterruptibleWaiter {
    this.#waiter ??= new InterruptibleWaiter(this.scheduler)
    if (this.isEnded) this.#waiter.stop()
    return this.#waiter
  }

  /** Ends the call with an error from outside its attempts. */
  fail(error: unknown, reason: RetryReason = 'hook-failed', isShared: boolean = reason === 'aborted'): void {
    if (this.isEnded) return
    this.isEnded = true
    this.failure = { error, reason, isShared }
    const attempt = this.attemptLog.lastAttempt
    // A hook's error may hold a copy of the response, whose body the transport's signal would abort.
    if (reason !== 'hook-failed' || !attempt?.isSettled) attempt?.abort(error)
    attempt?.answer?.discard?.()
    this.#waiter?.stop()
    this.#hookController?.abort(error)
  }

  /** Ends the call at its deadline. */
  expire(): void {
    if (!this.isEnded) this.fail(this.createTimeoutError('maxDuration'), 'deadline')
  }

  throwIfEnded(): void {
    if (this.isEnded) throw INTERRUPTED
  }

  /** Awaits `step`, unless the call fails first, as it does at its deadline. */
  async awaitWithDeadline<Value>(step: Value): Promise<Awaited<Value>> {
    const timer = this.scheduler.setTimer(this.budget.deadline, 'limit', () => this.expire())
    try {
      const value = await this.waiter.race(Promise.resolve(step))
      this.throwIfEnded()
      return value
    } finally {
      timer?.cancel()
    }
  }

  createTimeoutError(limit: LimitName, message = `The request timed out (\`${limit}\`)`): unknown {
    return this.transport.timeoutError?.(message, limit) ?? createPlatformError('TimeoutError', message)
  }

  /** Calls `listener` when the call completes in any way, before the caller has its result. */
  onEnd(listener: () => void): void {
    const previous = this.#onEnd
    this.#onEnd = previous
      ? () => {
          previous()
          listener()
        }
      : listener
  }

  end(): void {
    this.isEnded = true
    this.#onEnd?.()
    // A response may be kept for long, and must not retain the state of the middleware.
    this.#onEnd = undefined
  }
}
