import { getEventListeners, once, setMaxListeners } from 'node:events'
import { setImmediate, setTimeout as sleep } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import { createTokenVersions, formatToken, isAnonymous, rotateToken, USER_COUNT } from './credentials.js'
import { createBody } from './faults.js'
import { createCombinedOptions, createCombinedOverride } from './middleware.js'
import { getRandom, pickRandom } from './random.js'

const DEADLINE_MS = 400
/** Each new token gets rate limiter state of its own, up to a bound that fits in this. */
const MAX_HEAP_GROWTH_BYTES = 6_000_000
const BATCH = { userCount: 2, callsPerUser: 150 }
/** Longer than any wait that the server asks for. */
const RESEND_DELAY_MS = 100

/** What apps send for a user who has no token yet. It is the same for all of them. */
const PLACEHOLDER_CREDENTIALS = [
  { Authorization: 'Bearer undefined' },
  { Authorization: 'Bearer' },
  { 'X-API-Key': 'the-app' },
]

/**
 * Makes `callCount` calls through `client`, `concurrency` at a time, against the faulty servers, and audits after each of `roundCount` rounds.
 * `isCombined` turns on every optional middleware. The first round compiles the code, so heap growth is measured from
 * its end. `violations` is empty if every rule held.
 */
export async function runSoak({ client, deduplicates, isCombined, callCount, concurrency, roundCount, seed }) {
  const tokenVersions = createTokenVersions()
  const workerData = { seed, deduplicates, tokenVersions }
  const server = new Worker(new URL('server.js', import.meta.url), { workerData, execArgv: [] })
  const [origins] = await once(server, 'message')
  const soak = new Soak({ client, isCombined, concurrency, server, origins, ...workerData })
  const onUnhandled = (error) => soak.violations.push(`unhandled rejection: ${error}`)
  process.on('unhandledRejection', onUnhandled)
  try {
    for (let round = 0; round < roundCount; round++) await soak.runRound(callCount / roundCount)
  } finally {
    process.off('unhandledRejection', onUnhandled)
    await server.terminate()
  }
  const { stats, violations } = soak
  const growth = stats.heapSizes.at(-1) - stats.heapSizes[0]
  if (growth > MAX_HEAP_GROWTH_BYTES) violations.push(`the heap grew by ${growth} bytes`)
  return { ...stats, violations }
}

class Soak {
  violations = []
  stats = {
    counts: { calls: 0, writes: 0, resentWrites: 0, refreshes: 0 },
    reasons: {},
    faults: {},
    servers: {},
    maxOverrunMs: 0,
    heapSizes: [],
    socketCounts: [],
  }
  #settings
  #call
  #callWithoutDeadline
  /** The app's own store of each user's token. */
  #tokens = Array.from({ length: USER_COUNT }, (_, user) => formatToken(user, 0))
  #longLivedSignal = new AbortController().signal
  /** The responses that asked for a wait and that the client received. It cannot obey one that it had abandoned. */
  #receivedResponseIds = new Set()
  /** By call, how many times its write may have been executed, according to the result that its caller got. */
  #allowedWriteCounts = new Map()

  constructor(settings) {
    const { client, deduplicates, isCombined, origins, tokenVersions } = settings
    this.#settings = settings
    setMaxListeners(0, this.#longLivedSignal)
    const refresh = async ({ url }) => {
      const user = new URL(url).searchParams.get('user')
      await sleep(2)
      const token = rotateToken(tokenVersions, user)
      if (!isAnonymous(user)) this.#tokens[user] = token
      this.stats.counts.refreshes++
      return { Authorization: token }
    }
    const reauthenticate = { origin: origins.primary, refresh }
    this.#callWithoutDeadline = client.create({ reauthenticate, gate: true })
    this.#call = client.create({
      maxDuration: DEADLINE_MS,
      backoff: { initial: 2 },
      idempotency: { header: 'Idempotency-Key', honored: deduplicates },
      reauthenticate,
      onFailure: ({ headers }) => this.#receivedResponseIds.add(headers.get('X-Response-Id')),
      ...(isCombined && createCombinedOptions(settings, (violation) => this.violations.push(violation))),
    })
  }

  async runRound(callCount) {
    const { counts, socketCounts, heapSizes } = this.stats
    const endId = counts.calls + callCount
    const runWorker = async () => {
      while (counts.calls < endId) await this.#runCall(counts.calls++)
    }
    await Promise.all(Array.from({ length: this.#settings.concurrency }, runWorker))
    socketCounts.push((await this.#audit()).socketCount)
    await this.#runBatch()
    globalThis.gc()
    heapSizes.push(process.memoryUsage().heapUsed)
  }

  async #runCall(id) {
    const { seed, origins, deduplicates, isCombined } = this.#settings
    const draw = (label) => getRandom(seed, id, label)
    const isWrite = draw('write') < 0.5
    const isAborted = draw('abort') < 0.1
    const user = draw('anonymous') < 0.2 ? `anonymous-${id}` : Math.floor(draw('user') * USER_COUNT)
    const token = this.#tokens[user]
    let giveUpInfo
    const startedAt = performance.now()
    const pendingCall = this.#call(`${origins.primary}/orders?id=${id}&user=${user}`, {
      ...(isWrite && { method: 'POST', body: 'order' }),
      headers: token
        ? { Authorization: token, 'X-Initial-Version': token.split('.')[1] }
        : pickRandom(PLACEHOLDER_CREDENTIALS, seed, id),
      signal: isAborted ? createAbortingSignal(Math.floor(draw('abort delay') * 100)) : this.#longLivedSignal,
      forbear: {
        // Without it, only the deadline or the idle timeout ends a stall.
        attemptTimeout: draw('timeout') < 0.7 ? 150 : undefined,
        onGiveUp: (info) => {
          giveUpInfo = info
        },
        ...(isCombined && draw('campaign') < 0.3 && createCombinedOverride(DEADLINE_MS)),
      },
    })

    const result = await awaitUnlessOverdue(pendingCall)
    if (!result) return void this.violations.push(`call ${id} is unsettled past its deadline`)
    // After an abort, ky may reject before `onGiveUp` has run.
    await setImmediate()
    const overrunMs = Math.round(performance.now() - startedAt - DEADLINE_MS)
    this.stats.maxOverrunMs = Math.max(this.stats.maxOverrunMs, overrunMs)
    if (result.ok && result.text !== createBody(id)) {
      this.violations.push(
        `call ${id} succeeded with a wrong body, status ${result.status}, length ${result.text.length}`,
      )
    }
    if (isWrite) this.#allowedWriteCounts.set(id, result.ok ? [1] : giveUpInfo?.mayHaveActed === false ? [0] : [0, 1])
    addCounts(this.stats.reasons, { [result.ok ? 'succeeded' : (giveUpInfo?.reason ?? 'body failed')]: 1 })

    const resendArguments = isWrite && deduplicates && !isAborted && getResendArguments(result.error)
    if (!resendArguments) return
    this.stats.counts.resentWrites++
    await sleep(RESEND_DELAY_MS)
    const resent = await awaitUnlessOverdue(this.#call(...resendArguments))
    if (!resent) this.violations.push(`call ${id}, sent again, is unsettled past its deadline`)
    this.#allowedWriteCounts.set(id, resent?.ok ? [1] : [0, 1])
  }

  /** A batch waits in the rate limiter while its tokens expire. There is no other fault, so no call may fail. */
  async #runBatch() {
    const { origins, tokenVersions } = this.#settings
    const call = (user, id) =>
      this.#callWithoutDeadline(`${origins.primary}/batch?id=${id}&user=${user}`, {
        headers: { Authorization: this.#tokens[user] },
      })
    for (let user = 0; user < BATCH.userCount; user++) this.#tokens[user] = rotateToken(tokenVersions, user)
    const refreshesBefore = this.stats.counts.refreshes
    const results = await Promise.all(
      Array.from({ length: BATCH.userCount * BATCH.callsPerUser }, (_, id) => call(id % BATCH.userCount, id)),
    )
    const { tokenExpiries } = (await this.#audit()).counts
    const reasons = results.filter(({ ok }) => !ok).map(({ info }) => info?.reason)
    if (reasons.length > 0) this.violations.push(`a batch lost ${reasons.length} calls: ${[...new Set(reasons)]}`)
    const refreshCount = this.stats.counts.refreshes - refreshesBefore
    if (refreshCount > tokenExpiries) {
      this.violations.push(`a batch made ${refreshCount} refreshes for ${tokenExpiries} expiries`)
    }
  }

  /** Waits for sockets to close, and for the garbage collector, which removes `fetch`'s own listeners from a signal. */
  async #waitUntilIdle() {
    for (let poll = 0; poll < 50; poll++) {
      globalThis.gc()
      await sleep(50)
      if ((await this.#readLog('peek')).openResponseCount === 0 && this.#listenerCount === 0) return
    }
  }

  /** Checks the servers' log since the last audit, and returns it. */
  async #audit() {
    await this.#waitUntilIdle()
    const log = await this.#readLog('take')
    const { stats, violations } = this
    const { concurrency, origins } = this.#settings
    for (const [id, allowedCounts] of this.#allowedWriteCounts) {
      const executions = log.writes[id] ?? []
      const count = executions.length
      if (!allowedCounts.includes(count))
        violations.push(
          `write ${id} was executed ${count} times, expected ${allowedCounts.join(' or ')}: ${executions.join('; ')}`,
        )
      stats.counts.writes += count
    }
    for (const responseId of log.earlyRetries) {
      if (this.#receivedResponseIds.has(responseId)) violations.push(`early retry after response ${responseId}`)
    }
    violations.push(...log.leaks)
    if (log.openResponseCount > 0) violations.push(`${log.openResponseCount} stalled connections were left open`)
    const maxSocketCount = 2 * concurrency * Object.keys(origins).length + BATCH.userCount * BATCH.callsPerUser
    if (log.socketCount > maxSocketCount) violations.push(`${log.socketCount} sockets are open`)
    if (this.#listenerCount > 0) violations.push(`${this.#listenerCount} listeners were left on a signal`)
    this.#allowedWriteCounts.clear()
    this.#receivedResponseIds.clear()
    return log
  }

  get #listenerCount() {
    return getEventListeners(this.#longLivedSignal, 'abort').length
  }

  /** `peek` leaves the servers' log, and `take` adds it to `stats` and starts a new one. */
  async #readLog(command) {
    const { server } = this.#settings
    server.postMessage(command)
    const [log] = await once(server, 'message')
    if (command === 'take') for (const name of ['counts', 'faults', 'servers']) addCounts(this.stats[name], log[name])
    return log
  }
}

/** The request that comes with axios's, ofetch's or ky's error, as the arguments of a new call. */
function getResendArguments(error) {
  if (error?.config) return [error.config.url, error.config]
  const headers = error?.name === 'FetchError' ? error.options.headers : error?.request?.headers
  return headers && [error.request.url ?? error.request, { method: 'POST', body: 'order', headers }]
}

function addCounts(totals, counts) {
  for (const [name, count] of Object.entries(counts)) totals[name] = (totals[name] ?? 0) + count
}

function createAbortingSignal(delayMs) {
  const controller = new AbortController()
  setTimeout(() => controller.abort(), delayMs)
  return controller.signal
}

/** The call's result, or `undefined` if it outlives its deadline by ten timer ticks, which a busy machine delays too. */
function awaitUnlessOverdue(pendingCall) {
  return new Promise((resolve) => {
    let timer
    const tick = (remainingTicks) => {
      timer = remainingTicks > 0 ? setTimeout(tick, 30, remainingTicks - 1) : resolve()
    }
    timer = setTimeout(tick, DEADLINE_MS, 10)
    pendingCall.then(resolve).finally(() => clearTimeout(timer))
  })
}
