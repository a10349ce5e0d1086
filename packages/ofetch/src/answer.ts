import { type Lease, ParsedAnswer } from '@forbear/core/adapter'
import type { FetchResponse } from 'ofetch'

/** A response whose parsed body is in `_data`. */
export class OfetchAnswer extends ParsedAnswer {
  declare readonly native: FetchResponse<unknown>
  #unparsedBody: unknown

  constructor(response: Response) {
    super()
    this.native = response
  }

  get status(): number {
    return this.native.status
  }

  get headers(): Headers {
    return this.native.headers
  }

  get url(): string {
    return this.native.url
  }

  get redirected(): boolean {
    return this.native.redirected
  }

  /** Returns a stand-in for `parseBody` that records the unparsed body, or `undefined` if there is no body. */
  createBodySource(): { _data?: unknown } | undefined {
    const { native } = this
    // React Native's responses have only `_bodyInit`.
    const body = native.body ?? (native as { _bodyInit?: unknown })._bodyInit
    if (!body) return undefined
    const read = (type: 'text' | 'blob' | 'arrayBuffer') => () =>
      native[type]().then((data) => (this.#unparsedBody = data))
    const { status, headers } = native
    return {
      status,
      headers,
      body,
      text: read('text'),
      blob: read('blob'),
      arrayBuffer: read('arrayBuffer'),
      _data: undefined,
    } as object
  }

  handOver(deadline: Lease): void {
    const stream = this.takeStream()
    if (stream) deadline.relay(stream, true)
  }

  protected override get data(): unknown {
    return this.#unparsedBody ?? this.native._data
  }

  protected takeStream(): ReadableStream<Uint8Array> | undefined {
    const data = this.native._data as Partial<ReadableStream> | undefined
    return data?.locked === false && data.getReader ? (data as ReadableStream<Uint8Array>) : undefined
  }

  protected putStream(stream: ReadableStream<Uint8Array>): void {
    this.native._data = stream
  }
}
