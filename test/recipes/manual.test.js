import { createHmac } from 'node:crypto'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { platformClock, retryInfo } from 'forbear'
import { retryFetch } from 'forbear/fetch'
import { expect, onTestFinished, test, vi } from 'vitest'
import { deviceClock } from '../../examples/recipes/manual/clock.ts'
import { createDownloader } from '../../examples/recipes/manual/download.ts'
import { signedIn } from '../../examples/recipes/manual/reauthenticate.ts'
import { startOrResume } from '../../examples/recipes/manual/resume.ts'
import { signedPolling } from '../../examples/recipes/manual/signing.ts'
import { upload } from '../../examples/recipes/manual/upload.ts'
import { CLIENTS } from '../support/clients.js'
import { createJsonResponse, createRetryAfterResponse, getRejection } from '../support/fixture.js'
import { createTruncatedResponse } from '../support/loopback.js'
import { skipDefaultWaits, startApiServer } from './support.js'

function createTempFile() {
  const directory = mkdtempSync(join(tmpdir(), 'forbear-recipe-'))
  onTestFinished(() => rmSync(directory, { recursive: true }))
  return join(directory, 'file')
}

test.each(CLIENTS)('$name signs each attempt, and polls a 200 that is pending', async (client) => {
  const waits = skipDefaultWaits()
  const { url, requests } = await startApiServer(
    createJsonResponse(200, { state: 'pending' }),
    createJsonResponse(200, { state: 'done' }),
  )
  const { text } = await client.create(signedPolling('secret'))(url, { method: 'PUT', body: 'job' })
  expect([text, waits]).toEqual(['{"state":"done"}', [2000]])
  for (const { headers } of requests) {
    const signature = createHmac('sha256', 'secret')
      .update(`${headers.get('x-timestamp')}.PUT.job`)
      .digest('hex')
    expect(headers.get('x-signature')).toBe(signature)
  }
})

test('an upload is sent whole on each attempt', async () => {
  const { url, requests } = await startApiServer(503, 200)
  expect((await upload(url, import.meta.filename)).status).toBe(200)
  expect(requests.map(({ body }) => body)).toEqual(Array(2).fill(readFileSync(import.meta.filename, 'utf8')))
})

test('one renewed token serves the waiting calls and the later ones', async () => {
  const { url, requests } = await startApiServer(({ headers }) =>
    headers.get('Authorization') === 'Bearer new' ? 200 : 401,
  )
  const renew = vi.fn(async () => 'new')
  const get = signedIn(url, 'old', renew)
  const responses = [...(await Promise.all([get('/a'), get('/b')])), await get('/c')]
  expect(responses.map(({ status }) => status)).toEqual([200, 200, 200])
  expect([renew.mock.calls.length, requests.length]).toEqual([1, 5])
})

test("a resumed campaign keeps its deadline and the server's time", async () => {
  const path = createTempFile()
  skipDefaultWaits()
  const { url, requests } = await startApiServer(
    createRetryAfterResponse(503, 600),
    createRetryAfterResponse(503, 7200),
  )
  const { retryAt } = retryInfo(await retryFetch({ campaign: startOrResume(path) })(url))
  expect(retryAt).toBe(platformClock.utc().epochMs + 7_200_000)

  const campaign = startOrResume(path)
  expect(campaign.remaining()).toBe(3_000_000)
  expect(retryInfo(await getRejection(retryFetch({ campaign })(url)))).toMatchObject({ reason: 'deferred', retryAt })
  expect(requests).toHaveLength(2)
})

test("a device's clock refuses a date until it is synchronized, then adds its uncertainty", async () => {
  const waits = skipDefaultWaits()
  const headers = { Date: 'Tue, 01 Jan 2030 00:00:00 GMT', 'Retry-After': 'Tue, 01 Jan 2030 00:00:30 GMT' }
  const dated = { status: 503, headers }
  const { url } = await startApiServer(dated, dated, 200)
  const getReasonWhen = async (synchronized) =>
    retryInfo(await retryFetch({ clock: deviceClock(() => synchronized) })(url)).reason
  vi.setSystemTime(headers.Date)
  onTestFinished(() => vi.useRealTimers())
  expect([await getReasonWhen(false), await getReasonWhen(true)]).toEqual(['clock-unknown', 'succeeded'])
  expect(waits).toEqual([32_000])
})

test('a download goes to the mirror when the primary is down, and continues where it breaks off', async () => {
  skipDefaultWaits()
  const headers = { ETag: '"v1"', 'Accept-Ranges': 'bytes', 'Content-Length': 10 }
  // Node's fetch drops what is unread when the connection breaks, so the offset varies.
  const rest = (request) => {
    const from = request.headers.get('Range').match(/\d+/)[0]
    const body = '0123456789'.slice(from)
    return { status: 206, headers: { ETag: '"v1"', 'Content-Range': `bytes ${from}-9/10` }, body }
  }
  const [primary, mirror] = [
    await startApiServer(503),
    await startApiServer(createTruncatedResponse(200, headers, '0123'), rest),
  ]
  const file = createTempFile()
  await createDownloader(primary.url, mirror.url)('/firmware.bin', file)
  expect(readFileSync(file, 'utf8')).toBe('0123456789')
})
