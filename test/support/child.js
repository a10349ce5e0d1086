import { getEventListeners } from 'node:events'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { createCampaign } from 'forbear'
import { CLIENTS } from './clients.js'

const [scenario, clientName, url] = process.argv.slice(2)
const HOUR = 3_600_000
const call = CLIENTS.find(({ name }) => name === clientName).create({
  maxDuration: HOUR,
  attemptTimeout: HOUR,
  backoff: { initial: 0 },
  campaign: createCampaign({ maxDuration: HOUR }),
})

const scenarios = {
  once: async () => (await call(url)).text,

  async many() {
    const { signal } = new AbortController()
    let requests = 0
    globalThis.fetch = async () =>
      new Response(++requests % 10 ? null : 'body', { status: requests % 1000 ? 200 : 503 })
    async function measureHeapAfter(calls) {
      for (let made = 1; made <= calls; made++) {
        await call(url, { signal })
        if (made % 1000 === 0) await nextTurn()
      }
      for (let round = 0; round < 3; round++) await nextTurn(globalThis.gc())
      return process.memoryUsage().heapUsed
    }
    const before = await measureHeapAfter(5000)
    return {
      heapGrowth: (await measureHeapAfter(95_000)) - before,
      listeners: getEventListeners(signal, 'abort').length,
    }
  },
}

console.log(JSON.stringify(await scenarios[scenario]()))
