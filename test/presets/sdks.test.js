import { retryInfo } from 'forbear'
import { retryFetch } from 'forbear/fetch'
import { openai, withRetryInfo } from 'forbear/presets'
import { AzureOpenAI, toFile } from 'openai'
import { describe, expect, test } from 'vitest'
import { createAnthropic } from '../../examples/recipes/sdk/anthropic.ts'
import { createOctokit } from '../../examples/recipes/sdk/octokit.ts'
import { createOpenAI } from '../../examples/recipes/sdk/openai.ts'
import { createStripe } from '../../examples/recipes/sdk/stripe.ts'
import { skipDefaultWaits, startApiServer } from '../recipes/support.js'
import { createJsonResponse, createRetryAfterResponse } from '../support/fixture.js'
import { closeConnection } from '../support/loopback.js'
import { withHeaders } from './support.js'

const CHAT = { model: 'm', max_tokens: 10, messages: [{ role: 'user', content: 'Hello' }] }
const DONE = createJsonResponse(200, { id: 'done' })
const FAULT = createJsonResponse(500, { error: { message: 'Sorry', type: 'api_error' } })

const SDKS = {
  OpenAI: {
    create: (url) => createOpenAI({ apiKey: 'key', baseURL: `${url}/v1` }),
    call: (client) => client.chat.completions.create(CHAT),
  },
  Anthropic: {
    create: (baseURL) => createAnthropic({ apiKey: 'key', baseURL }),
    call: (client) => client.messages.create(CHAT),
  },
  Stripe: {
    create(url) {
      const { hostname: host, port } = new URL(url)
      return createStripe('sk_test_1', { host, port, protocol: 'http', telemetry: false })
    },
    call: (client) => client.paymentIntents.create({ amount: 1200, currency: 'eur' }),
  },
  Octokit: {
    create: (baseUrl) => createOctokit({ auth: 'token', baseUrl }),
    call: (client) => client.graphql('{ id }'),
  },
}

const settleWithReport = (callSdk) =>
  withRetryInfo(callSdk).then(
    (value) => ({ value }),
    (error) => ({ error, report: retryInfo(error) }),
  )

/** An SDK's client on a scripted server, with every wait skipped. */
async function connect(name, ...script) {
  const waits = skipDefaultWaits()
  const server = await startApiServer(...script)
  const client = SDKS[name].create(server.url)
  return { ...server, waits, client, call: () => settleWithReport(() => SDKS[name].call(client)) }
}

describe.each(Object.keys(SDKS))('%s', (name) => {
  const done = name === 'Octokit' ? createJsonResponse(200, { data: { id: 'done' } }) : DONE

  test('a call succeeds after a lost connection, a 500 and a 429', async () => {
    const { call, requests, waits } = await connect(
      name,
      closeConnection,
      FAULT,
      createRetryAfterResponse(429, 7),
      done,
    )
    expect([(await call()).value.id, requests.length]).toEqual(['done', 4])
    expect(waits.at(-1)).toBeGreaterThanOrEqual(7000)
  })

  test('the SDK adds no retries, and its error comes with the report', async () => {
    const { call, requests } = await connect(name, FAULT)
    const { error, report } = await call()
    expect([error.status ?? error.statusCode, requests.length, report.reason]).toEqual([500, 4, 'retries-exhausted'])
  })

  test('a wait past the deadline ends in forbear, before the SDK times out', async () => {
    const { call, requests } = await connect(name, withHeaders({ ...FAULT, status: 429 }, { 'Retry-After': 7200 }))
    const { report } = await call()
    expect([requests.length, report.reason, report.retryAt > Date.now()]).toEqual([1, 'deferred', true])
  })

  test('calls that fail concurrently each get their own report', async () => {
    const { call } = await connect(name, { ...FAULT, status: 400 }, { ...FAULT, status: 404 })
    for (const { error, report } of await Promise.all([call(), call()])) {
      expect(report.attempts.map(({ status }) => status)).toEqual([error.status ?? error.statusCode])
    }
  })
})

describe('OpenAI', () => {
  test('an account with no credit fails at once, with the server’s message', async () => {
    const noCredit = createJsonResponse(429, { error: { type: 'insufficient_quota', message: 'Check your plan.' } })
    const { call, requests } = await connect('OpenAI', noCredit)
    const { error } = await call()
    expect([error.message, requests.length, retryInfo(error).reason]).toEqual([
      '429 Check your plan.',
      1,
      'not-retryable',
    ])
  })

  test.for([
    ['a batch', (client) => client.batches.create({ input_file_id: 'file_1', endpoint: '/v1/chat/completions' })],
    ['a background response', (client) => client.responses.create({ model: 'm', input: 'Hello', background: true })],
    ['a file', async (client) => client.files.create({ purpose: 'batch', file: await toFile(Buffer.from('{}'), 'a') })],
  ])('%s is not created twice', async ([, create]) => {
    const { client, requests } = await connect('OpenAI', FAULT, DONE)
    const { report } = await settleWithReport(() => create(client))
    expect([requests.length, report.reason]).toEqual([1, 'unsafe-to-repeat'])
  })

  test('a stream is retried before it opens, and then gives each event as it comes', async () => {
    const event = (id) => `data: ${JSON.stringify({ id })}\n\n`
    const open = ({ response }) => void response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write(event(1))
    const { client, requests } = await connect('OpenAI', FAULT, open)
    const ids = []
    for await (const { id } of await client.chat.completions.create({ ...CHAT, stream: true })) {
      if (ids.push(id) === 1) requests[1].response.end(`${event(2)}data: [DONE]\n\n`)
    }
    expect(ids).toEqual([1, 2])
  })

  test('an Azure deployment is waited for and read again', async () => {
    const waits = skipDefaultWaits()
    const busy = createJsonResponse(429, { error: { code: '429', message: 'Please retry after 6 seconds.' } })
    const { url } = await startApiServer(busy, FAULT, DONE)
    const fetch = retryFetch({ use: [openai()] })
    const client = new AzureOpenAI({ endpoint: url, apiKey: 'key', apiVersion: '2024-10-21', maxRetries: 0, fetch })
    expect((await client.chat.completions.create(CHAT)).id).toBe('done')
    expect(waits[0]).toBeGreaterThanOrEqual(6000)
  })
})

describe('Anthropic', () => {
  test('a message succeeds after an overload, and a batch is not created twice', async () => {
    const overloaded = createJsonResponse(529, { type: 'error', error: { type: 'overloaded_error' } })
    const { client, call, requests } = await connect('Anthropic', overloaded, DONE, overloaded, DONE)
    expect((await call()).value.id).toBe('done')
    const { report } = await settleWithReport(() => client.messages.batches.create({ requests: [] }))
    expect([requests.length, report.reason]).toEqual([3, 'unsafe-to-repeat'])
  })

  test('a spend limit fails at once', async () => {
    const details = { error_code: 'enforced_spend_limit_reached' }
    const { call, requests } = await connect(
      'Anthropic',
      createJsonResponse(429, { error: { message: 'Spent.', details } }),
    )
    const { error } = await call()
    expect([error.apiMessage, requests.length, retryInfo(error).reason]).toEqual(['Spent.', 1, 'not-retryable'])
  })
})

test('Stripe: the SDK’s own key protects its write, and no other is added', async () => {
  const inUse = createJsonResponse(409, { error: { code: 'idempotency_key_in_use' } })
  const { call, getHeaderValues } = await connect(
    'Stripe',
    closeConnection,
    inUse,
    createJsonResponse(429, { error: { code: 'lock_timeout' } }),
    DONE,
  )
  expect((await call()).value.id).toBe('done')
  expect([...new Set(getHeaderValues('Idempotency-Key'))]).toEqual([expect.stringMatching(/^stripe-node/)])
  expect(getHeaderValues('X-Idempotency-Key')).toEqual(Array(4).fill(null))
})

test('Octokit: an issue is created after a secondary limit, but not again after a 502', async () => {
  const secondary = createJsonResponse(403, { message: 'You have exceeded a secondary rate limit.' })
  const { client, requests, waits } = await connect(
    'Octokit',
    secondary,
    createJsonResponse(502, { message: 'Server Error' }),
    DONE,
  )
  const { report } = await settleWithReport(() => client.request('POST /repos/acme/site/issues', { title: 'Bug' }))
  expect([requests.length, report.reason]).toEqual([2, 'unsafe-to-repeat'])
  expect(waits[0]).toBeGreaterThanOrEqual(60_000)
})
