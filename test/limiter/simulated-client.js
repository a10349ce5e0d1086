import { applyLoad } from '@forbear/harness/load.js'
import { simulatedNetwork } from '@forbear/harness/simulate.js'
import { retryInfo } from 'forbear'
import { retryFetch } from 'forbear/fetch'

/** One policy on a simulated network. `call` resolves with the status or error, the report, and when it began and ended. */
export function createSimulatedClient(serve, policy, network) {
  const simulated = simulatedNetwork(serve, network)
  const { clock } = simulated
  const fetch = retryFetch({ clock, fetch: simulated.fetch, ...policy })
  function call(path, init) {
    const from = clock.now()
    const describeEnd = (outcome) => ({
      status: outcome.status,
      outcome,
      info: retryInfo(outcome),
      from,
      at: clock.now(),
    })
    return fetch(new URL(path, 'https://api.test'), init).then(describeEnd, describeEnd)
  }
  const runAfter = (ms, work) => simulated.sleep(ms).then(work)
  const createCaller = (path, init) => (n) =>
    call(typeof path === 'function' ? path(n) : `${path}?n=${n}`, typeof init === 'function' ? init(n) : init)
  return {
    ...simulated,
    call,
    runAfter,
    /** `path` and `init` may be functions of the call's number. */
    runBatch: (count, path, init) => runAll(count, createCaller(path, init)),
    runSteady: (count, gap, path, init) => runAll(count, (n) => runAfter(n * gap, () => createCaller(path, init)(n))),
    async runPool(workers, count, path, init) {
      const results = []
      await applyLoad({ calls: count, workers }, async (n) => results.push(await createCaller(path, init)(n)))
      return results
    },
    /** Gives what `work` gives, or for several, what each does. */
    run: async (...work) => (await simulated.run(work.length > 1 ? Promise.all(work) : work[0])).value,
    /** When each request whose URL has `part` was sent. */
    getSendTimes: (part = '') => simulated.requests.filter(({ url }) => url.includes(part)).map(({ at }) => at),
  }
}

/** Responds to each URL's first `count` requests with `failure`, and the rest with 200. */
export function failFirstAttempts(failure, count = 1) {
  const seen = new Map()
  return (_, url) => {
    seen.set(url, (seen.get(url) ?? 0) + 1)
    return seen.get(url) <= count ? failure : { status: 200 }
  }
}

const runAll = (count, work) => Promise.all(Array.from({ length: count }, (_, n) => work(n)))
export const getLastEndTime = (results) => Math.max(...results.map(({ at }) => at))
export const getMaxDuration = (results) => Math.max(...results.map(({ from, at }) => at - from))
export const getSuccesses = (results) => results.filter(({ status }) => status === 200)
export const getStatuses = (results) => [...new Set(results.map(({ status }) => status))]
export const getReasons = (results) => [...new Set(results.map(({ info }) => info?.reason))]
