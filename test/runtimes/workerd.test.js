import { once } from 'node:events'
import { createServer } from 'node:http'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { registerScript } from './suite/script.js'
import { createProject } from './support/project.js'
import { startWorker } from './support/runtimes.js'
import { startServers } from './support/server.js'

const BATCH_SIZE = 10
/** One batch, and a few probes. The open circuit breaker holds the other batch's first attempts. */
const FAILURE_COUNT = BATCH_SIZE + 3

const project = createProject(['suite', 'worker'])
let servers
let worker
beforeAll(async () => {
  servers = await startServers()
  worker = await startWorker(project, 'runtimes/worker/shared-client.js')
})
afterAll(async () => {
  await worker.close()
  servers.close()
})

const script = (steps) => registerScript(servers.origins, steps)
const sendJob = async (job) => (await fetch(worker.url, { method: 'POST', body: JSON.stringify(job) })).json()

/** Starts a request to the worker. Returns a function that ends it with its calls unfinished. */
async function startAbandonableJob(job) {
  const releaseServer = createServer().listen(0, '127.0.0.1')
  await once(releaseServer, 'listening')
  const pendingJob = sendJob({ ...job, leaveOn: `http://127.0.0.1:${releaseServer.address().port}` })
  const [, response] = await once(releaseServer, 'request')
  return async () => {
    response.end()
    expect(await pendingJob).toBe('left')
    releaseServer.close().closeAllConnections()
  }
}

describe.concurrent.for(['fetch', 'ky', 'ofetch', 'axios (fetch)'])(
  'two requests share a top-level %s client',
  (client) => {
    test('one refresh serves both', async () => {
      const api = await script([{ token: 'Bearer new' }])
      const tokens = await script([{ body: 'Bearer new', delay: 1000 }])
      const job = { client, url: api.url, tokenUrl: tokens.url }
      expect(await Promise.all([sendJob(job), sendJob(job)])).toEqual([[200], [200]])
      expect(await tokens.count()).toBe(1)
    })

    test('the second settles when the first ends during their refresh', async () => {
      const api = await script([{ token: 'Bearer new' }])
      const tokens = await script([{ fault: 'stall' }, { body: 'Bearer new' }])
      const job = { client, url: api.url, tokenUrl: tokens.url }
      const leave = await startAbandonableJob(job)
      await tokens.reached(1)
      const second = sendJob(job)
      await api.reached(2)
      await leave()
      expect(await second).toEqual([200])
    })

    describe.for([
      ['throttled', { status: 429, headers: { 'Retry-After': '1' } }],
      ['down', 503],
    ])('while the server is %s', ([, throttledResponse]) => {
      const policy = { retries: 20, backoff: { initial: 1000, factor: 1, jitter: 0 } }

      test('both batches pass the rate limiter', async () => {
        const api = await script([...Array(FAILURE_COUNT).fill(throttledResponse), 200])
        const job = { client, url: api.url, calls: BATCH_SIZE, policy }
        expect((await Promise.all([sendJob(job), sendJob(job)])).flat()).toEqual(Array(2 * BATCH_SIZE).fill(200))
      })

      test("the second batch settles when the first ends in the rate limiter's queue", async () => {
        const api = await script([...Array(FAILURE_COUNT).fill(throttledResponse), 200])
        const job = { client, url: api.url, calls: BATCH_SIZE, policy }
        const leave = await startAbandonableJob(job)
        await api.reached(BATCH_SIZE)
        const second = sendJob(job)
        await api.reached(FAILURE_COUNT)
        await leave()
        expect(await second).toEqual(Array(BATCH_SIZE).fill(200))
      })
    })
  },
)
