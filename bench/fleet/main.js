// Usage: main.js [limit | throughput | growth]. Each part rewrites its published table.
import { setTimeout as sleep } from 'node:timers/promises'
import { markdownTable, publish } from '../support/publish.js'
import { CLIENTS, NO_STORE } from './clients.js'
import { GROWTH_COLUMNS, simulateFleet } from './growth.js'
import { measureThroughput, measureUnderLimit } from './processes.js'

/**
 * Cells under a limit sleep most of the time, so they overlap. All their processes start first, and then the cells
 * begin this far apart, so that their first bursts do not compete.
 */
const START_INTERVAL_MS = 1000

const PARTS = {
  async limit() {
    const clients = Object.keys(CLIENTS)
    const cells = clients.flatMap((client) =>
      [undefined, 2000]
        .filter((killAfterMs) => !killAfterMs || client !== NO_STORE)
        .map((killAfterMs) => ({ client, killAfterMs })),
    )
    const readiness = cells.map(() => Promise.withResolvers())
    const results = cells.map((cell, index) =>
      measureUnderLimit(cell, async () => {
        readiness[index].resolve()
        await Promise.all(readiness.map(({ promise }) => promise))
        // The last cell runs to its cutoff, so it goes first.
        await sleep((cells.length - index) * START_INTERVAL_MS)
      }),
    )
    const rows = Map.groupBy(await Promise.all(results), (_, index) => cells[index].client)
    return markdownTable(
      ['Client', 'Redis stays up', 'Redis is killed after 2 s'],
      [...rows].map(([client, [up, killed = '']]) => [client, up, killed]),
    )
  },

  async throughput() {
    const rows = []
    for (const client of ['forbear, configured', 'Bottleneck, configured'])
      rows.push([client, await measureThroughput(client)])
    return markdownTable(['Client', 'Throughput'], rows)
  },

  async growth() {
    const rows = []
    for (const size of [10, 100, 1000]) rows.push([size, ...(await simulateFleet(size))])
    rows.push(['1000, configured', ...(await simulateFleet(1000, { isConfigured: true }))])
    return markdownTable(['Processes', ...GROWTH_COLUMNS], rows)
  },
}

for (const [name, measure] of Object.entries(PARTS)) {
  if (process.argv[2] && process.argv[2] !== name) continue
  const table = await measure()
  console.log(`${table}\n`)
  publish(`fleet-${name}`, table)
}
