import { assertEqual, assertStopReason } from '../check.js'
import {
  createRetryAfterResponse,
  defineRule,
  exposesRedirects,
  HONORED,
  isBrowser,
  POST,
  sendsWithFetch,
} from './rule.js'

const ALLOW = 'Access-Control-Allow-Headers'

/** `serve` responds from a second origin, with the given CORS headers. */
const crossOrigin = (title, check, applies = () => true) =>
  defineRule(
    `across origins, ${title}`,
    (tools) => check({ ...tools, serve: (steps, cors) => tools.serve(steps, { origin: tools.origins.other, cors }) }),
    (environment) => isBrowser(environment) && applies(environment),
  )

const onXhr = (environment) => !sendsWithFetch(environment)

export const BROWSER = [
  crossOrigin('a retry needs no CORS consent', async ({ serve, client }) => {
    const server = await serve([503, 200])
    assertStopReason(await client()(server.url), 'succeeded', 2)
    assertEqual(await server.header('x-retry-count'), [null, null])
  }),

  crossOrigin('a JSON POST needs no more consent than without forbear', async ({ serve, client }) => {
    const server = await serve([200], { [ALLOW]: 'content-type' })
    const request = { method: 'POST', body: '{}', headers: { 'Content-Type': 'application/json' } }
    assertEqual((await client()(server.url, request)).status, 200)
    assertEqual(await server.header('x-idempotency-key'), [null])
  }),

  crossOrigin(
    'crossOriginHeaders sends both headers',
    async ({ serve, client }) => {
      const server = await serve([429, 200], {
        [ALLOW]: 'x-retry-count, x-idempotency-key',
        'Timing-Allow-Origin': '*',
      })
      const result = await client({ crossOriginHeaders: true })(server.url, POST)
      assertStopReason(result, 'succeeded', 2)
      assertEqual(await server.header('x-retry-count'), [null, '1'])
      assertEqual(await server.header('x-idempotency-key'), Array(2).fill(result.info.idempotencyKey))
    },
    exposesRedirects,
  ),

  crossOrigin('an honored key is sent alone', async ({ serve, client }) => {
    const server = await serve([500, 200], { [ALLOW]: 'idempotency-key' })
    const result = await client(HONORED)(server.url, POST)
    assertStopReason(result, 'succeeded', 2)
    assertEqual(await server.header('idempotency-key'), Array(2).fill(result.info.idempotencyKey))
  }),

  crossOrigin('a wait is seen only if the server exposes it', async ({ serve, client }) => {
    const hidden = await serve([createRetryAfterResponse(503, 200), 200])
    assertEqual((await client()(hidden.url)).info.attempts[0].waitSource, 'backoff')
    const exposed = await serve([createRetryAfterResponse(503, 200), 200], {
      'Access-Control-Expose-Headers': 'retry-after-ms',
    })
    assertEqual((await client()(exposed.url)).info.attempts[0].waitSource, 'server')
  }),

  crossOrigin(
    'a refused write is repeated',
    async ({ serve, client }) => {
      assertStopReason(await client()((await serve([429, 200])).url, POST), 'succeeded', 2)
    },
    (environment) => sendsWithFetch(environment) && exposesRedirects(environment),
  ),

  crossOrigin(
    'xhr repeats no refused write without Timing-Allow-Origin',
    async ({ serve, client }) => {
      assertStopReason(await client()((await serve([429, 200])).url, POST), 'unsafe-to-repeat', 1)
    },
    onXhr,
  ),

  crossOrigin(
    'an opaque response is returned',
    async ({ serve, client }) => {
      const server = await serve([503])
      const { status } = await client({ maxDuration: 20_000 })(server.url, { mode: 'no-cors' })
      assertEqual([status, await server.count()], [0, 1])
    },
    ({ clientName }) => clientName === 'fetch' || clientName === 'ky' || clientName === 'ofetch',
  ),

  defineRule(
    'a request that sends no Referer sends none on any attempt',
    async ({ serve, client, clientName }) => {
      const hidden = { referrerPolicy: 'no-referrer' }
      const requests = clientName.startsWith('axios')
        ? [(url) => [url, { fetchOptions: hidden }]]
        : [(url) => [url, hidden], (url) => [new Request(url, hidden)]]
      for (const request of requests) {
        for (const policy of [{}, { maxDuration: 20_000 }]) {
          const server = await serve([503, 200])
          assertStopReason(await client(policy)(...request(server.url)), 'succeeded', 2)
          assertEqual(await server.header('referer'), [null, null])
        }
      }
    },
    (environment) => isBrowser(environment) && sendsWithFetch(environment),
  ),

  defineRule(
    "other requests keep the page's Referer",
    async ({ serve, client }) => {
      const server = await serve([503, 200])
      await client({ maxDuration: 20_000 })(server.url)
      assertEqual(await server.header('referer'), [location.href, location.href])
    },
    isBrowser,
  ),
]
