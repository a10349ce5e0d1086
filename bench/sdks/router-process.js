import { once } from 'node:events'
import { generateText } from 'ai'
import { ROUTER_CLIENTS } from './router-clients.js'

process.send('ready')
const [{ clientName, deployments, callCount }] = await once(process, 'message')
const model = ROUTER_CLIENTS[clientName](deployments)
const outcomes = await Promise.allSettled(
  Array.from({ length: callCount }, (_, index) => generateText({ model, maxRetries: 0, prompt: `Question ${index}` })),
)
process.send({ completedCount: outcomes.filter(({ status }) => status === 'fulfilled').length }, () => process.exit())
