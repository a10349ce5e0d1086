import { retryFetch } from 'forbear/fetch'
import { discord, github, google, graphql, openai, preset, shopify, stripe } from 'forbear/presets'
import { describe, expect, test, vi } from 'vitest'
import { acme } from '../../examples/recipes/acme-preset.ts'
import { CLIENTS } from '../support/clients.js'
import { createJsonResponse } from '../support/fixture.js'
import { getFirstWait, isRepeated, OK, post, runCallAt, withHeaders } from './support.js'

const CHAT = '/v1/chat/completions'
const ASK = post({ model: 'm' })
const NO_CREDIT = createJsonResponse(429, { error: { type: 'insufficient_quota' } })
const DELAYED = createJsonResponse(429, { error: { details: [{ retryDelay: '7.5s' }] } })

describe.each(CLIENTS)('$name', (client) => {
  test.for([
    ['false', false, false],
    ['a function that says no', () => false, false],
    ['a function with no opinion', () => undefined, true],
  ])('the user’s `idempotent` overrides a preset: %s', async ([, idempotent, repeated]) => {
    expect(await isRepeated(client, CHAT, { use: [openai()], idempotent }, ASK)).toBe(repeated)
    expect(await isRepeated(client, CHAT, { use: [openai()] }, { ...ASK, forbear: { idempotent } })).toBe(repeated)
  })

  test.for([
    ['`statusCodes` that list it', { statusCodes: [429] }, {}, 2],
    ['`statusCodes` that leave it out', { statusCodes: [503] }, {}, 1],
    ['`X-Should-Retry: false`', {}, { 'X-Should-Retry': 'false' }, 1],
  ])('a rate-limit error that a preset reads, with %s', async ([, options, headers, requests]) => {
    const { requests: receivedRequests } = await runCallAt(client, '/v1/files', [withHeaders(DELAYED, headers), OK], {
      use: [google()],
      ...options,
    })
    expect(receivedRequests).toHaveLength(requests)
  })

  test('one request may add a preset, or call a write idempotent', async () => {
    const adding = { ...ASK, forbear: { use: [openai()] } }
    const saying = { ...ASK, forbear: { idempotent: true } }
    expect(await isRepeated(client, CHAT, { use: [graphql()] }, adding)).toBe(true)
    expect(await isRepeated(client, '/v1/responses', { use: [openai()] }, saying)).toBe(true)
  })

  test.for([
    ['`true` retries what a preset calls final', true, NO_CREDIT, 2],
    ['`undefined` leaves it to the preset', undefined, NO_CREDIT, 1],
    ['`false` ends what a preset would retry', false, DELAYED, 1],
  ])('the user’s `shouldRetry` overrides a preset: %s', async ([, verdict, response, requests]) => {
    const options = { use: [openai(), google()], shouldRetry: ({ status }) => (status === 429 ? verdict : undefined) }
    expect((await runCallAt(client, CHAT, [response, OK], options, ASK)).requests).toHaveLength(requests)
  })

  test.for([
    [true, 7500],
    [{ after: 10 }, 7500],
    [{ after: 9000 }, 9000],
  ])('the user’s verdict %j does not shorten a wait in the body', async ([verdict, wait]) => {
    const options = { use: [google()], shouldRetry: ({ status }) => (status === 429 ? verdict : undefined) }
    expect(getFirstWait(await runCallAt(client, '/', [DELAYED, OK], options))).toBe(wait)
  })
})

const [FETCH] = CLIENTS

test('presets that both recognize an error return its wait in either order', async () => {
  const throttleStatus = { currentlyAvailable: 0, restoreRate: 50 }
  const errors = [{ extensions: { code: 'THROTTLED' } }]
  const script = [
    createJsonResponse(200, { errors, extensions: { cost: { requestedQueryCost: 100, throttleStatus } } }),
    OK,
  ]
  for (const use of [
    [graphql(), shopify()],
    [shopify(), graphql()],
  ]) {
    expect(getFirstWait(await runCallAt(FETCH, '/admin/api/2026-10/graphql.json', script, { use }, ASK))).toBe(2000)
  }
})

test('one vendor’s preset does not take another’s daily cap for a wait', async () => {
  const details = [{ violations: [{ quotaId: 'RequestsPerDay' }] }]
  const script = [createJsonResponse(429, { error: { message: 'Please retry in 3.5s.', details } }), OK]
  expect((await runCallAt(FETCH, '/', script, { use: [openai(), google()] })).requests).toHaveLength(1)
})

test('a plain option goes to the user, then to the earlier preset, and nested options merge', async () => {
  const use = [preset({ retries: 1, backoff: { factor: 10 } }), preset({ retries: 5, retryCountHeader: 'Try' })]
  const presets = await runCallAt(FETCH, '/', [500], { use })
  const user = await runCallAt(FETCH, '/', [500], { use, retries: 2, gate: false })
  expect([presets.getHeaderValues('Try'), user.getRequestTimes()]).toEqual([
    [null, '1'],
    [0, 100, 1100],
  ])
})

test('every layer’s hooks run, the user’s last', async () => {
  const heard = []
  const hooks = (name) => ({
    beforeAttempt: async ({ headers }) => headers.set('By', name),
    onRetry: () => heard.push(`${name} retry`),
    onSuccess() {
      heard.push(`${name} success`)
      throw new Error('Ignored')
    },
  })
  const { getHeaderValues } = await runCallAt(FETCH, '/', [500, OK], {
    ...hooks('user'),
    use: [preset(hooks('preset'))],
  })
  expect(getHeaderValues('By')).toEqual(['user', 'user'])
  expect(heard).toEqual(['preset retry', 'user retry', 'preset success', 'user success'])
})

test.for([
  ['another header', { header: 'Acme-Key' }, false],
  ['the same header', { header: 'idempotency-key' }, true],
  ['a way to make keys', { generate: () => 'order-1' }, true],
  ['that it is not honored', { honored: false }, false],
  ['no keys', false, false],
])('a preset’s honored key, where the user gives %s', async ([, idempotency, repeated]) => {
  expect(await isRepeated(FETCH, '/v1/charges', { use: [stripe()], idempotency }, ASK)).toBe(repeated)
})

describe('declared rates', () => {
  const perSecond = (path) => ({ limit: 1, interval: 1000, cost: ({ url }) => (url.endsWith(path) ? 1 : 0) })
  const use = [preset({ gate: { rate: perSecond('/a') } }), preset({ gate: { rate: [perSecond('/b')] } })]
  const getWaitAt = async (path, gate) => getFirstWait(await runCallAt(FETCH, path, [500, OK], { use, gate }))

  test.for([undefined, true, { priority: 1 }])('of presets add up, under the user’s gate %j', async (gate) => {
    expect(Math.min(await getWaitAt('/a', gate), await getWaitAt('/b', gate))).toBeGreaterThanOrEqual(1000)
  })

  test.for([[false], [{ rate: [] }], [{ rate: { limit: 9, interval: 1 } }]])(
    'are replaced by the user’s gate %j',
    async ([gate]) => {
      expect([await getWaitAt('/a', gate), await getWaitAt('/b', gate)]).toEqual([100, 100])
    },
  )
})

test('a bad preset is rejected when it is created, by the option’s name', () => {
  expect(() => preset({ retrys: 1 })).toThrow('unknown option `retrys`')
  expect(() => preset({ use: [discord()] })).toThrow('does not accept `use`')
  expect(() => retryFetch({ use: [github] })).toThrow('`use` must be')
})

test('a preset is not changed by the clients that use it', async () => {
  const use = [openai()]
  const onSuccess = vi.fn()
  await runCallAt(FETCH, CHAT, [OK], { use, onSuccess, idempotent: false }, ASK)
  expect(await isRepeated(FETCH, CHAT, { use }, ASK)).toBe(true)
  expect(onSuccess).toHaveBeenCalledOnce()
})

test('the manual’s preset waits as the body says, and repeats only a search after a 500', async () => {
  const use = [acme()]
  const throttled = createJsonResponse(400, { error: { code: 'throttled', wait_ms: 4000 } })
  expect(getFirstWait(await runCallAt(FETCH, '/documents', [throttled, OK], { use }, post({ index: 'books' })))).toBe(
    4000,
  )
  expect(await isRepeated(FETCH, '/search', { use }, ASK)).toBe(true)
  expect(await isRepeated(FETCH, '/documents', { use }, ASK)).toBe(false)
})
