import { randomUUID } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'

/** Long enough for every tab to get its 401 while one of them refreshes. */
const TOKEN_LATENCY_MS = 300

/** The page's API, with one session whose refresh token rotates. */
export function createApi(): (request: IncomingMessage, response: ServerResponse) => Promise<unknown> {
  let tokens: { accessToken?: string; refreshToken?: string } = {}
  let refreshCount = 0
  let noteCount = 0
  let isBusy = false

  return async (request, response) => {
    response.setHeader('Cache-Control', 'no-store')
    if (request.url === '/token') {
      const refreshToken = await text(request)
      const isReused = !!refreshToken && !!tokens.refreshToken && refreshToken !== tokens.refreshToken
      tokens = isReused ? {} : { accessToken: randomUUID(), refreshToken: randomUUID() }
      refreshCount = refreshToken ? refreshCount + 1 : 0
      const body = JSON.stringify(tokens)
      await sleep(TOKEN_LATENCY_MS)
      return response.writeHead(isReused ? 400 : 200).end(body)
    }
    if (!tokens.accessToken || request.headers.authorization !== `Bearer ${tokens.accessToken}`)
      return response.writeHead(401).end()

    switch (request.url) {
      case '/busy':
        isBusy = !isBusy
        return isBusy ? response.writeHead(503, { 'Retry-After': 3 }).end() : response.end('loaded')
      case '/notes':
        return response.end(`saved note ${++noteCount}`)
      case '/expire':
        delete tokens.accessToken
        return response.end()
      case '/session':
        return response.end(`refresh count ${refreshCount}`)
      default:
        return response.writeHead(404).end()
    }
  }
}
