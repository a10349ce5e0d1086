import type { Answer } from './answer.ts'
import type { BodyDeadline } from './body-deadline.ts'
import { readBodyText } from './request-body.ts'
import { type Bytes, bufferPrefix, cancelStream, MAX_BUFFERED_BYTES } from './streams.ts'

/** The response of a client that returns parsed data or a stream. */
export abstract class ParsedAnswer implements Answer {
  abstract readonly status: number
  abstract readonly headers: Headers
  abstract readonly url: string | undefined
  abstract readonly redirected: boolean | undefined
  abstract readonly native: object

  /** The body, where it is in memory. */
  protected get data(): unknown {
    return undefined
  }
  /** Takes the body, if it is a stream. `putStream` follows, or else it is cancelled. */
  protected abstract takeStream(): Bytes | undefined
  protected abstract putStream(stream: Bytes): void
  abstract handOver(deadline: BodyDeadline): void

  text(read = (body: Bytes): Promise<string> => new Response(body).text()): Promise<string> {
    const [readBranch, callerBranch] = this.takeStream()?.tee() ?? []
    if (!readBranch) return readBodyText(this.data)
    this.putStream(callerBranch as Bytes)
    return read(readBranch)
  }

  mapBody(map: (body: Bytes) => Bytes): boolean {
    const source = this.takeStream()
    if (source) this.putStream(map(source))
    return !!source
  }

  keep(): (() => void) | undefined {
    const source = this.takeStream()
    if (!source) return void this.discard()
    const { stream, stop } = bufferPrefix(source, MAX_BUFFERED_BYTES)
    this.putStream(stream)
    return stop
  }

  discard(): void {
    cancelStream(this.takeStream())
  }
}
