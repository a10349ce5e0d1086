import { retryFetch } from 'forbear/fetch'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { NO_BACKOFF } from '../support/fixture.js'
import { resetConnection, startServer } from '../support/loopback.js'

const POLICY = { ...NO_BACKOFF, retries: 2 }

const WRAPPERS = [
  ['directly', (inner) => inner],
  ['through a wrapper that copies `init`', (inner) => async (input, init) => inner(input, await { ...init })],
  [
    'through a wrapper that builds a new Request',
    (inner) => async (input, init) => inner(await new Request(input, init)),
  ],
]

afterEach(() => void vi.unstubAllGlobals())

describe.each(CLIENTS.filter(({ name }) => name !== 'axios (http)'))('$name over retryFetch', (client) => {
  describe.for(WRAPPERS)('%s', ([, wrap]) => {
    async function getRequests(script, init) {
      const { url, requests } = await startServer(script)
      vi.stubGlobal('fetch', wrap(retryFetch({ ...POLICY, fetch })))
      await client.create(POLICY)(url, init)
      return requests
    }

    test.for([500, resetConnection])('does not multiply the attempts (%#)', async (step) => {
      const requests = await getRequests([step])
      expect(requests.map(({ headers }) => headers.get('X-Retry-Count'))).toEqual([null, '1', '2'])
    })

    test("does not take the outer layer's key for the caller's", async () => {
      expect(await getRequests([500], { method: 'POST', body: 'order' })).toHaveLength(1)
    })
  })

  test('`forbear: false` turns both layers off', async () => {
    const { url, requests } = await startServer([500])
    vi.stubGlobal('fetch', retryFetch(POLICY))
    await client.create(POLICY)(url, { forbear: false })
    expect(requests).toHaveLength(1)
  })
})
