import { type Lease, ParsedAnswer } from '@forbear/core/adapter'
import type { AxiosResponse } from 'axios'
import { toHeaders } from './headers.ts'
import { fromWebStream, isNodeStream, toWebStream } from './node-stream.ts'
import { getDroppedHeaders, type Route } from './raw-request.ts'

/** An axios response, before `transformResponse`. */
export class AxiosAnswer extends ParsedAnswer {
  declare readonly native: AxiosResponse
  declare readonly status: number
  readonly #findRoute: () => Route | undefined
  #route: Route | undefined
  #headers: Headers | undefined

  constructor(response: AxiosResponse, findRoute: () => Route | undefined) {
    super()
    this.native = response
    this.status = response.status
    this.#findRoute = findRoute
  }

  get headers(): Headers {
    this.#headers ??= toHeaders({ ...this.native.headers, ...getDroppedHeaders(this.native.request) })
    return this.#headers
  }

  get url(): string | undefined {
    this.#route ??= this.#findRoute()
    return this.#route?.url
  }

  get redirected(): boolean | undefined {
    this.#route ??= this.#findRoute()
    return this.#route?.redirected
  }

  handOver(deadline: Lease): void {
    const { data } = this.native
    if (isNodeStream(data)) data.once('close', () => deadline.release())
    if (isNodeStream(data) || typeof data?.getReader === 'function') deadline.relay(data, true)
  }

  override discard(): void {
    if (isNodeStream(this.native.data)) this.native.data.destroy()
    else super.discard()
  }

  protected override get data(): unknown {
    return this.native.data
  }

  protected takeStream(): ReadableStream<Uint8Array> | undefined {
    const { data } = this.native
    if (!isNodeStream(data)) return typeof data?.getReader === 'function' ? data : undefined
    return toWebStream(data)
  }

  protected putStream(stream: ReadableStream<Uint8Array>): void {
    this.native.data = isNodeStream(this.native.data) ? fromWebStream(stream, this.native.data) : stream
  }
}
