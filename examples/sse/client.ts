import { setTimeout as sleep } from 'node:timers/promises'
import { createParser, type EventSourceMessage } from 'eventsource-parser'
import { retryInfo } from 'forbear'
import { retryFetch } from 'forbear/fetch'

export interface SubscribeOptions {
  /** How long one outage may last, in ms. It ends with the next event or heartbeat, not with a mere connection. */
  reconnectBudget: number
  /** How long the server may send nothing, not even a heartbeat, before the stream counts as broken, in ms. */
  idleTimeout?: number
  signal?: AbortSignal
}

/** Every event of a stream, once and in order, until the server responds 204. */
export async function* subscribe(
  url: string,
  { reconnectBudget, idleTimeout = 60_000, signal = new AbortController().signal }: SubscribeOptions,
): AsyncGenerator<EventSourceMessage> {
  let reconnectDelay = 500
  let lastEventId = ''
  let giveUpAt = performance.now() + reconnectBudget
  const fetch = retryFetch({ retries: Infinity, idleTimeout, backoff: () => reconnectDelay })

  for (;;) {
    // The deadline covers connecting. A body that is taken as a stream is not under it.
    const response = await fetch(url, {
      headers: { Accept: 'text/event-stream', ...(lastEventId && { 'Last-Event-ID': lastEventId }) },
      signal,
      forbear: { maxDuration: Math.max(0, giveUpAt - performance.now()) },
    })
    if (response.status === 204) return
    if (!response.ok || !response.headers.get('Content-Type')?.startsWith('text/event-stream')) {
      await response.body?.cancel()
      throw new Error(retryInfo(response)?.message ?? 'The response is no event stream.', { cause: response })
    }

    let healthy = false
    const events: EventSourceMessage[] = []
    // A parser for each connection, so that half an event is dropped with it.
    const parser = createParser({
      onEvent: (event) => events.push(event),
      onComment: () => (healthy = true),
      onRetry: (ms) => (reconnectDelay = ms),
    })
    for await (const chunk of readTextUntilClosed(response)) {
      parser.feed(chunk)
      for (const event of events.splice(0)) {
        healthy = true
        lastEventId = event.id ?? lastEventId
        yield event
      }
    }

    signal.throwIfAborted()
    if (healthy) giveUpAt = performance.now() + reconnectBudget
    if (performance.now() + reconnectDelay >= giveUpAt) throw new Error('No time is left to reconnect.')
    await sleep(reconnectDelay, undefined, { signal })
  }
}

async function* readTextUntilClosed({ body }: Response): AsyncGenerator<string> {
  try {
    if (body) yield* body.pipeThrough(new TextDecoderStream())
  } catch {
    // A stream that breaks or goes idle is resumed like one that ends.
  }
}
