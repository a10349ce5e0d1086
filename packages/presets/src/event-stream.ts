import type { Extension, RequestView } from '@forbear/core'
import {
  checkOption,
  createExtension,
  createStreamRetryMiddleware,
  FUNCTION,
  type StreamScanner,
} from '@forbear/core/internal'
import { createParser } from 'eventsource-parser'
import { readJson } from './json.ts'

/** An event above this many characters, such as an image, is content, and ends the scanning of its stream. */
const MAX_EVENT_LENGTH = 1024 * 1024

/** A server-sent event. */
export interface StreamEvent {
  /** The `event` field, if any. */
  event?: string | undefined
  data: string
}

/**
 * A `preamble` event is buffered, and the first `content` event releases the response. A number marks an error, which
 * is handled as a response with that HTTP status and the event's `data` as its body. `undefined` means `content`.
 */
export type StreamEventKind = 'preamble' | 'content' | number | undefined

export interface StreamRetryOptions {
  /** Selects the requests whose event streams have this format. */
  appliesTo(request: RequestView): boolean
  /** Once the stream `hasContent`, only an error matters, so the other events need not be parsed. */
  classifyEvent(event: StreamEvent, hasContent: boolean): StreamEventKind
}

/**
 * Retries a read whose event stream fails before its first content. Pass it in `use`, or as a preset's `streams`.
 *
 * @example
 * retryStreams({
 *   appliesTo: ({ url }) => url.endsWith('/generate'),
 *   classifyEvent: ({ event }) => (event === 'busy' ? 503 : event === 'ping' ? 'preamble' : 'content'),
 * })
 */
export function retryStreams(options: StreamRetryOptions): Extension {
  const { appliesTo, classifyEvent } = options ?? {}
  checkOption('retryStreams().appliesTo', appliesTo, FUNCTION)
  checkOption('retryStreams().classifyEvent', classifyEvent, FUNCTION)
  const middleware = createStreamRetryMiddleware((responseHeaders, getRequest) =>
    /^\s*text\/event-stream/i.test(responseHeaders.get('Content-Type') ?? '') && appliesTo(getRequest())
      ? createScanner(classifyEvent)
      : undefined,
  )
  return createExtension([middleware])
}

/** Creates a `classifyEvent` for JSON events, whose errors all contain the string `"error"`. */
export const classifyJsonEvents =
  <Event>(classify: (event: Event) => StreamEventKind): StreamRetryOptions['classifyEvent'] =>
  ({ data }, hasContent) =>
    hasContent && !data.includes('"error"') ? 'content' : readJson(data, classify)

function createScanner(classifyEvent: StreamRetryOptions['classifyEvent']): StreamScanner {
  const decoder = new TextDecoder()
  let isStopped = false
  const parser = createParser({
    maxBufferSize: MAX_EVENT_LENGTH,
    onEvent(event) {
      const kind = scanner.error ? 'preamble' : classifyEvent(event, scanner.hasContent)
      if (typeof kind === 'number') scanner.error = { status: kind, body: event.data }
      else if (kind !== 'preamble') scanner.hasContent = true
    },
    onError({ type }) {
      if (type === 'max-buffer-size-exceeded') isStopped = scanner.hasContent = true
    },
  })
  const scanner: { -readonly [Key in keyof StreamScanner]: StreamScanner[Key] } = {
    hasContent: false,
    error: undefined,
    scan(chunk) {
      // Some servers omit the blank line after the last event.
      if (!isStopped && !scanner.error) parser.feed(chunk ? decoder.decode(chunk, { stream: true }) : '\n\n')
    },
  }
  return scanner
}
