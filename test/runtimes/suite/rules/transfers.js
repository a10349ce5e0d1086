import { assertEqual, assertStopReason } from '../check.js'
import { defineRule, endsAtHeaders, exposesRedirects, POST } from './rule.js'

/** The test's server announces 1,000 bytes more than it sends of a body that it truncates. */
const [START, REST] = ['start', 'x'.repeat(1000)]
const FILE = { ETag: '"1"', 'Accept-Ranges': 'bytes' }

/** axios on xhr exposes nothing of a body that is truncated, and before 1.12 it has no seam around `fetch`. */
const exposesPartialBody = ({ clientName, oldAxios }) =>
  clientName !== 'axios (xhr)' && !(oldAxios && clientName === 'axios (fetch)')

const defineResumeRule = (title, fault, policy) =>
  defineRule(
    `a download that ${title} goes on from its last byte`,
    async ({ serve, client, resume }) => {
      const server = await serve([
        { fault, headers: FILE, body: START },
        { status: 206, headers: { ...FILE, 'Content-Range': 'bytes 5-1004/1005' }, body: REST },
      ])
      const { text } = await client({ use: [resume()], ...policy })(server.url)
      assertEqual([text === START + REST, await server.header('range')], [true, [null, 'bytes=5-']])
    },
    exposesPartialBody,
  )

export const TRANSFERS = [
  defineRule('an attempt that is idle before its headers is retried', async ({ serve, client }) => {
    const server = await serve([{ fault: 'stall' }, 200])
    assertStopReason(await client({ idleTimeout: 1000 })(server.url), 'succeeded', 2)
  }),

  defineRule(
    "an idle timeout in a body that was handed over ends with the client's timeout error",
    async ({ serve, client, isTimeout }) => {
      const server = await serve([{ fault: 'stalled body' }])
      const { error } = await client({ idleTimeout: 1000 })(server.url)
      assertEqual([isTimeout(error), await server.count()], [true, 1])
    },
    endsAtHeaders,
  ),

  defineRule(
    'an idle timeout in a body that the client reads is retried',
    async ({ serve, client }) => {
      const server = await serve([{ fault: 'stalled body' }, 200])
      assertEqual((await client({ idleTimeout: 1000 })(server.url)).text, 'response 200')
    },
    (environment) => !endsAtHeaders(environment),
  ),

  defineResumeRule('is truncated', 'truncated body'),
  defineResumeRule('goes idle', 'stalled body', { idleTimeout: 1000 }),

  defineRule(
    'a retry moves to a mirror, and the report names each origin',
    async ({ origins, serve, client, mirrors }) => {
      const server = await serve([503, 200])
      const result = await client({ use: [mirrors([origins.home, origins.other])] })(server.url)
      assertStopReason(result, 'succeeded', 2)
      const hosts = (await server.header('host')).map((host) => `http://${host}`)
      assertEqual(
        [hosts, result.info.attempts.map(({ origin }) => origin)],
        Array(2).fill([origins.home, origins.other]),
      )
    },
  ),

  defineRule(
    'a refused write reaches the mirror with its body',
    async ({ origins, serve, client, mirrors }) => {
      const server = await serve([429, 201], { cors: { 'Access-Control-Allow-Headers': '*' } })
      await client({ use: [mirrors([origins.home, origins.other])] })(server.url, POST)
      const requests = await server.requests()
      assertEqual(
        requests.map(({ headers, body }) => [`http://${headers.host}`, body]),
        [origins.home, origins.other].map((origin) => [origin, POST.body]),
      )
    },
    exposesRedirects,
  ),
]
