import { Retrier } from 'forbear/adapter'
import { manualClock } from 'forbear/testing'

// These measure the core alone: all calls share one transport and two responses.
const headers = new Headers()
const createResponse = (status) => ({ status, headers, redirected: false, native: {} })
const [THROTTLED, SUCCESS] = [createResponse(429), createResponse(200)]
const createTransport = (url, send) => ({ method: 'GET', url, headers, send, answerIn: (result) => result })

function measureHeap() {
  globalThis.gc()
  return process.memoryUsage().heapUsed
}

/** Throttles `callCount` calls once, and measures their heap in backoff or, if `isQueued`, in the rate limiter's queue. */
export async function measureWaitingCalls(callCount, isQueued) {
  const clock = manualClock()
  const retrier = new Retrier({ clock, gate: isQueued })
  let retryCount = 0
  const transport = createTransport('https://api.test/items', async ({ number }) => {
    if (number === 1) return THROTTLED
    retryCount++
    return SUCCESS
  })
  const heapBefore = measureHeap()

  let start = performance.now()
  const calls = Array.from({ length: callCount }, () => retrier.run(transport))
  await clock.advance(isQueued ? 500 : 0)
  let ms = performance.now() - start
  const bytesPerCall = (measureHeap() - heapBefore) / callCount
  if (retryCount > callCount / 100) throw new Error(`${retryCount} of ${callCount} calls were no longer waiting`)

  start = performance.now()
  let isSettled = false
  const settled = Promise.all(calls).finally(() => {
    isSettled = true
  })
  while (!isSettled) await clock.advance(60_000)
  await settled
  ms += performance.now() - start
  return { bytesPerCall, ms }
}

/** Fails one call on each of `originCount` origins. Returns the heap's growth in bytes after the first tenth. */
export async function measureScopeGrowth(originCount) {
  const retrier = new Retrier({ clock: manualClock(), retries: 0 })
  const failCall = (index) => retrier.run(createTransport(`https://tenant-${index}.test/`, async () => THROTTLED))
  let baseline = 0
  for (let index = 0; index < originCount; index++) {
    if (index === originCount / 10) baseline = measureHeap()
    await failCall(index)
  }
  const growth = measureHeap() - baseline
  // Keeps the retrier reachable during the last measurement.
  await failCall(0)
  return growth
}
