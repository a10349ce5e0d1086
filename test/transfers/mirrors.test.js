import { mirrors, resume } from 'forbear'
import { retryFetch } from 'forbear/fetch'
import { manualClock } from 'forbear/testing'
import { describe, expect, test, vi } from 'vitest'
import { CLIENTS, createAxiosDriver } from '../support/clients.js'
import { reserveClosedPort } from '../support/closed-port.js'
import { createRetryAfterResponse, EPOCH, neverSettle, skipWaits, stallFor } from '../support/fixture.js'
import { createRedirectResponse, resetConnection, startServer } from '../support/loopback.js'
import { FILE, generateContent, serveFile } from './support/files.js'
import { READERS } from './support/readers.js'

const POST = { method: 'POST', body: 'order' }
const HONORED = { idempotency: { header: 'Idempotency-Key', honored: true } }
const getOrigin = (url) => new URL(url).origin

/** One server for each script, all on one clock. */
async function startServers(...scripts) {
  const clock = manualClock(EPOCH)
  const servers = await Promise.all(scripts.map((script) => startServer(script, clock)))
  return { clock, servers, origins: servers.map(({ url }) => getOrigin(url)) }
}

test.for([
  [[]],
  ['https://a.test'],
  [['https://a.test', 'b.test']],
  [['https://a.test', 'ftp://b.test']],
  [['https://a.test', 'https://b.test/v2']],
  [['https://a.test', { headers: {} }]],
  [['https://a.test', null]],
  [['https://a.test', { origin: 'https://b.test', basePath: '/v1?key=secret' }]],
  [['https://a.test', { origin: 'https://b.test', basePath: 'https://b.test/v1' }]],
  [['https://a.test', { origin: 'https://b.test', rewriteBody: 'secret' }]],
  [['https://a.test', ['https://b.test']]],
  [['https://a.test', { origin: 'https://b.test', header: { Authorization: 'secret' } }]],
  [['https://a.test', { origin: 'https://b.test', headers: {}, weight: 2 }]],
  [['https://a.test', { origin: 'https://b.test', headers: undefined }]],
  [['https://a.test', { origin: 'https://b.test', headers: 'secret' }]],
  [['https://a.test', { origin: 'https://b.test', headers: { Authorization: 'secret\ntoken' } }]],
])('%j is rejected by name, and no credential is quoted', ([list]) => {
  expect(() => retryFetch({ use: [mirrors(list)] })).toThrow(/^(?!.*secret).*mirrors/s)
})

test('a relative URL, which only the transport can resolve, is left alone', async () => {
  const fetch = vi.fn(async () => new Response())
  await retryFetch({ fetch, use: [mirrors(['https://a.test', 'https://b.test'])] })('/orders')
  expect(fetch.mock.calls.map(([url]) => url)).toEqual(['/orders'])
})

describe.each(CLIENTS)('$name', (client) => {
  /** One call to the first of the servers, which `list` turns into the mirrors. */
  async function runMirroredCall(scripts, { policy, init, list = (origins) => origins, path = '' } = {}) {
    const { clock, servers, origins } = await startServers(...scripts)
    const call = client.create({
      clock,
      use: [mirrors(list(origins))],
      ...(typeof policy === 'function' ? policy(origins) : policy),
    })
    const result = await skipWaits(clock, call(servers[0].url + path, init))
    const route = result.info?.attempts.map(({ origin }) => origins.indexOf(origin))
    return { ...result, servers, route, clock }
  }

  describe('an entry with `headers` of its own', () => {
    const list = ([home, origin]) => [home, { origin, headers: { 'X-Backup': 'yes' } }]

    test.for(['private_token', 'access_key', 'subscription-key', 'code', 'appid'])(
      'is not sent `?%s=`',
      async (name) => {
        const { route } = await runMirroredCall([[500, 200], [200]], { list, path: `?${name}=secret` })
        expect(route).toEqual([0, 0])
      },
    )

    test('is sent no credential that `beforeAttempt` sets', async () => {
      const policy = { beforeAttempt: ({ headers }) => headers.set('Authorization', 'secret') }
      const { servers } = await runMirroredCall([[500], [200]], {
        list,
        policy,
        init: { headers: { 'X-Hmac': 'secret' } },
      })
      expect(['Authorization', 'X-Hmac', 'X-Backup'].flatMap(servers[1].getHeaderValues)).toEqual([null, null, 'yes'])
    })
  })

  test('a second `mirrors()` leaves the first at work', async () => {
    const policy = (origins) => ({ use: [mirrors(origins), mirrors(['https://a.test', 'https://b.test'])] })
    expect((await runMirroredCall([[500], [200]], { policy })).route).toEqual([0, 1])
  })

  test('a write that is sent again with its key goes to the origin that may have executed it', async () => {
    const { clock, servers, origins } = await startServers([429, 201], [500, 201])
    const call = client.create({ clock, ...HONORED, retries: 1, use: [mirrors(origins)] })
    const { info } = await skipWaits(clock, call(servers[0].url, POST))
    await skipWaits(clock, call(servers[0].url, { ...POST, headers: { 'Idempotency-Key': info.idempotencyKey } }))
    expect(servers.map(({ requests }) => requests.length)).toEqual([1, 2])
  })

  test('and so does one that succeeded there, since its body may fail afterwards', async () => {
    const { clock, servers, origins } = await startServers([429, 201], [201])
    const call = client.create({ clock, ...HONORED, use: [mirrors(origins)] })
    const { info } = await skipWaits(clock, call(servers[0].url, POST))
    await skipWaits(clock, call(servers[0].url, { ...POST, headers: { 'Idempotency-Key': info.idempotencyKey } }))
    expect(servers.map(({ requests }) => requests.length)).toEqual([1, 2])
  })

  test('a write whose key `beforeAttempt` sets does not move', async () => {
    const policy = { beforeAttempt: ({ headers }) => headers.set('Idempotency-Key', 'order-7') }
    expect((await runMirroredCall([[429, 201], [201]], { policy, init: POST })).route).toEqual([0, 0])
  })

  describe('a retry goes to the next origin', () => {
    test.for([
      ['a 500', 500],
      ['a wait that is over `maxWait`', createRetryAfterResponse(503, 120)],
      ['a rate limit', createRetryAfterResponse(429, 30)],
      ['a reset', resetConnection],
    ])('at once after %s, with the same path, query and body', async ([, step]) => {
      const init = { method: 'PUT', body: 'content' }
      const { ok, route, servers } = await runMirroredCall([[step], [200]], { init, path: '/a%2Fb?c=d%20e' })
      expect([ok, route]).toEqual([true, [0, 1]])
      expect(servers[1].requests).toMatchObject([
        { at: 0, method: 'PUT', url: '/orders/a%2Fb?c=d%20e', body: 'content' },
      ])
      expect(servers[1].getHeaderValues('Host')).toEqual([new URL(servers[1].url).host])
    })

    test('in the order of the list, from wherever the request was sent', async () => {
      const { route } = await runMirroredCall([[500], [200], [500]], { list: ([a, b, c]) => [b, a, c] })
      expect(route).toEqual([0, 2, 1])
    })

    test('however the origins are spelled', async () => {
      const list = ([a, b]) => [`${a.toUpperCase()}/`, new URL(b)]
      expect((await runMirroredCall([[500], [200]], { list })).route).toEqual([0, 1])
    })

    test('and the hooks see where it goes', async () => {
      const beforeAttempt = ({ headers, url }) => headers.set('Signed', url)
      const { servers } = await runMirroredCall([[500], [200]], { policy: { beforeAttempt } })
      expect(servers.map(({ getHeaderValues }) => getHeaderValues('Signed'))).toEqual(servers.map(({ url }) => [url]))
    })

    test('but a failure that is not retried stays where it is', async () => {
      expect((await runMirroredCall([[404], [200]])).route).toEqual([0])
    })
  })

  describe('an origin is tried again', () => {
    test('never before its own time', async () => {
      const { servers } = await runMirroredCall(
        [[createRetryAfterResponse(503, 9)], [createRetryAfterResponse(429, 5)]],
        {
          policy: { retries: 5 },
        },
      )
      const getIntervals = ({ getRequestTimes }) =>
        getRequestTimes()
          .slice(1)
          .map((at, index) => at - getRequestTimes()[index])
      expect(servers.flatMap(({ requests }) => requests)).toHaveLength(6)
      expect(Math.min(...getIntervals(servers[0]))).toBeGreaterThanOrEqual(9000)
      expect(Math.min(...getIntervals(servers[1]))).toBeGreaterThanOrEqual(5000)
    })

    test.for([
      ['as the same text', (origin) => [origin, origin]],
      ['in two spellings', (origin) => [`${origin.toUpperCase()}/`, new URL(origin)]],
      ['as text and as an object', (origin) => [origin, { origin }]],
      [
        'with the same headers',
        (origin) => [
          { origin, headers: { A: '1', B: '2' } },
          {
            origin,
            headers: [
              ['b', '2'],
              ['a', ' 1'],
            ],
          },
        ],
      ],
    ])('never before its own time when it is listed twice %s', async ([, createList]) => {
      const list = ([origin]) => createList(origin)
      const { servers } = await runMirroredCall([[createRetryAfterResponse(429, 2), 200]], {
        list,
        policy: { gate: false },
      })
      expect(servers[0].getRequestTimes()).toEqual([0, 2000])
    })

    test('after a backoff, and within `retries`', async () => {
      const { servers, route, info } = await runMirroredCall([[500], [500]])
      expect([route, info.reason]).toEqual([[0, 1, 0, 1], 'retries-exhausted'])
      expect(servers[0].getRequestTimes()[1]).toBeGreaterThanOrEqual(500)
    })

    test('in place of one whose wait is too long', async () => {
      const { ok, route } = await runMirroredCall([[createRetryAfterResponse(503, 3600)], [500, 200]])
      expect([ok, route]).toEqual([true, [0, 1, 1]])
    })

    test('or the call is deferred until the first of their times', async () => {
      const { info } = await runMirroredCall([
        [createRetryAfterResponse(503, 120)],
        [createRetryAfterResponse(503, 3600)],
      ])
      expect(info).toMatchObject({ reason: 'deferred', retryAt: EPOCH + 120_000 })
    })
  })

  test("a request to an origin that is not listed neither moves nor gets a mirror's headers", async () => {
    const list = ([, b, c]) => [{ origin: b, headers: { 'X-Key': 'b' } }, c]
    const { servers } = await runMirroredCall([[500, 200], [200], [200]], { list })
    expect(servers.map(({ getHeaderValues }) => getHeaderValues('X-Key'))).toEqual([[null, null], [], []])
    expect(servers[0].getRequestTimes()).toEqual([0, 500])
  })

  describe('a write', () => {
    test('moves after a 429', async () => {
      const { route, servers } = await runMirroredCall([[429], [201]], { init: POST })
      expect([route, servers[1].getRequestBodies()]).toEqual([[0, 1], ['order']])
    })

    test('moves when it never connected', async () => {
      const [dead, { url, clock }] = await Promise.all([reserveClosedPort(), startServer([201])])
      const call = client.create({ clock, use: [mirrors([dead.url, getOrigin(url)])] })
      expect((await call(dead.url, { ...POST, redirect: 'error', maxRedirects: 0 })).status).toBe(201)
    })

    test.for([
      ['a 500', [500]],
      ['a 503 with a wait', [createRetryAfterResponse(503, 1)]],
      ['a reset', [resetConnection]],
      ['a timeout', [stallFor(100)]],
      ['a reset and then a 429', [resetConnection, 429]],
      ['a 429 from behind a redirect', [createRedirectResponse(307, '/next'), 429]],
    ])('stays with the origin that knows its key after %s', async ([, script]) => {
      for (const [policy, headers] of [[HONORED], [HONORED, { 'Idempotency-Key': 'mine' }]]) {
        const options = { policy: { ...policy, attemptTimeout: 100 }, init: { ...POST, headers } }
        const { status, servers } = await runMirroredCall([[...script, 201], [201]], options)
        expect([status, servers[1].requests.length]).toEqual([201, 0])
      }
    })

    test('stays with the mirror once that may have acted', async () => {
      expect((await runMirroredCall([[429], [500, 201]], { policy: HONORED, init: POST })).route).toEqual([0, 1, 1])
    })

    test('with no key is not repeated anywhere after an ambiguous failure', async () => {
      const { route, info } = await runMirroredCall([[502], [201]], { init: POST })
      expect([route, info.reason]).toEqual([[0], 'unsafe-to-repeat'])
    })
  })

  describe('credentials', () => {
    const CALLER_CREDENTIALS = { Authorization: 'mine', Cookie: 'id=mine', 'X-API-Key': 'mine', 'X-Auth-Token': 'mine' }
    const getCredentialValues = ({ requests }) =>
      requests.map(({ headers }) => [...headers.values()].filter((value) => /mine|own/.test(value)))
    const createEntryWithHeader = (origin, name) => ({ origin, headers: { [name]: `own ${name}` } })

    test('go to a bare origin, and an entry with headers gets its own alone', async () => {
      const list = ([a, b, c, d]) => [a, createEntryWithHeader(b, 'X-B'), createEntryWithHeader(c, 'Authorization'), d]
      const init = { headers: { ...CALLER_CREDENTIALS, Accept: 'text/csv' } }
      const { servers, info } = await runMirroredCall([[500], [500], [500], [200]], { list, init })
      const mine = ['mine', 'id=mine', 'mine', 'mine']
      expect(servers.map(getCredentialValues)).toEqual([[mine], [['own X-B']], [['own Authorization']], [mine]])
      expect(servers.flatMap(({ getHeaderValues }) => getHeaderValues('Accept'))).toEqual(Array(4).fill('text/csv'))
      expect(JSON.stringify(info)).not.toMatch(/mine|own [AX]/)
    })

    test("of the first entry are on the call's first attempt, and stay behind when it moves", async () => {
      const { servers } = await runMirroredCall([[500], [200]], {
        list: ([a, b]) => [createEntryWithHeader(a, 'X-A'), b],
      })
      expect(servers.map(getCredentialValues)).toEqual([[['own X-A']], [[]]])
    })

    test('from a refresh do not reach an entry with its own', async () => {
      const policy = ([origin]) => ({ reauthenticate: { origin, refresh: () => ({ 'X-Renewed': 'mine' }) } })
      const { servers } = await runMirroredCall([[401, 500], [200]], {
        policy,
        list: ([a, b]) => [a, createEntryWithHeader(b, 'X-B')],
      })
      expect(servers.map(getCredentialValues)).toEqual([[[], ['mine']], [['own X-B']]])
    })

    test('of an entry do not follow its redirect elsewhere', async () => {
      const elsewhere = await startServer([200])
      const list = ([a, b]) => [a, createEntryWithHeader(b, 'X-B')]
      const { servers } = await runMirroredCall([[500], [createRedirectResponse(307, elsewhere.url)]], { list })
      expect([getCredentialValues(servers[1]), getCredentialValues(elsewhere).flat()]).toEqual([[['own X-B']], []])
    })

    test.runIf(client.name.startsWith('axios'))("in axios's `auth` count as the request's", async () => {
      const list = ([a, b, c]) => [a, createEntryWithHeader(b, 'X-B'), c]
      const { servers } = await runMirroredCall([[500], [500], [200]], {
        list,
        init: { auth: { username: 'a', password: 'b' } },
      })
      expect(servers.flatMap(({ getHeaderValues }) => getHeaderValues('Authorization'))).toEqual([
        'Basic YTpi',
        null,
        'Basic YTpi',
      ])
    })
  })

  test.skipIf(client.name.startsWith('axios'))('a `Request` moves with its method, headers and body', async () => {
    const { clock, servers, origins } = await startServers([500], [200])
    const request = new Request(servers[0].url, { method: 'PUT', body: 'content', headers: { A: '1' } })
    await client.create({ clock, use: [mirrors(origins)] })(request)
    expect([servers[1].requests, servers[1].getHeaderValues('A')]).toMatchObject([
      [{ method: 'PUT', body: 'content' }],
      ['1'],
    ])
  })

  test.skipIf(client.name === 'fetch')("a path under the client's base URL moves too", async () => {
    const { clock, servers, origins } = await startServers([500], [200])
    const base = { [client.name === 'ky' ? 'prefix' : 'baseURL']: `${origins[0]}/v1` }
    await client.create({ clock, use: [mirrors(origins)] })('orders?a=1', base)
    expect(servers[1].requests.map(({ url }) => url)).toEqual(['/v1/orders?a=1'])
  })

  test('new calls pass a primary that hangs, a few probe it, and all return once it has recovered', async () => {
    const { clock, servers, origins } = await startServers([({ at }) => (at < 10_000 ? neverSettle() : 200)], [200])
    const call = client.create({ clock, attemptTimeout: 1000, use: [mirrors(origins)] })
    const getRequestsIn = (server, from, to) => server.getRequestTimes().filter((at) => at >= from && at < to).length
    const results = []
    for (let started = 0; clock.now() < 20_000; await clock.advance(500)) {
      for (let made = 0; made < 4; made++, started++) call(servers[0].url).then(({ ok }) => results.push(ok))
      const hanging = () => getRequestsIn(servers[0], clock.now() - 999, 10_000)
      await vi.waitFor(() => expect(results.length + hanging()).toBe(started), { interval: 1, timeout: 10_000 })
    }
    expect(results).toEqual(Array(160).fill(true))
    expect(getRequestsIn(servers[0], 4000, 10_000)).toBeGreaterThan(0)
    expect(getRequestsIn(servers[0], 4000, 10_000)).toBeLessThanOrEqual(12)
    expect(getRequestsIn(servers[1], 17_000, 20_000)).toBe(0)
  })
})

describe.each(READERS)('$name, with `resume()`', (reader) => {
  async function download(mirrorStep, order = (extensions) => extensions) {
    const { clock, servers, origins } = await startServers([serveFile({ sentLength: 30_000 }), 503], [mirrorStep])
    const use = order([resume(), mirrors(origins)])
    return { servers, ...(await skipWaits(clock, reader.download({ clock, use }, servers[0].url))) }
  }

  test.for(['slice', 'toReversed'])(
    'a download continues at a mirror, in either order of the two (%#)',
    async (order) => {
      const { error, bytes, servers } = await download(serveFile(), (extensions) => extensions[order]())
      expect([error, bytes.equals(FILE)]).toEqual([undefined, true])
      expect(servers[1].getHeaderValues('Range')).toEqual([expect.stringMatching(/^bytes=30000-/)])
    },
  )

  test("a mirror's other version is not joined to it", async () => {
    const content = generateContent('second', FILE.length)
    const { error, bytes } = await download(serveFile({ content, headers: { ETag: '"second"' } }))
    expect(bytes.equals(error ? FILE.subarray(0, bytes.length) : content)).toBe(true)
  })
})

describe.each(READERS)('$name, with `resume()`', (reader) => {
  async function download(...scripts) {
    const { clock, servers, origins } = await startServers(...scripts)
    const policy = { clock, gate: false, use: [resume(), mirrors(origins)] }
    const { bytes } = await skipWaits(clock, reader.download(policy, servers[0].url))
    expect(bytes.equals(FILE)).toBe(true)
    return servers
  }

  test('goes back to its own origin from a mirror that tags the file differently', async () => {
    const [home] = await download(
      [serveFile({ sentLength: 30_000 }), 503, serveFile()],
      [serveFile({ headers: { ETag: '"other"' } })],
    )
    expect(home.getHeaderValues('Range').at(-1)).toMatch(/^bytes=30000-/)
  })

  test('keeps to the wait that an origin asked for before the truncation', async () => {
    const [home] = await download(
      [createRetryAfterResponse(429, 30), serveFile()],
      [serveFile({ sentLength: 30_000 }), 503, serveFile()],
    )
    expect(home.getRequestTimes().filter((at) => at < 30_000)).toEqual([0])
  })
})

test('the credentials in a URL go to a plain origin, and not to an entry with `headers`', async () => {
  const { clock, servers, origins } = await startServers([500], [500], [200])
  const list = [origins[0], origins[1], { origin: origins[2], headers: { 'X-Backup': 'yes' } }]
  const call = createAxiosDriver('http').create({ clock, use: [mirrors(list)] })
  await skipWaits(clock, call(servers[0].url.replace('//', '//alice:secret@')))
  const basic = `Basic ${btoa('alice:secret')}`
  expect(servers.flatMap(({ getHeaderValues }) => getHeaderValues('Authorization'))).toEqual([basic, basic, null])
})
