import { measureScopeGrowth, measureWaitingCalls } from '@forbear/harness/heap.js'
import { publish } from './support/publish.js'

const lines = []
for (const isQueued of [false, true]) {
  await measureWaitingCalls(10_000, isQueued)
  const [small, large] = [await measureWaitingCalls(10_000, isQueued), await measureWaitingCalls(100_000, isQueued)]
  lines.push(
    `- 100,000 calls ${isQueued ? "in the rate limiter's queue" : 'asleep'}: ${Math.round(large.bytesPerCall)} bytes each. ` +
      `From start to end they take ${(large.ms / small.ms).toFixed(1)} times as long as 10,000 (n log n gives 12.5).`,
  )
}
const growth = await measureScopeGrowth(1_000_000)
lines.push(`- A million distinct scopes: the heap grows by ${Math.round(growth / 1024)} KiB after the first tenth.`)
console.log(lines.join('\n'))
publish('scale', lines.join('\n'))
