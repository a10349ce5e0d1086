import { mirrors, observeEvents, resume, retryInfo } from 'forbear'
import { retryFetch } from 'forbear/fetch'
import { retryFetch as liteRetryFetch } from 'forbear/lite/fetch'
import { anthropic, google, openai } from 'forbear/presets'
import { manualClock } from 'forbear/testing'
import { describe, expect, test } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { createJsonResponse, createRetryAfterResponse, EPOCH, skipWaits } from '../support/fixture.js'
import { createRedirectResponse, startServer } from '../support/loopback.js'
import { FILE, serveFile } from './support/files.js'
import { READERS } from './support/readers.js'

const JSON_HEADERS = { 'Content-Type': 'application/json' }
const POST = { method: 'POST', body: '{"model":"small"}', headers: JSON_HEADERS }
const PUT = { ...POST, method: 'PUT' }

const createKeyEntry = (origin, key, options) => ({ origin, headers: { Authorization: key }, ...options })
const createKeyEntries = (origin) => ['first', 'second', 'third'].map((key) => createKeyEntry(origin, key))
const replaceModel = (model) => (text) => JSON.stringify({ ...JSON.parse(text), model })

/** One server, and a client whose entries `createEntries` derives from its origin. */
async function createRouterFixture(client, script, createEntries = createKeyEntries, { use = [], ...policy } = {}) {
  const server = await startServer(script)
  const { origin } = new URL(server.url)
  const call = client.create({ clock: server.clock, use: [...use, mirrors(createEntries(origin))], ...policy })
  return {
    ...server,
    origin,
    getKeys: () => server.getHeaderValues('Authorization'),
    getPaths: () => server.requests.map(({ url }) => url),
    run: (path = '/items', init = undefined) => skipWaits(server.clock, call(origin + path, init)),
  }
}

/** A step that gives `response` to requests with one of `keys`, and a 200 to the others. */
const respondToKeys = (keys, response) => (request) =>
  keys.includes(request.headers.get('Authorization')) ? response : 200

describe.each(CLIENTS)('$name', (client) => {
  const createFixture = (...parameters) => createRouterFixture(client, ...parameters)

  describe('`basePath`', () => {
    const createEntries = (origin) => [
      { origin, basePath: '/v1' },
      { origin, basePath: 'openai/v1/' },
      { origin, basePath: '/v1/beta' },
    ]

    test.for([
      ['/v1/a%2Fb?c=/v1', ['/v1/a%2Fb?c=/v1', '/openai/v1/a%2Fb?c=/v1', '/v1/beta/a%2Fb?c=/v1']],
      ['/v1', ['/v1', '/openai/v1', '/v1/beta']],
      ['/v1/beta/items', ['/v1/beta/items', '/v1/items', '/openai/v1/items']],
      ['/v10/items', ['/v10/items', '/v10/items', '/v10/items']],
    ])('replaces the longest matching prefix of whole segments in %s', async ([path, expectedPaths]) => {
      const { run, getPaths } = await createFixture([500, 500, 200], createEntries)
      await run(path)
      expect(getPaths()).toEqual(expectedPaths)
    })

    test('cannot turn the rest of a path into another host', async () => {
      const { run, getPaths } = await createFixture([500, 200], (origin) => [{ origin, basePath: '/v1' }, origin])
      await run('/v1//127.0.0.1:1/items')
      expect(getPaths()[1]).toBe('//127.0.0.1:1/items')
    })
  })

  describe('`rewriteBody`', () => {
    const createEntries = (origin) => [
      createKeyEntry(origin, 'first'),
      createKeyEntry(origin, 'second', { rewriteBody: replaceModel('größer') }),
      createKeyEntry(origin, 'third', { rewriteBody: async (text) => `[${text}]` }),
    ]

    test('always receives the original body, and `beforeAttempt` its result', async () => {
      const seenBodies = []
      const beforeAttempt = async ({ text }) => seenBodies.push(await text())
      const fixture = await createFixture([500, 500, 500, 200], createEntries, { beforeAttempt })
      await fixture.run('/items', { ...PUT, headers: { ...JSON_HEADERS, 'Content-Length': `${PUT.body.length}` } })
      const expectedBodies = [PUT.body, '{"model":"größer"}', `[${PUT.body}]`, PUT.body]
      expect(fixture.getRequestBodies()).toEqual(expectedBodies)
      expect(seenBodies).toEqual(expectedBodies)
      expect(fixture.getHeaderValues('Content-Type')).toEqual(Array(4).fill('application/json'))
    })

    test.skipIf(client.name === 'fetch')('receives an object as the JSON that the client sends', async () => {
      const fixture = await createFixture([500, 200], createEntries)
      await fixture.run('/items', { method: 'PUT', [client.name === 'ky' ? 'json' : 'body']: { model: 'small' } })
      expect(fixture.getRequestBodies()).toEqual([PUT.body, '{"model":"größer"}'])
      expect(fixture.getHeaderValues('Content-Type')[1]).toBe('application/json')
    })

    test.skipIf(client.name.startsWith('axios'))('receives the body of a `Request`', async () => {
      const { url, clock, getRequestBodies } = await startServer([500, 200])
      await client.create({ clock, use: [mirrors(createEntries(new URL(url).origin))] })(new Request(url, PUT))
      expect(getRequestBodies()).toEqual([PUT.body, '{"model":"größer"}'])
    })

    test('keeps the type of `URLSearchParams`', async () => {
      const entries = (origin) => [origin, { origin, rewriteBody: (text) => `${text}&b=2` }]
      const fixture = await createFixture([500, 200], entries)
      await fixture.run('/items', { method: 'PUT', body: new URLSearchParams({ a: '1' }) })
      expect(fixture.getRequestBodies()).toEqual(['a=1', 'a=1&b=2'])
      expect(fixture.getHeaderValues('Content-Type')[1]).toMatch(/^application\/x-www-form-urlencoded/)
    })

    test('is skipped for a request with no body', async () => {
      const { run, getKeys } = await createFixture([500, 200], createEntries)
      expect((await run()).ok).toBe(true)
      expect(getKeys()).toEqual(['first', 'second'])
    })

    test('keeps a binary body away from its entry', async () => {
      const { run, getKeys } = await createFixture([500, 200], createEntries)
      await run('/items', { method: 'PUT', body: Uint8Array.of(0xff, 0xfe) })
      expect(getKeys()).toEqual(['first', 'first'])
    })

    test('must return a string', async () => {
      const { run, requests } = await createFixture([200], (origin) => [{ origin, rewriteBody: JSON.parse }])
      expect((await run('/items', PUT)).error.message).toContain('`mirrors()[0].rewriteBody()` must be a string')
      expect(requests).toEqual([])
    })
  })

  describe('entries that share an origin', () => {
    test("replace the caller's key, and the first is preferred while it has capacity", async () => {
      const { run, getKeys } = await createFixture([200])
      for (let index = 0; index < 3; index++) await run('/items', { headers: { Authorization: 'placeholder' } })
      expect(getKeys()).toEqual(['first', 'first', 'first'])
    })

    test('each have their own wait', async () => {
      const script = [3, 2, 4].map((seconds) => createRetryAfterResponse(429, seconds))
      const fixture = await createFixture([...script, 200], createKeyEntries, { gate: false })
      await fixture.run()
      expect(fixture.getKeys()).toEqual(['first', 'second', 'third', 'second'])
      expect(fixture.getRequestTimes()).toEqual([0, 0, 0, 2000])
    })

    test('can each throttle a call once without using up the default of `retries`', async () => {
      const createEntries = (origin) => [...'abcdef'].map((key) => createKeyEntry(origin, key))
      const script = [respondToKeys([...'abcde'], 429)]
      expect((await (await createFixture(script, createEntries, { gate: false })).run()).status).toBe(200)
      const { run, getKeys } = await createFixture(script, createEntries, { retries: 2 })
      await run()
      expect(getKeys()).toEqual([...'abc'])
    })

    test('are named by their index in reports and events, and never by their key', async () => {
      const events = []
      const use = [observeEvents((event) => events.push(event))]
      const { run, origin } = await createFixture([500, 200], createKeyEntries, { use })
      const { info } = await run()
      expect(info.attempts).toMatchObject([
        { origin, mirror: 0 },
        { origin, mirror: 1 },
      ])
      expect(events.filter(({ type }) => type === 'failover')).toEqual([
        { type: 'failover', from: origin, to: origin, fromMirror: 0, toMirror: 1 },
      ])
      expect(JSON.stringify([info, events])).not.toMatch(/first|second/)
    })

    test('do not share a write that one may have executed', async () => {
      const idempotency = { header: 'Idempotency-Key', honored: true }
      const { run, getKeys } = await createFixture([429, 500, 201], createKeyEntries, { idempotency })
      await run('/items', POST)
      expect(getKeys()).toEqual(['first', 'second', 'second'])
    })
  })

  describe('an entry with no credit', () => {
    const createError = (status, error) => createJsonResponse(status, { error })

    test.for([
      ['a 402', 402, []],
      ['a 401 for its own key', 401, []],
      ["OpenAI's 429", createError(429, { type: 'insufficient_quota' }), [openai()]],
      ["Anthropic's 400", createError(400, { message: 'Your credit balance is too low to access it.' }), [anthropic()]],
      ["Google's 429", createError(429, { details: [{ violations: [{ quotaId: 'RequestsPerDay' }] }] }), [google()]],
    ])('is ejected for a minute after %s, and the call moves', async ([, response, use]) => {
      const { run, getKeys, clock } = await createFixture([response, 200], createKeyEntries, { use })
      expect((await run('/items', POST)).ok).toBe(true)
      await clock.advance(59_000)
      await run()
      await clock.advance(1000)
      await run()
      expect(getKeys()).toEqual(['first', 'second', 'second', 'first'])
    })

    test('is ejected by the verdict `exhausted`', async () => {
      const shouldRetry = ({ status }) => (status === 403 ? { exhausted: true } : undefined)
      const { run, getKeys } = await createFixture([403, 200], createKeyEntries, { shouldRetry })
      await run()
      await run()
      expect(getKeys()).toEqual(['first', 'second', 'second'])
    })

    test.for([
      ['a 400', 400, {}],
      ['a 403', 403, {}],
      ['a 402 that `shouldRetry` declines', 402, { shouldRetry: () => false }],
    ])('is not inferred from %s', async ([, status, policy]) => {
      const { run, getKeys } = await createFixture([status], createKeyEntries, policy)
      await run()
      await run()
      expect(getKeys()).toEqual(['first', 'first'])
    })

    test("is not inferred from a 401 for the caller's own credentials", async () => {
      const { run, getKeys } = await createFixture([401], (origin) => [origin, createKeyEntry(origin, 'second')])
      await run('/items', { headers: { Authorization: 'expired' } })
      expect(getKeys()).toEqual(['expired'])
    })

    test('does not count against `retries`, unless that is 0', async () => {
      const script = [respondToKeys(['first', 'second'], 402)]
      expect((await (await createFixture(script, createKeyEntries, { retries: 1 })).run()).status).toBe(200)
      const { run, getKeys } = await createFixture(script, createKeyEntries, { retries: 0 })
      expect([(await run()).status, (await run()).status, (await run()).status]).toEqual([402, 402, 200])
      expect(getKeys()).toEqual(['first', 'second', 'third'])
    })

    test("gives the caller the server's response once every entry is ejected", async () => {
      const { run, getKeys } = await createFixture([402])
      expect(await run()).toMatchObject({ status: 402, info: { reason: 'not-retryable' } })
      expect(await run()).toMatchObject({ status: 402, info: { reason: 'not-retryable' } })
      expect(getKeys()).toEqual(['first', 'second', 'third', 'first'])
    })

    test('is ejected only for the user whose credentials it received', async () => {
      const createEntries = (origin) => [origin, createKeyEntry(origin, 'backup')]
      const { run, getKeys } = await createFixture([respondToKeys(['alice'], 402)], createEntries)
      for (const user of ['alice', 'bob', 'alice']) await run('/items', { headers: { Authorization: user } })
      expect(getKeys()).toEqual(['alice', 'backup', 'bob', 'backup'])
    })

    test('still receives a write whose key `beforeAttempt` sets, since it may have executed that key', async () => {
      const beforeAttempt = ({ method, headers }) => method === 'POST' && headers.set('Idempotency-Key', 'order-7')
      const { run, getKeys } = await createFixture([402, 200], createKeyEntries, { beforeAttempt })
      await run()
      await run('/items', POST)
      expect(getKeys()).toEqual(['first', 'second', 'first'])
    })

    test.for([
      ['has its own idempotency key', [402], { ...POST, headers: { 'Idempotency-Key': 'order-7' } }],
      ['was redirected first', [createRedirectResponse(307, '/next'), 402], POST],
    ])('does not move a write that %s', async ([, script, init]) => {
      const { run, getKeys } = await createFixture([...script, 201])
      expect((await run('/items', init)).status).toBe(402)
      expect(getKeys()).not.toContain('second')
    })
  })

  test('of two lists that match a request, the later one routes it', async () => {
    const server = await startServer([500, 200])
    const { origin } = new URL(server.url)
    const use = [mirrors(createKeyEntries(origin)), mirrors(['a', 'b'].map((key) => createKeyEntry(origin, key)))]
    await client.create({ clock: server.clock, use })(server.url)
    expect(server.getHeaderValues('Authorization')).toEqual(['a', 'b'])
  })
})

test.for(READERS)('$name: a download continues under the `basePath` of another entry', async (reader) => {
  const { url, clock, requests } = await startServer([serveFile({ sentLength: 30_000 }), 503, serveFile()])
  const { origin } = new URL(url)
  const use = [resume(), mirrors([origin, { origin, basePath: '/copy' }])]
  const { bytes } = await skipWaits(clock, reader.download({ clock, use }, url))
  expect(bytes.equals(FILE)).toBe(true)
  expect(requests.map((request) => [request.url, request.headers.get('Range')]).at(-1)).toEqual([
    '/copy/orders',
    'bytes=30000-',
  ])
})

describe.each([
  { name: 'a lite entry', createFetch: liteRetryFetch },
  { name: '`gate: false`', createFetch: (options) => retryFetch({ ...options, gate: false }) },
])('with $name', ({ createFetch }) => {
  test('new calls skip an entry that is down, probe it, and return to it', async () => {
    const clock = manualClock(EPOCH)
    const requestTimes = { 'https://a.test/': [], 'https://b.test/': [] }
    async function respond(url) {
      requestTimes[url].push(clock.now())
      return new Response(null, { status: url.includes('a.test') && clock.now() < 2000 ? 503 : 200 })
    }
    const fetch = createFetch({ clock, fetch: respond, use: [mirrors(Object.keys(requestTimes))] })
    for (; clock.now() <= 3000; await clock.advance(500)) {
      const response = await fetch('https://a.test/')
      expect([response.status, retryInfo(response)?.attempts.at(-1).mirror ?? 1]).toEqual([200, 1])
    }
    expect(requestTimes).toEqual({
      'https://a.test/': [0, 500, 1500, 3000],
      'https://b.test/': [0, 500, 1000, 1500, 2000, 2500],
    })
  })
})
