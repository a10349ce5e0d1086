import type { BodyDeadline } from './body-deadline.ts'
import type { Bytes } from './streams.ts'

/** A response, as the core sees it. `ResponseAnswer` and `ParsedAnswer` implement it. One in memory needs only `text`. */
export interface Answer {
  readonly status: number
  readonly headers: Headers
  /** The final URL, if it is known. */
  readonly url: string | undefined
  /** `undefined` where the client does not report it. */
  readonly redirected: boolean | undefined
  /** The client's response, which the caller gets. */
  readonly native: object
  /** Reads the body, and leaves it readable. For a stream, `read` decides how much to read. */
  text(read?: (body: Bytes) => Promise<string>): Promise<string>
  /** Replaces a body that is still streaming. Returns whether there was one. */
  mapBody?(map: (body: Bytes) => Bytes): boolean
  /** Buffers the start of the body and frees the connection. Returns a function that stops the buffering. */
  keep?(): (() => void) | undefined
  /** Cancels the body and frees the connection. */
  discard?(): void
  /** Applies the deadline and the caller's signal to a body that may still be streaming. */
  handOver?(deadline: BodyDeadline): void
}
