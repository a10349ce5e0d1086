import { fork } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { getIdealDuration } from '@forbear/harness/deployments.js'
import { bucket } from '@forbear/harness/servers.js'
import { markdownTable, publish } from '../support/publish.js'
import { ROUTER_CLIENTS } from './router-clients.js'

const CALL_COUNT = 900
const LATENCY_MS = 50
const FAILURE_TIME_MS = 3000

/** Two keys of one API, and a gateway that has another path and another name for the model. */
const DEPLOYMENTS = [
  { serverIndex: 0, basePath: '/v1', apiKey: 'first', model: 'small', rate: 20 },
  { serverIndex: 0, basePath: '/v1', apiKey: 'second', model: 'small', rate: 40 },
  { serverIndex: 1, basePath: '/openai/v1', apiKey: 'third', model: 'vendor/small', rate: 60 },
]

const createError = (status, type) => ({ status, body: { error: { message: type, type, code: type } } })

/** How the second deployment responds from `FAILURE_TIME_MS` on. */
const SCENARIOS = {
  'All stay up': undefined,
  'One goes down': createError(500, 'server_error'),
  'One runs out of credit': createError(429, 'insufficient_quota'),
}

async function measureBatch(scenarioName, clientName) {
  const failure = SCENARIOS[scenarioName]
  const deployments = DEPLOYMENTS.map((deployment, index) => ({
    ...deployment,
    burst: deployment.rate,
    ...(failure && index === 1 && { failsAt: FAILURE_TIME_MS }),
  }))
  const buckets = deployments.map(bucket)
  let requestCount = 0
  let startedAt

  async function createReply(request, serverIndex) {
    const { model } = await json(request)
    requestCount++
    startedAt ??= performance.now()
    const now = performance.now() - startedAt
    const index = deployments.findIndex(
      (deployment) =>
        deployment.serverIndex === serverIndex &&
        request.headers.authorization === `Bearer ${deployment.apiKey}` &&
        request.url === `${deployment.basePath}/chat/completions` &&
        model === deployment.model,
    )
    if (index < 0) return createError(404, 'model_not_found')
    if (now >= deployments[index].failsAt) return failure
    if (buckets[index](now).status === 429)
      return { ...createError(429, 'rate_limit_exceeded'), headers: { 'retry-after': 1 } }
    await sleep(LATENCY_MS)
    return { status: 200, body: { choices: [{ index: 0, message: { content: 'Done.' }, finish_reason: 'stop' }] } }
  }

  const servers = [0, 1].map((serverIndex) =>
    createServer(async (request, response) => {
      const { status, headers, body } = await createReply(request, serverIndex)
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body))
    }).listen({ port: 0, host: '127.0.0.1', backlog: 4096 }),
  )
  await Promise.all(servers.map((server) => once(server, 'listening')))
  const getOrigin = ({ serverIndex }) => `http://127.0.0.1:${servers[serverIndex].address().port}`

  const child = fork(`${import.meta.dirname}/router-process.js`)
  await once(child, 'message')
  child.send({
    clientName,
    callCount: CALL_COUNT,
    deployments: deployments.map((deployment) => ({ ...deployment, origin: getOrigin(deployment) })),
  })
  const [{ completedCount }] = await once(child, 'message')
  const duration = performance.now() - startedAt
  for (const server of servers) server.close()

  const idealDuration = getIdealDuration(deployments, CALL_COUNT) + LATENCY_MS
  return [
    scenarioName,
    clientName,
    `${completedCount} of ${CALL_COUNT}`,
    (requestCount / CALL_COUNT).toFixed(2),
    (duration / 1000).toFixed(1),
    completedCount === CALL_COUNT ? (duration / idealDuration).toFixed(2) : 'n/a',
  ]
}

// An argument selects the rows whose scenario and client match it, and leaves the page as it is.
const [pattern] = process.argv.slice(2)
const rows = []
for (const scenarioName of Object.keys(SCENARIOS)) {
  for (const clientName of Object.keys(ROUTER_CLIENTS)) {
    if (new RegExp(pattern ?? '').test(`${scenarioName}: ${clientName}`))
      rows.push(await measureBatch(scenarioName, clientName))
  }
}
const table = markdownTable(
  ['Deployments', 'Routed by', 'Completed', 'Requests a call', 'Seconds', 'Times the ideal'],
  rows,
)
console.log(table)
if (!pattern) publish('router', table)
