import type { BodyDeadline } from './body-deadline.ts'
import { extendResponse } from './extend-response.ts'
import { ParsedAnswer } from './parsed-answer.ts'
import { type Bytes, cancelStream } from './streams.ts'

/** The response of a client that returns a `Response` with its body unread. */
export class ResponseAnswer extends ParsedAnswer {
  declare native: Response
  declare readonly status: number

  constructor(response: Response) {
    super()
    this.native = response
    this.status = response.status
  }

  get headers(): Headers {
    // A test's mock may have none.
    return this.native.headers ?? new Headers()
  }

  get url(): string {
    return this.native.url
  }

  get redirected(): boolean | undefined {
    return this.native.redirected
  }

  override async text(read?: (body: Bytes) => Promise<string>): Promise<string> {
    const copy = this.native.clone()
    const reading = read && copy.body ? read(copy.body) : copy.text()
    // An error response with a truncated body is classified by its status, as on clients that read the body.
    return this.status < 400 ? reading : reading.catch(() => '')
  }

  override discard(): void {
    cancelStream(this.native.body)
  }

  handOver(deadline: BodyDeadline): void {
    const body = deadline.relaysAbort && this.takeStream()
    if (body) deadline.relay(body, false)
    if (body || deadline.hasDeadline) extendResponse(this.native, { deadline })
  }

  /** The `Response` constructor rejects a status over 599, so such a body cannot be replaced. */
  protected takeStream(): Bytes | undefined {
    const { body } = this.native
    return body?.locked === false && this.status < 600 ? body : undefined
  }

  protected putStream(body: Bytes): void {
    const { status, headers } = this.native
    this.native = extendResponse(new Response(body, { status, headers }), { original: this.native, body })
  }
}
