import { BATCHES } from './batches.js'
import { CLIENTS } from './clients.js'

const [batchName, clientName, origin] = process.argv.slice(2)
const { sdk, start } = BATCHES[batchName]
const client = await CLIENTS[sdk][clientName](sdk === 'openai' ? `${origin}/v1` : origin)

const startedAt = performance.now()
const outcomes = await Promise.allSettled(start(client))
const seconds = (performance.now() - startedAt) / 1000
// The plugin's timers would keep the process for minutes.
process.stdout.write(
  JSON.stringify({
    calls: outcomes.length,
    completed: outcomes.filter(({ status }) => status === 'fulfilled').length,
    seconds,
  }),
  () => process.exit(),
)
