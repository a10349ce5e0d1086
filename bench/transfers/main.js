// Usage: main.js [client pattern]. A full run rewrites the published table.
import assert from 'node:assert/strict'
import { fork } from 'node:child_process'
import { once } from 'node:events'
import axios from 'axios'
import { resume } from 'forbear'
import { retryInterceptor } from 'forbear/axios'
import { retryFetch } from 'forbear/fetch'
import { retryHooks } from 'forbear/ky'
import { retryOptions } from 'forbear/ofetch'
import ky from 'ky'
import { ofetch } from 'ofetch'
import { markdownTable, publish } from '../support/publish.js'
import { BLOCK, FILE_LENGTH, TRUNCATION_COUNT } from './content.js'

const ROUND_COUNT = 3

const createAxiosOpener = (adapter) => async (url, policy, init) => {
  const api = axios.create({ adapter, proxy: false, responseType: 'stream' })
  if (policy) api.interceptors.request.use(retryInterceptor(policy))
  return (await api(url, init)).data
}

/** Each gives the body as a stream, from the bare client if there is no `policy`. */
const CLIENTS = {
  fetch: async (url, policy, init) => (await (policy ? retryFetch(policy) : fetch)(url, init)).body,
  ky: async (url, policy, init) => (await ky(url, policy ? { hooks: retryHooks(policy) } : init)).body,
  ofetch: (url, policy, init) =>
    ofetch.create({ responseType: 'stream', ...(policy && retryOptions(policy)) })(url, init),
  'axios, http adapter': createAxiosOpener('http'),
  'axios, fetch adapter': createAxiosOpener('fetch'),
}

/** A minimal resumption with no validation, which shows what the truncations cost the client itself. */
async function* resumeManually(open, url) {
  for (let offset = 0, truncationCount = 0; offset < FILE_LENGTH; truncationCount++) {
    try {
      for await (const chunk of await open(url, undefined, { headers: offset ? { Range: `bytes=${offset}-` } : {} })) {
        offset += chunk.length
        yield chunk
      }
    } catch (error) {
      if (truncationCount === TRUNCATION_COUNT) throw error
    }
  }
}

/** Reads the file, checking both ends of each chunk, and gives the speed in MB/s. */
async function measureSpeed(open) {
  const start = performance.now()
  let offset = 0
  for await (const chunk of await open()) {
    assert.equal(chunk[0], BLOCK[offset % BLOCK.length])
    offset += chunk.length
    assert.equal(chunk.at(-1), BLOCK[(offset - 1) % BLOCK.length])
  }
  assert.equal(offset, FILE_LENGTH)
  return FILE_LENGTH / (performance.now() - start) / 1000
}

const getMedian = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

const server = fork(new URL('server-process.js', import.meta.url))
const [origin] = await once(server, 'message')
const pattern = new RegExp(process.argv[2] ?? '')
const rows = []
for (const [name, open] of Object.entries(CLIENTS).filter(([name]) => pattern.test(name))) {
  const [plain, manual, resumed, sentByteCounts] = [[], [], [], []]
  for (let round = 0; round < ROUND_COUNT; round++) {
    plain.push(await measureSpeed(() => open(`${origin}/whole`)))
    manual.push(await measureSpeed(() => resumeManually(open, `${origin}/truncated`)))
    resumed.push(await measureSpeed(() => open(`${origin}/truncated`, { idleTimeout: 30_000, use: [resume()] })))
    sentByteCounts.push(await (await fetch(`${origin}/sent-bytes`)).json())
  }
  const speeds = [plain, manual, resumed].map((speeds) => `${Math.round(getMedian(speeds))} MB/s`)
  const speedShare = `${Math.round((100 * getMedian(resumed)) / getMedian(plain))}%`
  rows.push([name, ...speeds, speedShare, (Math.max(...sentByteCounts) / FILE_LENGTH).toFixed(4)])
  console.error(rows.at(-1).join('  '))
}
server.disconnect()

const table = markdownTable(
  [
    'Client',
    'Bare, whole',
    `Bare, ${TRUNCATION_COUNT} truncations`,
    `forbear, ${TRUNCATION_COUNT} truncations`,
    'Share of the whole speed',
    'Bytes sent, over the size',
  ],
  rows,
)
console.log(table)
if (process.argv.length === 2) publish('transfers', table)
