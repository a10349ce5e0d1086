import { bucket, fixedWindow, outage, QUOTA_FORMATS } from '@forbear/harness/servers.js'
import { expect, test } from 'vitest'
import { createSimulatedClient, getLastEndTime, getStatuses } from './simulated-client.js'

async function recordStatuses(serve, count, gate, init) {
  const seen = []
  const api = createSimulatedClient(serve, {
    gate: { ...gate, onChange: (status) => seen.push({ ...status, at: api.clock.now() }) },
  })
  const end = getLastEndTime(await api.run(api.runBatch(count, '/items', init)))
  return { seen, end, midway: seen.find(({ at }) => at > end / 2) }
}

test('a batch is reported once as it starts, a few times a call, and as empty at its end', async () => {
  const { seen } = await recordStatuses(() => ({ status: 200 }), 100)
  expect(seen[0]).toMatchObject({ origin: 'https://api.test', state: 'open', waiting: 68, inFlight: 32 })
  expect(seen.at(-1)).toMatchObject({ waiting: 0, inFlight: 0, timeLeft: 0 })
  expect(seen.length).toBeLessThan(400)
})

test.each([
  ['learned', undefined],
  ['configured', { rate: { limit: 20, interval: 1000, burst: 4 } }],
])('a %s rate gives the time left', async (_, gate) => {
  const { midway, end } = await recordStatuses(bucket({ rate: 20, burst: 5 }), 600, gate)
  expect(midway.state).toBe('paced')
  expect(midway.rate / 20).toBeCloseTo(1, 0.5)
  expect(midway.timeLeft / (end - midway.at)).toBeCloseTo(1, 0.5)
})

test('a spent quota says when it opens', async () => {
  const { seen } = await recordStatuses(
    fixedWindow({ quota: 50, seconds: 60, formatQuota: QUOTA_FORMATS.dictionary }),
    100,
  )
  const { state, waiting, opensIn } = seen.findLast(({ at }) => at < 1000)
  expect([state, waiting, Math.round(opensIn / 1000)]).toEqual(['paused', 50, 60])
})

test('an outage is distinguished from a limit', async () => {
  const { midway } = await recordStatuses(outage({ seconds: Infinity }), 100)
  expect(midway.state).toBe('down')
})

test('no credential, key or bucket is shown', async () => {
  const gate = { key: () => 'secret', bucket: () => 'secret' }
  const { seen } = await recordStatuses(bucket({ rate: 20, burst: 5 }), 50, gate, {
    headers: { Authorization: 'secret' },
  })
  expect(JSON.stringify(seen)).not.toContain('secret')
})

test('a listener that throws fails no call', async () => {
  const onChange = () => Promise.reject(new Error('no terminal'))
  const api = createSimulatedClient(bucket({ rate: 20, burst: 5 }), { gate: { onChange } })
  expect(getStatuses(await api.run(api.runBatch(50, '/items')))).toEqual([200])
})
