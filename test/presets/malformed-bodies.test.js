import * as fc from 'fast-check'
import { retryFetch } from 'forbear/fetch'
import { anthropic, discord, github, google, graphql, openai, shopify, stripe } from 'forbear/presets'
import { manualClock } from 'forbear/testing'
import { describe, expect, test } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { createJsonResponse, NO_BACKOFF, skipWaits } from '../support/fixture.js'
import { createStalledResponse, createTruncatedResponse, startServer, waitForClose } from '../support/loopback.js'
import { OK, post, runCallAt } from './support.js'

const createAllPresets = () =>
  [openai, anthropic, google, github, stripe, shopify, discord, graphql].map((make) => make())
const JSON_TYPE = { 'Content-Type': 'application/json' }
const QUERY = post({ query: '{a}' })
const NO_CREDIT = '{"error":{"type":"insufficient_quota"'

describe.each(CLIENTS)('$name', (client) => {
  const runQuery = (firstResponse) =>
    runCallAt(client, '/graphql', [firstResponse, OK], { use: createAllPresets() }, QUERY)

  test.for([
    ['HTML', { status: 429, headers: { 'Content-Type': 'text/html' }, body: '<h1>insufficient_quota</h1>' }],
    ['empty', { status: 429, headers: JSON_TYPE }],
    ['null', createJsonResponse(429, null)],
    ['truncated', createTruncatedResponse(429, JSON_TYPE, NO_CREDIT)],
    ['huge', { status: 429, headers: JSON_TYPE, body: `${NO_CREDIT},"more":"${'x'.repeat(1_000_000)}"}}` }],
  ])('a 429 whose body is %s is retried by the default rule', async ([, responseBody]) => {
    const { text, requests } = await runQuery(responseBody)
    expect([text, requests.length]).toEqual([OK.body, 2])
  })

  test.for([
    ['HTML', { status: 200, headers: { 'Content-Type': 'text/html' }, body: '<p>THROTTLED</p>' }],
    ['huge', createJsonResponse(200, { errors: [{ type: 'RATE_LIMITED' }], more: 'x'.repeat(1_000_000) })],
  ])('a 200 whose body is %s reaches the caller whole', async ([, responseBody]) => {
    const { text, requests } = await runQuery(responseBody)
    expect([text === responseBody.body, requests.length]).toEqual([true, 1])
  })
})

// The other clients read the body themselves before any hook runs.
test.for(CLIENTS.slice(0, 2))('$name: a 429 whose body stalls is retried, and its connection freed', async (client) => {
  const { url, requests } = await startServer([createStalledResponse(429, JSON_TYPE), OK])
  const { text } = await client.create({ ...NO_BACKOFF, use: [openai()] })(url, QUERY)
  expect(text).toBe(OK.body)
  await waitForClose(requests[0])
})

describe('a streamed success', () => {
  test.for([
    ['/v1/chat/completions', 'text/event-stream', 'data: {"choices":[{"delta":{"content":"Hi"}}]}\n\n'],
    ['/v1beta/models/gemini:streamGenerateContent', 'application/json', '[{"candidates":'],
    ['/graphql', 'multipart/mixed; boundary="-"', ''],
    ['/graphql', 'application/json', '{"data":{'],
    ['/admin/api/2026-10/graphql.json', 'application/json', '{"data":{"orders":['],
  ])('from %s as %s is delivered while it is open', async ([path, type, opening]) => {
    const open = ({ response }) => {
      response.writeHead(200, { 'Content-Type': type }).flushHeaders()
      response.write(opening)
    }
    const { url, requests, clock } = await startServer([open])
    // The clock stands still, so a call that waited for more of the body would wait for ever.
    const fetch = retryFetch({ clock, use: createAllPresets() })
    const response = await fetch(new URL(path, url), path.includes('graphql') ? QUERY : post({ model: 'm' }))
    requests[0].response.end('rest')
    expect(await response.text()).toBe(`${opening}rest`)
  })
})

test('no JSON in a request or a response makes a preset throw', async () => {
  const names = `error errors data details violations message code type path extensions cost throttleStatus restoreRate
    requestedQueryCost currentlyAvailable maximumAvailable retryDelay retry_after reason model messages tools max_tokens n
    query toString`.split(/\s+/)
  const { body } = fc.letrec((tie) => ({
    body: fc.oneof(
      { maxDepth: 5 },
      fc.constantFrom(null, -1, 0, 1e308, true, '', 'THROTTLED', 'RATE_LIMITED', '1s', '{a}'),
      fc.array(tie('body'), { maxLength: 2 }),
      { weight: 4, arbitrary: fc.dictionary(fc.constantFrom(...names), tie('body'), { maxKeys: 8 }) },
    ),
  }))
  const paths = ['/v1/chat/completions', '/v1/messages', '/models/m:generateContent', '/graphql', '/api/1/graphql.json']
  const statuses = fc.constantFrom(200, 403, 409, 429)
  const property = fc.asyncProperty(
    fc.constantFrom(...paths),
    body,
    statuses,
    body,
    async (path, sent, status, responseBody) => {
      const clock = manualClock()
      const fetch = retryFetch({
        clock,
        retries: 1,
        use: createAllPresets(),
        fetch: async () => Response.json(responseBody, { status }),
      })
      const response = await skipWaits(clock, fetch(`http://api.test${path}`, post(JSON.stringify(sent))))
      expect(await response.text()).toBe(JSON.stringify(responseBody))
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 300 })
})
