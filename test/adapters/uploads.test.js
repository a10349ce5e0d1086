import { getEventListeners } from 'node:events'
import { createServer } from 'node:http'
import { PassThrough } from 'node:stream'
import { manualClock } from 'forbear/testing'
import { describe, expect, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { listenDuringTest } from '../support/loopback.js'

const IDLE_TIMEOUT_MS = 1000

/** Counts the uploaded bytes. It responds at the end of the body, unless `isStalled`. */
async function startUploadServer(isStalled = false) {
  const upload = { byteCount: 0, request: Promise.withResolvers() }
  const server = createServer((request, response) => {
    upload.request.resolve(request)
    request.on('error', () => {})
    request.on('data', (chunk) => {
      upload.byteCount += chunk.length
    })
    request.on('end', () => response.end())
    if (isStalled) request.pause()
  })
  return { url: `http://${await listenDuringTest(server)}`, upload }
}

/** A body that the test writes to, of the stream type that the client accepts. */
function createSource(client) {
  if (client.name === 'axios (http)') {
    const body = new PassThrough()
    return { body, write: (chunk) => body.write(chunk), end: () => body.end(), isCancelled: () => body.destroyed }
  }
  let controller
  const cancel = vi.fn()
  const body = new ReadableStream({
    start(streamController) {
      controller = streamController
    },
    cancel,
  })
  const isCancelled = () => cancel.mock.calls.length > 0
  return { body, write: (chunk) => controller.enqueue(chunk), end: () => controller.close(), isCancelled }
}

const waitUntil = (predicate) => vi.waitUntil(predicate, { interval: 2, timeout: 10_000 })

describe.for(CLIENTS)('$name', (client) => {
  async function startUpload(body, { isStalled, policy, signal } = {}) {
    const { url, upload } = await startUploadServer(isStalled)
    const clock = manualClock()
    const call = client.create({ clock, retries: 0, ...policy })
    return { upload, clock, pending: call(url, { method: 'PUT', body, duplex: 'half', signal }) }
  }

  describe('`idleTimeout`', () => {
    const policy = { idleTimeout: IDLE_TIMEOUT_MS }

    async function uploadSlowly() {
      const source = createSource(client)
      const started = await startUpload(source.body, { policy })
      for (let count = 1; count <= 4; count++) {
        source.write(new Uint8Array(10))
        await waitUntil(() => started.upload.byteCount === count * 10)
        await started.clock.advance(IDLE_TIMEOUT_MS - 1)
      }
      return { source, ...started }
    }

    test('does not abort a streamed upload that makes progress', async () => {
      const { source, pending } = await uploadSlowly()
      source.end()
      expect(await pending).toMatchObject({ status: 200 })
    })

    test('aborts a streamed upload that stalls, and cancels its source', async () => {
      const { source, clock, pending } = await uploadSlowly()
      await clock.advance(1)
      expect((await pending).error).toSatisfy(client.isTimeout)
      await waitUntil(source.isCancelled)
    })

    test('allows time for a buffer, whose progress cannot be observed', async () => {
      const { upload, clock, pending } = await startUpload(Buffer.alloc(2 ** 19), { policy, isStalled: true })
      const request = await upload.request.promise
      await clock.advance(10 * IDLE_TIMEOUT_MS)
      request.resume()
      expect(await pending).toMatchObject({ status: 200 })
    })

    test('aborts a buffer that is not sent within that time', async () => {
      const { upload, clock, pending } = await startUpload(Buffer.alloc(2 ** 19), { policy, isStalled: true })
      await upload.request.promise
      await clock.advance(IDLE_TIMEOUT_MS + 32_000)
      expect((await pending).error).toSatisfy(client.isTimeout)
    })

    test('keeps the length, type and bytes of a Blob', async () => {
      const { upload, pending } = await startUpload(new Blob([new Uint8Array(200_000)], { type: 'a/b' }), { policy })
      expect(await pending).toMatchObject({ status: 200 })
      expect((await upload.request.promise).headers).toMatchObject({
        'content-length': '200000',
        'content-type': 'a/b',
      })
      expect(upload.byteCount).toBe(200_000)
    })

    test.skipIf(client.name === 'axios (http)')('observes the progress of a Blob', async () => {
      const { upload, clock, pending } = await startUpload(new Blob([new Uint8Array(2 ** 24)]), {
        policy,
        isStalled: true,
      })
      await upload.request.promise
      // Without progress events it would be allowed 1,024 s.
      for (let count = 0; count < 50; count++) await clock.advance(IDLE_TIMEOUT_MS)
      expect((await pending).error).toSatisfy(client.isTimeout)
    })
  })

  describe("a caller's abort", () => {
    test.for([
      ['waiting for a chunk', 1],
      ['blocked by backpressure', 256],
    ])('cancels the source of an upload that is %s', async ([, chunkCount]) => {
      const source = createSource(client)
      const controller = new AbortController()
      for (let count = 0; count < chunkCount; count++) source.write(new Uint8Array(2 ** 16))
      const { upload, pending } = await startUpload(source.body, { signal: controller.signal, isStalled: true })
      const request = await upload.request.promise
      controller.abort()
      expect((await pending).ok).toBe(false)
      await waitUntil(source.isCancelled)
      await waitUntil(() => request.resume().destroyed)
      expect(request.complete).toBe(false)
    })

    test('cancels the source of an upload that has not started', async () => {
      const source = createSource(client)
      const { pending } = await startUpload(source.body, { signal: AbortSignal.abort() })
      expect((await pending).ok).toBe(false)
      await waitUntil(source.isCancelled)
    })

    test('is no longer listened for after the upload', async () => {
      const source = createSource(client)
      const { signal } = new AbortController()
      source.end()
      const { pending } = await startUpload(source.body, { signal })
      expect(await pending).toMatchObject({ status: 200 })
      expect(getEventListeners(signal, 'abort')).toEqual([])
    })
  })
})
