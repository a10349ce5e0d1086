import { retryHooks } from 'forbear/ky'
import { retryOptions } from 'forbear/ofetch'
import ky from 'ky'
import { ofetch } from 'ofetch'
import { describe, expect, test, vi } from 'vitest'
import { startServer } from '../support/loopback.js'

const CONCURRENCY_OF_ONE = { gate: { concurrency: 1 } }

/** Each client with `onRequest(headers)` before every attempt, and `onResponse(url)` after. */
describe.for([
  [
    'ky',
    (policy, { onRequest, onResponse }) => {
      const before = [({ request }) => onRequest?.(request.headers)]
      const afterResponse = [({ response }) => onResponse?.(response.url)]
      return ky.create({ hooks: retryHooks(policy, { beforeRequest: before, beforeRetry: before, afterResponse }) })
    },
  ],
  [
    'ofetch',
    (policy, { onRequest, onResponse }) =>
      ofetch.create(
        retryOptions(policy, {
          onRequest: ({ options }) => onRequest?.(options.headers),
          onResponse: ({ response }) => onResponse?.(response.url),
        }),
      ),
  ],
])('%s', ([, create]) => {
  test('calls whose hook read the token before they were queued share one refresh that only stores it', async () => {
    let [stored, valid] = [0, undefined]
    const { url } = await startServer([
      ({ headers }) => (headers.get('Authorization') === `Bearer t${valid}` ? 200 : 401),
    ])
    const refresh = vi.fn(() => {
      valid = ++stored
    })
    const onRequest = (headers) => headers.set('Authorization', `Bearer t${stored}`)
    const api = create({ ...CONCURRENCY_OF_ONE, reauthenticate: { origin: url, refresh } }, { onRequest })
    const results = await Promise.allSettled(Array.from({ length: 10 }, () => api(url)))
    expect([results.filter(({ reason }) => reason), refresh.mock.calls.length]).toEqual([[], 1])
  })

  test("a call that a response hook makes does not wait for its own caller's permit", async () => {
    const { url, requests } = await startServer([200])
    const onResponse = async (from) => void (from === url && (await api(`${url}/audit`)))
    const api = create(CONCURRENCY_OF_ONE, { onResponse })
    await api(url)
    expect(requests).toHaveLength(2)
  })

  test("a refresh through the same client does not wait for the 401's permit", async () => {
    const { url, requests } = await startServer([{ status: 401, body: 'x'.repeat(200_000) }, 200])
    const refresh = async () => void (await api(`${url}/token`))
    const api = create({ ...CONCURRENCY_OF_ONE, reauthenticate: { origin: url, refresh } }, {})
    await api(url)
    expect(requests).toHaveLength(3)
  })
})
