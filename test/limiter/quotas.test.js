import { fixedWindow, QUOTA_FORMATS, slowly } from '@forbear/harness/servers.js'
import { expect, test } from 'vitest'
import { createSimulatedClient, getLastEndTime, getMaxDuration, getStatuses } from './simulated-client.js'

const createQuotaServer = (remaining, reset) => () => ({
  status: 200,
  headers: { RateLimit: `limit=100, remaining=${remaining}, reset=${reset}` },
})

/** A bucket of `limit` units a minute, whose reset is when it is full, as OpenAI's is. */
function createRefillingServer(unit, limit, cost = () => 1) {
  let level = limit
  let last = 0
  return (now, _, init) => {
    level = Math.min(limit, level + ((now - last) * limit) / 60_000)
    last = now
    const allowed = level >= cost(init)
    if (allowed) level -= cost(init)
    const headers = {
      [`x-ratelimit-limit-${unit}`]: limit,
      [`x-ratelimit-remaining-${unit}`]: Math.floor(level),
      [`x-ratelimit-reset-${unit}`]: `${Math.ceil(((limit - level) * 60_000) / limit)}ms`,
    }
    return { status: allowed ? 200 : 429, headers, retryAfter: allowed ? undefined : 1 }
  }
}

test.each([
  ['a batch', (api) => api.runBatch(400, '/items')],
  ['a batch over four routes', (api) => api.runBatch(400, (n) => `/${'abcd'[n % 4]}`)],
  ['a pool', (api) => api.runPool(10, 400, '/items')],
  ['one call after another', (api) => api.runPool(1, 400, '/items')],
])('%s stops before the 429, and goes on at the reset', async (_, load) => {
  const api = createSimulatedClient(
    slowly(100, fixedWindow({ quota: 100, seconds: 60, formatQuota: QUOTA_FORMATS.dictionary })),
  )
  expect(getLastEndTime(await api.run(load(api)))).toBeLessThan(195_000)
  expect(api.getSendTimes()).toHaveLength(400)
})

test('a bucket is used as it refills, and not only once it is full', async () => {
  const api = createSimulatedClient(createRefillingServer('requests', 300))
  expect(getLastEndTime(await api.run(api.runBatch(400, '/chat')))).toBeLessThan(22_000)
  expect(api.getSendTimes()).toHaveLength(400)
})

test('a quota of tokens is charged with gate.cost, which may be too low', async () => {
  const cost = ({ body }) => Number(body)
  const api = createSimulatedClient(createRefillingServer('tokens', 60_000, cost), {
    gate: { cost: (request) => 0.85 * cost(request) },
  })
  const results = await api.run(api.runBatch(200, '/chat', (n) => ({ method: 'POST', body: `${n % 2 ? 1100 : 100}` })))
  expect(getStatuses(results)).toEqual([200])
  expect(getLastEndTime(results)).toBeLessThan(66_000)
  expect(api.getSendTimes().length).toBeLessThan(220)
})

test('an estimate far above the quota stops counting once it has its response', async () => {
  const serve = createRefillingServer('tokens', 60_000, () => 100)
  const api = createSimulatedClient(serve, { gate: { cost: ({ body }) => Number(body) } })
  const post = (tokens) => ({ method: 'POST', body: `${tokens}` })
  await api.run(api.runBatch(8, '/chat', (n) => post(n === 7 ? 200_000 : 100)))
  expect(getMaxDuration(await api.run(api.runPool(2, 20, '/chat', post(100))))).toBeLessThan(100)
})

test('gate.quota reads one that only the body shows, and the caller still gets the body', async () => {
  const limiter = fixedWindow({ quota: 50, seconds: 10, formatQuota: QUOTA_FORMATS.dictionary })
  const serve = (now) => {
    const { status, headers } = limiter(now)
    return { status, body: JSON.stringify(headers.RateLimit.match(/\d+/g).map(Number)) }
  }
  async function quota({ json }) {
    const [limit, remaining, seconds] = await json()
    return { limit, remaining, reset: 1000 * seconds }
  }
  const api = createSimulatedClient(serve, { gate: { quota } })
  const results = await api.run(api.runSteady(200, 50, '/graphql'))
  expect(api.getSendTimes()).toHaveLength(200)
  expect((await results[0].outcome.json())[0]).toBe(50)
})

test('gate.quota is still believed after rejections that say that nothing is left', async () => {
  const limiter = fixedWindow({ quota: 10, seconds: 10, retryAfter: null, formatQuota: QUOTA_FORMATS.dictionary })
  const serve = (now) => {
    const { status, headers } = limiter(now)
    return { status, headers: { Left: headers.RateLimit } }
  }
  async function quota({ headers }) {
    const [limit, remaining, seconds] = headers.get('Left').match(/\d+/g).map(Number)
    return { limit, remaining, reset: 1000 * seconds }
  }
  const api = createSimulatedClient(serve, { gate: { quota } })
  expect(getStatuses(await api.run(api.runBatch(100, '/graphql')))).toEqual([200])
  // Only the first burst of 32 goes past the quota.
  expect(api.getSendTimes()).toHaveLength(100 + 22)
})

test.each([
  ['nothing left for an hour', createQuotaServer(0, 3600), 1000],
  ['nothing left for 50 s', createQuotaServer(0, 50), 110_000],
  ['one left for ever', createQuotaServer(1, 50), 10_000],
])('headers that wrongly say %s cost no call', async (_, serve, most) => {
  const api = createSimulatedClient(serve)
  const results = await api.run(api.runPool(10, 300, '/items'))
  expect(getStatuses(results)).toEqual([200])
  expect(getLastEndTime(results)).toBeLessThan(most)
})

test('headers that promise too much cost no call', async () => {
  const limiter = fixedWindow({ quota: 20, seconds: 5 })
  const api = createSimulatedClient((now) => ({ ...createQuotaServer(90, 5)(), ...limiter(now) }))
  expect(getStatuses(await api.run(api.runBatch(200, '/items')))).toEqual([200])
})

test('a spent quota does not hold up a route that has another', async () => {
  const search = fixedWindow({ quota: 30, seconds: 60, formatQuota: QUOTA_FORMATS.dictionary })
  const core = fixedWindow({ quota: 5000, seconds: 3600, formatQuota: QUOTA_FORMATS.dictionary })
  const api = createSimulatedClient((now, url) => (url.includes('search') ? search : core)(now))
  const [, others] = await api.run(
    api.runBatch(90, '/search'),
    api.runSteady(100, 500, (n) => `/repos/${n}`),
  )
  expect(getMaxDuration(others)).toBeLessThan(100)
})
