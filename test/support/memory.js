import { setTimeout as sleep } from 'node:timers/promises'

/** `process.memoryUsage()` after garbage collection. Finalizers release more, so it takes several collections. */
export async function measureRetainedMemory() {
  for (let round = 0; round < 4; round++) await sleep(2, globalThis.gc())
  return process.memoryUsage()
}
