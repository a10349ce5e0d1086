import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import http from 'node:http'
import https from 'node:https'
import net from 'node:net'
import { json, text } from 'node:stream/consumers'

/**
 * Loopback servers that respond from scripts, which a client in any runtime sets up over HTTP.
 *
 * `POST /scripts` takes `{ steps, cors }` and returns an id. A request to `/respond/<id>` takes the next step,
 * or the last one again, and `GET /requests/<id>` lists those requests.
 */
export async function startServers() {
  const scripts = []

  async function handle(request, response) {
    const [, action, id] = request.url.split(/[/?]/)
    // A fresh connection for each request, because browsers resend on their own when a reused one breaks.
    if (request.socket.localPort !== keptAlive) response.setHeader('Connection', 'close')
    response.setHeader('Cache-Control', 'no-store')
    if (action === 'respond') return respondFromScript(scripts[id], request, response)
    if (action === 'requests') return response.end(JSON.stringify(scripts[id].requests))
    if (action === 'scripts') return response.end(String(scripts.push({ ...(await json(request)), requests: [] }) - 1))
    response.writeHead(200, { 'Content-Type': 'text/html' }).end('<!doctype html><title>forbear</title>')
  }

  const listener = (request, response) => handle(request, response).catch(() => response.destroy())
  const pem = selfSignedPem()
  const servers = [...[1, 2, 3].map(() => http.createServer(listener)), https.createServer({ key: pem, cert: pem })]
  const [home, other, keptAlive, untrusted] = await Promise.all(servers.map(listen))

  // The near end of a connection: a port that is ours, and on which nothing listens.
  const holder = net.createServer()
  const retainedBytes = net.connect({ host: '127.0.0.1', port: await listen(holder), localAddress: '127.0.0.1' })
  await once(retainedBytes, 'connect')

  return {
    origins: {
      home: `http://127.0.0.1:${home}`,
      other: `http://127.0.0.1:${other}`,
      keptAlive: `http://127.0.0.1:${keptAlive}`,
      untrusted: `https://127.0.0.1:${untrusted}`,
      refusing: `http://127.0.0.1:${retainedBytes.localPort}`,
    },
    close() {
      retainedBytes.destroy()
      for (const server of [holder, ...servers]) server.close().closeAllConnections?.()
    },
  }
}

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return server.address().port
}

/** A key and its certificate, for 127.0.0.1. */
export function selfSignedPem() {
  const request = 'req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=localhost'.split(' ')
  request.push('-addext', 'subjectAltName=IP:127.0.0.1', '-addext', 'basicConstraints=CA:FALSE')
  return execFileSync('openssl', request, { stdio: ['ignore', 'pipe', 'ignore'] })
}

/** A step is a status, or `{ status, headers, body, fault, delay, token }`. With `token`, other callers get a 401. */
async function respondFromScript({ steps, cors = {}, requests }, request, response) {
  response.setHeader('Access-Control-Allow-Origin', '*')
  for (const [name, value] of Object.entries(cors)) response.setHeader(name, value)
  if (request.method === 'OPTIONS') return response.writeHead(204).end()

  const receivedRequest = { at: Date.now(), method: request.method, url: request.url, headers: request.headers }
  const step = steps[Math.min(requests.push(receivedRequest), steps.length) - 1]
  const {
    status = 200,
    headers,
    body = `response ${status}`,
    fault,
    delay,
    token,
  } = typeof step === 'number' ? { status: step } : step
  receivedRequest.body = await text(request)
  if (delay) await new Promise((resolve) => setTimeout(resolve, delay))

  if (token && request.headers.authorization !== token) return response.writeHead(401).end()
  if (fault === 'stall') return
  if (fault === 'reset') return request.socket.resetAndDestroy()
  if (fault === 'hang up') return request.socket.end()
  const length = Buffer.byteLength(body) + (fault ? 1000 : 0)
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8', 'Content-Length': length, ...headers })
  if (!fault) return response.end(body)
  response.write(body)
  // Later, so that the client has seen the headers by then.
  if (fault === 'truncated body') setTimeout(() => request.socket.end(), 100)
}
