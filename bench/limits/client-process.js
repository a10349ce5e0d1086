import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { applyLoad, succeeds } from '@forbear/harness/load.js'
import { getClients } from './clients.js'

const cell = JSON.parse(process.argv[2])
const { client, origin, load, cutoffMs } = cell
const createClient = getClients(cell)[client]

// Opens connections and warms the JIT on a separate client, so that the measured one has learned nothing.
const sendWarmupCall = await createClient({ rate: { limit: 1e6, interval: 1000 }, pool: { workerCount: 60 } })
await applyLoad({ calls: 60 }, () => succeeds(sendWarmupCall(`${origin}/warm`)))
process.send('ready')

await once(process, 'message')
process.on('disconnect', process.exit)
const sendCall = await createClient(cell)
const startedAt = performance.now()
let completedCount = 0
const batch = applyLoad(load, () => succeeds(sendCall(`${origin}/call`).then(() => completedCount++)), sleep)
await Promise.race([batch, sleep(cutoffMs)])
process.send({ completedCount, ms: performance.now() - startedAt })
