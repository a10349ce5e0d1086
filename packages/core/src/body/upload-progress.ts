import { pulledStream } from './streams.ts'

/** A `Blob` in memory is read as one chunk, so it is split to make progress visible. */
export const SLICE_BYTES = 64 * 1024

export type OnProgress = (byteCount: number) => void

/** The approximate size in bytes of a body in memory, or 0 if it is unknown. */
export function getBodySize(body: unknown): number {
  if (typeof body === 'string') return body.length
  if (body instanceof URLSearchParams) return `${body}`.length
  if (body instanceof FormData && Symbol.iterator in body)
    return [...body].reduce((sum, [, part]) => sum + getBodySize(part), 0)
  return (body as ArrayBuffer | undefined)?.byteLength ?? (body as Blob | undefined)?.size ?? 0
}

/** Calls `onProgress` for each chunk that the client reads from a web stream. Returns the stream to send instead. */
export function observeWebStream(source: unknown, onProgress: OnProgress): ReadableStream | undefined {
  if (!(source instanceof ReadableStream) || source.locked) return undefined
  const reader = source.getReader()
  let remainder: Uint8Array | undefined
  const readChunk = async (): Promise<Uint8Array | undefined> => {
    const chunk = remainder ?? (await reader.read()).value
    const isLarge = chunk instanceof Uint8Array && chunk.length > SLICE_BYTES
    // A copy, because `fetch` may detach the buffer of a chunk.
    const slice = isLarge ? new Uint8Array(chunk.subarray(0, SLICE_BYTES)) : chunk
    remainder = isLarge ? chunk.subarray(SLICE_BYTES) : undefined
    onProgress(getBodySize(slice))
    return slice
  }
  return pulledStream(readChunk, (reason) => reader.cancel(reason))
}
