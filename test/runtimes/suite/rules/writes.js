import { assertEqual, assertStopReason } from '../check.js'
import {
  createRetryAfterResponse,
  defineRule,
  exposesRedirects,
  HONORED,
  hidesRedirects,
  isServer,
  POST,
  sendsWithFetch,
} from './rule.js'

const UUID = /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/

const defineNoRepeatRule = (title, step) =>
  defineRule(`a write is not repeated after ${title}`, async ({ serve, client }) => {
    const server = await serve([step, 201])
    const result = await client()(server.url, POST)
    assertStopReason(result, 'unsafe-to-repeat', 1)
    assertEqual([result.info.mayHaveActed, await server.count()], [true, 1])
  })

const defineReplayRule = (title, makeBody, applies) =>
  defineRule(
    `${title} is sent again whole`,
    async ({ serve, client }) => {
      const server = await serve([503, 200])
      assertStopReason(await client()(server.url, { method: 'PUT', body: makeBody() }), 'succeeded', 2)
      assertEqual(
        (await server.requests()).map(({ body }) => body.includes('payload')),
        [true, true],
      )
    },
    applies,
  )

/** On Deno's `node:http`, axios sometimes fails the request before Deno has resent it. */
const isPredictable = ({ runtime, clientName }) => runtime !== 'deno' || clientName !== 'axios (http)'

function createForm() {
  const data = new FormData()
  data.set('file', new Blob(['payload']), 'file.txt')
  return data
}

export const WRITES = [
  defineNoRepeatRule('a 500', 500),
  defineNoRepeatRule('a 503 with a wait', createRetryAfterResponse(503, 5)),
  defineNoRepeatRule('a reset', { fault: 'reset' }),

  defineRule('a POST that is `idempotent` is repeated, with no key', async ({ serve, client }) => {
    const server = await serve([{ fault: 'reset' }, 500, 200])
    assertStopReason(await client({ idempotent: true })(server.url, POST), 'succeeded', 3)
    assertEqual(await server.header('x-idempotency-key'), [null, null, null])
  }),

  // Browsers and workerd do not distinguish a refused connection from a reset.
  defineRule(
    'a write whose connection is refused is repeated, if redirects are off',
    async ({ origins, client, clientName }) => {
      const noRedirects = clientName.startsWith('axios')
        ? { maxRedirects: 0, fetchOptions: { redirect: 'manual' } }
        : { redirect: 'manual' }
      const result = await client({ retries: 1 })(origins.refusing, { ...POST, ...noRedirects })
      assertStopReason(result, 'retries-exhausted', 2)
      assertEqual(result.info.mayHaveActed, false)
    },
    (environment) => !['browser', 'workerd'].includes(environment.runtime) && exposesRedirects(environment),
  ),

  defineRule('a write whose key is honored is repeated with that key', async ({ serve, client }) => {
    const server = await serve([{ fault: 'reset' }, 500, 201])
    const result = await client(HONORED)(server.url, POST)
    assertStopReason(result, 'succeeded', 3)
    const key = result.info.idempotencyKey
    assertEqual(UUID.test(key), true)
    assertEqual(await server.header('idempotency-key'), [key, key, key])
    assertEqual(
      (await server.requests()).map(({ body }) => body),
      Array(3).fill(POST.body),
    )
  }),

  defineRule("the caller's own key is kept, and no other is added", async ({ serve, client }) => {
    const server = await serve([500, 201])
    const headers = { ...POST.headers, 'Idempotency-Key': 'mine' }
    assertStopReason(await client(HONORED)(server.url, { ...POST, headers }), 'succeeded', 2)
    assertEqual(await server.header('idempotency-key'), ['mine', 'mine'])
    assertEqual(await server.header('x-idempotency-key'), [null, null])
  }),

  defineRule(
    'a write that the server refused is repeated',
    async ({ serve, client }) => {
      const server = await serve([429, createRetryAfterResponse(413, 5), 201])
      assertStopReason(await client()(server.url, POST), 'succeeded', 3)
    },
    exposesRedirects,
  ),

  defineRule(
    'a refused write is not repeated where a redirect would go unseen',
    async ({ serve, client }) => {
      assertStopReason(await client()((await serve([429, 201])).url, POST), 'unsafe-to-repeat', 1)
    },
    hidesRedirects,
  ),

  defineRule(
    'only browsers and Deno resend a write by themselves, when a reused connection is reset',
    async (tools) => {
      const server = await tools.serve([200, { fault: 'reset' }, 201], { origin: tools.origins.keptAlive })
      const call = tools.client()
      await call(server.url)
      // The connection takes a moment to go back into the pool.
      await new Promise((resolve) => setTimeout(resolve, 200))
      const { info } = await call(server.url, POST)
      const writes = (await server.count()) - 1
      assertEqual([writes, info?.attempts[1]], [['browser', 'deno'].includes(tools.runtime) ? 2 : 1, undefined])
    },
    isPredictable,
  ),

  defineRule('a 429 behind a redirect to the same address does not repeat a write', async ({ serve, client }) => {
    const server = await serve([{ status: 303, headers: { Location: '#again' } }, 429, 201])
    assertStopReason(await client()(server.url, POST), 'unsafe-to-repeat', 1)
    assertEqual(
      (await server.requests()).map(({ method }) => method),
      ['POST', 'GET'],
    )
  }),

  defineRule('every attempt is framed as the client alone frames it', async ({ serve, client }) => {
    const server = await serve([200, 500, 200])
    await client()(server.url, { ...POST, forbear: false })
    await client(HONORED)(server.url, POST)
    const [alone, ...attempts] = await server.header('content-length')
    assertEqual(attempts, [alone, alone])
  }),

  defineReplayRule('FormData', createForm),
  defineReplayRule('a Blob', () => new Blob(['payload'])),
  defineReplayRule('URLSearchParams', () => new URLSearchParams({ field: 'payload' })),

  defineRule(
    'a Request with a body is sent again whole',
    async ({ serve, client }) => {
      const server = await serve([503, 503, 200])
      assertStopReason(await client()(new Request(server.url, { method: 'PUT', body: 'payload' })), 'succeeded', 3)
      assertEqual(
        (await server.requests()).map(({ body }) => body),
        Array(3).fill('payload'),
      )
    },
    ({ clientName }) => !clientName.startsWith('axios'),
  ),

  // Browsers stream an upload only over HTTP/2.
  defineRule(
    'a stream is sent once, unless beforeAttempt supplies a fresh one',
    async ({ serve, client }) => {
      const stream = () => new Blob(['payload']).stream()
      const beforeAttempt = (request) => {
        if (request.attempt > 1) request.body = stream()
      }
      const server = await serve([503, 503, 200])
      const upload = (policy) => client(policy)(server.url, { method: 'PUT', body: stream(), duplex: 'half' })
      assertStopReason(await upload(), 'body-not-replayable', 1)
      assertStopReason(await upload({ beforeAttempt }), 'succeeded', 2)
      assertEqual(
        (await server.requests()).map(({ body }) => body),
        Array(3).fill('payload'),
      )
    },
    (environment) => isServer(environment) && sendsWithFetch(environment) && environment.clientName !== 'ky 1',
  ),
]
