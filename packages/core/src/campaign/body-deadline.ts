import { BodyDeadline, type BodySource, relayAbort } from '../body/body-deadline.ts'
import { getAbortReason } from '../signal/errors.ts'
import { subscribeToAbort } from '../signal/subscribe.ts'
import type { Generation } from './generation.ts'

/** Unlike `maxDuration`, the end of a campaign also aborts a body that is read as a stream. */
export class CampaignBodyDeadline extends BodyDeadline {
  readonly #source: BodySource
  readonly #generation: Generation

  constructor(source: BodySource, generation: Generation) {
    super(source)
    this.#source = source
    this.#generation = generation
  }

  override get relaysAbort(): boolean {
    return !!this.#source.controller
  }

  override take(): void {
    if (this.#generation.end) this.#source.controller?.abort(getAbortReason(this.#generation.signal))
  }

  override read<Value>(reading: Promise<Value>, timeoutAt?: number): Promise<Value> {
    const { controller, createTimeoutError } = this.#source
    return super.read(reading, timeoutAt).catch((error) => {
      throw this.#generation.end === 'deadline' && controller?.signal.aborted ? createTimeoutError() : error
    })
  }

  protected override subscribe(body: object, isTaken: boolean): () => void {
    const { signal, controller } = this.#source
    const untakenBody = isTaken ? undefined : new WeakRef(body as ReadableStream)
    return relayEnd(this.#generation, signal, controller as AbortController, untakenBody)
  }
}

// Outside the class, so that a long-lived signal does not retain the body.
function relayEnd(
  generation: Generation,
  signal: AbortSignal | null | undefined,
  controller: AbortController,
  untakenBody: WeakRef<ReadableStream> | undefined,
): () => void {
  const abort = (): void => {
    // A body that nobody reads yet may have arrived before the deadline, so it stays readable.
    if (generation.end !== 'deadline' || untakenBody?.deref()?.locked !== false)
      controller.abort(getAbortReason(generation.signal))
  }
  const unsubscribeFromCaller = signal && relayAbort(signal, controller)
  const unsubscribe = subscribeToAbort(generation.signal, abort)
  if (generation.end) abort()
  return () => {
    unsubscribeFromCaller?.()
    unsubscribe()
  }
}
