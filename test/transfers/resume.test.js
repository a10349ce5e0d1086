import { gzipSync } from 'node:zlib'
import { createCampaign, resume, retryInfo } from 'forbear'
import { describe, expect, test } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { createRetryAfterResponse, formatHttpDate, NO_BACKOFF, neverSettle, respondAfter } from '../support/fixture.js'
import { createRedirectResponse, resetConnection, runCall, startServer, waitForClose } from '../support/loopback.js'
import {
  FILE,
  generateContent,
  IDLE_TIMEOUT_MS,
  runDownload,
  serveFile,
  stallBody,
  truncate,
  waitForDelivery,
} from './support/files.js'
import { READERS } from './support/readers.js'

const OTHER_FILE = generateContent('second', FILE.length)
const TRUNCATED = serveFile({ sentLength: 30_000 })
const CHUNKED = { 'Content-Length': undefined }
const createDateValidator = (ms) => ({ ETag: undefined, 'Last-Modified': formatHttpDate(ms) })
const withResume = (policy) => ({ use: [resume()], ...policy })

function expectCompleteBody({ error, bytes }, content = FILE) {
  expect(error).toBeUndefined()
  expect([bytes.length, bytes.equals(content)]).toEqual([content.length, true])
}

/** The caller has one of `versions` whole, or an error and no byte that is not the first one's. */
function expectNoWrongBytes({ error, bytes }, versions = [FILE]) {
  const candidates = error ? [versions[0].subarray(0, bytes.length)] : versions
  expect(candidates.some((content) => content.equals(bytes))).toBe(true)
}

describe.each(READERS)('$name', (reader) => {
  const download = (script, policy, init) =>
    runDownload(reader, script, (server) => withResume(typeof policy === 'function' ? policy(server) : policy), init)

  describe('a body continues with `Range`', () => {
    test.for([
      ['a truncation', { after: truncate }],
      ['a reset', { after: resetConnection }],
      ['an idle timeout', { after: stallBody }],
      ['a truncation, with no length known', { headers: CHUNKED }],
      ['a truncation, with no `Accept-Ranges`', { headers: { 'Accept-Ranges': undefined } }],
    ])('after %s, inside the first response', async ([, fault]) => {
      const init = { headers: { Authorization: 'mine' } }
      const result = await download(
        [serveFile({ sentLength: 30_000, ...fault }), serveFile()],
        { idleTimeout: IDLE_TIMEOUT_MS },
        init,
      )
      expectCompleteBody(result)
      expect([result.status, result.headers.get('Content-Range') ?? null]).toEqual([200, null])
      expect(['Range', 'If-Range', 'Authorization'].map(result.getHeaderValues)).toEqual([
        [null, expect.stringMatching(/^bytes=30000-(99999)?$/)],
        [null, '"first"'],
        ['mine', 'mine'],
      ])
      expect(result.clock.pendingTimers()).toBe(0)
    })

    test('with a `Last-Modified` that is well in the past', async () => {
      const headers = createDateValidator(-3_600_000)
      const result = await download([serveFile({ sentLength: 30_000, headers }), serveFile({ headers })])
      expectCompleteBody(result)
      expect(result.getHeaderValues('If-Range')).toEqual([null, headers['Last-Modified']])
    })

    test('with a 206 that does not repeat `Last-Modified`, as the RFC allows', async () => {
      const script = [
        serveFile({ sentLength: 30_000, headers: createDateValidator(-3_600_000) }),
        serveFile({ headers: { ETag: undefined } }),
      ]
      expectCompleteBody(await download(script))
    })

    test('but not if a weak `ETag` has changed under the same `Last-Modified`', async () => {
      const createHeaders = (ETag) => ({ ...createDateValidator(-3_600_000), ETag })
      const script = [
        serveFile({ sentLength: 30_000, headers: createHeaders('W/"1"') }),
        serveFile({ content: OTHER_FILE, headers: createHeaders('W/"2"') }),
      ]
      expectNoWrongBytes(await download(script), [FILE, OTHER_FILE])
    })

    test.for([
      ['was truncated', 30_000, serveFile()],
      ['was complete', FILE.length, serveFile()],
      ['was complete, from a server that ignores `Range`', FILE.length, serveFile({ range() {}, headers: CHUNKED })],
    ])('after a close-delimited body that %s', async ([, length, rest]) => {
      const head = 'HTTP/1.1 200 OK\r\nETag: "first"\r\nAccept-Ranges: bytes\r\nConnection: close\r\n\r\n'
      const sendCloseDelimited = ({ response }) =>
        void response.socket.end(Buffer.concat([Buffer.from(head), FILE.subarray(0, length)]))
      expectCompleteBody(await download([sendCloseDelimited, rest]))
    })

    test('through ten truncations, since only attempts with no progress count toward `retries`', async () => {
      const result = await download([serveFile({ sentLength: 9500 })], { retries: 1 })
      expectCompleteBody(result)
      expect(result.requests).toHaveLength(11)
    })

    test('through an immediate truncation after every 300 kB', async () => {
      const content = generateContent('large', 2_000_000)
      const truncateImmediately = ({ response, ...request }) => {
        const write = response.write.bind(response)
        response.write = (bytes) => write(bytes, () => response.socket?.end())
        return serveFile({ content, sentLength: 300_000, after() {} })({ ...request, response })
      }
      expectCompleteBody(await download([truncateImmediately]), content)
    })

    test.for([
      ['a total of `*`', [serveFile({ total: '*' })]],
      [
        'ranges shorter than were asked for',
        [serveFile({ range: ([first, last]) => [first, Math.min(first + 9999, last)] })],
      ],
      ['an error page and a failed connection', [503, resetConnection, serveFile()]],
      ['a 206 that is truncated before its first byte', [serveFile({ sentLength: 0 }), serveFile()]],
    ])('past %s', async ([, rest]) => expectCompleteBody(await download([TRUNCATED, ...rest])))

    test('from the first URL, since a signed one is stale by then', async () => {
      const signed = await startServer([
        (request) => (request.url.endsWith(front.requests.length) ? serveFile({ sentLength: 40_000 })(request) : 403),
      ])
      const front = await startServer([
        () => createRedirectResponse(302, `${signed.url}?signature=${front.requests.length}`),
      ])
      expectCompleteBody(await reader.download(withResume(NO_BACKOFF), front.url))
      expect([front.requests.length, signed.requests.length]).toEqual([3, 3])
    })
  })

  describe('two versions are never joined', () => {
    const longer = Buffer.concat([OTHER_FILE, OTHER_FILE])

    test.for([
      ['another ETag', {}, { content: OTHER_FILE, headers: { ETag: '"second"' } }],
      ['a weak form of the ETag', {}, { content: OTHER_FILE, headers: { ETag: 'W/"first"' } }],
      ['no validator', {}, { content: OTHER_FILE, headers: { ETag: undefined } }],
      ['another length', {}, { content: longer }],
      [
        'another date',
        createDateValidator(-7_200_000),
        { content: OTHER_FILE, headers: createDateValidator(-3_600_000) },
      ],
      ['a 200 for the new file', {}, { content: OTHER_FILE, headers: { ETag: '"second"' }, range() {} }],
      ['a 200 of another length', {}, { content: longer, range() {} }],
    ])('when the range response has %s', async ([, headers, changed]) => {
      expectNoWrongBytes(await download([serveFile({ sentLength: 30_000, headers }), serveFile(changed)]), [
        FILE,
        changed.content,
      ])
    })

    test.for([
      ['a weak ETag', { ETag: 'W/"first"' }],
      ['a weak ETag beside an old `Last-Modified`', { ...createDateValidator(-3_600_000), ETag: 'W/"first"' }],
      ['no validator', { ETag: undefined }],
      ['a `Last-Modified` of this very second', createDateValidator(0)],
    ])('since %s is not a strong validator', async ([, headers]) => {
      const result = await download([
        serveFile({ sentLength: 30_000, headers }),
        serveFile({ content: OTHER_FILE, headers }),
      ])
      expectNoWrongBytes(result, [FILE, OTHER_FILE])
      expect(result.getHeaderValues('Range').filter(Boolean)).toEqual([])
    })
  })

  describe('the final URL is part of the identity', () => {
    /** `/orders` redirects to `firstPath` once, and then to `laterPath`. Both serve the same ETag and length. */
    function downloadRedirected(firstPath, laterPath, laterStep) {
      const redirectOr = (step) => (request) =>
        request.url === '/orders' ? createRedirectResponse(302, laterPath) : step(request)
      return download([createRedirectResponse(302, firstPath), TRUNCATED, redirectOr(laterStep)])
    }

    test.for([
      ['/v1.img', '/v2.img'],
      ['/image', '/Image'],
      ['/get?version=1', '/get?version=2'],
      ['/get?key=v1.img', '/get?key=v2.img'],
      ['/get?token=v1', '/get?token=v2'],
      ['/get?versionId=1&X-Amz-Signature=a', '/get?versionId=2&X-Amz-Signature=b'],
      ['/get?snapshot=1&sig=a', '/get?sig=b'],
    ])('so %s is not continued from %s', async ([firstPath, laterPath]) => {
      const { error, bytes } = await downloadRedirected(firstPath, laterPath, serveFile({ content: OTHER_FILE }))
      if (reader.readsInCall) return expectCompleteBody({ error, bytes }, OTHER_FILE)
      expect(error.message).toMatch(/cannot resume the download at byte 30000: .* a different URL$/)
      expectNoWrongBytes({ error, bytes })
    })

    test('so the same path on an unlisted origin is not continued', async () => {
      const [first, second] = await Promise.all([
        startServer([TRUNCATED]),
        startServer([serveFile({ content: OTHER_FILE })]),
      ])
      const result = await download([first, second].map(({ url }) => createRedirectResponse(302, url)))
      expectNoWrongBytes(result, [FILE, OTHER_FILE])
      expect(second.requests).not.toEqual([])
    })

    test('so a 416 from another URL does not complete the download', async () => {
      const unsatisfiable = { status: 416, headers: { 'Content-Range': 'bytes */30000' } }
      const truncated = serveFile({ sentLength: 30_000, headers: CHUNKED })
      const { error } = await download([truncated, createRedirectResponse(302, '/other'), unsatisfiable])
      expect(error).toBeInstanceOf(Error)
    })

    test.for([
      ['S3', (n) => `X-Amz-Date=${n}&X-Amz-Credential=${n}&X-Amz-Security-Token=${n}&X-Amz-Signature=${n}`],
      ['Cloud Storage', (n) => `generation=7&x-goog-date=${n}&x-goog-signature=${n}`],
      ['CloudFront', (n) => `Expires=${n}&Policy=${n}&Signature=${n}&Key-Pair-Id=${n}`],
      ['Azure', (n) => `sv=2024&st=${n}&se=${n}&skt=${n}&ske=${n}&sig=${n}&jwt=${n}`],
      ['a CDN', (n) => `token=${n}&expires=${n}`],
    ])('but the signature of %s is not', async ([, createQuery]) => {
      const result = await downloadRedirected(`/f?${createQuery(1)}`, `/f?${createQuery(2)}`, serveFile())
      expectCompleteBody(result)
      expect(result.getHeaderValues('Range')).toEqual([null, null, 'bytes=30000-', 'bytes=30000-'])
    })
  })

  test.skipIf(reader.readsInCall).for([
    ['a weak ETag', [serveFile({ sentLength: 30_000, headers: { ETag: 'W/"first"' } })]],
    ['no ETag or Last-Modified', [serveFile({ sentLength: 30_000, headers: { ETag: undefined } })]],
    ['Last-Modified is not older than its Date', [serveFile({ sentLength: 30_000, headers: createDateValidator(0) })]],
    ['Accept-Ranges: none', [serveFile({ sentLength: 30_000, headers: { 'Accept-Ranges': 'none' } })]],
    [
      'Content-Encoding',
      [serveFile({ content: gzipSync(FILE), sentLength: 30_000, headers: { 'Content-Encoding': 'gzip' } })],
    ],
    ['the ETag has changed', [TRUNCATED, serveFile({ headers: { ETag: '"second"' } })]],
    ['expected 100000 bytes, received 99999', [TRUNCATED, serveFile({ content: FILE.subarray(1) })]],
    ['received status 404', [TRUNCATED, 404]],
    ['with a matching ETag, received status 200', [TRUNCATED, 200]],
    ['the range request failed', [TRUNCATED, resetConnection]],
  ])('the error for a download that cannot be resumed says: %s', async ([reason, script]) => {
    const { error } = await download(script)
    expect(error.message).toMatch(/^forbear: cannot resume the download at byte \d+: /)
    expect(error.message).toContain(reason)
  })

  test.runIf(reader.readsInCall).for([
    ['truncated', truncate],
    ['stalled', stallBody],
  ])('a %s body that cannot be resumed is requested again from its start', async ([, after]) => {
    const headers = { ETag: 'W/"first"' }
    const script = [serveFile({ sentLength: 30_000, headers, after }), serveFile({ headers })]
    const result = await download(script, { idleTimeout: IDLE_TIMEOUT_MS })
    expectCompleteBody(result)
    expect(result.getHeaderValues('Range')).toEqual([null, null])
  })

  test('decoded bytes are never an offset into encoded ones', async () => {
    const text = Buffer.from(FILE.toString('hex'))
    const zipped = { content: gzipSync(text), headers: { 'Content-Encoding': 'gzip' } }
    const result = await download([serveFile({ ...zipped, sentLength: 30_000 }), serveFile(zipped)])
    expectNoWrongBytes(result, [text])
    expect(result.getHeaderValues('Range').filter(Boolean)).toEqual([])
  })

  describe('nothing wrong is appended', () => {
    const serveShiftedRange = (by) => serveFile({ range: ([first, last]) => [first + by, last] })

    test.for([
      ['the whole file again', serveFile({ range() {} })],
      ['a 206 that starts early', serveShiftedRange(-1000)],
      ['a 206 that starts late', serveShiftedRange(1)],
      ['a 206 with no `Content-Range`', serveFile({ content: OTHER_FILE, headers: { 'Content-Range': undefined } })],
      [
        'a 206 that ends before its `Content-Range` does',
        serveFile({ sentLength: 10, headers: CHUNKED, after: ({ response }) => void response.end() }),
      ],
      [
        'a 206 of the compressed file',
        serveFile({ content: gzipSync(FILE), total: '*', headers: { 'Content-Encoding': 'gzip' } }),
      ],
      ['a sign-in page with a 200', { status: 200, body: '<p>'.repeat(40_000) }],
      ['a 204', { status: 204 }],
      ['a 404', 404],
    ])('from %s', async ([, step]) => {
      const result = await download([TRUNCATED, step, serveFile()], {})
      expectNoWrongBytes(result)
    })

    test('from error pages, which count toward `retries` and end in an error with a report', async () => {
      const result = await download([TRUNCATED, 503], { retries: 2 })
      expectNoWrongBytes(result)
      expect(retryInfo(result.error)?.reason).toBe('retries-exhausted')
      expect([3, 4]).toContain(result.requests.length)
    })

    test('from a server that makes no progress', async () => {
      const { error, requests } = await download([TRUNCATED, serveFile({ sentLength: 20_000, range() {} })], {
        retries: 2,
      })
      expect([error instanceof Error, requests.length <= 4]).toEqual([true, true])
    })
  })

  describe('a 416 after a truncation', () => {
    test('is a success if the total is what was delivered', async () => {
      const result = await download([serveFile({ sentLength: FILE.length, headers: CHUNKED }), serveFile()])
      expectCompleteBody(result)
      expect(result.getHeaderValues('Range')).toEqual([null, 'bytes=100000-'])
    })

    test.for(['bytes */100000', 'bytes */10', undefined])('with %s is no success otherwise', async (range) => {
      const unsatisfiable = { status: 416, headers: range && { 'Content-Range': range } }
      expect(
        (await download([serveFile({ sentLength: 30_000, headers: CHUNKED }), unsatisfiable])).error,
      ).toBeInstanceOf(Error)
    })
  })

  describe("the caller's own range", () => {
    test.for([
      ['bytes=1000-50999', 1000, 51_000, /^bytes=31000-50999$/],
      ['bytes=1000-', 1000, FILE.length, /^bytes=31000-(99999)?$/],
      ['bytes=-50000', 50_000, FILE.length, /^bytes=80000-(99999)?$/],
    ])('%s continues with its remainder', async ([Range, start, end, rest]) => {
      const result = await download([TRUNCATED, serveFile()], {}, { headers: { Range } })
      expectCompleteBody(result, FILE.subarray(start, end))
      expect([result.status, result.getHeaderValues('Range')]).toEqual([206, [Range, expect.stringMatching(rest)]])
    })

    test('that the server ignores continues as the whole file', async () => {
      expectCompleteBody(
        await download(
          [serveFile({ sentLength: 30_000, range() {} }), serveFile()],
          {},
          { headers: { Range: 'bytes=5-9' } },
        ),
      )
    })

    test('in several parts passes untouched', async () => {
      const Range = 'bytes=0-9,50000-'
      const multipart = ({ response, ...request }) => {
        const headers = {
          ETag: '"first"',
          'Content-Type': 'multipart/byteranges; boundary=b',
          'Content-Length': 60_000,
        }
        response.writeHead(206, headers).write(FILE.subarray(0, 30_000))
        return waitForDelivery().then(() => truncate({ ...request, response }))
      }
      const { error, getHeaderValues } = await download([multipart], {}, { headers: { Range } })
      expect([error instanceof Error, new Set(getHeaderValues('Range'))]).toEqual([true, new Set([Range])])
    })
  })

  test('a HEAD passes untouched', async () => {
    const { error, bytes, requests } = await download([serveFile()], {}, { method: 'HEAD' })
    expect([error, bytes.length, requests.length]).toEqual([undefined, 0, 1])
  })

  test("a write's response is not resumed", async () => {
    const { error, requests } = await download([TRUNCATED, serveFile()], {}, { method: 'POST' })
    expect([error instanceof Error, requests.length]).toEqual([true, 1])
  })

  describe('a range request follows the same rules', () => {
    test("never before the server's time", async () => {
      const result = await download([TRUNCATED, createRetryAfterResponse(429, 2), serveFile()])
      expectCompleteBody(result)
      expect(result.getRequestTimes()).toEqual([0, 0, 2000])
    })

    test('not after a wait that is over `maxWait`', async () => {
      const { error, requests } = await download([TRUNCATED, createRetryAfterResponse(503, 120), serveFile()])
      expect([retryInfo(error)?.reason, requests.length]).toEqual(['deferred', 2])
    })

    test.for([
      ['`maxDuration`', () => ({ maxDuration: 1000 })],
      ['the campaign', ({ clock }) => ({ campaign: createCampaign({ maxDuration: 1000, clock }) })],
    ])('not once %s has run out', async ([, policy]) => {
      const after = (request) => request.clock.advance(600).then(() => truncate(request))
      const { error, requests } = await download([serveFile({ sentLength: 10_000, after })], policy)
      expect([error instanceof Error, requests.length]).toEqual([true, 2])
    })

    test('with `beforeAttempt` run on each request, its range visible', async () => {
      const beforeAttempt = ({ headers }) => headers.set('Signature', `${headers.get('Range')}`)
      const result = await download([TRUNCATED, serveFile()], { beforeAttempt })
      expectCompleteBody(result)
      expect(result.getHeaderValues('Signature')).toEqual(result.getHeaderValues('Range').map(String))
    })

    test('with a token that is renewed each time it expires', async () => {
      let tokens = 0
      const refresh = () => ({ Authorization: `token ${++tokens}` })
      const result = await download(
        [TRUNCATED, 401, TRUNCATED, respondAfter(5000, 401), 401, serveFile()],
        ({ url }) => ({
          reauthenticate: { origin: url, refresh },
        }),
      )
      expectCompleteBody(result)
      expect(result.getHeaderValues('Authorization')).toEqual([null, null, 'token 1', 'token 1', 'token 1', 'token 2'])
    })

    test.for(['its request', 'its body', 'a wait'])("until the caller's abort, in %s", async (phase) => {
      const controller = new AbortController()
      const abort = () => controller.abort() ?? neverSettle()
      const script = [
        TRUNCATED,
        { 'its request': abort, 'its body': serveFile({ sentLength: 10, after: abort }), 'a wait': 503 }[phase],
      ]
      const onRetry = ({ status }) => status === 503 && controller.abort()
      const { error, requests } = await download(script, { onRetry }, { signal: controller.signal })
      await waitForClose(requests[1])
      expect([error instanceof Error, requests.length]).toEqual([true, 2])
    })
  })

  test.runIf(reader.streamed).for([0, 30_000])(
    'a reader that cancels after %i bytes frees the connection, and ends it',
    async (size) => {
      const { url, requests } = await startServer([
        size ? TRUNCATED : serveFile({ sentLength: 10, after: neverSettle }),
        serveFile({ sentLength: 10, after: neverSettle }),
      ])
      let read = 0
      for await (const chunk of (await reader.open(withResume(NO_BACKOFF), url)).body) {
        read += chunk.length
        if (read > size) break
      }
      await waitForClose(requests.at(-1))
      await waitForDelivery()
      expect(requests).toHaveLength(size ? 2 : 1)
    },
  )
})

describe.each(CLIENTS)('$name', (client) => {
  test('a character that a truncation divides is read whole', async () => {
    const text = JSON.stringify('€'.repeat(1000))
    const result = await runCall(client, [serveFile({ content: Buffer.from(text), sentLength: 1001 })], withResume())
    expect([result.text, result.requests.length]).toEqual([text, 3])
  })

  test('one request may bring `resume()`', async () => {
    const content = Buffer.from('the whole text')
    const { text, getHeaderValues } = await runCall(
      client,
      [serveFile({ content, sentLength: 9 })],
      {},
      { forbear: withResume() },
    )
    expect([text, getHeaderValues('Range')]).toEqual(['the whole text', [null, expect.stringMatching(/^bytes=9-/)]])
  })
})
