import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { describe, expect, test } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { startServer } from '../support/loopback.js'

const child = fileURLToPath(new URL('../support/child.js', import.meta.url))

/** Runs a scenario of `child.js` on the built package. A process that lingers is killed, which rejects. */
async function runInChildProcess(...args) {
  const { stdout, stderr } = await promisify(execFile)(process.execPath, ['--expose-gc', child, ...args], {
    timeout: 50_000,
  })
  expect(stderr).toBe('')
  return JSON.parse(stdout)
}

describe.each(CLIENTS)('$name', { timeout: 60_000 }, ({ name }) => {
  test('a wait keeps the process alive, and a deadline of an hour does not', async () => {
    const { url } = await startServer([{ status: 503, headers: { 'Retry-After-Ms': '200' } }, 200])
    expect(await runInChildProcess('once', name, url)).toBe('response 2')
  })
})

// On `fetch` alone: the signal is followed in the core, and the other clients make such a run several times as long.
test('100,000 calls on one signal leave a flat heap and no listener', { timeout: 60_000 }, async () => {
  const { heapGrowth, listeners } = await runInChildProcess('many', 'fetch', 'https://api.test/')
  expect(listeners).toBe(0)
  expect(heapGrowth).toBeLessThan(4e6)
})
