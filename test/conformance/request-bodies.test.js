import { createServer } from 'node:http'
import { Readable } from 'node:stream'
import { describe, expect, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { skipWaits } from '../support/fixture.js'
import { createFixture, listenDuringTest, resetConnection, runCall } from '../support/loopback.js'

const MIB = 2 ** 20
const encodeText = (text) => new TextEncoder().encode(text)
const createPutInit = (body) => ({ method: 'PUT', body, duplex: 'half' })
const createNodeStream = () => Readable.from([encodeText('whole '), encodeText('body')])
const createWebStream = () => Readable.toWeb(createNodeStream())

describe.each(CLIENTS)('$name', (client) => {
  const streams = [['a Node stream', createNodeStream]]
  if (client.name !== 'axios (http)') streams.push(['a web stream', createWebStream])

  test.for([
    ['a string', () => 'a=1'],
    ['bytes', () => encodeText('a=1')],
    ['a Buffer', () => Buffer.from('a=1')],
    ['an ArrayBuffer', () => encodeText('a=1').buffer],
    ['a Blob', () => new Blob(['a=1'])],
    ['URLSearchParams', () => new URLSearchParams({ a: '1' })],
  ])('%s is sent the same each time', async ([, body]) => {
    const { getRequestBodies, getHeaderValues } = await runCall(
      client,
      [503, resetConnection, 200],
      {},
      createPutInit(body()),
    )
    expect(getRequestBodies()).toEqual(['a=1', 'a=1', 'a=1'])
    expect(new Set(getHeaderValues('Content-Type')).size).toBe(1)
  })

  test.for([
    ['a buffer', () => Buffer.from('a=1'), (body) => body.fill(0)],
    ['URLSearchParams', () => new URLSearchParams({ a: '1' }), (body) => body.set('a', '2')],
  ])('%s that the caller reuses during the wait is sent as it was', async ([, createBody, mutateBody]) => {
    const body = createBody()
    const { getRequestBodies } = await runCall(
      client,
      [503, 200],
      { onRetry: () => mutateBody(body) },
      createPutInit(body),
    )
    expect(getRequestBodies()).toEqual(['a=1', 'a=1'])
  })

  test('FormData has the same parts each time, under the boundary that its Content-Type names', async () => {
    const form = new FormData()
    form.append('name', 'report')
    form.append('file', new Blob(['content']), 'report.txt')
    const { requests } = await runCall(client, [503, 200], {}, createPutInit(form))
    expect(requests).toHaveLength(2)
    for (const { body, headers } of requests) {
      const parts = await new Response(body, { headers }).formData()
      const file = parts.get('file')
      expect([parts.get('name'), file.name, await file.text()]).toEqual(['report', 'report.txt', 'content'])
    }
  })

  test('fresh FormData from beforeAttempt goes under a boundary of its own', async () => {
    const createForm = (attempt) => {
      const data = new FormData()
      data.append('attempt', attempt)
      return data
    }
    const beforeAttempt = (request) => Object.assign(request, { body: createForm(request.attempt) })
    const { requests } = await runCall(client, [503, 200], { beforeAttempt }, createPutInit(createForm(0)))
    const parts = await Promise.all(requests.map(({ body, headers }) => new Response(body, { headers }).formData()))
    expect(parts.map((part) => part.get('attempt'))).toEqual(['1', '2'])
  })

  describe.for(streams)('%s', ([, stream]) => {
    test.for([[503], [resetConnection]])('is sent once (%#)', async (script) => {
      const { getRequestBodies, clock, info } = await runCall(client, script, {}, createPutInit(stream()))
      expect([getRequestBodies(), clock.now(), info.reason]).toEqual([['whole body'], 0, 'body-not-replayable'])
    })

    test('is sent whole twice when beforeAttempt supplies a fresh one', async () => {
      const beforeAttempt = (request) => {
        if (request.attempt > 1) request.body = stream()
      }
      const { ok, getRequestBodies } = await runCall(client, [503, 200], { beforeAttempt }, createPutInit(stream()))
      expect([ok, getRequestBodies()]).toEqual([true, ['whole body', 'whole body']])
    })

    test('is not sent again when beforeAttempt leaves it, or supplies the same one twice', async () => {
      const left = await runCall(client, [503], { beforeAttempt() {} }, createPutInit(stream()))
      expect([left.text, left.info.reason]).toEqual(['response 1', 'body-not-replayable'])
      const body = stream()
      const same = await runCall(
        client,
        [503],
        { beforeAttempt: (request) => Object.assign(request, { body }) },
        createPutInit(),
      )
      expect([same.getRequestBodies(), same.info.reason]).toEqual([['whole body'], 'body-not-replayable'])
    })

    test('leaves the response readable where beforeAttempt supplies none after no wait at all', async () => {
      const { text } = await runCall(client, [503], { beforeAttempt() {}, backoff: () => 0 }, createPutInit(stream()))
      expect(text).toBe('response 1')
    })

    test('is not replayed after a 401', { tags: ['full'] }, async () => {
      const { run } = await createFixture(client, [401], ({ url }) => ({
        reauthenticate: { origin: url, refresh() {} },
      }))
      expect((await run(createPutInit(stream()))).info.reason).toBe('body-not-replayable')
    })
  })

  test.for([{}, { beforeAttempt() {} }])('memory stays flat on a streamed upload (%#)', async (policy) => {
    const total = 128 * MIB
    let received = 0
    let retainedBytes
    const server = createServer((request, response) => {
      request.on('data', (chunk) => {
        received += chunk.length
      })
      request.on('end', () => response.end())
    })
    const measureBuffers = () => {
      // The second collection waits for the first to free its buffers.
      globalThis.gc()
      globalThis.gc()
      return process.memoryUsage().arrayBuffers
    }
    const before = measureBuffers()
    function* generateChunks() {
      for (let sent = 0; sent < total; sent += MIB) yield Buffer.alloc(MIB)
      retainedBytes = measureBuffers() - before
    }
    const { call, clock } = await createFixture(client, [200], { maxDuration: 60_000, ...policy })
    // A transport that may follow a redirect keeps a copy of the upload, with or without forbear.
    const direct = { redirect: 'error', window: null }
    const init = { ...createPutInit(Readable.from(generateChunks(), { objectMode: false })), ...direct, timeout: false }
    if (client.name.startsWith('axios'))
      Object.assign(init, client.name.includes('http') ? { maxRedirects: 0 } : { fetchOptions: direct })
    const { ok } = await skipWaits(clock, call(`http://${await listenDuringTest(server)}/`, init))
    expect([ok, received]).toEqual([true, total])
    expect(retainedBytes).toBeLessThan(total / 3)
  })
})

describe.each(CLIENTS.filter(({ name }) => !name.startsWith('axios')))('$name, given a Request', (client) => {
  async function runRequest(script, init, policy) {
    const fixture = await createFixture(client, script, policy)
    return { ...fixture, ...(await skipWaits(fixture.clock, fixture.call(new Request(fixture.url, init)))) }
  }

  test('sends the same bytes and headers each time', async () => {
    const init = { method: 'PUT', body: '{"a":1}', headers: { 'Content-Type': 'application/json' } }
    const { getRequestBodies, getHeaderValues } = await runRequest([503, resetConnection, 200], init)
    expect([getRequestBodies(), getHeaderValues('Content-Type')]).toEqual([
      Array(3).fill('{"a":1}'),
      Array(3).fill('application/json'),
    ])
  })

  test.for(['POST', 'LOCK'])('knows its %s for a write', async (method) => {
    const { getHeaderValues, info } = await runRequest([429, 500, 200], { method, body: 'order' })
    expect([getHeaderValues('X-Idempotency-Key'), info.reason]).toEqual([
      Array(2).fill(info.idempotencyKey),
      'unsafe-to-repeat',
    ])
  })

  test("finds the caller's key on it", async () => {
    const { getHeaderValues } = await runRequest([429, 200], {
      method: 'POST',
      headers: { 'Idempotency-Key': 'mine' },
    })
    expect(getHeaderValues('Idempotency-Key')).toEqual(['mine', 'mine'])
  })

  // ky buffers a stream that comes inside a `Request`, and so can send it again.
  test.skipIf(client.name === 'ky')('does not send its stream again', async () => {
    const { getRequestBodies, info } = await runRequest([503, 200], createPutInit(createWebStream()))
    expect([getRequestBodies(), info.reason]).toEqual([['whole body'], 'body-not-replayable'])
  })

  test.for(['the call', 'the end of beforeAttempt'])('sends nothing if its signal fires before %s', async (when) => {
    const controller = new AbortController()
    if (when === 'the call') controller.abort()
    const policy = { maxDuration: 60_000, beforeAttempt: () => controller.abort(), onGiveUp: vi.fn() }
    const { requests, error } = await runRequest([200], { signal: controller.signal }, policy)
    expect([requests.length, client.isAbort(error, controller.signal.reason)]).toEqual([0, true])
    expect(policy.onGiveUp.mock.calls.map(([{ reason }]) => reason)).toEqual(['aborted'])
  })

  test('obeys its signal', async () => {
    const controller = new AbortController()
    const { requests, error } = await runRequest(
      [503],
      { signal: controller.signal },
      { onRetry: () => controller.abort() },
    )
    expect([requests.length, client.isAbort(error, controller.signal.reason)]).toEqual([1, true])
  })
})
