import { ignore, notifyListener } from '../signal/errors.ts'
import { pulledStream } from './streams.ts'

/** A web stream, a Node stream (the `form-data` package is one) or an async iterable: it can be sent once. */
export function isOneShot(body: unknown): boolean {
  if (typeof body !== 'object' || !body) return false
  const { getReader, pipe } = body as Record<string, unknown>
  return typeof getReader === 'function' || typeof pipe === 'function' || Symbol.asyncIterator in body
}

/** Releases the source of a streamed body, unless it is a web stream that has a reader. */
export function cancelUpload(body: unknown, reason?: unknown): void {
  const source = body as { cancel?(reason: unknown): unknown; destroy?(): void; return?(): unknown }
  if (isOneShot(body))
    notifyListener(() => (source.cancel ? source.cancel(reason) : (source.destroy ?? source.return)?.call(source)))
}

/** Cancels a streamed body when `signal` fires, which `fetch` does not. Returns a stream to send instead, if needed. */
export function cancelOnAbort(body: unknown, signal: AbortSignal): ReadableStream | undefined {
  const reader = body instanceof ReadableStream && !body.locked ? body.getReader() : undefined
  const cancel = (reason: unknown): unknown =>
    reader ? reader.cancel(reason).catch(ignore) : cancelUpload(body, reason)
  signal.addEventListener('abort', () => cancel(signal.reason))
  // A pipe would delay the cancel until its pending write completes, which a stalled upload never does.
  return (
    reader &&
    pulledStream(async () => {
      const { value } = await reader.read()
      // An aborted upload must not look complete.
      signal.throwIfAborted()
      return value
    }, cancel)
  )
}

/** `fetch` copies a buffer again, but reads a `Blob` as it sends. */
export const LARGE_BODY: number = 2 ** 20

/** The `Blob`s that replace a large buffer. */
export const bufferBlobs: WeakSet<Blob> = /* @__PURE__ */ new WeakSet()

/** Copies a mutable body, so that a retry is unaffected by changes to the original. */
export function snapshotBody<Body>(body: Body, keepType = false): Body {
  if (typeof body !== 'object' || !body) return body
  if (body instanceof URLSearchParams) return new URLSearchParams(body) as Body
  if (!keepType && (body as unknown as ArrayBuffer).byteLength > LARGE_BODY) {
    const blob = new Blob([body as unknown as ArrayBuffer])
    bufferBlobs.add(blob)
    return blob as Body
  }
  if (body instanceof ArrayBuffer) return body.slice(0) as Body
  if (body instanceof Uint8Array) return Uint8Array.prototype.slice.call(body) as Body
  if (ArrayBuffer.isView(body)) return new Uint8Array(body.buffer, body.byteOffset, body.byteLength).slice() as Body
  // React Native's `FormData` cannot be iterated.
  if (!(body instanceof FormData && Symbol.iterator in body)) return body
  const copy = new FormData()
  for (const [name, value] of body) copy.append(name, value)
  return copy as Body
}

/** The text of a body that is in memory, or that a `Request` holds. A stream is not consumed, and reads as empty. */
export async function readBodyText(body: unknown): Promise<string> {
  if (typeof body === 'string') return body
  if (body === undefined || isOneShot(body)) return ''
  if (typeof (body as Request | null)?.clone === 'function') return (body as Request).clone().text()
  const isParsed = typeof body !== 'object' || Array.isArray(body) || body?.constructor === Object
  return isParsed ? JSON.stringify(body) : new Response(body as BodyInit).text()
}
