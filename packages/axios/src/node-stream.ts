import { pulledStream } from '@forbear/core/adapter'

/** Node's `Readable`, typed structurally: importing it would break a browser bundle. */
export interface NodeStream extends AsyncIterable<Uint8Array> {
  destroy(): void
  once(event: 'close', listener: () => void): void
}

export function isNodeStream(data: unknown): data is NodeStream {
  return typeof (data as { pipe?: unknown } | undefined)?.pipe === 'function'
}

export function toWebStream(source: NodeStream): ReadableStream<Uint8Array> {
  const chunks = source[Symbol.asyncIterator]()
  return pulledStream(
    async () => (await chunks.next()).value,
    () => source.destroy(),
  )
}

declare const process: {
  getBuiltinModule(name: string): { Readable: { fromWeb(source: ReadableStream, options: object): NodeStream } }
}

/** The members that axios's users read from the `IncomingMessage` that it returns as a stream. */
const MESSAGE_MEMBER_NAMES = [
  'statusCode',
  'statusMessage',
  'httpVersion',
  'headers',
  'headersDistinct',
  'rawHeaders',
  'trailers',
  'rawTrailers',
  'complete',
  'socket',
  'responseUrl',
  'redirects',
]

/** Creates a Node stream that reads `source` and has the members of `original`, which it replaces. */
export function fromWebStream(source: ReadableStream<Uint8Array>, original: NodeStream): NodeStream {
  // Without read-ahead, a consumer's pause does not count toward `idleTimeout`.
  const stream = process.getBuiltinModule('node:stream').Readable.fromWeb(source, { highWaterMark: 0 })
  for (const name of MESSAGE_MEMBER_NAMES) {
    if (name in original)
      Object.defineProperty(stream, name, { get: () => Reflect.get(original, name), configurable: true })
  }
  return stream
}
