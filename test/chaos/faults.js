import { pickRandom } from './random.js'

const INVALID_WAITS = ['soon', '-1', '', '0x10', '1e3', '0.01', 'Wed, 31 Feb 2026 11:20:00 GMT', '\u00ff'.repeat(2000)]
const GATEWAY_STATUSES = [502, 504, 520, 522, 524]

/** The body of call `id`'s success. Every offset differs, so a wrongly resumed download cannot match it. */
export const createBody = (id) => Array.from({ length: 200 }, (_, line) => `${id}:${line}\n`).join('')

/** The worst case for a client: the server executes the write before each of these. */
const PROCESSED_FAULTS = {
  error: ({ response }) => response.writeHead(500).end('error'),
  'invalid wait': ({ response, labels }) =>
    response.writeHead(503, { 'Retry-After': pickRandom(INVALID_WAITS, ...labels, 'text') }).end(),
  'gateway unavailable': ({ response, requestWait }) => response.writeHead(503, requestWait()).end('no upstream'),
  'gateway error': ({ response, requestWait, labels }) =>
    response.writeHead(pickRandom(GATEWAY_STATUSES, ...labels, 'status'), requestWait()).end('no upstream'),
  reset: ({ response }) => response.socket.resetAndDestroy(),
  stall: () => {},
  'truncated body': ({ response, writeSuccessHead }) =>
    response.write(getFirstThird(writeSuccessHead()), () => response.destroy()),
  'stalled body': ({ response, writeSuccessHead }) => response.write(getFirstThird(writeSuccessHead())),
  'stalled error body': ({ response }) => response.writeHead(502, { 'Content-Length': 1000 }).write('part'),
  'large error': ({ response }) => response.writeHead(502).end(Buffer.alloc(100_000)),
}

export const UNPROCESSED_FAULTS = {
  throttled: ({ response, requestWait }) => response.writeHead(429, requestWait()).end('throttled'),
  unavailable: ({ response, requestWait }) => response.writeHead(503, requestWait()).end('unavailable'),
  unauthorized: ({ response }) => response.writeHead(401).end(),
  'cross-origin redirect': ({ response, thirdPartyUrl }) => response.writeHead(307, { Location: thirdPartyUrl }).end(),
}

export const FAULTS = { ...PROCESSED_FAULTS, ...UNPROCESSED_FAULTS }

const getFirstThird = (text) => text.slice(0, text.length / 3)
