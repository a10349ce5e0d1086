import { DelayedError, Worker } from 'bullmq'
import { retryInfo } from 'forbear'
import { withRetry } from 'forbear/ky'
import { redisStore } from 'forbear/redis'
import type { Redis } from 'ioredis'
import ky from 'ky'

interface EmailJob {
  email: { to: string; subject: string }
  idempotencyKey?: string
}

export function startEmailWorker(connection: Redis, baseUrl: string) {
  const client = ky.create({ baseUrl })
  const api = withRetry(client, {
    maxWait: 2000,
    idempotency: { header: 'Idempotency-Key', honored: true },
    gate: { store: redisStore(connection), holdNewCalls: true },
  })

  return new Worker<EmailJob>(
    'emails',
    async (job, token) => {
      if (!job.data.idempotencyKey) await job.updateData({ ...job.data, idempotencyKey: crypto.randomUUID() })
      const { email, idempotencyKey } = job.data
      try {
        return await api.post('emails', { json: email, headers: { 'Idempotency-Key': idempotencyKey } }).json()
      } catch (error) {
        const info = retryInfo(error)
        if (info?.reason !== 'deferred') throw error
        await job.moveToDelayed(info.retryAt, token)
        throw new DelayedError()
      }
    },
    { connection, concurrency: 20 },
  )
}
