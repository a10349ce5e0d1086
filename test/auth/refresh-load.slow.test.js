import { randomBytes } from 'node:crypto'
import { manualClock } from 'forbear/testing'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { startServer } from '../support/loopback.js'
import { measureRetainedMemory } from '../support/memory.js'
import { createTokenIssuer, GRACE_PERIOD_MS, withToken } from './support.js'

afterEach(() => void vi.unstubAllGlobals())

describe.each(CLIENTS)('$name', (client) => {
  test('a batch behind a rate limit costs about one refresh for each expiry, and loses no call', async () => {
    const tokens = createTokenIssuer('alice')
    let successCount = 0
    let nextSlot = 0
    let skippedMs = 0
    // Real time, except that each token ages beyond its grace period as it expires.
    const clock = {
      now: () => performance.now() + skippedMs,
      utc: () => ({ epochMs: Date.now() + skippedMs }),
      setTimer(fire, ms) {
        const timer = setTimeout(fire, ms)
        return () => clearTimeout(timer)
      },
    }
    const { url } = await startServer([
      ({ headers }) => {
        const now = performance.now()
        if (now < nextSlot) return 429
        if (!tokens.accepts(headers.get('Authorization'))) return 401
        nextSlot = Math.max(nextSlot, now - 25) + 5
        if ([40, 100].includes(++successCount)) {
          tokens.expire('alice')
          skippedMs += GRACE_PERIOD_MS
        }
        return 200
      },
    ])
    const reauthenticate = { origin: url, refresh: () => tokens.issue('alice') }
    const call = client.create({ clock, reauthenticate, retries: 30, backoff: { initial: 50, max: 200 } })
    const results = await Promise.all(Array.from({ length: 150 }, () => call(url, withToken('alice-0'))))
    expect(results.filter(({ ok }) => !ok).map(({ info }) => info.message)).toEqual([])
    expect(tokens.issue.mock.calls.length).toBeLessThanOrEqual(4)
  })

  // The http adapter does not go through `fetch`, and no server takes headers this large.
  test.skipIf(client.name === 'axios (http)').for(['one user', 'many users'])(
    'a retained response retains none of the later refreshes of %s',
    async (users) => {
      const generateToken = () => randomBytes(2 ** 15).toString('hex')
      let token = generateToken()
      let requests = 0
      let retainedResponse
      vi.stubGlobal('fetch', async () => new Response('body', { status: requests++ % 2 ? 200 : 401 }))
      const clock = manualClock()
      const call = client.create({
        clock,
        maxDuration: 3_600_000,
        // The rate limiter retains recent credentials too, which at this size would hide the result.
        gate: false,
        reauthenticate: {
          origin: 'https://api.test',
          refresh() {
            token = generateToken()
            return { Authorization: token }
          },
        },
        onSuccess(_, { native }) {
          retainedResponse ??= native
        },
      })
      async function measureHeapAfter(callCount) {
        for (let index = 0; index < callCount; index++) {
          await call('https://api.test/', withToken(users === 'one user' ? token : generateToken()))
          await clock.advance(GRACE_PERIOD_MS + 1)
        }
        return (await measureRetainedMemory()).heapUsed
      }
      const before = await measureHeapAfter(10)
      expect((await measureHeapAfter(150)) - before).toBeLessThan(4e6)
      expect([retainedResponse.status, requests]).toEqual([200, 320])
    },
  )
})
