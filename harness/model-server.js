import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { setTimeout as delay } from 'node:timers/promises'

const USAGE = { input_tokens: 5, output_tokens: 2 }

const formatEvent = (event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`
const createChunk = (delta, finish_reason = null) => ({
  id: 'chatcmpl-1',
  object: 'chat.completion.chunk',
  created: 1,
  model: 'm',
  choices: [{ index: 0, delta, finish_reason }],
})
const createOutputItem = (text) => ({
  id: 'msg_1',
  type: 'message',
  role: 'assistant',
  content: text ? [{ type: 'output_text', text, annotations: [] }] : [],
})
const createResponse = (text) => ({
  id: 'resp_1',
  object: 'response',
  created_at: 1,
  model: 'm',
  output: text ? [createOutputItem(text)] : [],
  usage: USAGE,
})
const createMessage = (text) => ({
  id: 'msg_1',
  type: 'message',
  role: 'assistant',
  model: 'm',
  content: text ? [{ type: 'text', text }] : [],
  stop_reason: text ? 'end_turn' : null,
  usage: USAGE,
})
const OPENAI_OVERLOAD = { type: 'server_error', code: 'server_is_overloaded', message: 'Overloaded', param: null }

/** For each path: the JSON response, and the events before the content, with the content, and for an overload. */
const FORMATS = {
  '/v1/chat/completions': {
    createBody: (content) => ({
      ...createChunk(),
      object: 'chat.completion',
      choices: [{ index: 0, message: { role: 'assistant', content }, finish_reason: 'stop' }],
    }),
    preamble: [createChunk({ role: 'assistant', content: '' })],
    createContent: (content) => [createChunk({ content }), createChunk({}, 'stop')],
    terminator: 'data: [DONE]\n\n',
    overload: { error: OPENAI_OVERLOAD },
  },
  '/v1/responses': {
    createBody: createResponse,
    preamble: [
      { type: 'response.created', response: createResponse() },
      { type: 'response.output_item.added', output_index: 0, item: createOutputItem() },
    ],
    createContent: (text) => [
      { type: 'response.output_text.delta', item_id: 'msg_1', output_index: 0, content_index: 0, delta: text },
      { type: 'response.output_item.done', output_index: 0, item: createOutputItem(text) },
      { type: 'response.completed', response: createResponse(text) },
    ],
    overload: { type: 'error', sequence_number: 2, error: OPENAI_OVERLOAD },
  },
  '/v1/messages': {
    createBody: createMessage,
    preamble: [
      { type: 'message_start', message: createMessage() },
      { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
      { type: 'ping' },
    ],
    createContent: (text) => [
      { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text } },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: 'end_turn', stop_sequence: null }, usage: USAGE },
      { type: 'message_stop' },
    ],
    overload: { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } },
  },
}

/**
 * Starts a loopback server for OpenAI's chat and responses endpoints and Anthropic's messages, streamed or not.
 *
 * `getFault(requestNumber)` returns nothing for a success with `text`, `{ status, headers }` for an error response,
 * or `'overload'` or `'reset'` for a stream that fails after its preamble.
 */
export async function startModelServer({ text = 'Done.', latencyMs = 0, getFault = () => undefined } = {}) {
  let requestCount = 0
  const server = createServer(async (request, response) => {
    const fault = getFault(++requestCount)
    const { stream } = await json(request)
    const format = FORMATS[request.url.split('?')[0]]
    const sendJson = (status, body, headers) =>
      response.writeHead(status, { 'Content-Type': 'application/json', ...headers }).end(JSON.stringify(body))
    if (fault?.status) {
      const error = { type: fault.status === 429 ? 'rate_limit_error' : 'api_error', message: `Status ${fault.status}` }
      return sendJson(fault.status, { type: 'error', error }, fault.headers)
    }
    if (stream)
      response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write(format.preamble.map(formatEvent).join(''))
    await delay(latencyMs)
    if (fault === 'reset') response.destroy()
    else if (!stream) sendJson(200, format.createBody(text))
    else if (fault === 'overload') response.end(formatEvent(format.overload))
    else response.end(format.createContent(text).map(formatEvent).join('') + (format.terminator ?? ''))
  })
  await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening')
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    getRequestCount: () => requestCount,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  }
}
