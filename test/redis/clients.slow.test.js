import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { CLIENTS } from '@forbear/harness/redis-clients.js'
import { startCluster, startRedis } from '@forbear/harness/redis-servers.js'
import { retryInfo } from 'forbear'
import { RESP_TYPES } from 'redis'
import { describe, expect, test } from 'vitest'
import {
  API_URL,
  createThrottledInit,
  describeWithRedis,
  getPeakCount,
  startFleet,
  startSuiteServer,
  waitForConnections,
  waitUntil,
} from './support.js'

const rate = { limit: 8, interval: 250.5 }

describeWithRedis('Redis clients', () => {
  const standalone = startSuiteServer(startRedis)
  const cluster = startSuiteServer(startCluster)

  describe.each(Object.keys(CLIENTS))('%s', (client) => {
    const server = client.endsWith('cluster') ? cluster : standalone

    test('keeps three processes to one rate', async () => {
      using fleet = await startFleet(server, { size: 3, client, gate: { rate } })
      await waitForConnections(server, fleet)
      expect(await fleet.countSuccesses(12)).toBe(36)
      expect(getPeakCount(fleet.requests, rate.interval)).toBeLessThanOrEqual(rate.limit)
      expect(fleet.members.filter(({ wasDisconnected }) => wasDisconnected)).toEqual([])
    })

    test('lets a script exit when it closes its client, and stores the wait that it was given', async () => {
      const gate = { holdNewCalls: true }
      using fleet = await startFleet(server, { size: 0, client, gate })
      const task = {
        client,
        ports: server.ports,
        prefix: fleet.prefix,
        gate,
        url: API_URL,
        responseInit: createThrottledInit(3600),
      }
      const script = [join(import.meta.dirname, 'single-call-process.js'), JSON.stringify(task)]
      expect(await promisify(execFile)(process.execPath, script)).toEqual({ stdout: 'sent\n', stderr: '' })
      const later = await fleet.addMember()
      expect(retryInfo(await later.call())?.reason).toBe('deferred')
    })
  })

  test.each(Object.keys(CLIENTS).filter((client) => client.endsWith('cluster')))(
    '%s subscribes with its credentials',
    async (client) => {
      await using server = await startRedis('--cluster-enabled', 'yes', '--cluster-announce-ip', '127.0.0.1')
      await server.runCommand('cluster', 'addslotsrange', 0, 16383)
      await waitUntil(async () => (await server.runCommand('cluster', 'info')).includes('state:ok'))
      await server.runCommand('config', 'set', 'requirepass', 'secret')
      using fleet = await startFleet(server, { size: 1, client, clientOptions: { password: 'secret' }, gate: { rate } })
      await waitUntil(async () => (await fleet.countSuccesses(1)) && fleet.members[0].status.shared)
      expect(fleet.members[0].status.shared).toBe(true)
    },
  )

  test.each([
    ['ioredis', { keyPrefix: 'app:', lazyConnect: true }],
    ['ioredis', { enableOfflineQueue: false, enableAutoPipelining: true, protocol: 2 }],
    ['node-redis', { keyPrefix: 'app:', disableOfflineQueue: true, RESP: 2 }],
    ['node-redis', { commandOptions: { typeMapping: { [RESP_TYPES.BLOB_STRING]: Buffer } } }],
  ])('%s shares with the options %o', async (client, clientOptions) => {
    using fleet = await startFleet(standalone, { client, clientOptions, gate: { rate } })
    expect(await fleet.countSuccesses(12)).toBe(24)
    expect(getPeakCount(fleet.requests, rate.interval)).toBeLessThanOrEqual(rate.limit)
    expect(fleet.members.filter(({ wasDisconnected }) => wasDisconnected)).toEqual([])
  })
})
