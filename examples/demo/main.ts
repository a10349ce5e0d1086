import { styleText } from 'node:util'
import type { RetryOptions } from 'forbear'
import { BUCKET, measureBatch } from './bucket.ts'
import { CLIENTS, type ClientName } from './clients.ts'
import { createProgressBar } from './progress.ts'
import { createLossyShop, handleInOrder, neverRespond, respondWith } from './servers.ts'
import { recordTimeline } from './timeline.ts'

const printHeading = (title: string, detail: string): void => console.log(`${styleText('bold', title)}\n   ${detail}\n`)

printHeading('1. One set of options, four clients', '{ maxDuration: 10_000 }')
const timelines = (Object.keys(CLIENTS) as ClientName[]).map((clientName) =>
  recordTimeline(
    clientName,
    'GET /report',
    { maxDuration: 10_000 },
    handleInOrder(respondWith(503), respondWith(429, 2), respondWith(200)),
  ),
)
for (const lines of timelines) console.log(await lines)

printHeading('2. A wait that does not fit ends the call at once', '{ maxDuration: 10_000 }')
console.log(await recordTimeline('ky', 'GET /export', { maxDuration: 10_000 }, respondWith(429, 3600)))

printHeading('3. The deadline ends an attempt in flight', '{ attemptTimeout: 800, maxDuration: 1800 }')
console.log(await recordTimeline('ofetch', 'GET /search', { attemptTimeout: 800, maxDuration: 1800 }, neverRespond))

async function placeOrder(clientName: ClientName, policy: RetryOptions): Promise<void> {
  const { handler, orders } = createLossyShop()
  console.log(await recordTimeline(clientName, 'POST /orders', policy, handler))
  console.log(`   Orders on the server: ${orders.size}\n`)
}

printHeading('4. A keyed POST whose response is lost', "{ idempotency: { header: 'Idempotency-Key', honored: true } }")
await placeOrder('axios', { idempotency: { header: 'Idempotency-Key', honored: true } })

printHeading('5. The same POST is not repeated if the server may ignore the key', 'default options')
await placeOrder('fetch', {})

const { calls, perSecond, burst, latency } = BUCKET
printHeading(
  `6. ${calls} calls at once meet a rate limit`,
  `${perSecond}/s, burst ${burst}, 429 with Retry-After: 1, responds after ${latency} ms; ` +
    `it allows them all in ${(calls - burst) / perSecond} s at best`,
)
const printRow = (name: string, ...cells: string[]): void =>
  console.log(`   ${name.padEnd(12)}${cells.map((cell) => cell.padStart(19)).join('')}`)
const [withoutLimiter, withLimiter] = await Promise.all([
  measureBatch({ gate: false }),
  measureBatch({ gate: { onChange: createProgressBar(calls) } }),
])
console.log('\n')
printRow('', 'calls completed', 'requests per call', 'time')
for (const [name, { completed, requestsPerCall, seconds }] of Object.entries({
  'gate: false': withoutLimiter,
  default: withLimiter,
})) {
  printRow(name, `${completed} of ${calls}`, requestsPerCall.toFixed(2), `${seconds.toFixed(1)} s`)
}
