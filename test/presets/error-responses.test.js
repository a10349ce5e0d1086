import { airtable, anthropic, discord, github, google, notion, openai, shopify, slack, stripe } from 'forbear/presets'
import { describe, expect, test } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { createJsonResponse, EPOCH, formatHttpDate } from '../support/fixture.js'
import { closeConnection } from '../support/loopback.js'
import { getFirstWait, isRepeated, OK, post, runCallAt, withHeaders } from './support.js'

/** Every request here is a write, so that only a throttled response lets it be sent again. */
const WRITE = post({ query: 'mutation { buy }' })
const SHOPIFY = '/admin/api/2026-10/graphql.json'
const AIRTABLE = '/v0/appA1b2C3d4E5f6G7/Orders'
const BACKOFF = 100

const createError = (status, error) => createJsonResponse(status, { error })
const createRateLimitError = (message) => createError(429, { code: 'rate_limit_exceeded', message })
const createRetryInfo = (retryDelay) => ({ '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay })
const createQuotaFailure = (...ids) => ({ violations: ids.map((quotaId) => ({ quotaId })) })
const SECONDARY = { message: 'You have exceeded a secondary rate limit.' }
const createGithubQuota = (remaining) => ({
  Date: formatHttpDate(0),
  'X-RateLimit-Remaining': remaining,
  'X-RateLimit-Reset': EPOCH / 1000 + 20,
  'X-RateLimit-Resource': 'core',
})
const createThrottledResponse = (requestedQueryCost, currentlyAvailable, restoreRate) =>
  createJsonResponse(200, {
    errors: [{ message: 'Throttled', extensions: { code: 'THROTTLED' } }],
    extensions: {
      cost: { requestedQueryCost, throttleStatus: { maximumAvailable: 1000, currentlyAvailable, restoreRate } },
    },
  })

const WAITS = [
  ['openai: a wait in the message', openai, '/', createRateLimitError('Please try again in 1.898s. Visit…'), 1898],
  ['openai: minutes and seconds', openai, '/', createRateLimitError('Please try again in 0m7.5s.'), 7500],
  ['openai: milliseconds', openai, '/', createRateLimitError('Please try again in 820ms.'), 820],
  ['openai: Azure’s words', openai, '/', createRateLimitError('Please retry after 6 seconds. Please go here'), 6000],
  [
    'openai: an exact header',
    openai,
    '/',
    withHeaders(createRateLimitError('Retry after 6 seconds'), { 'Retry-After-Ms': 5100 }),
    5100,
  ],
  [
    'openai: a much shorter header',
    openai,
    '/',
    withHeaders(createRateLimitError('Retry after 6 seconds'), { 'Retry-After-Ms': 900 }),
    6000,
  ],
  [
    'openai: headers in the body',
    openai,
    '/',
    createError(429, { metadata: { headers: { 'X-RateLimit-Remaining': '0', 'X-RateLimit-Reset': EPOCH + 42_000 } } }),
    42_000,
  ],
  [
    'google: a timestamp',
    google,
    '/',
    createError(429, { message: `Retry after ${new Date(EPOCH + 40_000).toISOString()}` }),
    40_000,
  ],
  [
    'google: a timestamp on a slow server clock',
    google,
    '/',
    withHeaders(createError(429, { message: `Retry after ${new Date(EPOCH + 5000).toISOString()} (Mail sending)` }), {
      Date: formatHttpDate(-30_000),
    }),
    35_000,
  ],
  [
    'slack: a rate limit in a 200',
    slack,
    '/api/chat.postMessage',
    createJsonResponse(200, { ok: false, error: 'ratelimited' }),
    BACKOFF,
  ],
  [
    'notion: an overload',
    notion,
    '/v1/pages',
    withHeaders(createJsonResponse(529, { object: 'error', code: 'service_overload' }), { 'Retry-After': 4 }),
    4000,
  ],
  [
    'airtable: the lockout',
    airtable,
    AIRTABLE,
    createJsonResponse(429, { errors: [{ error: 'RATE_LIMIT_REACHED' }] }),
    30_000,
  ],
  [
    'openai: a longer header',
    openai,
    '/',
    withHeaders(createRateLimitError('Try again in 1s'), { 'Retry-After': 9 }),
    9000,
  ],
  [
    'anthropic: a rate limit',
    anthropic,
    '/',
    withHeaders(createError(429, { type: 'rate_limit_error' }), { 'Retry-After': 3 }),
    3000,
  ],
  [
    'google: a delay',
    google,
    '/',
    createError(429, { details: [createQuotaFailure('RequestsPerMinute'), createRetryInfo('34.07s')] }),
    34_070,
  ],
  [
    'google: a delay that may be rounded down',
    google,
    '/',
    createError(429, { details: [createRetryInfo('34s')] }),
    35_000,
  ],
  [
    'google: the fraction in the message',
    google,
    '/',
    createError(429, { message: 'Please retry in 34.5s.', details: [createRetryInfo('34s')] }),
    34_500,
  ],
  [
    'google: an error in a list',
    google,
    '/',
    createJsonResponse(429, [{ error: { details: [createRetryInfo('2.5s')] } }]),
    2500,
  ],
  [
    'google: a 403 for the project',
    google,
    '/',
    createError(403, { errors: [{ reason: 'rateLimitExceeded' }] }),
    BACKOFF,
  ],
  [
    'google: a 403 for the user',
    google,
    '/',
    createError(403, { errors: [{ reason: 'userRateLimitExceeded' }] }),
    BACKOFF,
  ],
  [
    'github: a secondary limit',
    github,
    '/',
    withHeaders(createJsonResponse(403, SECONDARY), createGithubQuota(4000)),
    60_000,
  ],
  [
    'github: a secondary limit with a wait',
    github,
    '/',
    withHeaders(createJsonResponse(403, SECONDARY), { 'Retry-After': 5 }),
    5000,
  ],
  [
    'github: a primary limit',
    github,
    '/',
    withHeaders(createJsonResponse(403, { message: 'API rate limit exceeded' }), createGithubQuota(0)),
    20_000,
  ],
  [
    'github: RATE_LIMITED in a 200',
    github,
    '/graphql',
    withHeaders(createJsonResponse(200, { errors: [{ type: 'RATE_LIMITED' }] }), createGithubQuota(0)),
    20_000,
  ],
  [
    'github: RATE_LIMIT beside null data',
    github,
    '/graphql',
    withHeaders(createJsonResponse(200, { data: null, errors: [{ type: 'RATE_LIMIT' }] }), createGithubQuota(0)),
    20_000,
  ],
  ['github: a secondary limit in a 200', github, '/graphql', createJsonResponse(200, { errors: [SECONDARY] }), 60_000],
  ['github: a secondary limit in a 403 of GraphQL', github, '/graphql', createJsonResponse(403, SECONDARY), 60_000],
  ['stripe: a locked object', stripe, '/v1/charges', createError(429, { code: 'lock_timeout' }), BACKOFF],
  ['stripe: a key in use', stripe, '/v1/charges', createError(409, { code: 'idempotency_key_in_use' }), BACKOFF],
  ['shopify: the points that are missing', shopify, SHOPIFY, createThrottledResponse(502, 2, 50), 10_000],
  [
    'shopify: no figures',
    shopify,
    SHOPIFY,
    createJsonResponse(200, { errors: [{ extensions: { code: 'THROTTLED' } }] }),
    BACKOFF,
  ],
  [
    'shopify: a decimal header',
    shopify,
    '/',
    withHeaders(createJsonResponse(429, { errors: 'Exceeded' }), { 'Retry-After': '2.0' }),
    2000,
  ],
  ['discord: a wait in the body', discord, '/', createJsonResponse(429, { retry_after: 6.457, global: false }), 6457],
]

const FINAL = [
  [
    'anthropic: a contract limit',
    anthropic,
    '/',
    createError(429, { details: { error_code: 'contract_spend_limit_reached' } }),
  ],
  [
    'airtable: the monthly limit',
    airtable,
    AIRTABLE,
    createJsonResponse(429, { errors: [{ error: 'PUBLIC_API_BILLING_LIMIT_EXCEEDED' }] }),
  ],
  [
    'stripe: a stored failure',
    stripe,
    '/v1/charges',
    withHeaders(createError(500, {}), { 'Idempotent-Replayed': 'true' }),
  ],
  ['openai: no credit', openai, '/', createError(429, { type: 'insufficient_quota', code: null })],
  ['openai: a spend limit', openai, '/', createError(429, { code: 'project_spend_limit_exceeded' })],
  [
    'openai: a request above the whole limit',
    openai,
    '/',
    createRateLimitError('Request too large for m on tokens per min'),
  ],
  [
    'anthropic: a spend limit',
    anthropic,
    '/',
    createError(429, { details: { error_code: 'enforced_spend_limit_reached' } }),
  ],
  [
    'google: a daily quota',
    google,
    '/',
    createError(429, { details: [createQuotaFailure('PerMinute', 'RequestsPerDay-FreeTier'), createRetryInfo('3s')] }),
  ],
  ['google: a daily limit', google, '/', createError(403, { errors: [{ reason: 'dailyLimitExceeded' }] })],
  [
    'google: a daily limit called a rate',
    google,
    '/',
    createError(403, {
      errors: [{ reason: 'rateLimitExceeded' }],
      details: [{ metadata: { quota_limit: 'defaultPerDayPerProject' } }],
    }),
  ],
  ['google: no permission', google, '/', createError(403, { errors: [{ reason: 'forbidden' }] })],
  [
    'github: no permission, on the last of the quota',
    github,
    '/',
    withHeaders(createJsonResponse(403, { message: 'Must have admin rights' }), createGithubQuota(0)),
  ],
  [
    'stripe: a locked object, not to be retried',
    stripe,
    '/v1/charges',
    withHeaders(createError(429, { code: 'lock_timeout' }), { 'Stripe-Should-Retry': 'false' }),
  ],
]

const GITHUB_FAILURE = createJsonResponse(200, {
  data: null,
  errors: [{ message: 'Something went wrong while executing your query.' }],
})
const SLACK_FAILURE = createJsonResponse(200, { ok: false, error: 'internal_error' })

const DELIVERED = [
  ['github: a mutation that timed out', github, '/graphql', GITHUB_FAILURE],
  ['slack: a write that may have been executed', slack, '/api/chat.postMessage', SLACK_FAILURE],
  [
    'slack: a permanent error',
    slack,
    '/api/users.info',
    createJsonResponse(200, { ok: false, error: 'user_not_found' }),
  ],
  [
    'github: the last of the quota',
    github,
    '/graphql',
    withHeaders(createJsonResponse(200, { data: { buy: 1 } }), createGithubQuota(0)),
  ],
  [
    'github: a mutation that partly ran',
    github,
    '/graphql',
    createJsonResponse(200, { errors: [{ type: 'RATE_LIMITED', path: ['b'] }], data: { a: 1 } }),
  ],
  [
    'shopify: a mutation that partly ran',
    shopify,
    SHOPIFY,
    createJsonResponse(200, { errors: [{ extensions: { code: 'THROTTLED' }, path: ['b'] }], data: null }),
  ],
  [
    'shopify: a query above the whole limit',
    shopify,
    SHOPIFY,
    createJsonResponse(200, { errors: [{ extensions: { code: 'MAX_COST_EXCEEDED' } }] }),
  ],
]

describe.each(CLIENTS)('$name', (client) => {
  test.for(WAITS)('a write is sent again when it is due, for %s', async ([, preset, path, errorResponse, wait]) => {
    const result = await runCallAt(client, path, [errorResponse, OK], { use: [preset()] }, WRITE)
    expect([result.text, result.requests.length]).toEqual([OK.body, 2])
    expect(getFirstWait(result)).toBeGreaterThanOrEqual(wait)
    expect(getFirstWait(result)).toBeLessThanOrEqual(wait * 1.3 + (wait === BACKOFF ? 1000 : 0))
  })

  test.for(FINAL)('a call fails at once with the server’s body, for %s', async ([, preset, path, errorResponse]) => {
    const { requests, text, info } = await runCallAt(client, path, [errorResponse, OK], { use: [preset()] }, WRITE)
    expect([requests.length, info.reason, JSON.parse(text)]).toEqual([
      1,
      'not-retryable',
      JSON.parse(errorResponse.body),
    ])
  })

  test.for(DELIVERED)('a 200 is the caller’s, for %s', async ([, preset, path, response]) => {
    const { requests, text } = await runCallAt(client, path, [response, OK], { use: [preset()] }, WRITE)
    expect([requests.length, text]).toEqual([1, response.body])
  })

  test.for([
    ['github: a query that timed out', github, '/graphql', GITHUB_FAILURE, post({ query: '{ a }' })],
    ['slack: a server error', slack, '/api/users.info', SLACK_FAILURE, post({})],
    [
      'discord: a pending search index',
      discord,
      '/guilds/1/messages/search',
      createJsonResponse(202, { code: 110000, retry_after: 2 }),
    ],
  ])('a read is retried after a 2xx, for %s', async ([, preset, path, response, init]) => {
    const { text } = await runCallAt(client, path, [response, OK], { use: [preset()] }, init)
    expect(text).toBe(OK.body)
  })

  test('a wait in the body that is too long defers the call', async () => {
    const errorResponse = createRateLimitError('Please retry after 86400 seconds.')
    const { info } = await runCallAt(client, '/', [errorResponse], { use: [openai()] }, WRITE)
    expect([info.reason, info.retryAt]).toEqual(['deferred', EPOCH + 86_400_000])
  })

  test('stripe: a write is repeated under one key', async () => {
    const { status, getHeaderValues } = await runCallAt(
      client,
      '/v1/charges',
      [closeConnection, 500, OK],
      { use: [stripe()] },
      WRITE,
    )
    const [key] = getHeaderValues('Idempotency-Key')
    expect([status, key, getHeaderValues('Idempotency-Key')]).toEqual([200, expect.any(String), [key, key, key]])
  })

  test.for([
    ['Stripe’s key', '/v1/charges', { Authorization: 'Bearer sk_test_1' }, true],
    ['Stripe’s version', '/proxy/charges', { 'Stripe-Version': '2026-09-30' }, true],
    ['an OAuth path', '/oauth/token', { 'Stripe-Version': '2026-09-30' }, false],
    ['another API’s key', '/v1/files', { Authorization: 'Bearer sk-proj-1' }, false],
    ['another API’s path', '/orders', {}, false],
  ])('stripe: the key protects a write only to Stripe, identified by %s', async ([, path, headers, repeated]) => {
    expect(await isRepeated(client, path, { use: [stripe()] }, post({}, headers))).toBe(repeated)
  })
})
