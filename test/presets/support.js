import { createJsonResponse, skipWaits } from '../support/fixture.js'
import { createFixture } from '../support/loopback.js'

export const OK = createJsonResponse(200, { ok: true })

export const withHeaders = (response, headers) => ({ ...response, headers: { ...response.headers, ...headers } })

export const post = (body, headers) => ({
  method: 'POST',
  headers: { 'Content-Type': 'application/json', ...headers },
  body: typeof body === 'string' ? body : JSON.stringify(body),
})

/** One call to `path` on a scripted server, with its waits skipped. With no jitter, the first backoff is 100 ms. */
export async function runCallAt(client, path, script, options, init) {
  const fixture = await createFixture(client, script, { backoff: { initial: 100, jitter: 0 }, ...options })
  return { ...fixture, ...(await skipWaits(fixture.clock, fixture.call(new URL(path, fixture.url).href, init))) }
}

/** Whether the request is sent again after a 500, which proves nothing about what the server did. */
export async function isRepeated(client, path, options, init) {
  const { requests } = await runCallAt(client, path, [500, OK], options, init)
  return requests.length > 1
}

/** The ms between the first two requests. */
export const getFirstWait = ({ requests: [first, second] }) => second.at - first.at
