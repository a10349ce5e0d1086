import { LocalScope } from '@forbear/core/internal'
import { bucket, createModelQuotaFormat } from '@forbear/harness/servers.js'
import { expect, test, vi } from 'vitest'
import { stringifyTuple } from '../../packages/redis/src/protocol.ts'
import { getScopeRecord, restoreScopeRecord } from '../../packages/redis/src/snapshots.ts'
import { TrackedScope } from '../../packages/redis/src/tracked-scope.ts'
import { createSimulatedClient } from '../limiter/simulated-client.js'

// The scope under test is the source's, whose property names differ from the build's.
vi.mock('forbear/fetch', () => import('../../packages/fetch/src/index.ts'))

test('the records of a scope restore every field of its state', async () => {
  const names = new Set()
  const scope = new TrackedScope((name) => names.add(name))
  const store = { openScope: () => scope, hashText: (text) => text }
  const serve = bucket({ rate: 20, burst: 5, retryAfter: 1, formatQuota: createModelQuotaFormat('Requests') })
  const api = createSimulatedClient(serve, { gate: { store, concurrency: 50, rate: { limit: 40, interval: 1000 } } })
  const copyScope = () => {
    const copy = new LocalScope()
    for (const name of names) restoreScopeRecord(copy, name, JSON.parse(stringifyTuple(getScopeRecord(scope, name))))
    expect(copy.partitioner).toEqual(scope.partitioner)
    for (const [name, limit] of copy.limitsByName.entries) expect(limit).toEqual(scope.limitsByName.entries.get(name))
    expect(copy.limitsByName.entries.size).toBeGreaterThanOrEqual(3)
    expect(copy.latency).toBeCloseTo(scope.latency)
  }
  await api.run(api.runBatch(100, '/items'), api.runAfter(100, copyScope), api.runAfter(2000, copyScope))
})
