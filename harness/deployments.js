import { mirrors } from 'forbear'
import { retryFetch } from 'forbear/fetch'
import { bucket, fixedWindow, seeded, slidingWindow, slowly } from './servers.js'
import { simulatedNetwork } from './simulate.js'

/** Each accepts at most `burst` requests at once, and `rate` a second. */
const ALGORITHMS = {
  'token bucket': bucket,
  'fixed window': ({ rate, retryAfter }) => fixedWindow({ quota: rate, seconds: 1, tells: !!retryAfter }),
  'sliding window': ({ rate, retryAfter }) => slidingWindow({ quota: rate, seconds: 1, retryAfter }),
}

/**
 * The least time in ms in which `deployments` can accept `callCount` calls. Each is `{ rate, burst, algorithm, failsAt }`.
 * It accepts `burst` calls at once and `rate` more each second, steadily or under a window at the end of the second,
 * and none from `failsAt` ms on.
 */
export function getIdealDuration(deployments, callCount) {
  function countAccepted({ rate, burst, algorithm, failsAt = Infinity }, ms) {
    const seconds = Math.min(ms, failsAt - 1) / 1000
    return burst + rate * (algorithm?.endsWith('window') ? Math.floor(seconds) : seconds)
  }
  let ms = 0
  while (deployments.reduce((sum, deployment) => sum + countAccepted(deployment, ms), 0) < callCount) ms += 10
  return ms
}

/** Two to four deployments, and a batch that needs about 7 to 30 s of them. With `failureStatus`, one fails midway. */
export function createRandomScenario(seed, failureStatus) {
  const random = seeded(seed)
  const pickInteger = (min, max) => min + Math.floor(random() * (max - min + 1))
  const algorithm = Object.keys(ALGORITHMS)[pickInteger(0, 2)]
  const retryAfter = [undefined, 1][pickInteger(0, 1)]
  const rates = Array.from({ length: pickInteger(2, 4) }, () => pickInteger(10, 80))
  const seconds = pickInteger(7, 30)
  const failingIndex = pickInteger(0, rates.length - 1)
  const deployments = rates.map((rate, index) => ({
    algorithm,
    rate,
    burst: rate,
    retryAfter,
    ...(failureStatus && index === failingIndex && { failureStatus, failsAt: seconds * 400 }),
  }))
  return {
    seed,
    deployments,
    latency: pickInteger(20, 150),
    serviceTime: pickInteger(0, 1000),
    callCount: seconds * rates.reduce((sum, rate) => sum + rate),
  }
}

/** Starts the calls, by default all at once, on a simulated network, with one key for each deployment. */
export async function simulateBatch({
  deployments,
  callCount,
  latency,
  serviceTime = 0,
  getStartTime,
  entryOptions,
  init,
  seed,
  policy,
}) {
  const servers = deployments.map((deployment) =>
    slowly(serviceTime, ALGORITHMS[deployment.algorithm ?? 'token bucket'](deployment)),
  )
  const getIndex = ({ headers }) => Number(new Headers(headers).get('Authorization'))
  function serve(now, _url, init) {
    const index = getIndex(init)
    const { failsAt = Infinity, recoversAt = Infinity, failureStatus } = deployments[index]
    return now >= failsAt && now < recoversAt ? { status: failureStatus } : servers[index](now)
  }
  const { clock, fetch, sleep, requests, run } = simulatedNetwork(serve, { latency, seed })
  const entries = deployments.map((_, index) => ({
    origin: 'https://api.test',
    headers: { Authorization: `${index}` },
    ...entryOptions?.[index],
  }))
  const routedFetch = retryFetch({ ...policy, clock, fetch, use: [...(policy?.use ?? []), mirrors(entries)] })
  const calls = Array.from({ length: callCount }, async (_, index) => {
    if (getStartTime) await sleep(getStartTime(index))
    return routedFetch('https://api.test/v1/chat/completions', init).catch(() => ({}))
  })
  const { value: responses, ms } = await run(Promise.all(calls))
  return {
    lostCount: responses.filter(({ ok }) => !ok).length,
    requestsPerCall: requests.length / callCount,
    durationRatio: ms / (getIdealDuration(deployments, callCount) + latency + serviceTime),
    getRequestTimes: (index) => requests.filter(({ init }) => getIndex(init) === index).map(({ at }) => at),
  }
}
