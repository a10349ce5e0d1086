import { isOneShot } from '../body/request-body.ts'
import { getBodySize, type OnProgress, observeWebStream, SLICE_BYTES } from '../body/upload-progress.ts'

/** Calls `onProgress` for each chunk that the client reads from `body`. Returns a body to send instead, if needed. */
export function observeUpload(body: unknown, onProgress: OnProgress): unknown {
  if (body instanceof ReadableStream) return observeWebStream(body, onProgress)
  if (body instanceof Blob && body.size > SLICE_BYTES) {
    // Node reads a `Blob` through this method.
    const stream = (): unknown => observeWebStream(body.stream(), onProgress)
    return Object.assign(body.slice(0, body.size, body.type), { stream })
  }
  if (!isOneShot(body)) return undefined
  const source = body as AsyncIterable<unknown> & { prependListener?(event: string, listener: unknown): void }
  if (!source.prependListener) return observeIterable(source, onProgress)
  // `on` would switch a Node stream to flowing mode.
  source.prependListener('data', (chunk: unknown) => onProgress(getBodySize(chunk)))
  return undefined
}

async function* observeIterable(source: AsyncIterable<unknown>, onProgress: OnProgress): AsyncGenerator<unknown> {
  for await (const chunk of source) {
    onProgress(getBodySize(chunk))
    yield chunk
  }
}
