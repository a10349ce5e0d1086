// Runs in a thread of its own, which keeps its heap out of the client's. Each message asks for the log so far.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { parentPort, workerData } from 'node:worker_threads'
import { findLeak, isAnonymous, isValidToken, MIRROR_HEADERS, rotateToken, USER_COUNT } from './credentials.js'
import { createBody, FAULTS, UNPROCESSED_FAULTS } from './faults.js'
import { getRandom, pickRandom } from './random.js'

const { seed, deduplicates, tokenVersions } = workerData

/** `thirdParty` is only the target of redirects, and has no faults. */
const SERVER_NAMES = ['primary', 'plainMirror', ...Object.keys(MIRROR_HEADERS), 'thirdParty']
const FAULT_RATE = 0.35
/** A token expires after this many requests: in a batch, once, halfway. */
const TOKEN_USE_COUNTS = { '/orders': 20, '/batch': 80 }
/** The rate limit on `/batch`, for each user. */
const BATCH_LIMIT = { perMs: 0.3, burst: 10 }

const accounts = Array.from({ length: USER_COUNT }, () => ({ useCount: 0, quota: BATCH_LIMIT.burst, filledAt: 0 }))
const origins = {}
/** By server and call. The servers share neither idempotency keys nor waits. */
let callStates = new Map()
let log = createLog()
let socketCount = 0
let openResponseCount = 0

function createLog() {
  const counts = { requests: 0, obeyedWaits: 0, tokenExpiries: 0, invalidTokens: 0, rangeRequests: 0 }
  return { counts, faults: {}, servers: {}, writes: {}, earlyRetries: [], leaks: [] }
}

function increment(counts, name) {
  counts[name] = (counts[name] ?? 0) + 1
}

function handleRequest(serverName, request, response) {
  const { pathname, searchParams } = new URL(request.url, 'http://localhost')
  const { id, user } = Object.fromEntries(searchParams)
  log.counts.requests++
  increment(log.servers, serverName)
  const leak = findLeak(serverName, user, request.headers)
  if (leak) log.leaks.push(`call ${id} sent ${leak} to ${serverName}`)
  for (const [name, value] of Object.entries(MIRROR_HEADERS[serverName] ?? {})) {
    if (request.headers[name.toLowerCase()] !== value) log.leaks.push(`call ${id} sent no credential to ${serverName}`)
  }

  if (serverName === 'primary') {
    const token = request.headers.authorization
    if (!isValidToken(tokenVersions, user, token)) {
      log.counts.invalidTokens++
      return response.writeHead(401).end()
    }
    if (pathname === '/batch' && !takeQuota(accounts[user]))
      return response.writeHead(429, { 'Retry-After-Ms': 20 }).end()
    if (!isAnonymous(user)) countTokenUse(user, token, TOKEN_USE_COUNTS[pathname])
  }
  if (pathname === '/batch') response.end(createBody(id))
  else handleOrder(serverName, id, request, response)
}

function takeQuota(account) {
  const now = performance.now()
  account.quota = Math.min(BATCH_LIMIT.burst, account.quota + (now - account.filledAt) * BATCH_LIMIT.perMs)
  account.filledAt = now
  if (account.quota < 1) return false
  account.quota--
  return true
}

function countTokenUse(user, token, maxUseCount) {
  const account = accounts[user]
  account.useCount = account.token === token ? account.useCount + 1 : 1
  account.token = token
  if (account.useCount < maxUseCount) return
  rotateToken(tokenVersions, user)
  log.counts.tokenExpiries++
}

function handleOrder(serverName, id, request, response) {
  const call = callStates.getOrInsert(`${serverName} ${id}`, { requestCount: 0, keys: new Set() })
  const labels = [seed, serverName, id, call.requestCount++]
  const retryCount = Number(request.headers['x-retry-count'] ?? 0)
  if (call.wait && retryCount > call.wait.retryCount) {
    if (performance.now() < call.wait.until) log.earlyRetries.push(call.wait.responseId)
    else log.counts.obeyedWaits++
    call.wait = undefined
  }

  const hasFault = serverName !== 'thirdParty' && getRandom(...labels) < FAULT_RATE
  let fault = hasFault ? pickRandom(Object.keys(FAULTS), ...labels, 'fault') : undefined
  if (request.method === 'POST') {
    // The third party does not share idempotency keys, so no client could make a redirected write safe.
    if (fault === 'cross-origin redirect') fault = undefined
    const key = request.headers['idempotency-key']
    if (!(fault in UNPROCESSED_FAULTS) && !(deduplicates && key && call.keys.has(key))) {
      call.keys.add(key)
      log.writes[id] = [
        ...(log.writes[id] ?? []),
        `${serverName}, retry ${retryCount}, key ${key}, ${fault ?? 'success'}`,
      ]
    }
  }

  function requestWait() {
    const ms = 5 + Math.floor(getRandom(...labels, 'wait') * 80)
    call.wait = { responseId: labels.join(), retryCount, until: performance.now() + ms }
    return { 'Retry-After-Ms': ms, 'X-Response-Id': call.wait.responseId }
  }
  const writeSuccessHead = () => writeRangeHead(id, request, response)
  if (!fault) return response.end(writeSuccessHead())
  increment(log.faults, fault)
  FAULTS[fault]({ response, labels, requestWait, writeSuccessHead, thirdPartyUrl: origins.thirdParty + request.url })
}

/** Writes the head of a 200, or of a 206 if a range is requested. Returns the body that must follow. */
function writeRangeHead(id, request, response) {
  const body = createBody(id)
  const range = /^bytes=(\d+)-/.exec(request.headers.range)
  const offset = Number(range?.[1] ?? 0)
  if (range) {
    log.counts.rangeRequests++
    response.setHeader('Content-Range', `bytes ${offset}-${body.length - 1}/${body.length}`)
  }
  response.writeHead(range ? 206 : 200, { ETag: `"${id}"`, 'Content-Length': body.length - offset })
  return body.slice(offset)
}

for (const serverName of SERVER_NAMES) {
  const server = createServer({ keepAliveTimeout: 600_000 }, (request, response) => {
    openResponseCount++
    response.once('close', () => openResponseCount--)
    request.resume().once('end', () => handleRequest(serverName, request, response))
  })
  server.on('connection', (socket) => {
    socketCount++
    socket.once('close', () => socketCount--)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  origins[serverName] = `http://127.0.0.1:${server.address().port}`
}

parentPort.on('message', (command) => {
  parentPort.postMessage({ ...log, socketCount, openResponseCount })
  if (command !== 'take') return
  callStates = new Map()
  log = createLog()
})
parentPort.postMessage(origins)
