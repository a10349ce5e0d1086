import { type Bytes, isByteStream, pulledStream } from '../body/streams.ts'
import { ignore } from '../signal/errors.ts'
import { mayEndEarly, parseByteRange } from './byte-range.ts'
import type { Checkpoint } from './continuation.ts'
import { explainInterruption, ResumeError } from './errors.ts'
import type { Representation } from './representation.ts'

/** What a resumable body needs from the HTTP client. */
export interface RangeClient {
  /** Sends range requests until `openContinuation` accepts a response, and resolves with its result. */
  requestRemainder(checkpoint: Checkpoint, signal: AbortSignal): Promise<Response>
  /** Whether a read failed in a way that another request can recover from. */
  isInterruption(error: unknown): boolean
}

/** A body that continues `source` after an interruption. In place of a representation, a string says why it cannot. */
export function createResumableBody(
  source: Bytes,
  representation: Representation | string,
  client: RangeClient,
): Bytes {
  const isBytes = isByteStream(source)
  const reader =
    typeof representation === 'string'
      ? createUnresumableReader(source, representation, client)
      : new ResumableReader(source, representation, client)
  return pulledStream(
    () => reader.readChunk(),
    (reason) => reader.cancel(reason),
    0,
    isBytes,
  )
}

interface ChunkReader {
  /** Resolves with the next chunk, or with `undefined` at the end. */
  readChunk(): Promise<Uint8Array | undefined>
  cancel(reason?: unknown): void
}

function createUnresumableReader(source: Bytes, reason: string, client: RangeClient): ChunkReader {
  const reader = source.getReader()
  let offset = 0
  return {
    async readChunk() {
      try {
        const { value } = await reader.read()
        offset += value?.length ?? 0
        return value
      } catch (error) {
        throw client.isInterruption(error) ? explainInterruption(error, offset, reason) : error
      }
    },
    cancel: (reason) => void reader.cancel(reason).catch(ignore),
  }
}

/** Reads one body from as many responses as it takes. */
class ResumableReader implements ChunkReader {
  readonly #representation: Representation
  readonly #client: RangeClient
  readonly #controller = new AbortController()
  #reader: ReadableStreamDefaultReader<Uint8Array>
  // These four are as in `Checkpoint`.
  #offset: number
  #end: number | undefined
  #totalLength: number | undefined
  #mayEndEarly: boolean
  #isResumed = false

  constructor(body: Bytes, representation: Representation, client: RangeClient) {
    this.#representation = representation
    this.#client = client
    this.#reader = body.getReader()
    this.#offset = representation.range.start
    this.#end = representation.range.end
    this.#totalLength = representation.range.totalLength
    this.#mayEndEarly = representation.mayEndEarly
  }

  async readChunk(): Promise<Uint8Array | undefined> {
    for (;;) {
      let cause: unknown
      try {
        const { value } = await this.#reader.read()
        if (value) return this.#advanceOffset(value)
        const mayBeIncomplete = this.#mayEndEarly || (this.#isResumed && this.#end !== undefined)
        if (!mayBeIncomplete || this.#isPastEnd) return this.cancel()
      } catch (error) {
        if (!this.#client.isInterruption(error)) throw error
        if (this.#isPastEnd) throw new ResumeError(this.#offset, 'the body is longer than its Content-Length', error)
        cause = error
      }
      if (this.#offset === this.#end || this.#controller.signal.aborted) return this.cancel()
      await this.#openRemainder(cause)
    }
  }

  cancel(reason?: unknown): undefined {
    this.#reader.cancel(reason).catch(ignore)
    this.#controller.abort(reason)
  }

  /** CORS hides `Content-Encoding`, so in a browser the first body may be longer than its `Content-Length`. */
  get #isPastEnd(): boolean {
    return this.#offset > (this.#end ?? Infinity)
  }

  #advanceOffset(chunk: Uint8Array): Uint8Array | undefined {
    const remainingLength = ((this.#isResumed ? this.#end : undefined) ?? Infinity) - this.#offset
    if (remainingLength <= 0) return this.cancel()
    this.#offset += Math.min(remainingLength, chunk.length)
    return chunk.length > remainingLength ? chunk.subarray(0, remainingLength) : chunk
  }

  async #openRemainder(cause: unknown): Promise<void> {
    const checkpoint: Checkpoint = {
      representation: this.#representation,
      offset: this.#offset,
      end: this.#end,
      totalLength: this.#totalLength,
      mayEndEarly: this.#mayEndEarly,
      cause,
    }
    const { status, headers, body } = await this.#client.requestRemainder(checkpoint, this.#controller.signal)
    this.#isResumed = true
    this.#totalLength ??= parseByteRange(status, headers)?.totalLength
    this.#end = body ? (this.#end ?? this.#totalLength) : this.#offset
    this.#mayEndEarly = mayEndEarly(status, headers)
    this.#reader = (body ?? new Blob().stream()).getReader()
  }
}
