import { isOneShot } from './request-body.ts'
import { cancelStream } from './streams.ts'

/** The body inside a `Request`, which the first attempt consumes. */
export class EnclosedBody {
  /** A copy of the `Request`, or the stream itself if the body cannot be replayed. */
  readonly source: Request | ReadableStream | null
  #bytes: Promise<ArrayBuffer> | undefined

  static of(request: Request): EnclosedBody | undefined {
    if (request.method === 'GET' || request.method === 'HEAD') return undefined
    const enclosed = new EnclosedBody(request)
    return enclosed.source ? enclosed : undefined
  }

  private constructor(request: Request) {
    let clone: Request | undefined
    try {
      clone = request.clone()
      // The only way to detect a streamed body: the Fetch standard rejects it under `no-cors`.
      // Use the request's own class, since a `fetch` from a package has a `Request` of its own.
      const RequestClass = clone.constructor as typeof Request
      const source = new RequestClass(clone, { method: 'POST', mode: 'no-cors' })
      // Only the copy's `body` is read, since on Deno that drops `Content-Length`. Firefox has no such getter.
      this.source = source.body === null ? null : source
    } catch {
      // An unread clone would buffer the whole upload.
      cancelStream(clone?.body)
      this.source = request.body
    }
  }

  /** The body for a retry. */
  bytes(): Promise<ArrayBuffer> {
    this.#bytes ??= (this.source as Request).clone().arrayBuffer()
    return this.#bytes
  }

  /** @internal The bytes for an attempt that cannot use the `Request`'s own body: a retry, or one to another URL. */
  getReplayBytes({
    number,
    url,
    body,
  }: {
    number: number
    url: unknown
    body: unknown
  }): Promise<ArrayBuffer> | undefined {
    return (number > 1 || url) && body === undefined && !isOneShot(this.source) ? this.bytes() : undefined
  }
}
