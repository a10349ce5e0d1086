import type { Answer } from './answer.ts'
import type { BodyDeadline } from './body-deadline.ts'
import { type Bytes, cancelStream } from './streams.ts'

/** An error that a stream reports after status 200, as the equivalent HTTP error. */
export interface StreamError {
  readonly status: number
  readonly body: string
}

/** Presents a `StreamError` to the retry rules as an error response. The caller still receives the original stream. */
export class StreamErrorAnswer implements Answer {
  readonly status: number
  readonly headers: Headers
  readonly url: string | undefined
  readonly redirected: boolean | undefined
  readonly #answer: Answer
  readonly #body: string
  readonly #chunks: Uint8Array[]

  /** @param chunks The stream up to and including the error. */
  constructor(answer: Answer, { status, body }: StreamError, chunks: Uint8Array[]) {
    this.status = status
    this.headers = answer.headers
    this.url = answer.url
    this.redirected = answer.redirected
    this.#answer = answer
    this.#body = body
    this.#chunks = chunks
  }

  get native(): object {
    return this.#answer.native
  }

  async text(): Promise<string> {
    return this.#body
  }

  mapBody(map: (body: Bytes) => Bytes): boolean {
    return !!this.#answer.mapBody?.(map)
  }

  /** The default keeps a fixed number of bytes, which could drop the error. */
  keep(): undefined {
    this.mapBody((body) => {
      cancelStream(body)
      return new Blob(this.#chunks as BlobPart[]).stream()
    })
  }

  discard(): void {
    this.#answer.discard?.()
  }

  handOver(deadline: BodyDeadline): void {
    this.#answer.handOver?.(deadline)
  }
}
