import { once } from 'node:events'
import { createServer } from 'node:http'
import { onTestFinished } from 'vitest'
import { listenOnLoopback } from './loopback.js'

/** A port of our own that refuses connections until `open` is called. */
export async function reserveClosedPort() {
  const server = createServer((_, response) => response.writeHead(201, { Connection: 'close' }).end())
  const url = `http://${await listenOnLoopback(server)}/`
  await once(server.close(), 'close')
  onTestFinished(() => void server.close())
  return { url, open: () => once(server.listen(new URL(url).port, '127.0.0.1'), 'listening') }
}
