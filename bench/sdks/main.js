import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { setTimeout as delay } from 'node:timers/promises'
import { promisify } from 'node:util'
import { markdownTable, publish } from '../support/publish.js'
import { BATCHES } from './batches.js'
import { CLIENTS } from './clients.js'

/** A cell is busy only at its start, so they run concurrently and start apart. */
const STAGGER_MS = 3000

async function measureCell(batch, client) {
  const api = BATCHES[batch].api()
  const counts = { requests: 0, maxRetryCount: 0 }
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request
    counts.requests++
    const retries = Number(headers['x-retry-count'] ?? headers['x-stainless-retry-count'] ?? 0)
    counts.maxRetryCount = Math.max(counts.maxRetryCount, retries)
    const result = await api({ method, url, body: await text(request) })
    response.writeHead(result.status, { 'content-type': 'application/json', ...result.headers })
    response.end(JSON.stringify(result.body))
  })
  await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening')
  const origin = `http://127.0.0.1:${server.address().port}`
  const script = `${import.meta.dirname}/client-process.js`
  const { stdout } = await promisify(execFile)(process.execPath, [script, batch, client, origin])
  server.close()
  return { batch, client, ...counts, ...JSON.parse(stdout) }
}

const formatCount = (number) => number.toLocaleString('en')
const HEADER = ['Batch', 'Retried by', 'Completed', 'Requests', 'Seconds']
const formatRow = ({ batch, client, calls, completed, requests, seconds }) => [
  batch,
  client,
  `${formatCount(completed)} of ${formatCount(calls)}`,
  formatCount(requests),
  seconds.toFixed(1),
]

// An argument picks the cells whose batch and client match it, and leaves the page as it is.
const [pattern] = process.argv.slice(2)
const cells = Object.entries(BATCHES)
  .flatMap(([batch, { sdk }]) => Object.keys(CLIENTS[sdk]).map((client) => [batch, client]))
  .filter((cell) => new RegExp(pattern ?? '').test(cell.join(': ')))
const results = await Promise.all(
  cells.map((cell, index) => delay(index * STAGGER_MS).then(() => measureCell(...cell))),
)

const isGithub = ({ batch }) => BATCHES[batch].sdk === 'octokit'
const tables = {
  'sdks-models': markdownTable(
    [...HEADER, 'Most retries of one call'],
    results.filter((result) => !isGithub(result)).map((result) => [...formatRow(result), result.maxRetryCount]),
  ),
  'sdks-github': markdownTable(HEADER, results.filter(isGithub).map(formatRow)),
}
for (const [name, table] of Object.entries(tables)) {
  console.log(`${table}\n`)
  if (!pattern) publish(name, table)
}
