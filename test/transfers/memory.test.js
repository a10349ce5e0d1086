import { createServer } from 'node:http'
import { pipeline } from 'node:stream/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { mirrors, resume } from 'forbear'
import { expect, test } from 'vitest'
import { NO_BACKOFF } from '../support/fixture.js'
import { listenDuringTest } from '../support/loopback.js'
import { measureRetainedMemory } from '../support/memory.js'
import { READERS } from './support/readers.js'

const MIB = 2 ** 20
const SIZE = 128 * MIB
const ZEROS = Buffer.alloc(MIB)

const measureRetainedBuffers = async () => (await measureRetainedMemory()).arrayBuffers

/** Serves `SIZE` bytes, and truncates each response after 50 MiB. */
async function startLargeFileServer() {
  const server = createServer(async ({ headers }, response) => {
    const start = Number(/\d+/.exec(headers.range ?? 0))
    const range = headers.range && { 'Content-Range': `bytes ${start}-${SIZE - 1}/${SIZE}` }
    response.writeHead(range ? 206 : 200, { ETag: '"large"', 'Content-Length': SIZE - start, ...range })
    const end = Math.min(start + 50 * MIB, SIZE)
    function* chunks() {
      for (let at = start; at < end; at += MIB) yield ZEROS.subarray(0, end - at)
    }
    await pipeline(chunks, response, { end: end === SIZE }).catch(() => {})
    if (end < SIZE) response.socket?.end()
  })
  return `http://${await listenDuringTest(server)}`
}

test.for(READERS.filter(({ streamed }) => streamed))(
  '$name: memory stays flat through truncations, and while the reader pauses',
  { timeout: 60_000 },
  async (reader) => {
    const origins = [await startLargeFileServer(), await startLargeFileServer()]
    const policy = { ...NO_BACKOFF, idleTimeout: 30_000, maxDuration: 60_000, use: [resume(), mirrors(origins)] }
    const before = await measureRetainedBuffers()
    const held = []
    let read = 0
    for await (const chunk of (await reader.open(policy, origins[0])).body) {
      if (read >= held.length * 60 * MIB) held.push((await sleep(100).then(measureRetainedBuffers)) - before)
      read += chunk.length
    }
    expect([read, held.length]).toEqual([SIZE, 3])
    expect(Math.max(...held)).toBeLessThan(16 * MIB)
  },
)
