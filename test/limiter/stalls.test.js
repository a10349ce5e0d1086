import { bucket, seeded, slowly } from '@forbear/harness/servers.js'
import { expect, test } from 'vitest'
import { createSimulatedClient, getLastEndTime, getStatuses } from './simulated-client.js'

/** Periods in the first four seconds in which requests, or else responses, are held up and then arrive together. */
function sampleStalls(seed) {
  const random = seeded(seed)
  const stalls = []
  for (let from = 300 * random(); from < 4000; from = stalls.at(-1).to + 1500 * random()) {
    stalls.push({ from, to: from + 700 * random() * random(), leg: random() < 0.5 ? 'request' : 'response' })
  }
  return stalls
}

test.each(Array.from({ length: 60 }, (_, index) => index + 1))(
  'seed %i: a busy event loop or a stalled network costs a batch no call, and little more than the stall',
  async (seed) => {
    const stalls = sampleStalls(seed)
    async function waitOutStall(leg) {
      const now = api.clock.now()
      const stall = stalls.find((one) => one.leg === leg && one.from <= now && now < one.to)
      if (stall) await api.sleep(stall.to - now)
    }
    async function fetch(url, init) {
      await waitOutStall('request')
      const response = await api.fetch(url, init)
      await waitOutStall('response')
      return response
    }
    const [takes, latency] = seed % 2 ? [20, 3] : [0, 22]
    const api = createSimulatedClient(
      slowly(takes, bucket({ rate: 50, burst: 10, retryAfter: 1 })),
      { fetch },
      { latency, seed },
    )
    const results = await api.run(api.runBatch(360, '/items'))
    expect(getStatuses(results)).toEqual([200])
    expect(getLastEndTime(results)).toBeLessThan(1.4 * 7000 + stalls.reduce((sum, { from, to }) => sum + to - from, 0))
  },
)
