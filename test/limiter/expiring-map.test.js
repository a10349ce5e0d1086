import { expect, test } from 'vitest'
import { ExpiringMap } from '../../packages/core/src/limiter/expiring-map.ts'

test('a flood of idle keys is bounded although no time passes, and evicts no busy entry', () => {
  const map = new ExpiringMap()
  const busy = map.set('busy', { idleAt: 1 }, 0)
  let maxSize = 0
  for (let index = 0; index < 100_000; index++) {
    map.set(`${index}`, { idleAt: 0 }, 0)
    maxSize = Math.max(maxSize, map.entries.size)
  }
  expect(maxSize).toBeLessThan(20_100)
  expect(map.get('busy', 0)).toBe(busy)
})
