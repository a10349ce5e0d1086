import { setTimeout as sleep } from 'node:timers/promises'
import { startServer } from '../support/loopback.ts'

/** What one connection gets: a 503, a reset, or the next `events`, one every `interval` ms. */
export type Connection =
  'busy' | 'reset' | { events: number; interval?: number; ending?: 'truncate mid-event' | 'go idle' }

export interface FeedOptions {
  /** The stream's `retry:` field, in ms. */
  retry: number
  /** By the connection's number, from 0. With none, the feed is over. */
  plan(connection: number): Connection | undefined
}

/** A feed of numbered events that resumes after `Last-Event-ID`. */
export async function startFeedServer({ retry, plan }: FeedOptions) {
  const connectionLog: { at: number; lastEventId: number; connection: Connection | undefined }[] = []

  const server = await startServer(async (request, response) => {
    const lastEventId = Number(request.headers['last-event-id'] ?? 0)
    const connection = plan(connectionLog.length)
    connectionLog.push({ at: performance.now(), lastEventId, connection })
    if (!connection) return response.writeHead(204).end()
    if (connection === 'busy') return response.writeHead(503).end()
    if (connection === 'reset') return response.destroy()

    response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write(`retry: ${retry}\n\n`)
    const last = lastEventId + connection.events
    for (let id = lastEventId + 1; id <= last && !response.closed; id++) {
      await sleep(connection.interval ?? 0)
      response.write(`id: ${id}\ndata: tick ${id}\n\n`)
    }
    if (connection.ending === 'truncate mid-event')
      response.write(`id: ${last + 1}\ndata: ti`, () => response.socket?.end())
    else if (!connection.ending) response.end()
    return undefined
  })
  return { ...server, connectionLog }
}
