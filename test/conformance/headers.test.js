import { afterEach, describe, expect, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { createFixture, runCall } from '../support/mocked.js'

const UUID_V4 = /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/
const POST = { method: 'POST', body: 'order' }

afterEach(() => void vi.unstubAllGlobals())

describe.each(CLIENTS)('$name', (client) => {
  test('X-Retry-Count is absent on the first attempt, and then counts, for each call anew', async () => {
    const { run, getHeaderValues } = await createFixture(client, [503, 503, 503, 200])
    await run()
    await run()
    expect(getHeaderValues('X-Retry-Count')).toEqual([null, '1', '2', '3', null])
  })

  test('the count header can be renamed or turned off', async () => {
    const renamed = await runCall(client, [503, 200], { retryCountHeader: 'Acme-Retry' })
    const off = await runCall(client, [503, 200], { retryCountHeader: false })
    expect(renamed.getHeaderValues('Acme-Retry')).toEqual([null, '1'])
    expect([...renamed.getHeaderValues('X-Retry-Count'), ...off.getHeaderValues('X-Retry-Count')]).toEqual([
      null,
      null,
      null,
      null,
    ])
  })

  test('a write carries one bare UUID v4 on every attempt', async () => {
    const keys = (await runCall(client, [429, 429, 201], {}, POST)).getHeaderValues('X-Idempotency-Key')
    expect(keys).toEqual(Array(3).fill(keys[0]))
    expect(keys[0]).toMatch(UUID_V4)
  })

  test('`idempotency: false` sends no key', async () => {
    expect((await runCall(client, [201], { idempotency: false }, POST)).getHeaderValues('X-Idempotency-Key')).toEqual([
      null,
    ])
  })

  test('a retry differs from the first attempt in its count alone', async () => {
    const { requests } = await runCall(
      client,
      [429, 201],
      {},
      { ...POST, headers: { Authorization: 'Bearer a', A: '1' } },
    )
    const [first, second] = requests.map(({ headers }) => Object.fromEntries(headers))
    expect(second).toEqual({ ...first, 'x-retry-count': '1' })
  })

  describe('on a page', () => {
    async function getAddedHeaders(pageOf, policy) {
      const { run, url, getHeaderValues } = await createFixture(client, [429, 201], policy)
      vi.stubGlobal('location', new URL(pageOf(url)))
      expect((await run(POST)).ok).toBe(true)
      return {
        key: getHeaderValues('X-Idempotency-Key')[1] !== null,
        count: getHeaderValues('X-Retry-Count')[1] !== null,
      }
    }
    const getOtherOrigin = () => 'https://app.test/'

    test('a same-origin request gets both headers', async () => {
      expect(await getAddedHeaders((url) => url)).toEqual({ key: true, count: true })
    })

    test('a cross-origin request gets neither', async () => {
      expect(await getAddedHeaders(getOtherOrigin)).toEqual({ key: false, count: false })
      expect(await getAddedHeaders(() => 'http://127.0.0.1/')).toEqual({ key: false, count: false })
    })

    test('`crossOriginHeaders` adds both', async () => {
      expect(await getAddedHeaders(getOtherOrigin, { crossOriginHeaders: true })).toEqual({ key: true, count: true })
    })

    test('`honored` adds the key alone', async () => {
      const idempotency = { header: 'X-Idempotency-Key', honored: true }
      expect(await getAddedHeaders(getOtherOrigin, { idempotency })).toEqual({ key: true, count: false })
    })
  })
})
