import { manualClock } from 'forbear/testing'
import { EPOCH_MS, seeded } from './servers.js'

const MAX_DURATION_MS = 1e9

/** A seeded network on the manual clock. Each leg of a request takes half of `latency`, give or take `jitter` of that. */
export function simulatedNetwork(serve, { latency = 20, jitter = 0.1, seed = 1 } = {}) {
  const random = seeded(seed)
  const clock = { ...manualClock(EPOCH_MS), random: seeded(seed + 1) }
  const sleep = (ms) => new Promise((resolve) => clock.setTimer(resolve, ms, 'limit'))
  const getLegMs = () => Math.round(latency * 2 * (1 + jitter * (2 * random() - 1))) / 4
  const requests = []

  const fetch = (url, init) =>
    new Promise((resolve, reject) => {
      const abort = () => reject(init.signal.reason)
      init?.signal?.addEventListener('abort', abort)
      const request = { url, at: clock.now(), init }
      requests.push(request)
      const arrive = () => {
        const { status, retryAfter, takes = 0, headers, body = null } = serve(clock.now(), url, init)
        request.status = status
        const respond = () => {
          init?.signal?.removeEventListener('abort', abort)
          resolve(
            new Response(body, {
              status,
              headers: retryAfter >= 0 ? { ...headers, 'Retry-After': retryAfter } : headers,
            }),
          )
        }
        clock.setTimer(respond, takes + getLegMs(), 'limit')
      }
      clock.setTimer(arrive, getLegMs(), 'limit')
    })

  /** Advances the clock until `work` settles. Returns its value, and the time at which it did. */
  async function run(work) {
    let isSettled = false
    const result = work.then((value) => ({ value, ms: clock.now() })).finally(() => (isSettled = true))
    for (let step = 100; !isSettled; step *= 1.5) {
      if (clock.now() > MAX_DURATION_MS) throw new Error(`The simulation has not ended after ${MAX_DURATION_MS} ms`)
      await clock.advance(step)
    }
    return result
  }

  return { clock, fetch, sleep, requests, run }
}
