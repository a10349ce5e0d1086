import { createHash } from 'node:crypto'
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import { formatHttpDate, NO_BACKOFF, skipWaits } from '../../support/fixture.js'
import { startServer } from '../../support/loopback.js'

export const IDLE_TIMEOUT_MS = 1000

/** Bytes that neither repeat nor compress, so that a wrong offset always shows. */
export const generateContent = (name, size) => createHash('shake128', { outputLength: size }).update(name).digest()
export const FILE = generateContent('first', 100_000)

/** Lets the client, which shares this event loop, read what has been written. */
export async function waitForDelivery() {
  await sleep(3)
  for (let turn = 0; turn < 5; turn++) await nextTurn()
}

export const truncate = ({ response }) => void response.socket?.end()

/** Sends nothing more, while the clock runs on until the client closes the connection. */
export async function stallBody({ response, clock }) {
  for (let ticks = 0; ticks < 100 && !response.closed; ticks++) {
    await clock.advance(IDLE_TIMEOUT_MS / 2)
    await waitForDelivery()
  }
}

function parseRange(header, size) {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(header) ?? []
  if (first === undefined) return undefined
  return first ? [Number(first), Math.min(Number(last || size), size - 1)] : [size - last, size - 1]
}

/**
 * A step that serves `content`, or the range that is requested, whatever `If-Range` says. With `sentLength`, it stops
 * after that many bytes and does `after`. `range` may change the range, and a header of `undefined` is left out.
 */
export const serveFile =
  ({
    content = FILE,
    sentLength,
    after = truncate,
    range = (requested) => requested,
    total = content.length,
    headers,
  } = {}) =>
  async (request) => {
    const { response } = request
    const requested = parseRange(request.headers.get('Range'), content.length)
    const part = requested && range(requested)
    if (part?.[0] >= content.length) return { status: 416, headers: { 'Content-Range': `bytes */${total}` } }
    const body = part ? content.subarray(part[0], part[1] + 1) : content
    const all = {
      Date: formatHttpDate(0),
      ETag: '"first"',
      'Accept-Ranges': 'bytes',
      'Content-Length': body.length,
      'Content-Range': part && `bytes ${part[0]}-${part[1]}/${total}`,
      ...headers,
    }
    response.writeHead(
      part ? 206 : 200,
      Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined)),
    )
    if (sentLength === undefined || sentLength > body.length) return void response.end(body)
    response.flushHeaders()
    response.write(body.subarray(0, sentLength))
    await waitForDelivery()
    await after(request)
  }

/** One download from a scripted server, on the manual clock with its waits skipped. */
export async function runDownload(reader, script, policy, init) {
  const server = await startServer(script)
  const { clock, url } = server
  const options = { ...NO_BACKOFF, clock, ...(typeof policy === 'function' ? policy(server) : policy) }
  return { ...server, ...(await skipWaits(clock, reader.download(options, url, init))) }
}
