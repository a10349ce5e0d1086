import { AsyncLocalStorage } from 'node:async_hooks'
import { createCampaign } from 'forbear'
import { describe, expect, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { createRetryAfterResponse, neverSettle } from '../support/fixture.js'
import { startServer } from '../support/loopback.js'

const context = new AsyncLocalStorage()
const CASES = [
  ['an abort', 'an attempt', []],
  ['an abort', 'a wait', []],
  ['an abort', 'a refresh', ['full']],
  ...['an attempt', 'a wait', 'a refresh'].map((phase) => ["a campaign's end", phase, ['full']]),
]

describe.each(CLIENTS)('$name', (client) => {
  for (const [cause, phase, tags] of CASES) {
    test(`after ${cause} from another context in ${phase}, onGiveUp runs in the caller's`, { tags }, async () => {
      const controller = new AbortController()
      const campaign = createCampaign({ maxDuration: 60_000 })
      const stop = () => (cause === 'an abort' ? controller.abort() : campaign.cancel())
      const scheduleStop = () => void context.run('other caller', setTimeout, stop, 5)
      const stopAndStall = () => scheduleStop() ?? neverSettle()
      const { url } = await startServer([
        { 'an attempt': stopAndStall, 'a wait': createRetryAfterResponse(503, 30), 'a refresh': 401 }[phase],
      ])
      const onGiveUp = vi.fn(() => context.getStore())
      const call = client.create({
        campaign: cause === 'an abort' ? undefined : campaign,
        onGiveUp,
        onRetry: phase === 'a wait' ? scheduleStop : undefined,
        reauthenticate: phase === 'a refresh' ? { origin: url, refresh: stopAndStall } : undefined,
      })
      await context.run('caller', call, url, { signal: controller.signal })
      expect(onGiveUp.mock.results.map(({ value }) => value)).toEqual(['caller'])
    })
  }

  test("every hook of a batch runs in its own caller's context, through the rate limiter and a shared deadline", {
    tags: ['full'],
  }, async () => {
    const { url } = await startServer([({ headers }) => (headers.has('X-Retry-Count') ? neverSettle() : 429)])
    const seen = []
    const record = (view) => void seen.push([context.getStore(), view.url.split('?')[1]])
    const call = client.create({
      campaign: createCampaign({ maxDuration: 400 }),
      backoff: { initial: 10 },
      beforeAttempt: record,
      onRetry: record,
      onGiveUp: (_, view) => record(view),
    })
    await Promise.all(Array.from({ length: 12 }, (_, id) => context.run(`${id}`, call, `${url}?${id}`)))
    expect(new Set(seen.map(([store]) => store)).size).toBe(12)
    expect(seen.filter(([store, id]) => store !== id)).toEqual([])
  })
})
