import { ignore } from '../signal/errors.ts'

export type Bytes = ReadableStream<Uint8Array>

/** Enough for any error message, and small enough to hold for every waiting call. */
export const MAX_BUFFERED_BYTES: number = 64 * 1024

/** The error of each failed stream from `pulledStream`. Chromium's `text()` and `json()` replace it with their own. */
export const errorByStream: WeakMap<Bytes, unknown> = /* @__PURE__ */ new WeakMap()

export function cancelStream(stream: ReadableStream | null | undefined, reason?: unknown): void {
  // Never awaited: a cancel stays pending while a clone of the stream is unread.
  stream?.cancel?.(reason).catch(ignore)
}

/** Whether the unlocked `stream` supports BYOB readers. */
export function isByteStream(stream: Bytes): boolean {
  try {
    stream.getReader({ mode: 'byob' }).releaseLock()
    return true
  } catch {
    return false
  }
}

/**
 * A stream of the chunks from `readChunk`, which returns `undefined` at the end. It reads `readAheadBytes` in advance.
 * With `isBytes` it supports BYOB readers and detaches each chunk's buffer, which is safe for those of a byte stream.
 */
export function pulledStream(
  readChunk: () => Promise<Uint8Array | undefined>,
  cancel: (reason: unknown) => void,
  readAheadBytes = 0,
  isBytes = false,
): Bytes {
  const pull = (controller: ReadableByteStreamController): Promise<void> =>
    readChunk().then(
      (chunk) => {
        if (chunk) return controller.enqueue(chunk as Uint8Array<ArrayBuffer>)
        controller.close()
        controller.byobRequest?.respond(0)
      },
      (error) => {
        errorByStream.set(stream, error)
        throw error
      },
    )
  const stream: Bytes = new ReadableStream(
    { pull, cancel, ...(isBytes && { type: 'bytes' }) } as UnderlyingByteSource,
    { highWaterMark: readAheadBytes, ...(!isBytes && { size: (chunk: Uint8Array) => chunk.length }) },
  )
  return stream
}

/** Passes each read of `source` through `interceptRead`, and calls `onEnd` when it ends, fails or is cancelled. */
export function interceptReads(
  source: Bytes,
  interceptRead: <Value>(reading: Promise<Value>) => Promise<Value>,
  onEnd: () => void = ignore,
  readAheadBytes = 0,
): Bytes {
  const isBytes = isByteStream(source)
  const reader = source.getReader()
  const end = (reason?: unknown): void => {
    reader.cancel(reason).catch(ignore)
    onEnd()
  }
  const readChunk = (): Promise<Uint8Array | undefined> =>
    interceptRead(reader.read()).then(
      ({ value }) => value ?? void end(),
      (error) => {
        end(error)
        throw error
      },
    )
  return pulledStream(readChunk, end, readAheadBytes, isBytes)
}

/** Buffers the first `maxBytes` in a new stream and cancels the rest. `stop` ends it at what has arrived. */
export function bufferPrefix(source: Bytes, maxBytes: number): { stream: Bytes; stop: () => void } {
  const isBytes = isByteStream(source)
  const reader = source.getReader()
  let remainingBytes = maxBytes
  let cancelTimer: ReturnType<typeof setTimeout> | undefined
  const cancel = (): undefined => {
    clearTimeout(cancelTimer)
    remainingBytes = 0
    reader.cancel().catch(ignore)
  }
  const readChunk = async (): Promise<Uint8Array | undefined> => {
    // A truncated body is kept as far as it arrived.
    const chunk = remainingBytes > 0 ? (await reader.read().catch(ignore))?.value : undefined
    if (!chunk) return cancel()
    const prefix = chunk.length > remainingBytes ? chunk.slice(0, remainingBytes) : chunk
    remainingBytes -= prefix.length
    return prefix
  }
  const stop = (): void => {
    // With no wait before the retry, even a body that has arrived is still unread.
    if (remainingBytes === maxBytes) cancelTimer = setTimeout(cancel)
    else cancel()
  }
  return { stream: pulledStream(readChunk, cancel, 2 ** 31 - 1, isBytes), stop }
}
