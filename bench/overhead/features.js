import { context, metrics, trace } from '@opentelemetry/api'
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks'
import {
  AggregationTemporality,
  InMemoryMetricExporter,
  MeterProvider,
  PeriodicExportingMetricReader,
} from '@opentelemetry/sdk-metrics'
import { TracerProvider } from '@opentelemetry/sdk-trace'
import { limitRate, logEvents, mirrors, observeEvents, refreshCredentials, resume, waitForOnline } from 'forbear'
import { recordTelemetry } from 'forbear/opentelemetry'
import { graphql, notion, openai, slack } from 'forbear/presets'
import { CLIENTS } from './clients.js'
import { createChatStream, createDownload, createUpload, SIZES } from './exchanges.js'
import { formatMicros, formatRatio, measureInterleaved } from './measure.js'

const ORIGIN = 'https://api.test'
const MIRROR_ORIGIN = 'https://mirror.test'
/** A limit that no run can reach. */
const HUGE_LIMIT = 1e12
const CELL_DURATION_MS = 450

const download = createDownload()
const chat = createUpload('/v1/chat/completions', (content) => ({ model: 'm', messages: [{ role: 'user', content }] }))
const query = createUpload('/graphql', (text) => ({
  query: 'query ($text: String) { find(text: $text) }',
  variables: { text },
}))
// `slack()` applies only to Slack's host or to loopback, and `notion()` to requests with its header.
const slackMessage = createUpload('http://127.0.0.1/api/chat.postMessage', (text) => ({ channel: 'C1', text }))
const notionSearch = createUpload('/v1/search', (query) => ({ query }), { 'Notion-Version': '2025-09-03' })
const QUOTA_HEADERS = { 'X-RateLimit-Limit': HUGE_LIMIT, 'X-RateLimit-Remaining': HUGE_LIMIT, 'X-RateLimit-Reset': 60 }
const ignore = () => {}
const getOrigin = ({ url }) => new URL(url).origin

/** Records every span and metric, and exports no span. */
function registerTelemetrySdk() {
  const exporter = new InMemoryMetricExporter(AggregationTemporality.CUMULATIVE)
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable())
  trace.setGlobalTracerProvider(new TracerProvider())
  metrics.setGlobalMeterProvider(new MeterProvider({ readers: [new PeriodicExportingMetricReader({ exporter })] }))
}

/** The first origin has no credit, so the router takes it out, and sends each call to the mirror. */
function chatWithoutCredit(byteCount) {
  const { fetch, ...exchange } = chat(byteCount)
  const isHome = (input) => String(input.url ?? input).startsWith(ORIGIN)
  return {
    ...exchange,
    baselineFetch: fetch,
    fetch: async (input) => (isHome(input) ? new Response(null, { status: 402 }) : fetch()),
  }
}
const ROUTER_ENTRIES = [
  { origin: ORIGIN, basePath: '/v1', headers: { Authorization: 'Bearer first' } },
  {
    origin: MIRROR_ORIGIN,
    basePath: '/openai/v1',
    headers: { Authorization: 'Bearer second' },
    rewriteBody: (text) => text.replace('"m"', '"n"'),
  },
]

/** Each feature's name and policy. `baseline` is the policy that it is compared with. */
const FEATURES = [
  ['`gate.rate`', { gate: { rate: { limit: HUGE_LIMIT, interval: 1000 } } }],
  ['`gate.concurrency`', { gate: { concurrency: 100 } }],
  [
    'Keyed limits, `onOutage`',
    {
      gate: {
        concurrency: [
          { limit: 100, key: 'all' },
          { limit: 10, key: getOrigin },
        ],
        rate: { limit: HUGE_LIMIT, interval: 1000, key: getOrigin },
        onOutage: 'reject',
      },
    },
  ],
  ['Quota headers', {}, { exchange: createDownload(QUOTA_HEADERS), baseline: { gate: false } }],
  ['`limitRate()` on lite', { use: [limitRate()] }, { isLite: true }],
  [
    '`refreshCredentials()` on lite',
    { use: [refreshCredentials({ origin: ORIGIN, refresh: ignore })] },
    { isLite: true },
  ],
  [
    '`shouldRefresh`',
    { reauthenticate: { origin: ORIGIN, refresh: ignore, shouldRefresh: ({ status }) => status === 403 } },
  ],
  ['`waitForOnline()`', { use: [waitForOnline()] }],
  ['`observeEvents()`', { use: [observeEvents(ignore)] }],
  ['`logEvents()`', { use: [logEvents(ignore)] }],
  ['`recordTelemetry()`', { use: [recordTelemetry()] }, { setUp: registerTelemetrySdk }],
  ['`idempotent`', { idempotent: ({ url }) => url.endsWith('/graphql') }, { exchange: query }],
  ['`openai()`', { use: [openai()] }, { exchange: chat }],
  ['`openai()`, streamed', { use: [openai()] }, { exchange: createChatStream }],
  ['`graphql()`', { use: [graphql()] }, { exchange: query }],
  ['`slack()`', { use: [slack()] }, { exchange: slackMessage }],
  ['`notion()`', { use: [notion()] }, { exchange: notionSearch }],
  ['`idleTimeout`', { idleTimeout: 10_000 }],
  ['`idleTimeout`, upload', { idleTimeout: 10_000 }, { exchange: chat }],
  ['`resume()`', { use: [resume()] }, { exchange: createDownload({ ETag: '"1"', 'Accept-Ranges': 'bytes' }) }],
  ['`mirrors()`', { use: [mirrors([ORIGIN, MIRROR_ORIGIN])] }],
  ['`mirrors()`, `rewriteBody`', { use: [mirrors(ROUTER_ENTRIES)] }, { exchange: chatWithoutCredit }],
]

async function measureCell(clientName, { fetch, baselineFetch = fetch, path, inits = [] }, policy, baseline, isLite) {
  function createCall(policy, fetch) {
    // These features work on the response's stream, so axios needs its real adapter. ofetch must read an event stream.
    const clientOptions = { axios: { adapter: 'fetch', env: { fetch } }, ofetch: { responseType: 'text' } }[clientName]
    const call = CLIENTS[clientName]({ policy, isLite, fetch, clientOptions })
    const url = new URL(path, ORIGIN).href
    let callCount = 0
    return () => call(url, inits[callCount++ % 2])
  }
  const { on, off } = await measureInterleaved(
    { on: createCall(policy, fetch), off: createCall(baseline, baselineFetch) },
    { durationMs: CELL_DURATION_MS, batchMs: 5 },
  )
  return `${on < off ? '' : '+'}${formatMicros(on - off)}, ${formatRatio(on, off)}`
}

export const FEATURE_CASES = FEATURES.map(
  ([name, policy, { exchange = download, baseline = {}, isLite, setUp } = {}]) => ({
    name,
    async measureRows() {
      setUp?.()
      const rows = []
      for (const [size, byteCount] of Object.entries(SIZES)) {
        const row = [name, size]
        for (const clientName of Object.keys(CLIENTS))
          row.push(await measureCell(clientName, exchange(byteCount), policy, baseline, isLite))
        rows.push(row)
      }
      return rows
    },
  }),
)
