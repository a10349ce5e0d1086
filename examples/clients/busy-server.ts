import { type Loopback, sendJson, startServer } from '../support/loopback.ts'

/** Drops the first request, asks the second to come back in a second, and then responds. */
export function startBusyServer(): Promise<Loopback> {
  let requests = 0
  return startServer((_, response) => {
    requests++
    if (requests === 1) response.destroy()
    else if (requests === 2) sendJson(response, 429, { error: 'slow down' }, { 'Retry-After': '1' })
    else sendJson(response, 200, { forecast: 'sunny' })
  })
}
