import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { createFixtureFactory, neverSettle } from './fixture.js'

/** Puts a server on a free loopback port, and returns its host and port. */
export async function listenOnLoopback(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return `127.0.0.1:${server.address().port}`
}

/** Like `listenOnLoopback`, until the end of the test. */
export function listenDuringTest(server) {
  onTestFinished(() => {
    server.close()
    server.closeAllConnections()
  })
  return listenOnLoopback(server)
}

/** Fixtures on real sockets. A request also has Node's `response`, for steps that respond by themselves. */
export const { startServer, createFixture, runCall } = createFixtureFactory(async (respond) => {
  const server = createServer(async (request, response) => {
    const bytes = await buffer(request).catch(neverSettle)
    const { method, url } = request
    const scriptedResponse = await respond({
      method,
      url,
      headers: new Headers(request.headers),
      body: `${bytes}`,
      response,
    })
    response.sendDate = false
    if (scriptedResponse)
      response.writeHead(scriptedResponse.status, scriptedResponse.headers).end(scriptedResponse.body)
  })
  return `http://${await listenDuringTest(server)}/orders`
})

export const resetConnection = ({ response }) => void response.socket.resetAndDestroy()
export const closeConnection = ({ response }) => void response.socket.destroy()

/** Headers and the start of a body, and then nothing. */
export const createStalledResponse =
  (status, headers) =>
  ({ response }) =>
    void response.writeHead(status, headers).write('part')

/** Headers and the start of a body, and then the connection closes. */
export const createTruncatedResponse =
  (status, headers, start = 'part') =>
  ({ response }) => {
    response.writeHead(status, { 'Content-Length': 1000, ...headers })
    response.write(start, () => response.socket.end())
  }

export const createRedirectResponse = (status, location) => ({ status, headers: { Location: location } })

/** Resolves once the client has closed a request's connection. */
export const waitForClose = ({ response }) => (response.closed ? Promise.resolve() : once(response, 'close'))
