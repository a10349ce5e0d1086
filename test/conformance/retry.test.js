import { createCampaign, retry, retryInfo } from 'forbear'
import { manualClock } from 'forbear/testing'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { EPOCH, getRejection, neverSettle, skipWaits } from '../support/fixture.js'
import { createFixture } from '../support/mocked.js'

let clock
beforeEach(() => {
  clock = manualClock(EPOCH)
})

const createFailingWork = () => vi.fn(async () => Promise.reject(new RangeError('failed')))
const run = (work, options) => skipWaits(clock, retry(work, { clock, ...options }))
const getFailure = (work, options) => getRejection(run(work, options))

test('retries any rejection or throw, and returns the value', async () => {
  const seen = []
  const value = await run(({ attempt }) => {
    seen.push([attempt, clock.now()])
    if (attempt === 1) throw new SyntaxError('at once')
    return attempt === 2 ? Promise.reject(undefined) : { id: 1 }
  })
  expect(seen).toEqual([
    [1, 0],
    [2, 500],
    [3, 1500],
  ])
  expect([value, retryInfo(value).reason]).toEqual([{ id: 1 }, 'succeeded'])
})

test('rejects with the last error, which has the report', async () => {
  const error = await getFailure(({ attempt }) => Promise.reject(Object.freeze(new Error(`${attempt}`))), {
    retries: 1,
  })
  expect([error.message, retryInfo(error).reason]).toEqual(['2', 'retries-exhausted'])
})

test('knows no HTTP', async () => {
  const work = vi.fn(() => new Response(null, { status: 503 }))
  expect([(await run(work)).status, work.mock.calls.length]).toEqual([503, 1])
})

test('shouldRetry can decline an error, and retry a value', async () => {
  const error = await getFailure(createFailingWork(), { shouldRetry: ({ error }) => !(error instanceof RangeError) })
  expect(retryInfo(error)).toMatchObject({ reason: 'not-retryable', attempts: [{ code: 'RangeError' }] })
  const shouldRetry = ({ native }) => native < 2 && { after: 900 }
  expect([await run(({ attempt }) => attempt, { shouldRetry }), clock.now()]).toEqual([2, 900])
})

test.for([
  [{ maxDuration: 100 }, 'deadline', 1],
  [{ maxOperationDuration: 100 }, 'operation-budget', 1],
  [{ attemptTimeout: 100 }, 'retries-exhausted', 4],
])('%j aborts work that ignores its signal', async ([limits, reason, count]) => {
  const work = vi.fn(() => clock.advance(100).then(neverSettle))
  const error = await getFailure(work, limits)
  expect([error.name, retryInfo(error).reason]).toEqual(['TimeoutError', reason])
  expect(work.mock.calls.map(([{ signal }]) => signal.aborted)).toEqual(Array(count).fill(true))
})

test("the caller's abort ends it with the reason", async () => {
  const controller = new AbortController()
  const work = createFailingWork()
  const onRetry = () => controller.abort('enough')
  expect([await getFailure(work, { signal: controller.signal, onRetry }), work.mock.calls.length]).toEqual([
    'enough',
    1,
  ])
})

test('endless retries with no wait still let a timer abort them', async () => {
  const signal = AbortSignal.timeout(1)
  // Work that eventually resolves, so that a starved timer fails this test and does not hang it.
  const work = ({ attempt }) => (attempt > 100_000 ? 'starved' : Promise.reject('failed'))
  expect(await getRejection(retry(work, { signal, retries: Infinity, backoff: () => 0 }))).toBe(signal.reason)
})

test('a superseded campaign ends it', async () => {
  const campaign = createCampaign({ maxDuration: 5000, clock })
  const error = await getFailure(createFailingWork(), { campaign, onRetry: () => campaign.supersede() })
  expect(retryInfo(error).reason).toBe('superseded')
})

test('a hook that throws ends it with its error', async () => {
  const error = await getFailure(createFailingWork(), { onFailure: () => JSON.parse('{') })
  expect([error.name, retryInfo(error).reason]).toEqual(['SyntaxError', 'hook-failed'])
})

test('does not retry what an inner retry() gave up on', async () => {
  const work = createFailingWork()
  await getFailure(() => retry(work, { clock, retries: 1 }))
  expect(work).toHaveBeenCalledTimes(2)
})

test('an error that an earlier call gave up on is retried afresh', async () => {
  const work = vi.fn().mockRejectedValue(new Error('the same'))
  await getFailure(work)
  await getFailure(work)
  expect(work).toHaveBeenCalledTimes(8)
})

describe.each(CLIENTS.filter(({ name }) => name !== 'fetch'))('around $name', (client) => {
  test.for([
    ['GET', 4],
    ['POST', 1],
  ])('does not multiply the attempts of a %s', async ([method, count]) => {
    const { start, requests } = await createFixture(client, [500], { clock })
    await getFailure(() =>
      start({ method }).then(({ error }) => Promise.reject(new Error('wrapped', { cause: error }))),
    )
    expect(requests).toHaveLength(count)
  })
})
