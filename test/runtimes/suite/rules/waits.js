import { assertAtLeast, assertEqual, assertStopReason } from '../check.js'
import { defineRule } from './rule.js'

const defineDelayRule = (title, headers, ms) =>
  defineRule(`no retry leaves before ${title}`, async ({ serve, client }) => {
    const server = await serve([{ status: 429, headers }, 200])
    assertStopReason(await client()(server.url), 'succeeded', 2)
    const [first, second] = await server.requests()
    assertAtLeast(second.at - first.at, ms)
  })

const defineDateRule = (title, name, spell) =>
  defineRule(`no retry leaves before ${title}`, async ({ serve, client }) => {
    const date = spell(new Date(Date.now() + 1500))
    const server = await serve([{ status: 429, headers: { [name]: date } }, 200])
    assertStopReason(await client()(server.url), 'succeeded', 2)
    assertAtLeast((await server.requests())[1].at, Date.parse(date))
  })

export const WAITS = [
  defineRule('retries are numbered from 1, and the caller gets the last response', async ({ serve, client }) => {
    const server = await serve([503, 500, 200])
    const result = await client()(server.url)
    assertStopReason(result, 'succeeded', 3)
    assertEqual([result.status, result.text], [200, 'response 200'])
    assertEqual(await server.header('x-retry-count'), [null, '1', '2'])
  }),

  defineRule('when retries run out, the last response is readable', async ({ serve, client }) => {
    const server = await serve([500, 502, 503])
    const result = await client({ retries: 2 })(server.url)
    assertStopReason(result, 'retries-exhausted', 3)
    assertEqual([result.status, result.text, await server.count()], [503, 'response 503', 3])
  }),

  defineRule('a 404 is final', async ({ serve, client }) => {
    const server = await serve([404, 200])
    const result = await client()(server.url)
    assertStopReason(result, 'not-retryable', 1)
    assertEqual([result.status, result.text], [404, 'response 404'])
  }),

  defineDelayRule('Retry-After', { 'Retry-After': '1' }, 1000),
  defineDelayRule('Retry-After-Ms', { 'Retry-After-Ms': '200' }, 200),
  defineDelayRule('the later of two Retry-After fields', { 'Retry-After': ['0', '1'] }, 1000),
  defineDelayRule('a named Retry-After', { 'Retry-After-Short': '0.2' }, 200),
  defineDelayRule('a reset that is a duration', { 'X-RateLimit-Reset-Tokens': '0m0.2s' }, 200),

  defineDateRule('an HTTP date', 'Retry-After', (date) => date.toUTCString()),
  defineDateRule('an ISO 8601 reset', 'X-RateLimit-Reset', (date) => date.toISOString()),

  defineRule('a wait that does not fit ends the call, with the response and retryAt', async ({ serve, client }) => {
    const server = await serve([{ status: 429, headers: { 'Retry-After': '2200000' } }, 200])
    const before = Date.now()
    const result = await client()(server.url)
    assertStopReason(result, 'deferred', 1)
    assertEqual([result.status, result.text], [429, 'response 429'])
    assertAtLeast(result.info.retryAt, before + 2_200_000_000)
  }),

  defineRule('an invalid Retry-After is recorded, and the backoff applies', async ({ serve, client }) => {
    const server = await serve([{ status: 429, headers: { 'Retry-After': 'soon' } }, 200])
    const result = await client()(server.url)
    assertStopReason(result, 'succeeded', 2)
    const [{ waitSource, defect }] = result.info.attempts
    assertEqual([waitSource, defect.includes('soon')], ['backoff', true])
  }),

  defineRule('a manual clock shows a wait and skips it', async ({ serve, client, manualClock }) => {
    const server = await serve([{ status: 503, headers: { 'Retry-After': '50' } }, 200])
    const clock = manualClock()
    const pendingCall = client({ clock })(server.url)
    const wait = await clock.nextWait()
    assertEqual(wait.ms, 50_000)
    wait.skip()
    assertStopReason(await pendingCall, 'succeeded', 2)
  }),

  defineRule('one request overrides the policy, or turns it off', async ({ serve, client }) => {
    const call = client()
    const counts = []
    for (const forbear of [{ retries: 1 }, false, undefined]) {
      const server = await serve([503])
      await call(server.url, { forbear })
      counts.push(await server.count())
    }
    assertEqual(counts, [2, 1, 4])
  }),

  defineRule('shouldRetry reads a body without taking it from the caller', async ({ serve, client }) => {
    const server = await serve([{ body: 'pending' }, { body: 'done ✓' }])
    const shouldRetry = async ({ text }) => (await text()) === 'pending'
    const result = await client({ shouldRetry })(server.url)
    assertStopReason(result, 'succeeded', 2)
    assertEqual(result.text, 'done ✓')
  }),

  defineRule('large failed responses free their connections', async ({ serve, client }) => {
    const large = { status: 503, body: 'x'.repeat(200_000) }
    const server = await serve([...Array(7).fill(large), 200])
    assertStopReason(await client({ retries: 7, backoff: { initial: 1 } })(server.url), 'succeeded', 8)
  }),

  defineRule('a hook that throws ends the call with its error', async ({ serve, client }) => {
    const server = await serve([503, 200])
    const mistake = new TypeError('Failed to fetch')
    const result = await client({ onRetry: () => Promise.reject(mistake) })(server.url)
    assertStopReason(result, 'hook-failed', 1)
    assertEqual(result.error === mistake, true)
  }),
]
