import { once } from 'node:events'
import { applyLoad, succeeds } from '@forbear/harness/load.js'
import { CLIENTS } from './clients.js'

const { client, port, rate, origin, calls, cutoffMs } = JSON.parse(process.argv[2])
const send = origin ? fetch : async () => new Response('ok')
const [sendWarmupCall, sendCall] = await Promise.all([
  CLIENTS[client]({ port, name: 'warm', fetch: send, rate: { limit: 1e6, interval: 60_000 } }),
  CLIENTS[client]({ port, name: 'measured', fetch: send, rate }),
])
const base = origin ?? 'https://api.test'
await applyLoad({ calls: origin ? 10 : calls }, () => succeeds(sendWarmupCall(`${base}/warm`)))
process.send('ready')

await once(process, 'message')
process.on('disconnect', process.exit)
// Bottleneck leaves rejections unhandled when Redis dies.
if (client.startsWith('Bottleneck')) process.on('unhandledRejection', () => {})
const start = performance.now()
let completed = 0
const reportResult = () => process.send({ completed, ms: performance.now() - start })
setTimeout(reportResult, cutoffMs)
await applyLoad({ calls }, () => succeeds(sendCall(`${base}/call`).then(() => completed++)))
reportResult()
