import { once } from 'node:events'
import { createServer } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { bucket, flaky, outage } from '@forbear/harness/servers.js'

const LATENCY_MS = 20
const { server: kind, rate, fault, pool } = JSON.parse(process.argv[2])

/** Serves a model, whose time starts at the first request. */
function serveModel(model) {
  let startedAt
  return (_, response) => {
    startedAt ??= performance.now()
    const { status, retryAfter } = model(performance.now() - startedAt)
    setTimeout(() => response.writeHead(status, retryAfter ? { 'Retry-After': retryAfter } : {}).end('ok'), LATENCY_MS)
  }
}

/** A worker pool behind an unbounded FIFO queue. Like most application servers, it also serves the requests that have timed out. */
function serveWorkerPool({ workerCount, serviceTimeMs }) {
  const queue = []
  let busyCount = 0
  return async (_, response) => {
    queue.push(response)
    if (busyCount === workerCount) return
    busyCount++
    while (queue.length > 0) (await sleep(serviceTimeMs, queue.shift())).end('ok')
    busyCount--
  }
}

const HANDLERS = {
  async express() {
    const { default: express } = await import('express')
    const { rateLimit } = await import('express-rate-limit')
    return express()
      .use(rateLimit({ limit: rate.limit, windowMs: rate.interval }))
      .use((_, response) => setTimeout(() => response.send('ok'), LATENCY_MS))
  },
  bucket: () => serveModel(bucket({ rate: (rate.limit * 1000) / rate.interval, burst: rate.burst, retryAfter: 1 })),
  'worker pool': () => serveWorkerPool(pool),
  outage: () => serveModel(outage(fault)),
  flaky: () => serveModel(flaky(fault)),
}

const handleRequest = await HANDLERS[kind]()
let requestCount = 0
const server = createServer({ keepAliveTimeout: 120_000 }, (request, response) => {
  if (request.url === '/warm') return response.end('ok')
  requestCount++
  handleRequest(request, response)
})
await once(server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }), 'listening')
process.on('message', () => process.send(requestCount)).on('disconnect', process.exit)
process.send(`http://127.0.0.1:${server.address().port}`)
