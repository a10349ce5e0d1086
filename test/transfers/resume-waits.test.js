import { mirrors, resume } from 'forbear'
import { describe, expect, test } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { createRetryAfterResponse, skipWaits } from '../support/fixture.js'
import { createFixture, createTruncatedResponse } from '../support/loopback.js'

// These clients read the body within the attempt, so the attempt can time out while a range request waits.
describe.each(CLIENTS.filter(({ name }) => /ofetch|axios/.test(name)))('$name', (client) => {
  test.for([
    ['alone', () => []],
    ['with `mirrors()`', (url) => [mirrors([new URL(url).origin])]],
  ])('a download that starts again obeys the wait that its range request was given: %s', async ([, createOthers]) => {
    const script = [createTruncatedResponse(200, { ETag: '"1"' }), createRetryAfterResponse(429, 10), 200]
    const { start, clock, getRequestTimes, getHeaderValues } = await createFixture(client, script, ({ url }) => ({
      attemptTimeout: 5000,
      use: [resume(), ...createOthers(url)],
    }))
    const pending = start()
    await clock.nextWait()
    await clock.advance(5000)
    const { status } = await skipWaits(clock, pending)
    expect([status, getHeaderValues('Range')]).toEqual([200, [null, 'bytes=4-', null]])
    expect(getRequestTimes()[2]).toBeGreaterThanOrEqual(10_000)
  })
})
