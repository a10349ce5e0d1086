// The full soak, on the built package: pnpm soak [--calls 20000] [--seed 1] [--client ky]
import { parseArgs } from 'node:util'
import { CLIENTS } from '../support/clients.js'
import { runSoak } from './soak.js'

const { values } = parseArgs({
  options: {
    calls: { type: 'string', default: '20000' },
    seed: { type: 'string', default: '1' },
    client: { type: 'string' },
  },
})
const clients = CLIENTS.filter(({ name }) => name.startsWith(values.client ?? ''))
const callCount = Number(values.calls)
if (clients.length === 0) throw new TypeError(`--client must be one of: ${CLIENTS.map(({ name }) => name).join(', ')}`)
if (!(callCount > 0)) throw new TypeError('--calls must be a positive number')

const formatCounts = (counts) =>
  Object.entries(counts)
    .map(([name, count]) => `${count} ${name}`)
    .join(', ')

for (const client of clients) {
  for (const isCombined of [false, true]) {
    for (const deduplicates of [true, false]) {
      const result = await runSoak({
        client,
        isCombined,
        deduplicates,
        callCount,
        concurrency: 100,
        roundCount: 5,
        seed: values.seed,
      })
      console.log(`${client.name}, with ${isCombined ? 'every middleware' : 'reauthentication alone'}, against servers that ${deduplicates ? 'deduplicate by key' : 'ignore the key'}
  ${formatCounts(result.counts)}
  requests by server: ${formatCounts(result.servers)}
  faults: ${formatCounts(result.faults)}
  reasons: ${formatCounts(result.reasons)}
  longest overrun of the deadline: ${result.maxOverrunMs} ms
  after each round: heap ${result.heapSizes.map((bytes) => (bytes / 1e6).toFixed(1)).join(' ')} MB, sockets ${result.socketCounts.join(' ')}
  ${result.violations.length} violations`)
      for (const violation of result.violations.slice(0, 10)) console.log(`    ${violation}`)
      if (result.violations.length > 0) process.exitCode = 1
    }
  }
}
