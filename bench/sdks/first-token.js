// Measures the time from the server's write of the first content event until the caller has read it.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { setTimeout as delay } from 'node:timers/promises'
import { retryFetch } from 'forbear/fetch'
import { anthropic } from 'forbear/presets'
import { markdownTable, publish } from '../support/publish.js'

const ROUND_COUNT = 500
const PREAMBLE = 'event: message_start\ndata: {"type":"message_start"}\n\nevent: ping\ndata: {"type":"ping"}\n\n'
const CONTENT = 'event: content_block_delta\ndata: {"type":"content_block_delta","delta":{"text":"Hello"}}\n\n'

let contentSentAt
const server = createServer(async (_, response) => {
  response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write(PREAMBLE)
  await delay(5)
  contentSentAt = performance.now()
  response.end(CONTENT)
})
await once(server.listen(0, '127.0.0.1'), 'listening')
const url = `http://127.0.0.1:${server.address().port}/v1/messages`

async function measureLatency(send) {
  const response = await send(url, { method: 'POST', body: '{"model":"m","stream":true}' })
  let byteCount = 0
  let latency
  for await (const chunk of response.body) {
    byteCount += chunk.length
    if (byteCount > PREAMBLE.length) latency ??= performance.now() - contentSentAt
  }
  return latency
}

const clients = [
  { name: '`fetch`', send: fetch, latencies: [] },
  { name: '`retryFetch` with `anthropic()`', send: retryFetch({ use: [anthropic()] }), latencies: [] },
]
for (let round = 0; round < ROUND_COUNT; round++) {
  for (const { send, latencies } of clients) latencies.push(await measureLatency(send))
}
server.close()

const formatPercentile = (latencies, fraction) =>
  `${latencies.toSorted((a, b) => a - b)[Math.floor(latencies.length * fraction)].toFixed(2)} ms`
const table = markdownTable(
  ['Client', 'Median', '95th percentile'],
  clients.map(({ name, latencies }) => [name, formatPercentile(latencies, 0.5), formatPercentile(latencies, 0.95)]),
)
console.log(table)
publish('sdks-first-token', table)
