import { getAbortReason } from '../signal/errors.ts'
import { subscribeToAbort } from '../signal/subscribe.ts'
import type { Scheduler } from '../time/scheduler.ts'

/** For a read that starts after the deadline, so that a body that has arrived stays readable. */
const GRACE_MS = 250

/** The completed call that a body came from. */
export interface BodySource {
  readonly scheduler: Scheduler
  readonly deadline: number
  /** The caller's. */
  readonly signal: AbortSignal | null | undefined
  /** Aborts the transport, if the attempt had a signal of its own. */
  readonly controller: AbortController | undefined
  createTimeoutError(): unknown
}

let unreachableBodies: FinalizationRegistry<() => void> | undefined

/** What still applies to a body after its call has completed: the deadline for reading it, and the caller's signal. */
export class BodyDeadline {
  readonly #source: BodySource
  #unsubscribe: (() => void) | undefined

  /** @internal */
  constructor(source: BodySource) {
    this.#source = source
  }

  /** The transport has a signal of forbear's, to which an abort must be passed on. */
  get relaysAbort(): boolean {
    return !!(this.#source.controller && this.#source.signal)
  }

  get hasDeadline(): boolean {
    return this.#source.deadline < Infinity
  }

  /** Passes aborts on to the transport until `release`, or until `body` is unreachable. `isTaken`: the caller has it. */
  relay(body: object, isTaken: boolean): void {
    if (!this.relaysAbort) return
    this.#unsubscribe = this.subscribe(body, isTaken)
    unreachableBodies ??= new FinalizationRegistry((unsubscribe) => unsubscribe())
    unreachableBodies.register(body, this.#unsubscribe, this)
  }

  release(): void {
    this.#unsubscribe?.()
    unreachableBodies?.unregister(this)
  }

  /** Called when the caller takes the body as a stream. */
  take(): void {}

  /** Awaits `reading`, or at `timeoutAt` rejects with the client's timeout error. */
  read<Value>(reading: Promise<Value>, timeoutAt?: number): Promise<Value> {
    const { scheduler, controller, createTimeoutError } = this.#source
    const now = scheduler.now()
    timeoutAt ??= this.getTimeoutAt(GRACE_MS, now)
    if (timeoutAt === Infinity) return reading
    return new Promise((resolve, reject) => {
      const abort = (): void => {
        const error = createTimeoutError()
        controller?.abort(error)
        reject(error)
      }
      const timer = scheduler.setTimer(timeoutAt, 'limit', abort, now)
      const cancelTimer = (): void => timer?.cancel()
      reading.then(cancelTimer, cancelTimer)
      reading.then(resolve, reject)
    })
  }

  /** @internal */
  protected subscribe(_body: object, _isTaken: boolean): () => void {
    return relayAbort(this.#source.signal as AbortSignal, this.#source.controller as AbortController)
  }

  /** @internal When a read that starts at `now` times out. */
  getTimeoutAt(grace: number = GRACE_MS, now: number = this.#source.scheduler.now()): number {
    const { deadline } = this.#source
    return now < deadline ? deadline : now + grace
  }
}

// Outside the class, so that a long-lived signal does not retain the body.
export function relayAbort(signal: AbortSignal, controller: AbortController): () => void {
  const abort = (): void => controller.abort(getAbortReason(signal))
  if (signal.aborted) abort()
  return subscribeToAbort(signal, abort)
}
