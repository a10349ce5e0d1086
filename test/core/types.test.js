import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'

const resolvePath = (relative) => fileURLToPath(new URL(relative, import.meta.url))

test('the types reject `honored` with no header, and give `deferred` a `retryAt`', { timeout: 60_000 }, () => {
  const { stdout, status } = spawnSync(resolvePath('../../node_modules/.bin/tsc'), ['-p', resolvePath('types')], {
    encoding: 'utf8',
  })
  expect([stdout, status]).toEqual(['', 0])
})
