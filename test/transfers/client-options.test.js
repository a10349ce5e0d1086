import { Agent } from 'node:http'
import { gzipSync } from 'node:zlib'
import { platformClock, resume } from 'forbear'
import { retryFetch } from 'forbear/fetch'
import { describe, expect, test, vi } from 'vitest'
import { NO_BACKOFF, neverSettle } from '../support/fixture.js'
import { startServer } from '../support/loopback.js'
import { FILE, runDownload, serveFile } from './support/files.js'
import { READERS } from './support/readers.js'

const RESUME_POLICY = { ...NO_BACKOFF, use: [resume()] }

test('a body that was decoded with no visible `Content-Encoding`, as for a page of another origin, is not truncated to its `Content-Length`', async () => {
  const text = FILE.toString('hex')
  const { url } = await startServer([serveFile({ content: gzipSync(text), headers: { 'Content-Encoding': 'gzip' } })])
  async function fetchHidingEncoding(input, init) {
    const { body, headers } = await fetch(input, init)
    return new Response(body, { headers: [...headers].filter(([name]) => name !== 'content-encoding') })
  }
  expect(await (await retryFetch({ ...RESUME_POLICY, fetch: fetchHidingEncoding })(url)).text()).toHaveLength(
    text.length,
  )
})

describe.each(READERS)('$name', (reader) => {
  const [client] = reader.name.split(/[ ,]/)
  const download = (init) => runDownload(reader, [serveFile({ sentLength: 40_000 })], RESUME_POLICY, init)

  test.skipIf(client === 'fetch')("a range request has the client's query and credentials", async () => {
    const query = { ky: 'searchParams', ofetch: 'query', axios: 'params' }[client]
    const credentials =
      client === 'axios' ? { auth: { username: 'a', password: 'b' } } : { headers: { Authorization: 'Basic YTpi' } }
    const { requests, getHeaderValues } = await download({ [query]: { a: 'b' }, ...credentials })
    expect([requests.map(({ url }) => url), getHeaderValues('Authorization')]).toEqual([
      Array(3).fill('/orders?a=b'),
      Array(3).fill('Basic YTpi'),
    ])
  })

  test.runIf(['ky', 'axios'].includes(client))("a range request goes through the client's own transport", async () => {
    const fetch = vi.fn(globalThis.fetch)
    const httpAgent = new Agent()
    const connect = vi.spyOn(httpAgent, 'createConnection')
    await download(client === 'ky' ? { fetch } : { env: { fetch }, httpAgent })
    expect(fetch.mock.calls.length + connect.mock.calls.length).toBe(3)
  })

  // ky's body shortcuts put its `timeout` on the whole body.
  test.skipIf(client === 'fetch' || reader.name === 'ky, buffered')(
    "the client's `timeout` holds for a range request",
    async () => {
      const script = [serveFile({ sentLength: 40_000 }), neverSettle, serveFile()]
      expect(
        (await runDownload(reader, script, { ...RESUME_POLICY, clock: platformClock }, { timeout: 500 })).bytes,
      ).toHaveLength(FILE.length)
    },
  )

  test.runIf(reader.name === 'axios (http), buffered')("the client's `timeout` still ends a stalled body", async () => {
    const script = [serveFile({ sentLength: 10, after: neverSettle }), serveFile()]
    const { bytes, getHeaderValues } = await runDownload(
      reader,
      script,
      { ...RESUME_POLICY, clock: platformClock },
      { timeout: 500 },
    )
    expect([bytes.equals(FILE), getHeaderValues('Range').at(-1)]).toEqual([true, 'bytes=10-'])
  })

  test("a range request does not wait for the slot that the download's first request held", async () => {
    const { bytes } = await runDownload(reader, [serveFile({ sentLength: 40_000 })], {
      ...RESUME_POLICY,
      gate: { concurrency: 1 },
    })
    expect(bytes.equals(FILE)).toBe(true)
  })

  test.runIf(['ky', 'axios'].includes(client))("the client's size limit holds for the whole body", async () => {
    const { error, bytes } = await download({ [client === 'ky' ? 'maxResponseSize' : 'maxContentLength']: 60_000 })
    expect([error instanceof Error, bytes.length <= 60_000]).toEqual([true, true])
  })

  test.runIf(['ky', 'axios'].includes(client))("the client's progress counts the whole body", async () => {
    const counts = []
    await download({ onDownloadProgress: ({ loaded, transferredBytes }) => counts.push(loaded ?? transferredBytes) })
    await vi.waitFor(() => expect(counts.at(-1)).toBe(FILE.length))
    expect(counts).toEqual(counts.toSorted((a, b) => a - b))
  })
})
