import { createServer } from 'node:http'
import { HttpResponse, http } from 'msw'
import { setupServer } from 'msw/node'
import { afterAll, afterEach, beforeAll } from 'vitest'
import { createFixtureFactory } from './fixture.js'
import { listenOnLoopback } from './loopback.js'

const network = setupServer()
// The mocked origin is a port of our own, so a request that slips past msw goes nowhere else.
const placeholder = createServer((request) => request.destroy())
let origin
let routes = 0

beforeAll(async () => {
  origin = `http://${await listenOnLoopback(placeholder)}`
  network.listen({ onUnhandledFrame: 'error' })
})
afterEach(() => network.resetHandlers())
afterAll(() => {
  network.close()
  placeholder.close()
})

/** Fixtures on msw. A file uses these or real sockets, since msw takes over the whole process. */
export const { startServer, createFixture, runCall } = createFixtureFactory((respond) => {
  const url = `${origin}/route-${++routes}`
  network.use(
    http.all(url, async ({ request }) => {
      const { method, headers } = request
      const response = await respond({ method, url: request.url, headers, body: await request.text() })
      return new HttpResponse(response.body, response)
    }),
  )
  return url
})
