import { assertEqual, assertStopReason } from '../check.js'
import { defineRule, endsAtHeaders, isBrowser, isServer } from './rule.js'

const defineRecoveryRule = (title, step, applies) =>
  defineRule(
    `${title} is retried`,
    async ({ serve, client }) => {
      const server = await serve([step, 200])
      const result = await client()(server.url)
      assertStopReason(result, 'succeeded', 2)
      assertEqual(result.text, 'response 200')
    },
    applies,
  )

async function redirectLoop({ serve }) {
  return (await serve([{ status: 302, headers: { Location: '?again' } }])).url
}

/** A browser reports these exactly as it does a failed connection. */
const defineServerFinalRule = (title, findUrl) => [
  defineRule(
    `${title} is final`,
    async (tools) => {
      assertStopReason(await tools.client()(await findUrl(tools)), 'not-retryable', 1)
    },
    isServer,
  ),
  defineRule(
    `${title} looks like a failed connection`,
    async (tools) => {
      assertStopReason(await tools.client({ retries: 1 })(await findUrl(tools)), 'retries-exhausted', 2)
    },
    isBrowser,
  ),
]

const defineFinalErrorRule = (title, request) =>
  defineRule(`${title} is never retried`, async (tools) => {
    let retries = 0
    const call = tools.client({ onRetry: () => retries++ })
    // Some clients throw before they return a promise.
    const { error } = await (async () => call(...request(tools)))().catch((error) => ({ error }))
    assertEqual([typeof error?.message, retries], ['string', 0])
  })

export const CONNECTIONS = [
  defineRule('a refused connection is retried', async ({ origins, client }) => {
    assertStopReason(await client({ retries: 2 })(origins.refusing), 'retries-exhausted', 3)
  }),

  defineRecoveryRule('a reset connection', { fault: 'reset' }),
  defineRecoveryRule('a connection that closes with no response', { fault: 'hang up' }),
  defineRecoveryRule('a 503 whose body is truncated', { status: 503, fault: 'truncated body' }),
  defineRecoveryRule(
    'a 200 whose body is truncated',
    { fault: 'truncated body' },
    (environment) => !endsAtHeaders(environment),
  ),

  defineRule(
    'a body that is truncated after the hand-over fails the read',
    async ({ serve, client }) => {
      const server = await serve([{ fault: 'truncated body' }, 200])
      const { ok } = await client({ maxDuration: 20_000 })(server.url)
      assertEqual([ok, await server.count()], [false, 1])
    },
    endsAtHeaders,
  ),

  defineFinalErrorRule('a bad URL', () => ['http://[bad']),
  defineFinalErrorRule('a bad header', ({ origins }) => [origins.home, { headers: { 'bad name': 'x' } }]),
  ...defineServerFinalRule('a self-signed certificate', ({ origins }) => origins.untrusted),
  ...defineServerFinalRule('a redirect loop', redirectLoop),
]
