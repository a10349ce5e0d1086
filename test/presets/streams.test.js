import { retryInfo } from 'forbear'
import { retryFetch } from 'forbear/fetch'
import { retryHooks } from 'forbear/ky'
import { anthropic, google, openai, preset, retryStreams } from 'forbear/presets'
import { manualClock } from 'forbear/testing'
import ky from 'ky'
import { describe, expect, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { EPOCH, getRejection, NO_BACKOFF, skipWaits } from '../support/fixture.js'
import { startServer } from '../support/loopback.js'
import { STREAMING_CLIENTS } from '../support/streaming-clients.js'
import { post, runCallAt } from './support.js'

const SSE_HEADERS = { 'Content-Type': 'text/event-stream; charset=utf-8' }
const formatEvents = (...events) => events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('')
const createStream = (body) => ({ status: 200, headers: SSE_HEADERS, body })
/** Sends `body`, and leaves the stream open. */
const openStream =
  (body) =>
  ({ response }) =>
    void response.writeHead(200, SSE_HEADERS).write(body)
const resetAfter =
  (body) =>
  ({ response }) =>
    void response.writeHead(200, SSE_HEADERS).write(body, () => response.destroy())

const MESSAGES = '/v1/messages'
const PREAMBLE = formatEvents(
  { type: 'message_start' },
  { type: 'content_block_start', content_block: { type: 'text', text: '' } },
  { type: 'ping' },
)
const CONTENT = formatEvents({ type: 'content_block_delta', delta: { text: 'Héllo' } })
const formatError = (type) => formatEvents({ type: 'error', error: { type } })
const OVERLOAD = formatError('overloaded_error')
const REQUEST = { ...post({ model: 'm', stream: true }), data: { model: 'm', stream: true } }

async function createStreamFixture(client, script, options) {
  const server = await startServer(script)
  const reports = []
  const recordReport = (info) => reports.push(info)
  const call = client.create({
    ...NO_BACKOFF,
    use: [anthropic()],
    onSuccess: recordReport,
    onGiveUp: recordReport,
    ...options,
  })
  const send = (init) => call(new URL(MESSAGES, server.url).href, { ...REQUEST, ...init })
  return { ...server, send, reports, getReasons: () => reports.map(({ reason }) => reason) }
}

/** Starts a call on a manual clock, and resolves once the call has buffered a preamble event. */
async function startStalledCall(client, script, options, init) {
  const clock = manualClock(EPOCH)
  const classifyEvent = vi.fn(({ data }) => (data.includes('delta') ? 'content' : 'preamble'))
  const use = [retryStreams({ appliesTo: () => true, classifyEvent }), anthropic()]
  const fixture = await createStreamFixture(client, [openStream(PREAMBLE), ...script], { clock, use, ...options })
  const pending = fixture.send(init)
  await vi.waitFor(() => expect(classifyEvent).toHaveBeenCalled(), { timeout: 10_000, interval: 5 })
  return { ...fixture, clock, pending }
}

describe.each(STREAMING_CLIENTS)('$name', (client) => {
  test.for([
    ['an overload event', openStream(PREAMBLE + OVERLOAD)],
    ['a rate-limit event', createStream(formatError('rate_limit_error'))],
    ['a reset before the first byte', resetAfter('')],
    ['a reset after the preamble', resetAfter(PREAMBLE)],
    ['a stream that ends after the preamble', createStream(PREAMBLE)],
  ])('the caller receives one complete stream after %s', async ([, failure]) => {
    const { send, requests, getReasons } = await createStreamFixture(
      client,
      [failure, createStream(PREAMBLE + CONTENT)],
      { gate: false },
    )
    expect(await (await send()).read()).toBe(PREAMBLE + CONTENT)
    expect(requests).toHaveLength(2)
    expect(getReasons()).toEqual(['succeeded'])
  })

  test('a stream that is idle after its preamble is retried', async () => {
    const options = { idleTimeout: 5000, gate: false }
    const { clock, pending, reports } = await startStalledCall(client, [createStream(CONTENT)], options)
    await clock.advance(5000)
    expect(await (await pending).read()).toBe(CONTENT)
    expect(reports[0].attempts[0]).toMatchObject({ status: 200, code: expect.any(String), duration: 5000 })
  })

  test('the response is delivered at the first content, and a later error event is reported but not retried', async () => {
    const { send, requests, getReasons } = await createStreamFixture(client, [openStream(PREAMBLE + CONTENT)])
    const { read } = await send()
    expect(getReasons()).toEqual([])
    requests[0].response.end(OVERLOAD)
    expect(await read()).toBe(PREAMBLE + CONTENT + OVERLOAD)
    expect(requests).toHaveLength(1)
    expect(getReasons()).toEqual(['not-retryable'])
  })

  test('a reset after the first content fails the read, and is not retried', async () => {
    const { send, requests, getReasons } = await createStreamFixture(client, [openStream(CONTENT)])
    const { read } = await send()
    requests[0].response.destroy()
    expect(retryInfo(await getRejection(read())).reason).toBe('not-retryable')
    expect(requests).toHaveLength(1)
    expect(getReasons()).toEqual(['not-retryable'])
  })

  test.for([
    ['a permanent error', formatError('invalid_request_error'), [400], 'not-retryable'],
    ['a persistent overload', OVERLOAD, [529, 529], 'retries-exhausted'],
  ])('%s reaches the caller unchanged, and is reported as a failure', async ([, error, statuses, reason]) => {
    const { send, reports } = await createStreamFixture(client, [createStream(PREAMBLE + error)], {
      retries: 1,
      gate: false,
    })
    const { status, read } = await send()
    expect(status).toBe(200)
    expect(await read()).toBe(PREAMBLE + error)
    expect(reports).toMatchObject([{ reason, attempts: statuses.map((status) => ({ status })) }])
  })

  test('a persistent reset rejects the call', async () => {
    const { send } = await createStreamFixture(client, [resetAfter(PREAMBLE)], { retries: 1, gate: false })
    expect(retryInfo(await getRejection(send())).reason).toBe('retries-exhausted')
  })

  test('a long preamble is delivered without waiting for content', async () => {
    const preamble = ': keep-alive\n\n'.repeat(20_000)
    const { send, requests } = await createStreamFixture(client, [openStream(preamble)])
    const { read } = await send()
    requests[0].response.end()
    expect(await read()).toBe(preamble)
  })

  test.for([
    ['deadline', (clock) => clock.advance(5000)],
    ['aborted', (_, controller) => controller.abort()],
  ])('the wait for content ends as %s, and closes the connection', async ([reason, interrupt]) => {
    const controller = new AbortController()
    const init = { signal: controller.signal }
    const { clock, pending, requests, getReasons } = await startStalledCall(client, [], { maxDuration: 5000 }, init)
    await Promise.all([getRejection(pending), interrupt(clock, controller)])
    expect(getReasons()).toEqual([reason])
    await vi.waitFor(() => expect(requests.every(({ response }) => response.destroyed)).toBe(true))
  })

  test('the stream of a write is not retried', async () => {
    const body = { model: 'm', container: 'container_1' }
    const { send, requests } = await createStreamFixture(client, [createStream(formatError('rate_limit_error'))])
    await (await send({ ...post(body), data: body })).read()
    expect(requests).toHaveLength(1)
  })
})

test.for(CLIENTS)('$name: a stream that the client buffers is retried too', async (client) => {
  const script = [createStream(OVERLOAD), createStream(CONTENT)]
  const { requests } = await runCallAt(client, MESSAGES, script, { use: [anthropic()] }, post({ model: 'm' }))
  expect(requests).toHaveLength(2)
})

test('ky: an afterResponse hook does not hide an error event', async () => {
  const { url } = await startServer([createStream(OVERLOAD), createStream(CONTENT)])
  const hooks = retryHooks({ ...NO_BACKOFF, use: [anthropic()] })
  const api = ky.create({ hooks }).extend({ hooks: { afterResponse: [() => {}] } })
  expect(await api(new URL(MESSAGES, url), post({ model: 'm' })).text()).toBe(CONTENT)
})

/** Responds with `body` one byte at a time, and then with a stream of `[DONE]`. */
async function callWithFirstStream(use, path, body) {
  const clock = manualClock(EPOCH)
  let requestCount = 0
  async function fetch() {
    const bytes = new TextEncoder().encode(requestCount++ ? 'data: [DONE]' : body)
    return new Response(ReadableStream.from([...bytes].map((byte) => Uint8Array.of(byte))), { headers: SSE_HEADERS })
  }
  const pending = retryFetch({ clock, fetch, use: [use] })(`http://api.test${path}`, post({ model: 'm' }))
  const response = await skipWaits(clock, pending)
  return { text: await response.text(), info: retryInfo(response) }
}

const CHAT = '/v1/chat/completions'
const RESPONSES = '/v1/responses'
const GEMINI = '/v1beta/models/m:streamGenerateContent?alt=sse'
const createChunk = (delta) => ({ choices: [{ delta, finish_reason: null }] })
const SERVER_ERROR = { error: { type: 'server_error' } }

test.for(
  [
    [
      openai,
      CHAT,
      [{ choices: [] }, createChunk({ role: 'assistant', content: '', refusal: null }), SERVER_ERROR],
      500,
    ],
    [openai, CHAT, [{ error: { code: 502 } }], 502],
    [
      openai,
      RESPONSES,
      [
        { type: 'response.created', response: { error: null } },
        { type: 'error', code: 'rate_limit_exceeded' },
      ],
      429,
    ],
    [
      openai,
      RESPONSES,
      [
        { type: 'response.output_item.added', item: { type: 'message' } },
        { type: 'response.failed', response: { error: { code: 'server_is_overloaded' } } },
      ],
      503,
    ],
    [google, GEMINI, [{ error: { code: 503 } }], 503],
    [openai, CHAT, [createChunk({ content: 'é' }), SERVER_ERROR]],
    [openai, CHAT, [createChunk({ tool_calls: [{ index: 0 }] }), SERVER_ERROR]],
    [openai, CHAT, [{ error: { type: 'insufficient_quota' } }]],
    [openai, RESPONSES, [{ type: 'response.output_item.added', item: { type: 'function_call' } }, SERVER_ERROR]],
    [
      anthropic,
      MESSAGES,
      [
        { type: 'content_block_start', content_block: { type: 'tool_use' } },
        { type: 'error', error: { type: 'api_error' } },
      ],
    ],
    [google, GEMINI, [{ candidates: [] }, { error: { code: 503 } }]],
    [openai, '/v1/other', [SERVER_ERROR]],
  ].map(([createPreset, path, events, status]) => ({ createPreset, path, status, body: formatEvents(...events) })),
)(
  'the status under which a stream from $path is retried is $status, for $body',
  async ({ createPreset, path, body, status }) => {
    const { text, info } = await callWithFirstStream(createPreset(), path, body)
    expect(text).toBe(status ? 'data: [DONE]' : body)
    if (status) expect(info.attempts[0].status).toBe(status)
  },
)

test('the wait in a rate-limit event applies to its call, and through the rate limiter to the next', async () => {
  const clock = manualClock(EPOCH)
  const throttled = formatEvents({ type: 'error', code: 'rate_limit_exceeded', message: 'Please try again in 7.5s.' })
  const requestTimes = []
  const fetch = retryFetch({
    clock,
    use: [openai()],
    gate: { holdNewCalls: true },
    fetch: async () =>
      new Response(requestTimes.push(clock.now()) > 1 ? 'data: [DONE]' : throttled, { headers: SSE_HEADERS }),
  })
  const send = () => fetch(`http://api.test${RESPONSES}`, post({ model: 'm' }))
  const firstCall = send()
  await clock.nextWait()
  await skipWaits(clock, Promise.all([firstCall, send()]))
  expect(requestTimes).toHaveLength(3)
  expect(Math.min(...requestTimes.slice(1))).toBe(7500)
})

test('a custom preset retries its own event format', async () => {
  const streams = retryStreams({
    appliesTo: () => true,
    classifyEvent: ({ event }) => ({ open: 'preamble', busy: 503 })[event],
  })
  const body = 'event: open\r\ndata: 1\r\n\r\nevent: busy\r\ndata: 2\r\n\r\n'
  expect((await callWithFirstStream(preset({ idempotent: true, streams }), '/generate', body)).text).toBe(
    'data: [DONE]',
  )
})

test('invalid stream options are rejected by name', () => {
  expect(() => retryStreams({ appliesTo: () => true })).toThrow('`retryStreams().classifyEvent` must be a function')
  expect(() => preset({ streams: {} })).toThrow('`streams` must be the result of retryStreams()')
})
