import { ignore } from '../signal/errors.ts'
import type { Scheduler, Timer } from '../time/scheduler.ts'
import { type Bytes, isByteStream, pulledStream } from './streams.ts'

/** Wraps `source` so that it fails with the result of `onIdle` once a read has been pending for `timeout` ms. */
export function applyIdleTimeout(source: Bytes, scheduler: Scheduler, timeout: number, onIdle: () => unknown): Bytes {
  const isBytes = isByteStream(source)
  const reader = source.getReader()
  let failure: { error: unknown } | undefined
  let readStartedAt = Infinity
  // One timer serves many reads: a timer for each would cost a fast download a fifth of its speed.
  let timer: Timer | undefined
  const cancel = (reason?: unknown): undefined => {
    timer?.cancel()
    reader.cancel(reason).catch(ignore)
  }
  const checkIdleTime = (): void => {
    const timeoutAt = readStartedAt + timeout
    if (scheduler.now() < timeoutAt) timer = scheduler.setTimer(timeoutAt, 'background', checkIdleTime)
    else {
      failure = { error: onIdle() }
      cancel(failure.error)
    }
  }
  const readChunk = async (): Promise<Uint8Array | undefined> => {
    readStartedAt = scheduler.now()
    timer ??= scheduler.setTimer(readStartedAt + timeout, 'background', checkIdleTime)
    try {
      const { value } = await reader.read()
      if (!failure) return value ?? cancel()
    } catch (error) {
      cancel()
      if (!failure) throw error
    } finally {
      readStartedAt = Infinity
    }
    throw failure.error
  }
  return pulledStream(readChunk, cancel, 0, isBytes)
}
