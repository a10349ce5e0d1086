import { retryInfo } from 'forbear'
import { retryFetch } from 'forbear/fetch'
import { describe, expect, test } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { createRetryAfterResponse, NO_BACKOFF, neverSettle, respondAfter, stallFor } from '../support/fixture.js'
import { createStalledResponse, runCall, startServer, waitForClose } from '../support/loopback.js'
import { FILE, IDLE_TIMEOUT_MS, runDownload, serveFile, stallBody, waitForDelivery } from './support/files.js'
import { READERS } from './support/readers.js'

const POLICY = { idleTimeout: IDLE_TIMEOUT_MS }

test.for([-1, '1s', Number.NaN])('an `idleTimeout` of %s is rejected by name', (idleTimeout) => {
  expect(() => retryFetch({ idleTimeout })).toThrow('`idleTimeout` must be')
})

describe.each(CLIENTS)('$name', (client) => {
  test('an idle timeout before the headers is retried, and the last one is thrown', async () => {
    const { error, info, getRequestTimes } = await runCall(client, [stallFor(IDLE_TIMEOUT_MS)], {
      ...POLICY,
      ...NO_BACKOFF,
      retries: 1,
    })
    expect([client.isTimeout(error), info.reason, getRequestTimes()]).toEqual([
      true,
      'retries-exhausted',
      [0, IDLE_TIMEOUT_MS],
    ])
  })

  test('a write is not repeated after one', async () => {
    const { info } = await runCall(client, [stallFor(IDLE_TIMEOUT_MS), 201], POLICY, { method: 'POST' })
    expect(info).toMatchObject({ reason: 'unsafe-to-repeat', mayHaveActed: true })
  })

  test('waits, hooks and shorter idle periods do not add up to one', async () => {
    const policy = ({ clock }) => ({ ...POLICY, beforeAttempt: () => clock.advance(2 * IDLE_TIMEOUT_MS) })
    const { info } = await runCall(
      client,
      [respondAfter(IDLE_TIMEOUT_MS - 1, createRetryAfterResponse(503, 5)), respondAfter(IDLE_TIMEOUT_MS - 1, 200)],
      policy,
    )
    expect(info.attempts.map(({ status }) => status)).toEqual([503, 200])
  })

  test('a request may set its own, or disable it', async () => {
    expect((await runCall(client, [stallFor(10), 200], POLICY, { forbear: { idleTimeout: 10 } })).text).toBe(
      'response 2',
    )
    const disabled = await runCall(client, [respondAfter(5 * IDLE_TIMEOUT_MS, 200)], POLICY, {
      forbear: { idleTimeout: Infinity },
    })
    expect(disabled.text).toBe('response 1')
  })

  test("a failure's stalled body blocks neither the caller nor a hook that reads it", async () => {
    const respondWithStalledFailure = (request) =>
      createStalledResponse(500)(request) ?? waitForDelivery().then(() => stallBody(request))
    for (const onFailure of [undefined, ({ text }) => text().catch(() => {})]) {
      const { ok, clock } = await runCall(client, [respondWithStalledFailure], { ...POLICY, retries: 0, onFailure })
      expect([ok, clock.now() <= 3 * IDLE_TIMEOUT_MS]).toEqual([false, true])
    }
  })

  test("the platform's clock also times out an idle response", async () => {
    const { url } = await startServer([neverSettle])
    expect(client.isTimeout((await client.create({ idleTimeout: 20, retries: 0 })(url)).error)).toBe(true)
  })
})

describe.each(READERS)('$name', (reader) => {
  test.for([0, 10])('a body that stalls after %i bytes is a timeout, and frees its connection', async (sentLength) => {
    const script = [serveFile({ sentLength, after: stallBody })]
    const { error, bytes, clock, requests } = await runDownload(reader, script, { ...POLICY, retries: 0 })
    expect([reader.isTimeout(error), bytes.length]).toEqual([true, reader.streamed ? sentLength : 0])
    expect(clock.now()).toBeGreaterThanOrEqual(IDLE_TIMEOUT_MS)
    expect(clock.now()).toBeLessThan(2 * IDLE_TIMEOUT_MS)
    await waitForClose(requests[0])
  })

  test('a stalled body is requested again only if nothing has reached the caller', async () => {
    const { error, bytes, requests } = await runDownload(
      reader,
      [serveFile({ sentLength: 10, after: stallBody }), serveFile()],
      POLICY,
    )
    if (reader.readsInCall) expect([error, bytes.equals(FILE)]).toEqual([undefined, true])
    else expect([reader.isTimeout(error), requests.length]).toEqual([true, 1])
  })

  test('a body that keeps arriving may take any time, and leaves no timer', async () => {
    async function trickle({ response, clock }) {
      await clock.advance(IDLE_TIMEOUT_MS - 1)
      response.writeHead(200).flushHeaders()
      for (const part of ['a', 'b', 'c', 'd']) {
        await waitForDelivery()
        await clock.advance(IDLE_TIMEOUT_MS - 1)
        response.write(part)
      }
      response.end()
    }
    const { error, bytes, clock, requests } = await runDownload(reader, [trickle], POLICY)
    expect([error, `${bytes}`, requests.length, clock.pendingTimers()]).toEqual([undefined, 'abcd', 1, 0])
  })

  test('a truncated body is not a timeout', async () => {
    const { error } = await runDownload(reader, [serveFile({ sentLength: 10 })], { ...POLICY, retries: 0 })
    expect([error instanceof Error, reader.isTimeout(error)]).toEqual([true, false])
    if (reader.readsInCall) expect(retryInfo(error).reason).toBe('retries-exhausted')
  })

  // axios's fetch adapter reads ahead of its caller, so there a read is always waiting.
  describe.runIf(reader.streamed && !reader.name.startsWith('axios (fetch)'))(
    'the timer runs only while a read waits',
    () => {
      test.for([0, 1])('so a reader may pause for three periods after %i reads', async (reads) => {
        const { url, clock, requests } = await startServer([createStalledResponse(200)])
        const chunks = (await reader.open({ ...POLICY, clock }, url)).body[Symbol.asyncIterator]()
        let text = reads ? Buffer.from((await chunks.next()).value) : ''
        await waitForDelivery()
        await clock.advance(3 * IDLE_TIMEOUT_MS)
        await waitForDelivery()
        requests[0].response.end(' and the rest')
        for await (const chunk of chunks) text += Buffer.from(chunk)
        expect(text).toBe('part and the rest')
      })

      test('and a reader that cancels frees the connection and the timer', async () => {
        const { url, clock, requests } = await startServer([createStalledResponse(200)])
        for await (const _ of (await reader.open({ ...POLICY, clock }, url)).body) break
        await waitForClose(requests[0])
        expect(clock.pendingTimers()).toBe(0)
      })
    },
  )
})
