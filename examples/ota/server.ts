import { createHash, randomBytes } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { sendJson, startServer } from '../support/loopback.ts'

/** What goes wrong with a request for an image. A third of the bytes go out before a truncation or a stall. */
export type Fault = 'truncate' | 'corrupt' | { retryAfter: number } | { onStall(): void }

export interface UpdateServerOptions {
  /** One for each request for an image, in order. */
  faults?: Fault[]
  /** The `Retry-After` of the first redirect to the mirror, in seconds. */
  redirectWait?: number
  onRequest?(line: string): void
}

const IMAGE_SIZE = 12 * 2 ** 20

/** A manifest, a download address that redirects, and a mirror that serves ranges. */
export async function startUpdateServer({ faults = [], redirectWait, onRequest }: UpdateServerOptions = {}) {
  const requests: { path: string; at: number; range: string | undefined; status: number }[] = []
  const pendingFaults = [...faults]
  let release = build('2.0.0')

  function sendImage({ headers }: IncomingMessage, response: ServerResponse): void {
    const fault = pendingFaults.shift()
    if (typeof fault === 'object' && 'retryAfter' in fault) {
      return void response.writeHead(503, { 'Retry-After': fault.retryAfter }).end()
    }
    const { image, etag } = release
    const range = headers['if-range'] === etag ? /^bytes=(\d+)-$/.exec(headers.range ?? '') : null
    const start = Number(range?.[1] ?? 0)
    const rest = image.subarray(start)
    if (range) response.setHeader('Content-Range', `bytes ${start}-${image.length - 1}/${image.length}`)
    response.writeHead(range ? 206 : 200, { ETag: etag, 'Content-Length': rest.length })

    if (!fault || fault === 'corrupt') response.end(fault ? Buffer.alloc(rest.length) : rest)
    else
      response.write(
        rest.subarray(0, rest.length / 3),
        fault === 'truncate' ? () => response.socket?.end() : fault.onStall,
      )
  }

  const server = await startServer((request, response) => {
    const { url: path = '', headers } = request
    const { version, sha256 } = release
    const at = performance.now()
    if (path === '/manifest') {
      sendJson(response, 200, { version, sha256, size: IMAGE_SIZE, url: `${server.url}/download/${version}` })
    } else if (path === `/download/${version}`) {
      if (redirectWait && !requests.some(({ status }) => status === 302))
        response.setHeader('Retry-After', redirectWait)
      response.writeHead(302, { Location: `/mirror/${version}` }).end()
    } else if (path === `/mirror/${version}`) sendImage(request, response)
    else response.writeHead(404).end()
    requests.push({ path, at, range: headers.range, status: response.statusCode })
    onRequest?.(`GET ${path}${headers.range ? ` (${headers.range})` : ''} -> ${response.statusCode}`)
  })

  return {
    ...server,
    requests,
    image: () => release.image,
    publish(version: string): void {
      release = build(version)
    },
    /** The same bytes under another validator, as after a move to a new mirror. */
    changeEtag(): void {
      release.etag = createEtag()
    },
  }
}

const createEtag = (): string => `"${crypto.randomUUID()}"`

function build(version: string) {
  const image = randomBytes(IMAGE_SIZE)
  return { version, image, etag: createEtag(), sha256: createHash('sha256').update(image).digest('hex') }
}
