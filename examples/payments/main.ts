import { type Payment, Payments } from './client.ts'
import { type Fault, startProcessorServer } from './server.ts'

const ORDERS = 200
const WORKERS = 20
const FAULTS_BY_LAST_DIGIT: Record<string, Fault> = { 0: 'lose the response', 3: 'truncate the response', 7: 'busy' }

await using processor = await startProcessorServer({
  expireAfter: ORDERS / 2,
  fault: (order, retry) => (retry === 0 ? FAULTS_BY_LAST_DIGIT[order.slice(-1)] : undefined),
})
const payments = new Payments(processor.url, processor.tokens)

const orders = Array.from({ length: ORDERS }, (_, index) => `order_${index}`).values()
const paid: Payment[] = []
async function work(): Promise<void> {
  for (const order of orders) paid.push(await payments.pay({ order, cents: 1999 }))
}
await Promise.all(Array.from({ length: WORKERS }, work))

const { requests, busy, lost, replayed, unauthorized, refreshes } = processor.counts
console.log(`${paid.length} payments took ${requests} requests.`)
console.log(
  `${lost} responses were lost, and ${replayed} replayed by their key. ${busy} requests found the server busy.`,
)
console.log(`${unauthorized} requests met an expired token. Refreshes: ${refreshes}.`)
console.log(`The processor holds ${processor.records.size} records.`)
