import { setTimeout as sleep } from 'node:timers/promises'
import { createCampaign } from 'forbear'
import { describe, expect, test } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { skipWaits } from '../support/fixture.js'
import { createFixture, createStalledResponse, runCall, startServer, waitForClose } from '../support/loopback.js'
import { STREAMING_CLIENTS } from '../support/streaming-clients.js'

/** A stalled body, and `then` once the client, which shares this event loop, has had time to receive the headers. */
const stallBodyThen = (status, headers, then) => async (request) => {
  createStalledResponse(status, headers)(request)
  for (let iteration = 0; iteration < 5; iteration++) await sleep(5)
  await then(request)
}

describe.each(CLIENTS)('$name', (client) => {
  test.for([{}, { shouldRetry: ({ text }) => text().then(() => false) }])(
    'the deadline aborts a body that stalls, and frees its connection (%#)',
    async (policy) => {
      const { url, requests } = await startServer([createStalledResponse(200)])
      const { error, info } = await client.create({ maxDuration: 200, ...policy })(url)
      expect([client.isTimeout(error), info.reason]).toEqual([true, 'deadline'])
      await Promise.all(requests.map(waitForClose))
    },
  )

  test('a failed response whose body stalls does not outlast the deadline', async () => {
    const { url, requests } = await startServer([createStalledResponse(404)])
    expect((await client.create({ maxDuration: 200 })(url)).ok).toBe(false)
    await Promise.all(requests.map(waitForClose))
  })

  test("a 429 whose body stalls into the attempt's timeout still has its wait kept", async () => {
    const step = stallBodyThen(429, { 'Retry-After': '3' }, ({ clock }) => clock.advance(500))
    const { ok, requests } = await runCall(client, [step, 200], { attemptTimeout: 500 })
    expect(ok).toBe(true)
    expect(requests[1].at).toBeGreaterThanOrEqual(3000)
  })

  test.for(['GET', 'POST'])(
    'an abort after the headers ends the slow body of a %s, also after a collection',
    async (method) => {
      for (const policy of [{}, { maxDuration: 60_000 }]) {
        const controller = new AbortController()
        const abort = () => {
          globalThis.gc()
          controller.abort()
        }
        const { error, requests } = await runCall(client, [stallBodyThen(200, {}, abort)], policy, {
          method,
          signal: controller.signal,
        })
        expect([error instanceof Error, requests.length]).toEqual([true, 1])
        await waitForClose(requests[0])
      }
    },
  )
})

describe.each(STREAMING_CLIENTS)('$name, asked for a stream', (client) => {
  test('leaves it to the caller past the deadline', async () => {
    const { start, clock, requests } = await createFixture(client, [createStalledResponse(200)], {
      maxDuration: 1000,
      attemptTimeout: 500,
    })
    const { read } = await start()
    const bodyPromise = read()
    await clock.advance(5000)
    requests[0].response.end(' and the rest')
    expect(await bodyPromise).toBe('part and the rest')
  })

  test("still ends it on the caller's abort", async () => {
    const controller = new AbortController()
    const { start, requests } = await createFixture(client, [createStalledResponse(200)], { maxDuration: 1000 })
    const bodyPromise = (await start({ signal: controller.signal })).read().catch((error) => error)
    globalThis.gc()
    controller.abort()
    expect(await bodyPromise).toBeInstanceOf(Error)
    await waitForClose(requests[0])
  })

  test.for(['signal', 'cancel', 'supersede', 'expiry'])(
    'under a campaign, still ends it on %s',
    { tags: ['full'] },
    async (end) => {
      const controller = new AbortController()
      const { url, clock, requests } = await startServer([createStalledResponse(200)])
      const campaign = createCampaign({ maxDuration: 1000, clock })
      const { read } = await client.create({ clock, campaign })(url, { signal: controller.signal })
      const bodyPromise = read().catch((error) => error)
      globalThis.gc()
      const ends = { signal: () => controller.abort(), expiry: () => clock.advance(1000) }
      await (ends[end] ? ends[end]() : campaign[end]())
      expect(await bodyPromise).toBeInstanceOf(Error)
      await waitForClose(requests[0])
    },
  )

  test('frees the connection of a failed response that never ends', async () => {
    const { run, requests } = await createFixture(client, [createStalledResponse(503), 200])
    expect(await (await run()).read()).toBe('response 2')
    await waitForClose(requests[0])
  })

  test('frees it also where no byte of it has come, and there is no wait', async () => {
    const sendHeadersOnly = ({ response }) => response.writeHead(503).flushHeaders()
    const { read, requests } = await runCall(client, [sendHeadersOnly, 200], { backoff: () => 0 })
    expect(await read()).toBe('response 2')
    await waitForClose(requests[0])
  })

  test('lets shouldRetry read it, and the caller too', async () => {
    const shouldRetry = async ({ text }) => (await text()) === 'response 1'
    expect(await (await runCall(client, [200], { shouldRetry })).read()).toBe('response 2')
  })

  test('returns the whole body of a call that ends before any wait', async () => {
    const { read } = await runCall(client, [{ status: 503, body: 'x'.repeat(200_000) }], { retries: 0 })
    expect(await read()).toHaveLength(200_000)
  })

  test('returns the first 64 KiB to a call that ends after its wait', async () => {
    const { start, clock, requests } = await createFixture(client, [createStalledResponse(503)], (server) => ({
      maxDuration: 2000,
      reserve: 1000,
      beforeAttempt: ({ attempt }) => attempt > 1 && server.clock.advance(600),
    }))
    const pending = start()
    await clock.nextWait()
    requests[0].response.write('x'.repeat(200_000))
    await waitForClose(requests[0])
    const { status, read } = await skipWaits(clock, pending)
    expect([status, (await read()).length]).toEqual([503, 64 * 1024])
  })

  test('gets through five large 503s on a pool of one connection', async () => {
    const script = [...Array(5).fill({ status: 503, body: 'x'.repeat(2 ** 20) }), 200]
    const { read } = await runCall(client, script, { retries: 5 }, client.limitToOneConnection())
    expect(await read()).toBe('response 6')
  })
})
