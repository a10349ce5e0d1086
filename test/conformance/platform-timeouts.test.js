import { retryInfo } from 'forbear'
import { retryFetch } from 'forbear/fetch'
import { Agent, Dispatcher1Wrapper } from 'undici'
import { expect, test } from 'vitest'
import { getRejection, NO_BACKOFF, neverSettle } from '../support/fixture.js'
import { startServer } from '../support/loopback.js'

const createInit = () => ({ dispatcher: new Dispatcher1Wrapper(new Agent({ headersTimeout: 1 })) })

for (const [option, tags] of Object.entries({ attemptTimeout: [], idleTimeout: ['full'] })) {
  test(`undici's headers timeout is not retried when \`${option}\` is longer`, { tags }, async () => {
    const { url, requests } = await startServer([neverSettle, 200])
    const error = await getRejection(retryFetch({ ...NO_BACKOFF, [option]: 600_000 })(url, createInit()))
    expect(requests).toHaveLength(1)
    expect(error.message).toBe('fetch failed')
    expect(error.cause.message).toContain('raise `headersTimeout`')
    expect(retryInfo(error).reason).toBe('not-retryable')
    expect(retryInfo(error).message).toContain('raise `headersTimeout`')
  })
}

test("undici's headers timeout is retried when it is the only timeout", async () => {
  const { url } = await startServer([neverSettle, 200])
  const response = await retryFetch(NO_BACKOFF)(url, createInit())
  expect(retryInfo(response).attempts).toMatchObject([{ code: 'UND_ERR_HEADERS_TIMEOUT' }, { status: 200 }])
})
