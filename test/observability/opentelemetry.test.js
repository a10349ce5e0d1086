import { context, metrics, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api'
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks'
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics'
import { InMemorySpanExporter, SimpleSpanProcessor, TracerProvider } from '@opentelemetry/sdk-trace'
import { logEvents, retry } from 'forbear'
import { retryFetch } from 'forbear/fetch'
import { recordTelemetry } from 'forbear/opentelemetry'
import { manualClock } from 'forbear/testing'
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { createRetryAfterResponse, skipWaits, stallFor } from '../support/fixture.js'
import { createFixture, resetConnection, runCall } from '../support/loopback.js'

const API_URL = 'https://api.test/items'
const API_SERVER = { 'server.address': 'api.test', 'server.port': 443 }
// Created before any provider is registered, as in an application that builds its client at import.
const use = [recordTelemetry()]

class ManualReader extends MetricReader {
  async onForceFlush() {}
  async onShutdown() {}
}

let exporter
let reader
beforeEach(() => {
  exporter = new InMemorySpanExporter()
  reader = new ManualReader()
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable())
  trace.setGlobalTracerProvider(new TracerProvider({ spanProcessors: [new SimpleSpanProcessor({ exporter })] }))
  metrics.setGlobalMeterProvider(new MeterProvider({ readers: [reader] }))
  return () => {
    for (const api of [context, trace, metrics]) api.disable()
  }
})

async function collectPoints(name) {
  const { scopeMetrics } = (await reader.collect()).resourceMetrics
  const metric = scopeMetrics.flatMap((scope) => scope.metrics).find(({ descriptor }) => descriptor.name === name)
  return metric?.dataPoints.map(({ attributes, value }) => ({ attributes, value })) ?? []
}

/** A client on the manual clock whose requests take 20 ms. `respond` receives the time, and returns a `ResponseInit`. */
function createSimulatedClient(respond, policy) {
  const clock = manualClock()
  async function fetch() {
    const init = respond(clock.now())
    await new Promise((resolve) => clock.setTimer(resolve, 20, 'wait'))
    return new Response(null, init)
  }
  const call = retryFetch({ use, clock, fetch, ...policy })
  const runBatch = (callCount) =>
    skipWaits(clock, Promise.allSettled(Array.from({ length: callCount }, () => call(API_URL))))
  return { clock, runBatch }
}

describe.each(CLIENTS)('$name', (client) => {
  test('a call has one client span, with the HTTP attributes and an event for each step', async () => {
    const { call, url, clock } = await createFixture(client, [resetConnection, createRetryAfterResponse(429, 3), 200], {
      use,
    })
    await skipWaits(clock, call(`${url}?token=secret`))
    const [span, ...otherSpans] = exporter.getFinishedSpans()
    expect(otherSpans).toEqual([])
    expect(span).toMatchObject({ name: 'GET', kind: SpanKind.CLIENT, status: { code: SpanStatusCode.UNSET } })
    expect(span.attributes).toEqual({
      'http.request.method': 'GET',
      'server.address': '127.0.0.1',
      'server.port': Number(new URL(url).port),
      'url.full': url,
      'http.response.status_code': 200,
      'http.request.resend_count': 2,
      'forbear.reason': 'succeeded',
      'forbear.queue.duration_ms': 0,
    })
    expect(span.events.map(({ name, attributes }) => [name, attributes])).toEqual([
      ['forbear.attempt', { 'forbear.attempt': 1, 'forbear.duration_ms': 0, 'forbear.code': 'ECONNRESET' }],
      ['forbear.wait', { 'forbear.duration_ms': 500, 'forbear.source': 'backoff' }],
      ['forbear.attempt', { 'forbear.attempt': 2, 'forbear.duration_ms': 0, 'forbear.status': 429 }],
      ['forbear.wait', { 'forbear.duration_ms': 3000, 'forbear.source': 'server' }],
      ['forbear.attempt', { 'forbear.attempt': 3, 'forbear.duration_ms': 0, 'forbear.status': 200 }],
    ])
  })

  test.for([
    ['a 404', [404], {}, '404'],
    ['a reset', [resetConnection], {}, 'ECONNRESET'],
    ['a hook that throws', [200], { beforeAttempt: () => JSON.parse('{') }, 'hook-failed'],
    [
      'the deadline',
      [stallFor(100)],
      { maxDuration: 100 },
      expect.stringMatching(/^(?:TimeoutError|E[A-Z]+|deadline)$/),
    ],
  ])('%s gives the span an error status and type', async ([, script, policy, errorType]) => {
    await runCall(client, script, { use, ...policy })
    expect(exporter.getFinishedSpans()).toMatchObject([
      { status: { code: SpanStatusCode.ERROR }, attributes: { 'error.type': errorType } },
    ])
  })

  test("the caller's abort ends the span without an error", async () => {
    const controller = new AbortController()
    await runCall(client, [503], { use, onRetry: () => controller.abort() }, { signal: controller.signal })
    const [{ status, attributes }] = exporter.getFinishedSpans()
    expect({ status: status.code, reason: attributes['forbear.reason'] }).toEqual({
      status: SpanStatusCode.UNSET,
      reason: 'aborted',
    })
    expect(attributes).not.toHaveProperty(['error.type'])
  })

  test("each span is a child of its caller's, and is active in its attempts, also after a queue", async () => {
    const activeSpanIds = {}
    const recordActiveSpan = (url) =>
      activeSpanIds[new URL(url).search.slice(1)].push(trace.getActiveSpan().spanContext().spanId)
    const isFetchBased = !client.name.includes('http')
    const platformFetch = fetch
    vi.stubGlobal('fetch', (input, init) => recordActiveSpan(input.url ?? input) && platformFetch(input, init))
    onTestFinished(() => void vi.unstubAllGlobals())
    const { call, url, clock } = await createFixture(
      client,
      [({ headers }) => (headers.has('X-Retry-Count') ? 200 : 500)],
      {
        use,
        gate: { concurrency: 1 },
        beforeAttempt: isFetchBased ? undefined : (request) => recordActiveSpan(request.url),
      },
    )
    const calls = ['first', 'second'].map((name) =>
      trace.getTracer('app').startActiveSpan(name, async (parent) => {
        activeSpanIds[name] = []
        await call(`${url}?${name}`)
        return [name, parent.spanContext().spanId]
      }),
    )
    for (const [name, parentId] of await skipWaits(clock, Promise.all(calls))) {
      const span = exporter.getFinishedSpans().find(({ parentSpanContext }) => parentSpanContext.spanId === parentId)
      // ofetch calls `fetch` in the caller's context, which no hook can change.
      const expectedId = client.name === 'ofetch' ? parentId : span.spanContext().spanId
      expect(activeSpanIds[name]).toEqual([expectedId, expectedId])
    }
  })

  test('attempts are counted by their result', async () => {
    const { url } = await runCall(client, [503, 503, 503, 200], { use })
    const request = {
      'http.request.method': 'GET',
      'server.address': '127.0.0.1',
      'server.port': Number(new URL(url).port),
    }
    const failure = { ...request, 'http.response.status_code': 503, 'error.type': '503' }
    expect(await collectPoints('forbear.attempts')).toEqual([
      { attributes: { ...failure, 'forbear.is_retry': false }, value: 1 },
      { attributes: { ...failure, 'forbear.is_retry': true }, value: 2 },
      { attributes: { ...request, 'http.response.status_code': 200, 'forbear.is_retry': true }, value: 1 },
    ])
  })
})

test('queue time is recorded in seconds with its reason, and on the span', async () => {
  await createSimulatedClient(() => ({}), { gate: { concurrency: 1 } }).runBatch(3)
  expect(await collectPoints('forbear.queue.duration')).toMatchObject([
    { attributes: { ...API_SERVER, 'forbear.queue.reason': 'concurrency' }, value: { count: 2, min: 0.02, max: 0.04 } },
  ])
  const queueDurations = exporter.getFinishedSpans().map(({ attributes }) => attributes['forbear.queue.duration_ms'])
  expect(queueDurations).toEqual([0, 20, 40])
})

test("the learned rate is near the server's", async () => {
  const bucket = { perMs: 0.05, tokens: 10, filledAt: 0 }
  await createSimulatedClient((now) => {
    bucket.tokens = Math.min(10, bucket.tokens + (now - bucket.filledAt) * bucket.perMs)
    bucket.filledAt = now
    if (bucket.tokens < 1) return { status: 429 }
    bucket.tokens--
    return {}
  }).runBatch(600)
  const [{ attributes, value }] = await collectPoints('forbear.limit.rate')
  expect(attributes).toEqual(API_SERVER)
  expect(value).toSatisfy((rate) => rate > 25 && rate < 100)
})

test('the circuit gauge is 1 during an outage, and 0 after it', async () => {
  let status = 503
  const { clock, runBatch } = createSimulatedClient(() => ({ status }), { maxDuration: 5000 })
  await runBatch(50)
  expect(await collectPoints('forbear.circuit.open')).toEqual([{ attributes: API_SERVER, value: 1 }])
  status = 200
  await clock.advance(10_000)
  await runBatch(50)
  expect(await collectPoints('forbear.circuit.open')).toEqual([{ attributes: API_SERVER, value: 0 }])
})

test('an unknown method is `_OTHER`, and an IPv6 address has no brackets', async () => {
  await retryFetch({ use, fetch: async () => new Response() })('http://[2001:db8::1]/', { method: 'LOCK' })
  expect(exporter.getFinishedSpans()).toMatchObject([
    {
      name: 'HTTP',
      attributes: {
        'http.request.method': '_OTHER',
        'http.request.method_original': 'LOCK',
        'server.address': '2001:db8::1',
        'server.port': 80,
      },
    },
  ])
})

test('`retry()` has an internal span with no HTTP attribute', async () => {
  await retry(() => 1, { use })
  const [{ name, kind, attributes }] = exporter.getFinishedSpans()
  expect({ name, kind }).toEqual({ name: 'retry', kind: SpanKind.INTERNAL })
  expect(attributes).toEqual({ 'forbear.reason': 'succeeded', 'forbear.queue.duration_ms': 0 })
})

test('listed twice beside `logEvents()`, it records one span and the log is still written', async () => {
  const write = vi.fn()
  await retry(() => 1, { use: [recordTelemetry(), logEvents(write), recordTelemetry()] })
  expect(exporter.getFinishedSpans()).toHaveLength(1)
  expect(write).toHaveBeenCalledTimes(2)
})

test('a call succeeds with no provider, and with a span processor that throws', async () => {
  for (const api of [trace, metrics]) api.disable()
  expect(await retry(() => 1, { use })).toBe(1)
  trace.setGlobalTracerProvider(
    new TracerProvider({ spanProcessors: [{ onStart() {}, onEnd: () => JSON.parse('{') }] }),
  )
  expect(await retry(() => 1, { use })).toBe(1)
})
