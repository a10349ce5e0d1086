const BATCH_MS = 8

const getMedian = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

/**
 * Times contenders alternately, a batch each, round after round, so that drift in the machine affects all alike.
 * The first third of `durationMs` warms them up and sizes the batches. Returns each one's median time for a call, in µs.
 */
export async function measureInterleaved(contenders, { durationMs = 1500, concurrency = 1, batchMs = BATCH_MS } = {}) {
  const entries = Object.entries(contenders).map(([name, call]) => ({ name, call, callCount: 1, samples: [] }))
  const startedAt = performance.now()
  while (performance.now() < startedAt + durationMs || entries[0].samples.length < 5) {
    const isWarm = performance.now() > startedAt + durationMs / 3
    // The order reverses, so that no contender always pays for collecting the same predecessor's garbage.
    for (const entry of entries.reverse()) {
      const { call, callCount, samples } = entry
      const runWorker = async () => {
        for (let index = 0; index < callCount; index++) await call()
      }
      const start = performance.now()
      await Promise.all(Array.from({ length: concurrency }, runWorker))
      // Work that a call leaves for the next iteration of the event loop counts as its own.
      await new Promise(setImmediate)
      const elapsed = performance.now() - start
      if (isWarm) samples.push((elapsed * 1000) / (callCount * concurrency))
      else entry.callCount = Math.ceil(callCount * Math.min(4, batchMs / elapsed))
    }
  }
  return Object.fromEntries(entries.map(({ name, samples }) => [name, getMedian(samples)]))
}

export const formatMicros = (value) => `${value.toFixed(Math.abs(value) < 10 ? 2 : Math.abs(value) < 1000 ? 1 : 0)} µs`
export const formatRatio = (ours, theirs) => `${(ours / theirs).toFixed(2)}x`
