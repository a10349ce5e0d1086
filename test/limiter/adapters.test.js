import { once } from 'node:events'
import { createServer } from 'node:http'
import { bucket } from '@forbear/harness/servers.js'
import { expect, test } from 'vitest'
import { CLIENTS } from '../support/clients.js'

test.concurrent.each(CLIENTS)(
  '$name gets a batch through a rate limit that defeats independent retries',
  async (client) => {
    async function countCompleted(gate) {
      const limiter = bucket({ rate: 20, burst: 2 })
      const start = performance.now()
      const server = createServer((_, response) => response.writeHead(limiter(performance.now() - start).status).end())
      await once(server.listen(0, '127.0.0.1'), 'listening')
      const call = client.create({ gate, retries: 5, backoff: { initial: 20, factor: 1 } })
      const results = await Promise.all(
        Array.from({ length: 80 }, () => call(`http://127.0.0.1:${server.address().port}/`)),
      )
      server.close()
      return results
    }
    const gated = await countCompleted(true)
    const held = gated.filter(({ info }) => info?.attempts.some(({ waitSource }) => waitSource === 'gate'))
    expect(held.length).toBeGreaterThan(10)
    expect(gated.filter(({ ok }) => ok).length).toBeGreaterThanOrEqual(76)
    expect(
      (await countCompleted(false)).flatMap(({ info }) => info?.attempts ?? []).map(({ waitSource }) => waitSource),
    ).not.toContain('gate')
  },
)

test.concurrent.each(CLIENTS)('$name gives a deferred call a copy of the 429, and sends nothing', async (client) => {
  let requestCount = 0
  const server = createServer((_, response) => {
    requestCount++
    response.writeHead(429, { 'Retry-After': 3600 }).end('quota spent')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const call = client.create({ gate: { holdNewCalls: true } })
  const url = `http://127.0.0.1:${server.address().port}/`
  await call(url)
  const { status, text, info } = await call(url, { method: 'POST', body: 'order' })
  server.close()
  expect({ status, text, requestCount }).toEqual({ status: 429, text: 'quota spent', requestCount: 1 })
  expect(info).toMatchObject({ reason: 'deferred', attempts: [], mayHaveActed: false })
})
