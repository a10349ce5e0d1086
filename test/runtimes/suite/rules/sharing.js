import { graphql } from 'forbear/presets'
import { assertAtLeast, assertEqual, assertStopReason } from '../check.js'
import { createRetryAfterResponse, defineRule } from './rule.js'

const BATCH_SIZE = 8

export const SHARING = [
  defineRule('calls with the same credential share one refresh', async ({ origins, serve, client }) => {
    const server = await serve([{ token: 'Bearer new' }])
    let refreshes = 0
    const refresh = () => {
      refreshes++
      return { Authorization: 'Bearer new' }
    }
    const call = client({ retries: 0, reauthenticate: { origin: origins.home, refresh } })
    const headers = { Authorization: 'Bearer old' }
    const results = await Promise.all([1, 2, 3].map((n) => call(`${server.url}?${n}`, { headers })))
    for (const result of results) assertStopReason(result, 'succeeded', 2)
    assertEqual(refreshes, 1)
  }),

  defineRule('a throttled batch passes the rate limiter, and none of it early', async ({ serve, client }) => {
    const servers = await Promise.all(
      Array.from({ length: BATCH_SIZE }, () => serve([createRetryAfterResponse(429, 300), 200])),
    )
    const call = client()
    for (const result of await Promise.all(servers.map(({ url }) => call(url))))
      assertStopReason(result, 'succeeded', 2)
    for (const server of servers) {
      const [first, second] = await server.requests()
      assertAtLeast(second.at - first.at, 300)
    }
  }),

  defineRule('a declared rate holds a batch back', async ({ serve, client }) => {
    const server = await serve([200])
    const call = client({ gate: { rate: { limit: 2, interval: 300 } } })
    await Promise.all([1, 2, 3, 4, 5, 6].map((n) => call(`${server.url}?${n}`)))
    const times = (await server.requests()).map(({ at }) => at)
    assertEqual(times.length, 6)
    for (const [environment, at] of times.slice(2).entries()) assertAtLeast(at - times[environment], 299)
  }),

  defineRule('a declared concurrency holds a batch back, and each body frees its slot', async ({ serve, client }) => {
    const server = await serve([{ delay: 100 }])
    const call = client({ gate: { concurrency: 1 } })
    const results = await Promise.all([1, 2, 3].map((n) => call(`${server.url}?${n}`)))
    assertEqual(
      results.map(({ text }) => text),
      Array(3).fill('response 200'),
    )
    const [first, second, third] = await server.requests()
    assertAtLeast(Math.min(second.at - first.at, third.at - second.at), 99)
  }),

  defineRule('a batch waits for the reset of a quota that a success shows to be spent', async ({ serve, client }) => {
    const headers = { 'RateLimit-Limit': '9', 'RateLimit-Remaining': '0', 'RateLimit-Reset': '1' }
    const server = await serve([{ headers }, 200])
    const call = client()
    await call(server.url)
    await Promise.all([1, 2, 3].map((n) => call(`${server.url}?${n}`)))
    const requests = await server.requests()
    assertAtLeast(requests.at(-1).at - requests[0].at, 999)
  }),

  defineRule(
    'a preset finds a throttled response inside a 200, and leaves the next body whole',
    async ({ serve, client }) => {
      const headers = { 'Content-Type': 'application/json' }
      const [throttledResponse, data] = ['{"errors":[{"extensions":{"code":"THROTTLED"}}]}', '{"data":{"me":1}}']
      const server = await serve([{ headers, body: throttledResponse }, 500, { headers, body: data }])
      const result = await client({ use: [graphql()] })(server.url, {
        method: 'POST',
        headers,
        body: '{"query":"{ me }"}',
      })
      assertStopReason(result, 'succeeded', 3)
      assertEqual(result.text, data)
    },
  ),
]
