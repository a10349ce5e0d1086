import { retry } from 'forbear'
import { describe, expect, test } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { createRetryAfterResponse, respondAfter, skipWaits } from '../support/fixture.js'
import { createFixture, runCall, startServer } from '../support/mocked.js'

const BAD_OPTIONS = [
  ['retries', { retries: -1 }],
  ['retries', { retries: 1.5 }],
  ['retries', { retries: '3' }],
  ['retries', { retries: null }],
  ['maxDuration', { maxDuration: Number.NaN }],
  ['maxOperationDuration', { maxOperationDuration: -1 }],
  ['attemptTimeout', { attemptTimeout: '5s' }],
  ['reserve', { reserve: -Infinity }],
  ['maxWait', { maxWait: 10n }],
  ['backoff', { backoff: 100 }],
  ['backoff.initial', { backoff: { initial: -1 } }],
  ['backoff.jitter', { backoff: { jitter: 2 } }],
  ['backoff.base', { backoff: { base: 2 } }],
  ['statusCodes', { statusCodes: ['503'] }],
  ['statusCodes', { statusCodes: 503 }],
  ['shouldRetry', { shouldRetry: true }],
  ['idempotency', { idempotency: true }],
  ['idempotency.header', { idempotency: { honored: true } }],
  ['idempotency.header', { idempotency: { header: 'two words' } }],
  ['retryCountHeader', { retryCountHeader: '' }],
  ['crossOriginHeaders', { crossOriginHeaders: 'yes' }],
  ['onRetry', { onRetry: 'log' }],
  ['campaign', { campaign: { maxDuration: 1 } }],
  ['clock', { clock: { now: Date.now } }],
  ['maxRetries', { maxRetries: 3 }],
  ['constructor', { constructor: 3 }],
]

const BAD_FULL_OPTIONS = [
  ['reauthenticate.origin', { reauthenticate: { refresh() {} } }],
  ['reauthenticate.origin', { reauthenticate: { origin: 'api.test', refresh() {} } }],
  ['reauthenticate.refresh', { reauthenticate: { origin: 'https://api.test' } }],
  ['gate.hold', { gate: { hold: true } }],
]

const matchTypeErrorNaming = (name) =>
  expect.objectContaining({ name: 'TypeError', message: expect.stringContaining(`\`${name}\``) })

function deepFreeze(value) {
  for (const member of Object.values(value)) if (typeof member === 'object') deepFreeze(member)
  return Object.freeze(value)
}

test.for([...BAD_OPTIONS, ...BAD_FULL_OPTIONS])('retry() names a bad %s and does no work', async ([name, options]) => {
  await expect(retry(() => expect.unreachable(), options)).rejects.toEqual(matchTypeErrorNaming(name))
})

describe.each(CLIENTS)('$name', (client) => {
  test('a bad option throws a TypeError that names it, when the policy is built', () => {
    for (const [name, options] of BAD_OPTIONS)
      expect(() => client.create(options), name).toThrow(matchTypeErrorNaming(name))
  })

  test('so does a bad option inside `reauthenticate` or `gate`', { tags: ['full'] }, () => {
    for (const [name, options] of BAD_FULL_OPTIONS)
      expect(() => client.create(options), name).toThrow(matchTypeErrorNaming(name))
  })

  test('a bad override rejects with its name and sends nothing', async () => {
    const { error, requests } = await runCall(client, [200], {}, { forbear: { retries: -1 } })
    expect(error).toEqual(matchTypeErrorNaming('retries'))
    expect(requests).toEqual([])
  })

  test('the defaults are three retries, after 500, 1000 and 2000 ms', async () => {
    const { getRequestTimes, status, text, info } = await runCall(client, [503])
    expect(getRequestTimes()).toEqual([0, 500, 1500, 3500])
    expect([status, text, info.reason]).toEqual([503, 'response 4', 'retries-exhausted'])
  })

  test('no policy at all is a valid one', async () => {
    const { url } = await startServer([200])
    expect(await client.create()(url)).toMatchObject({ ok: true, text: 'response 1', info: undefined })
  })

  test('an option that is undefined keeps its default', async () => {
    const { getRequestTimes } = await runCall(client, [503], { retries: undefined, backoff: { initial: undefined } })
    expect(getRequestTimes()).toEqual([0, 500, 1500, 3500])
  })

  test('`retries: Infinity` goes on until the call succeeds', async () => {
    const { ok, requests } = await runCall(client, [...Array(12).fill(503), 200], { retries: Infinity })
    expect([ok, requests.length]).toEqual([true, 13])
  })

  test('overrides of calls in flight at once do not mix', async () => {
    const { call, clock } = await createFixture(client, [503])
    const servers = await Promise.all([0, 1, 2].map(() => startServer([503], clock)))
    const overrides = [{ retries: 0 }, { retries: 1 }, undefined]
    await skipWaits(clock, Promise.all(servers.map(({ url }, index) => call(url, { forbear: overrides[index] }))))
    expect(servers.map(({ requests }) => requests.length)).toEqual([1, 2, 4])
  })

  test('nested options of an override merge, for that call alone', async () => {
    const { run, getRequestTimes } = await createFixture(client, [503], {
      retries: 2,
      backoff: { initial: 100, factor: 3 },
    })
    await run({ forbear: { backoff: { initial: 10 } } })
    await run()
    expect(getRequestTimes()).toEqual([0, 10, 40, 40, 140, 440])
  })

  test("an override's `statusCodes` replace the policy's", async () => {
    const { requests } = await runCall(client, [409, 503], { statusCodes: [503] }, { forbear: { statusCodes: [409] } })
    expect(requests).toHaveLength(2)
  })

  test("an override may say `honored` of the policy's header", async () => {
    const init = { method: 'POST', forbear: { idempotency: { honored: true } } }
    const { ok, getHeaderValues, info } = await runCall(
      client,
      [500, 200],
      { idempotency: { header: 'Acme-Key' } },
      init,
    )
    expect([ok, ...getHeaderValues('Acme-Key')]).toEqual([true, info.idempotencyKey, info.idempotencyKey])
  })

  test('an override may lift the deadline', async () => {
    const init = { forbear: { maxDuration: Infinity } }
    expect(
      (await runCall(client, [createRetryAfterResponse(503, 5), 200], { maxDuration: 1000 }, init)).getRequestTimes(),
    ).toEqual([0, 5000])
  })

  test.for(['GET', 'POST'])('`forbear: false` means no retry, header or budget on a %s', async (method) => {
    const script = [respondAfter(5000, createRetryAfterResponse(429, 0))]
    const { status, getHeaderValues, info } = await runCall(
      client,
      script,
      { maxDuration: 1000 },
      { method, forbear: false },
    )
    expect([status, getHeaderValues('X-Idempotency-Key'), info]).toEqual([429, [null], undefined])
  })

  test('nothing that the caller passes in is changed', async () => {
    const policy = deepFreeze({ backoff: { initial: 10 }, statusCodes: [429], idempotency: { header: 'Acme-Key' } })
    const init = deepFreeze({ method: 'POST', body: 'x', headers: { A: '1' }, forbear: { backoff: { factor: 1 } } })
    const { ok, getRequestTimes } = await runCall(client, [429, 429, 200], policy, init)
    expect([ok, getRequestTimes()]).toEqual([true, [0, 10, 20]])
  })

  test('changing the options afterwards does not change the policy', async () => {
    const policy = { statusCodes: [503], backoff: { initial: 10 } }
    const { run, getRequestTimes } = await createFixture(client, [503, 200], policy)
    policy.statusCodes.pop()
    policy.backoff.initial = 99
    await run({ forbear: { retries: 1 } })
    expect(getRequestTimes()).toEqual([0, 10])
  })
})
