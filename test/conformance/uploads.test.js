import { hash } from 'node:crypto'
import { createServer } from 'node:http'
import { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { manualClock } from 'forbear/testing'
import { describe, expect, test, vi } from 'vitest'
import { BARE_CLIENTS } from '../support/bare-clients.js'
import { CLIENTS } from '../support/clients.js'
import { skipWaits } from '../support/fixture.js'
import { createFixture, listenDuringTest, runCall } from '../support/loopback.js'
import { measureRetainedMemory } from '../support/memory.js'

const MIB = 2 ** 20
const createPutInit = (body) => ({ method: 'PUT', body, duplex: 'half' })

/** Uploads that never end, each of which tells `onCancel` when it is cancelled. */
const SOURCES = {
  'a web stream': (cancel) => new ReadableStream({ start: (source) => source.enqueue(new Uint8Array(8)), cancel }),
  'a Node stream': (onCancel) => {
    const stream = new Readable({ read() {} }).on('close', onCancel).on('error', () => {})
    stream.push('start')
    return stream
  },
  'an async generator': async function* (onCancel) {
    try {
      for (;;) yield sleep(5, new Uint8Array(8))
    } finally {
      onCancel()
    }
  },
}

const measureBuffers = async () => (await measureRetainedMemory()).arrayBuffers

describe.each(CLIENTS)('$name', (client) => {
  const sources = Object.keys(SOURCES).filter((name) => {
    if (client.name === 'axios (http)') return name === 'a Node stream'
    return name !== 'an async generator' || ['fetch', 'ky'].includes(client.name)
  })

  describe.for(sources)('%s', (name) => {
    test.for(['maxDuration', 'attemptTimeout'])('is cancelled when `%s` ends its upload', async (limit) => {
      const [clock, onCancel] = [manualClock(), vi.fn()]
      const server = createServer((request) => request.once('data', () => clock.advance(1000)))
      const call = client.create({ clock, [limit]: 1000 })
      const { error } = await call(`http://${await listenDuringTest(server)}/`, createPutInit(SOURCES[name](onCancel)))
      expect(client.isTimeout(error)).toBe(true)
      await vi.waitFor(() => expect(onCancel).toHaveBeenCalledOnce())
    })
  })

  test.for([{}, { maxDuration: 60_000 }])(
    'a large buffer is copied no more than by the client alone (%j)',
    async (policy) => {
      const body = Buffer.alloc(32 * MIB, 1)
      let retainedBytes
      const server = createServer((request, response) =>
        request.resume().on('end', async () => {
          retainedBytes = await measureBuffers()
          response.end()
        }),
      )
      const url = `http://${await listenDuringTest(server)}/`
      async function countCopies(send) {
        const before = await measureBuffers()
        await send(url, createPutInit(body))
        return Math.round((retainedBytes - before) / body.length)
      }
      expect(await countCopies(client.create(policy))).toBeLessThanOrEqual(await countCopies(BARE_CLIENTS[client.name]))
    },
  )

  test.skipIf(client.name === 'ky').for([10, 2 * MIB])(
    '`beforeAttempt` can hash a buffer of %i bytes',
    async (size) => {
      const computeDigest = (bytes) => hash('sha256', bytes)
      const beforeAttempt = ({ headers, body }) => headers.set('Digest', computeDigest(body))
      const { getHeaderValues } = await runCall(
        client,
        [503, 200],
        { beforeAttempt },
        createPutInit(Buffer.alloc(size)),
      )
      expect(getHeaderValues('Digest')).toEqual(Array(2).fill(computeDigest(Buffer.alloc(size))))
    },
  )

  // axios reads its body later, with or without forbear.
  describe.skipIf(client.name.startsWith('axios'))('a caller may reuse at once', () => {
    test.for([
      ['a Buffer', () => Buffer.from('first'), (body) => body.fill(0)],
      ['an ArrayBuffer', () => new TextEncoder().encode('first').buffer, (body) => new Uint8Array(body).fill(0)],
    ])('%s, and every attempt carries the first bytes', async ([, createBody, mutateBody]) => {
      const { start, clock, getRequestBodies } = await createFixture(client, [503, 200])
      const body = createBody()
      const pending = start(createPutInit(body))
      mutateBody(body)
      await skipWaits(clock, pending)
      expect(getRequestBodies()).toEqual(['first', 'first'])
    })
  })
})
