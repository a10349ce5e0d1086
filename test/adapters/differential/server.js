import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { listenDuringTest } from '../../support/loopback.js'

const JSON_TYPE = { 'Content-Type': 'application/json' }
const TAGGED = { ETag: '"one"' }
const createHandler = (status, headers, body) => (response) => response.writeHead(status, headers).end(body)
const createTruncatingHandler = (status) => (response) =>
  response.writeHead(status, { ...JSON_TYPE, 'Content-Length': 99 }).write('{"a"', () => response.socket.end())

/** Responses that neither forbear nor a client retries. */
export const FINAL = {
  json: createHandler(200, { ...JSON_TYPE, ...TAGGED }, '{"id":1,"name":"é"}'),
  text: createHandler(200, { 'Content-Type': 'text/plain', 'Set-Cookie': ['a=1', 'b=2'] }, 'plain'),
  bytes: createHandler(200, { 'Content-Type': 'application/octet-stream', ...TAGGED }, Buffer.alloc(70_000, 200)),
  gzip: createHandler(200, { ...JSON_TYPE, ...TAGGED, 'Content-Encoding': 'gzip' }, gzipSync('{"zipped":true}')),
  events: createHandler(200, { 'Content-Type': 'text/event-stream' }, 'data: 1\n\n'),
  badJson: createHandler(200, JSON_TYPE, '{"id":'),
  empty: createHandler(200, JSON_TYPE),
  created: createHandler(201, { ...JSON_TYPE, Location: '/landing' }, '{"id":2}'),
  noContent: createHandler(204),
  notModified: createHandler(304),
  seeOther: createHandler(303, { Location: '/landing' }),
  temporary: createHandler(307, { Location: '/landing' }),
  invalid: createHandler(422, JSON_TYPE, '{"error":"no"}'),
  unauthorized: createHandler(401, { 'WWW-Authenticate': 'Bearer' }, 'who?'),
  missing: createHandler(404, { 'Content-Type': 'text/html' }, '<p>'.repeat(30_000)),
  odd: createHandler(799, {}, 'odd'),
}

/** Responses that are retried, unless retries are off. */
export const TRANSIENT = {
  busy: createHandler(503, JSON_TYPE, '{"busy":true}'),
  throttled: createHandler(429, { 'Retry-After': '0' }, 'slow down'),
  connectionClosed: (response) => response.socket.destroy(),
  truncatedSuccess: createTruncatingHandler(200),
  truncatedFailure: createTruncatingHandler(500),
}

const ADDED_HEADERS = /^x-(idempotency-key|retry-count)$/i

/** Header pairs in one order, without forbear's own. */
export const listHeaders = (pairs) =>
  [...pairs]
    .filter(([name]) => !ADDED_HEADERS.test(name))
    .map(([name, value]) => `${name.toLowerCase()}: ${`${value}`.replace(/boundary=.*/, 'boundary')}`)
    .sort()

/** Serves each response under its name. `takeRequests()` gives what has arrived since it was last called. */
export async function startResponseServer() {
  const requests = []
  const server = createServer(async (request, response) => {
    const { method, url, headersDistinct } = request
    const body = (await buffer(request).catch(String)).toString('latin1')
    // A form's boundary is random, and may be of any length.
    const boundary = /^--(\S+)\r\n/.exec(body)?.[1]
    const headers = listHeaders(
      Object.entries({
        ...headersDistinct,
        ...(boundary && { 'content-length': 'content-length' in headersDistinct }),
      }),
    )
    const named = request.headers['content-type']?.endsWith(`boundary=${boundary}`)
    requests.push({ method, url, headers, named, body: boundary ? body.replaceAll(boundary, 'boundary') : body })
    const name = /\w+/.exec(url)[0]
    response.sendDate = false
    ;(FINAL[name] ?? TRANSIENT[name] ?? FINAL.json)(response)
  })
  return { origin: `http://${await listenDuringTest(server)}`, takeRequests: () => requests.splice(0) }
}
