import { fork } from 'node:child_process'
import { once } from 'node:events'
import * as cockatiel from 'cockatiel'
import fetchRetry from 'fetch-retry'
import { parseRetryAfter } from 'forbear'
import { CLIENTS, withBodyRead } from './clients.js'
import { formatMicros, formatRatio, measureInterleaved } from './measure.js'

const API_URL = 'https://api.test/items'
const DEADLINE = { maxDuration: 10_000 }

// Transports that do nothing but make a new `Response`.
const fetchEmpty = async () => new Response(null)
const fetchJson = async () => new Response('{"id":1}', { headers: { 'Content-Type': 'application/json' } })

const bindUrl = (call) => () => call(API_URL)

async function measureAddedTime(fetch, policy, rival) {
  const contenders = {
    bare: CLIENTS.fetch({ fetch }),
    ours: CLIENTS.fetch({ policy, fetch }),
    rival: withBodyRead(rival(fetch)),
  }
  const { bare, ...time } = await measureInterleaved(
    Object.fromEntries(Object.entries(contenders).map(([name, call]) => [name, bindUrl(call)])),
    { durationMs: 3000, batchMs: 25 },
  )
  const [ours, theirs] = [time.ours - bare, time.rival - bare]
  return [`adds ${formatMicros(ours)}`, `adds ${formatMicros(theirs)}`, formatRatio(ours, theirs)]
}

async function measureTotalTime(ours, rival, options) {
  const time = await measureInterleaved({ ours, rival }, options)
  return [formatMicros(time.ours), formatMicros(time.rival), formatRatio(time.ours, time.rival)]
}

/** Long batches, so that each one pays for the collection of its own garbage. */
const compareWithRival = (clientName, fetch, policy, rival) =>
  measureTotalTime(bindUrl(CLIENTS[clientName]({ policy, fetch })), bindUrl(CLIENTS[clientName]({ ...rival, fetch })), {
    durationMs: 2000,
    batchMs: 25,
  })

function createCockatielClient(fetch) {
  const timeout = cockatiel.timeout(10_000, cockatiel.TimeoutStrategy.Aggressive)
  const policy = cockatiel.wrap(timeout, cockatiel.retry(cockatiel.handleAll, { maxAttempts: 3 }))
  return (url) => policy.execute(({ signal }) => fetch(url, { signal }))
}

function measurePost(clientName, bytes) {
  const init = { method: 'POST', body: 'x'.repeat(bytes) }
  const [ours, bare] = [{ policy: {} }, {}].map((options) => CLIENTS[clientName]({ ...options, fetch: fetchEmpty }))
  return measureTotalTime(
    () => ours(API_URL, init),
    () => bare(API_URL, init),
    { durationMs: 1000 },
  )
}

/** A 500 and then a 200, with no wait between, compared with two calls that succeed. */
function measureRetry(clientName) {
  let requests = 0
  const fetchAfterOneFailure = async () => new Response(null, { status: requests++ % 2 ? 200 : 500 })
  const ours = CLIENTS[clientName]({ policy: { backoff: { initial: 0 } }, fetch: fetchAfterOneFailure })
  const bare = CLIENTS[clientName]({ fetch: fetchEmpty })
  return measureTotalTime(bindUrl(ours), () => bare(API_URL).then(bindUrl(bare)))
}

async function measureLoopback(clientName, policy) {
  const server = fork(new URL('server-process.js', import.meta.url))
  const [url] = await once(server, 'message')
  const [ours, bare] = [{ policy }, {}].map((options) => {
    const call = CLIENTS[clientName](options)
    return () => call(url)
  })
  const time = await measureInterleaved({ ours, bare }, { durationMs: 4000, concurrency: 16, batchMs: 40 })
  server.kill()
  const formatRate = (micros) => `${Math.round(1e6 / micros)}/s`
  return [formatRate(time.ours), formatRate(time.bare), `${Math.round((100 * time.bare) / time.ours)}%`]
}

async function measureParser(field) {
  const repeat100Times = (parse) => () => {
    let result
    for (let index = 0; index < 100; index++) result = parse(field)
    return result
  }
  const { ours, rival } = await measureInterleaved(
    { ours: repeat100Times(parseRetryAfter), rival: repeat100Times(Date.parse) },
    { durationMs: 500 },
  )
  return [formatMicros(ours / 100), formatMicros(rival / 100), formatRatio(ours, rival)]
}

const mapClients = (row) => Object.keys(CLIENTS).map(row)

/** Two rows: one whose responses have no body, and one that reads a small one. */
const createResponseRows = (name, rival, measure) => [
  [name, rival, () => measure(fetchEmpty)],
  [`${name}, body read`, rival, () => measure(fetchJson)],
]

/** Each case: its name, what it is compared with, and a function that returns both figures and their ratio. */
const COMPARISONS = [
  ...createResponseRows('`retryFetch` with `maxDuration`', 'cockatiel retry and timeout', (fetch) =>
    measureAddedTime(fetch, DEADLINE, createCockatielClient),
  ),
  ['`retryFetch`', 'fetch-retry', () => measureAddedTime(fetchEmpty, {}, fetchRetry)],
  ...createResponseRows('axios', 'axios-retry', (fetch) =>
    compareWithRival('axios', fetch, {}, { axiosRetryOptions: {} }),
  ),
  ...createResponseRows('axios with `maxDuration`', 'axios-retry', (fetch) =>
    compareWithRival('axios', fetch, DEADLINE, { axiosRetryOptions: {} }),
  ),
  ...createResponseRows('ky with `maxDuration`', 'ky with `totalTimeout`', (fetch) =>
    compareWithRival('ky', fetch, DEADLINE, { clientOptions: { totalTimeout: 10_000 } }),
  ),
  ...createResponseRows('ofetch with `maxDuration`', 'ofetch with `timeout`', (fetch) =>
    compareWithRival('ofetch', fetch, DEADLINE, { clientOptions: { timeout: 10_000 } }),
  ),
  ...mapClients((clientName) => [
    `${clientName} on loopback`,
    'the bare client',
    () => measureLoopback(clientName, {}),
  ]),
  ...mapClients((clientName) => [
    `${clientName} on loopback, with \`maxDuration\``,
    'the bare client',
    () => measureLoopback(clientName, DEADLINE),
  ]),
  ...mapClients((clientName) => [
    `${clientName}, keyed POST of 100 B`,
    'the bare client',
    () => measurePost(clientName, 100),
  ]),
  ...mapClients((clientName) => [
    `${clientName}, keyed POST of 5 MB`,
    'the bare client',
    () => measurePost(clientName, 5e6),
  ]),
  ...mapClients((clientName) => [
    `${clientName}, a 500 and its retry`,
    'two bare calls',
    () => measureRetry(clientName),
  ]),
  ['`parseRetryAfter`, seconds', '`Date.parse`', () => measureParser('120')],
  ['`parseRetryAfter`, a date', '`Date.parse`', () => measureParser('Wed, 14 Oct 2026 11:20:00 GMT')],
]

export const CASES = COMPARISONS.map(([name, rival, measure]) => ({
  name,
  async measureRows() {
    const [ours, theirs, ratio] = await measure()
    return [[name, ours, rival, theirs, ratio]]
  },
}))
