import { logEvents, mirrors, retry } from 'forbear'
import { retryFetch } from 'forbear/lite/fetch'
import { manualClock } from 'forbear/testing'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { createRetryAfterResponse, respondAfter, skipWaits } from '../support/fixture.js'
import { createFixture, resetConnection, runCall } from '../support/loopback.js'

/** A `logEvents()` for `use`, and the lines that it has written. */
function createLog() {
  const lines = []
  return { lines, use: [logEvents((line) => lines.push(line))] }
}

async function logCall(url, fetch = async () => new Response()) {
  const { lines, use } = createLog()
  await retryFetch({ use, fetch, retries: 0, clock: manualClock() })(url).catch(() => {})
  return lines
}

describe.each(CLIENTS)('$name', (client) => {
  test('each attempt, each wait and the end get one line', async () => {
    const { lines, use } = createLog()
    const script = [respondAfter(12, createRetryAfterResponse(503, 2)), resetConnection, 200]
    const { url } = await runCall(client, script, { use })
    expect(lines).toEqual(
      [
        'attempt 1 ended with 503 in 12 ms',
        'waiting 2000 ms to retry (server)',
        'attempt 2 ended with ECONNRESET in 0 ms',
        'waiting 1000 ms to retry (backoff)',
        'attempt 3 ended with 200 in 0 ms',
        'succeeded in 3012 ms. Succeeded after 3 attempts.',
      ].map((text) => `forbear #1 GET ${url}: ${text}`),
    )
  })

  test('a call that waits in the rate limiter shows why and for how long', async () => {
    const { lines, use } = createLog()
    const { start, url } = await createFixture(client, [respondAfter(30, 200), 200], {
      use,
      gate: { concurrency: 1 },
    })
    await Promise.all([start(), start()])
    expect(lines).toContain(`forbear #2 GET ${url}: attempt 1 ended with 200 in 30 ms`)
    expect(lines.filter((line) => line.includes('queue'))).toEqual([
      `forbear #1 GET ${url}: queued (concurrency)`,
      `forbear #1 GET ${url}: left the queue after 30 ms`,
      `forbear #1 GET ${url}: succeeded in 30 ms, 30 ms of it queued. Succeeded after 1 attempt.`,
    ])
  })

  test('no line holds a credential, query string or body', async () => {
    const { lines, use } = createLog()
    const script = [401, { status: 503, headers: { 'Retry-After': 'secret' }, body: 'secret' }, 404]
    const { call, url, clock } = await createFixture(client, script, ({ url }) => ({
      use,
      reauthenticate: { origin: url, refresh: () => ({ Authorization: 'Bearer new-secret' }) },
    }))
    const init = { method: 'PUT', body: 'secret', headers: { Authorization: 'Bearer secret' } }
    await skipWaits(clock, call(`${url}?token=secret#secret`, init))
    expect(lines).toContainEqual(expect.stringContaining('token refresh succeeded after 0 ms'))
    expect(lines.at(-1)).toContain('not-retryable')
    expect(lines.join()).not.toContain('secret')
  })

  test('a call that is aborted before it starts gets its last line', async () => {
    const { lines, use } = createLog()
    await runCall(client, [200], { use }, { signal: AbortSignal.abort() })
    expect(lines).toEqual([expect.stringContaining(': aborted in 0 ms.')])
  })
})

test.for([
  ['https://user:secret@api.test/a?key=secret#secret', 'https://api.test/a'],
  ['//user:secret@api.test/a', 'http://api.test/a'],
  ['/api/orders?key=secret', '/api/orders'],
  ['https://api.test/a;jsessionid=secret/b', 'https://api.test/a/b'],
  ['https://api.test/bot123456:AAbb-11cc22dd33ee44ff55gg/send', 'https://api.test/bot123456:REDACTED/send'],
  ['https://api.test/services/T1/B2/aBcDeFgHiJkLmNoPqRsTuVwX', 'https://api.test/services/T1/B2/REDACTED'],
  ['https://api.test/gemini-2.5-pro:streamGenerateContent', 'https://api.test/gemini-2.5-pro:streamGenerateContent'],
  ['https://api.test/a\nb\u001b[31m', 'https://api.test/ab%1B[31m'],
  [`https://api.test${'/a'.repeat(5000)}`, `https://api.test${'/a'.repeat(100)}`],
  ['data:text/plain,secret', 'data:'],
  ['http://[secret', '(invalid URL)'],
])('a URL is redacted (%#)', async ([url, expected]) => {
  expect((await logCall(url))[0].split(': attempt')[0]).toBe(`forbear #1 GET ${expected}`)
})

test("an error's code cannot break a line or control a terminal", async () => {
  const error = Object.assign(new Error('secret'), { code: 'A\r\nforbear #2\u2028\u001b[2J' })
  const [line] = await logCall('https://api.test/', () => Promise.reject(error))
  expect(line).toContain(String.raw`ended with A\u000d\u000aforbear #2\u2028\u001b[2J in`)
})

test('the default writes to console.debug', async () => {
  const debug = vi.spyOn(console, 'debug').mockImplementation(() => {})
  onTestFinished(() => debug.mockRestore())
  await retry(() => 1, { use: [logEvents()], clock: manualClock() })
  expect(debug.mock.calls).toEqual([
    ['forbear #1: attempt 1 ended with a result in 0 ms'],
    ['forbear #1: succeeded in 0 ms. Succeeded after 1 attempt.'],
  ])
})

test.for([
  ['throws', () => JSON.parse('{')],
  ['rejects', () => Promise.reject(new Error('disk full'))],
])('a `write` that %s does not fail the call', async ([, write]) => {
  expect(await retry(() => 1, { use: [logEvents(write)] })).toBe(1)
})

test('a `write` that is not a function throws a TypeError', () => {
  expect(() => logEvents(console)).toThrow('`logEvents()` must be a function')
})

test('a failover names each mirror by its index and origin, never by its key', async () => {
  const { lines, use } = createLog()
  const entries = ['first', 'second'].map((name) => ({
    origin: 'https://api.test',
    headers: { Authorization: `Bearer ${name}-secret` },
  }))
  const statuses = [503, 200]
  const fetch = async () => new Response(null, { status: statuses.shift() })
  const clock = manualClock()
  await skipWaits(clock, retryFetch({ use: [...use, mirrors(entries)], fetch, clock })('https://api.test/'))
  expect(lines).toEqual(
    expect.arrayContaining([
      expect.stringContaining('failing over from mirror 0 (https://api.test) to mirror 1 (https://api.test)'),
      expect.stringContaining('attempt 2 to mirror 1 (https://api.test) ended with 200'),
    ]),
  )
  expect(lines.join()).not.toContain('secret')
})
