// Traffic patterns. Each returns `({ call, sleep }) => Promise`. `createCall(index)` gives the argument of `call`.

const runAll = (count, start) => Promise.all(Array.from({ length: count }, (_, index) => start(index)))

export function createBurst(callCount, createCall) {
  return ({ call }) => runAll(callCount, (index) => call(createCall(index)))
}

export function createSteady(callCount, durationMs, createCall) {
  return ({ call, sleep }) =>
    runAll(callCount, (index) => sleep((index * durationMs) / callCount).then(() => call(createCall(index))))
}

export function createPool(callCount, workerCount, createCall) {
  return ({ call }) => {
    let nextIndex = 0
    return runAll(workerCount, async () => {
      while (nextIndex < callCount) await call(createCall(nextIndex++))
    })
  }
}

export function delayTraffic(delayMs, runTraffic) {
  return (context) => context.sleep(delayMs).then(() => runTraffic(context))
}

export function mergeTraffic(...patterns) {
  return (context) => Promise.all(patterns.map((runTraffic) => runTraffic(context)))
}
