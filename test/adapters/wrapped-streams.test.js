import { text } from 'node:stream/consumers'
import axios from 'axios'
import { resume } from 'forbear'
import { retryInterceptor } from 'forbear/axios'
import { retryFetch } from 'forbear/fetch'
import { withRetry } from 'forbear/ky'
import { retryOptions } from 'forbear/ofetch'
import ky from 'ky'
import { ofetch } from 'ofetch'
import { describe, expect, test } from 'vitest'
import { startServer } from '../support/loopback.js'

const RESPONSE = { status: 200, headers: { ETag: '"a"', 'X-Name': 'a' }, body: 'hello' }

async function readWithByobReader(stream) {
  const reader = stream.getReader({ mode: 'byob' })
  const chunks = []
  for (;;) {
    const { value, done } = await reader.read(new Uint8Array(2))
    if (done) return Buffer.concat(chunks).toString()
    chunks.push(value)
  }
}

describe.for([
  ['`gate.concurrency`', { gate: { concurrency: 2 } }],
  ['`idleTimeout`', { idleTimeout: 60_000 }],
  ['`resume()`', { use: [resume()] }],
])('a response stream that %s wraps', ([, policy]) => {
  test.for([
    ['fetch', async (url) => (await retryFetch(policy)(url)).body],
    ['a clone on fetch', async (url) => (await retryFetch(policy)(url)).clone().body],
    ['ky', async (url) => (await withRetry(ky, policy)(url)).body],
    ['ofetch', (url) => ofetch.create(retryOptions(policy))(url, { responseType: 'stream' })],
  ])('supports a BYOB reader: %s', async ([, openStream]) => {
    const { url } = await startServer([RESPONSE])
    expect(await readWithByobReader(await openStream(url))).toBe('hello')
  })

  test("has the members of axios's IncomingMessage", async () => {
    const { url } = await startServer([RESPONSE])
    const api = axios.create({ proxy: false })
    api.interceptors.request.use(retryInterceptor(policy))
    const { data } = await api.get(url, { responseType: 'stream' })
    expect(await text(data)).toBe('hello')
    const { statusCode, headers, responseUrl, complete } = data
    expect({ statusCode, name: headers['x-name'], responseUrl, complete }).toEqual({
      statusCode: 200,
      name: 'a',
      responseUrl: url,
      complete: true,
    })
  })

  test('does not detach the chunks of a source that is not a byte stream', async () => {
    const chunk = new TextEncoder().encode('hello')
    const fetch = async () => new Response(ReadableStream.from([chunk, chunk]), RESPONSE)
    expect(await (await retryFetch({ ...policy, fetch })('https://api.test/')).text()).toBe('hellohello')
    expect(chunk).toHaveLength(5)
  })
})
