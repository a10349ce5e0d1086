import { CLIENTS } from '@forbear/harness/redis-clients.js'
import { startRedis } from '@forbear/harness/redis-servers.js'
import { Queue } from 'bullmq'
import { expect, onTestFinished, test } from 'vitest'
import { startEmailWorker } from '../../examples/recipes/bullmq.ts'
import { createThrottledInit, describeWithRedis, waitUntil } from '../redis/support.js'
import { createJsonResponse } from '../support/fixture.js'
import { startApiServer } from './support.js'

describeWithRedis('the BullMQ recipe', () => {
  test('delays deferred jobs until retryAt, on every worker, and keeps their keys', { concurrent: false }, async () => {
    const redis = await startRedis()
    const connections = [0, 1].map(() => CLIENTS.ioredis(redis.ports, { maxRetriesPerRequest: null }))
    const api = await startApiServer(
      createThrottledInit(7),
      createJsonResponse(200, { id: 'sent' }),
      createJsonResponse(200, { id: 'sent' }),
    )
    const queue = new Queue('emails', { connection: connections[0] })
    const workers = [startEmailWorker(connections[0], api.url)]
    onTestFinished(async () => {
      await Promise.all([queue, ...workers].map((each) => each.close()))
      for (const connection of connections) connection.disconnect()
      await redis[Symbol.asyncDispose]()
    })
    async function addDelayed(to) {
      const job = await queue.add('welcome', { email: { to, subject: 'Welcome' } })
      await waitUntil(() => job.isDelayed())
      return queue.getJob(job.id)
    }

    const start = Date.now()
    const refused = await addDelayed('a@example.com')
    expect(Date.now() + refused.delay).toBeGreaterThanOrEqual(start + 7000)
    await workers[0].close()
    workers.push(startEmailWorker(connections[1], api.url))
    const retainedBytes = await addDelayed('b@example.com')
    expect(api.requests).toHaveLength(1)

    await waitUntil(async () => (await queue.getCompletedCount()) === 2)
    expect(Date.now()).toBeGreaterThanOrEqual(start + 7000)
    const [first, ...later] = api.requests.map(({ headers }) => headers.get('Idempotency-Key'))
    expect(first).toBe(refused.data.idempotencyKey)
    expect(later.sort()).toEqual([first, retainedBytes.data.idempotencyKey].sort())
  })
})
