import { createCampaign, retry } from 'forbear'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { neverSettle, stallFor } from '../support/fixture.js'
import { createFixture, runCall } from '../support/loopback.js'

const POST = { method: 'POST', body: 'order' }

/** React Native's controller: its signal has no `reason` and no `throwIfAborted`. */
class BareController {
  signal = Object.assign(new EventTarget(), { aborted: false })

  abort() {
    this.signal.aborted = true
    this.signal.dispatchEvent(new Event('abort'))
  }
}

afterEach(() => void vi.unstubAllGlobals())

describe.each(CLIENTS)('$name', (client) => {
  test('`getRandomValues` alone returns distinct v4 keys', async () => {
    vi.stubGlobal('crypto', { getRandomValues: crypto.getRandomValues.bind(crypto) })
    const { run, getHeaderValues } = await createFixture(client, [201])
    for (let call = 0; call < 10; call++) await run(POST)
    const keys = new Set(getHeaderValues('X-Idempotency-Key'))
    expect(keys.size).toBe(10)
    for (const key of keys) expect(key).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/)
  })

  test('with no `crypto`, a write goes out with no key and is not repeated', async () => {
    vi.stubGlobal('crypto', undefined)
    const { getHeaderValues, info } = await runCall(
      client,
      [500, 201],
      { idempotency: { header: 'Key', honored: true } },
      POST,
    )
    expect([getHeaderValues('Key'), info.reason]).toEqual([[null], 'unsafe-to-repeat'])
  })

  test('with no `DOMException`, an expired deadline is still a timeout error', async () => {
    const { run } = await createFixture(client, [stallFor(100)], { maxDuration: 100 })
    vi.stubGlobal('DOMException', undefined)
    const { error } = await run()
    expect([error instanceof Error, client.isTimeout(error)]).toEqual([true, true])
  })
})

// ky itself needs a full signal.
describe.each(CLIENTS.filter(({ name }) => name !== 'ky'))('$name with a bare signal', (client) => {
  test.for([{}, { maxDuration: 60_000 }])('retries, and an abort is an Error (%j)', async (policy) => {
    const controller = new BareController()
    const nodeFetch = fetch
    // Node's `fetch` refuses such a signal.
    vi.stubGlobal('fetch', (input, init) => nodeFetch(input, { ...init, signal: undefined }))
    const { start, clock, requests } = await createFixture(client, [503], policy)
    const pending = start({ signal: controller.signal })
    await (await clock.nextWait()).skip()
    await clock.nextWait()
    controller.abort()
    expect([(await pending).error instanceof Error, requests.length]).toEqual([true, 2])
  })
})

describe('with bare controllers and no `DOMException`', () => {
  test.for([
    ['TimeoutError', () => ({ attemptTimeout: 1, retries: 0 })],
    ['TimeoutError', () => ({ campaign: createCampaign({ maxDuration: 1 }) })],
    ['AbortError', () => ({ signal: Object.assign(new EventTarget(), { aborted: true }) })],
  ])('retry() rejects with an Error named %s (%#)', async ([name, options]) => {
    vi.stubGlobal('AbortController', BareController)
    vi.stubGlobal('AbortSignal', class {})
    vi.stubGlobal('DOMException', undefined)
    const error = await retry(neverSettle, options()).catch((thrown) => thrown)
    expect([error instanceof Error, error.name]).toEqual([true, name])
  })
})
