import * as fc from 'fast-check'
import { retryFetch } from 'forbear/fetch'
import { graphql } from 'forbear/presets'
import { describe, expect, test } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { createJsonResponse, NO_BACKOFF } from '../support/fixture.js'
import { OK, post, runCallAt } from './support.js'

const URL = 'http://graph.test/graphql'

/** Whether `graphql()` sends the request again after a 500. */
async function isRead(input, init) {
  let requestCount = 0
  const fetch = async () => new Response(null, { status: requestCount++ ? 200 : 500 })
  return (await retryFetch({ ...NO_BACKOFF, use: [graphql()], fetch })(input, init)).ok
}

describe('telling a query from a mutation', () => {
  test.for(
    [
      { query: '{a}' },
      { query: '\uFEFF\n# mutation { buy }\nquery{a}' },
      { query: 'query mutation { mutation { a } }' },
      { query: 'query Q($f: F = {a: [{b: 1}]}) @live { a(s: "} mutation {") }', variables: {}, operationName: null },
      { query: 'query { a(s: """ \\""" } mutation { """, t: "") }' },
      { query: 'fragment mutation on A { a } query { ...mutation }', extensions: {} },
      { query: '"Reads the shop" query { a }' },
      { query: 'mutation Buy { buy } query Look { a }', operationName: 'Look' },
      [{ query: '{a}' }, { query: 'query {b}' }],
    ].map((body) => [body]),
  )('%j is a query', async ([body]) => {
    expect(await isRead(URL, post(body))).toBe(true)
  })

  test.for(
    [
      { query: 'mutation{buy}' },
      { query: '# query {\nmutation { buy }' },
      { query: '# query\rmutation { buy } #\n{a}' },
      { query: ',, mutation query { query }' },
      { query: 'fragment F on A { a } mutation { ...F }' },
      { query: 'query Look { a } mutation Buy { buy }' },
      { query: 'query Look { a } mutation Buy { buy }', operationName: 'Buy' },
      { query: 'query Look { a(s: "#") } mutation Look { buy }', operationName: 'Look' },
      { query: 'query { a(s: "\\\\") } mutation { buy(s: "\\\\") }' },
      { query: 'query Look { a }', operationName: 'Buy' },
      { query: 'query { a(s: """\\"""") } # """) } mutation { buy }' },
      { query: `${'{a'.repeat(100_000)}` },
      { query: 'subscription { a }' },
      { query: 'query { a(s: "never ends) }' },
      { query: 'query { a(s: """never ends) }' },
      { query: 'query { a' },
      { query: 'fragment F on A { a }' },
      { query: 'DELETE FROM orders' },
      { query: '' },
      { query: { match: 'all' } },
      { query: '{a}', name: 'A saved query' },
      { query: '{a}', documentId: 'persisted' },
      { operationName: 'Look', extensions: { persistedQuery: { sha256Hash: 'abc' } } },
      [{ query: '{a}' }, { query: 'mutation {buy}' }],
      [],
      null,
    ].map((body) => [body]),
  )('%j is classified as a mutation', async ([body]) => {
    expect(await isRead(URL, post(body))).toBe(false)
  })

  test('an operation that the URL names is classified as a mutation', async () => {
    const body = { query: 'query Look { a } mutation Buy { buy }', operationName: 'Look' }
    expect(await isRead(`${URL}?operationName=Buy`, post(body))).toBe(false)
  })

  test('a bare document is read where its type says so', async () => {
    const bare = (document) => isRead(URL, post(document, { 'Content-Type': 'application/graphql; charset=utf-8' }))
    expect([await bare('{ a }'), await bare('mutation { buy }')]).toEqual([true, false])
  })

  test('the body of a Request is read', async () => {
    expect(await isRead(new Request(URL, post({ query: '{a}' })))).toBe(true)
    expect(await isRead(new Request(URL, post({ query: 'mutation {buy}' })))).toBe(false)
  })

  test('an upload, and a document of over a million characters, are classified as mutations', async () => {
    const form = new FormData()
    form.set('operations', '{"query":"{a}"}')
    expect(await isRead(URL, { method: 'POST', body: form })).toBe(false)
    expect(await isRead(URL, post({ query: `{a(s: "${'x'.repeat(900_000)}")}` }))).toBe(true)
    expect(await isRead(URL, post({ query: `{a(s: "${'x'.repeat(1_000_000)}")}` }))).toBe(false)
  })

  test('no string or comment hides a mutation, or makes one of a query', async () => {
    const noise = fc.string({
      unit: fc.constantFrom('"', '"""', '\\', '#', '{', '}', '(', ')', ' mutation ', ' query '),
    })
    const literal = fc.oneof(
      noise.map((text) => JSON.stringify(text)),
      noise.map((text) => `"""${text.replaceAll('"""', '\\"""')} """`),
    )
    const operation = fc.record({ keyword: fc.constantFrom('query', 'mutation'), comment: noise, literal })
    const property = fc.asyncProperty(fc.array(operation, { minLength: 1, maxLength: 3 }), async (operations) => {
      const query = operations.map(({ keyword, comment, literal }) => `#${comment}\n${keyword} { a(s: ${literal}) }`)
      const onlyQueries = operations.every(({ keyword }) => keyword === 'query')
      const isAmbiguous = query.join('').includes('\\""""')
      expect(await isRead(URL, post({ query: query.join('') }))).toBe(onlyQueries && !isAmbiguous)
    })
    await fc.assert(property, { seed: 1, numRuns: 300 })
  })
})

describe.each(CLIENTS)('$name', (client) => {
  const LIMITED = { message: 'Slow down', extensions: { code: 'RATE_LIMITED' } }
  const AT_FIELD = { ...LIMITED, path: ['second'] }
  const requests = async (query, response) =>
    (await runCallAt(client, '/graphql', [response, OK], { use: [graphql()] }, post({ query }))).requests.length

  test.for([
    ['a 200 with no data', createJsonResponse(200, { errors: [LIMITED] }), 2, 2],
    ['a 400 with no data', createJsonResponse(400, { errors: [LIMITED] }), 2, 2],
    ['a 429 with no data', createJsonResponse(429, { errors: [LIMITED] }), 2, 2],
    ['a 200 whose data is null', createJsonResponse(200, { data: null, errors: [LIMITED] }), 2, 1],
    ['a 200 in which a field was throttled', createJsonResponse(200, { errors: [AT_FIELD], data: null }), 2, 1],
    ['a 429 in which a field was throttled', createJsonResponse(429, { errors: [AT_FIELD], data: null }), 2, 1],
    ['a 429 with partial data', createJsonResponse(429, { errors: [AT_FIELD], data: { first: 1 } }), 2, 1],
    [
      'a 429 to a batch that partly ran',
      createJsonResponse(429, [{ data: { first: 1 } }, { errors: [LIMITED] }]),
      2,
      1,
    ],
    ['a 500 that names a limit', createJsonResponse(500, { errors: [LIMITED] }), 2, 1],
    ['a 200 with partial data', createJsonResponse(200, { errors: [AT_FIELD], data: { first: 1 } }), 1, 1],
    [
      'a 200 to a batch that partly ran',
      createJsonResponse(200, [{ errors: [LIMITED] }, { data: { first: 1 } }]),
      1,
      1,
    ],
    ['a 200 with another error', createJsonResponse(200, { errors: [{ message: 'No such field' }] }), 1, 1],
    ['a 200 that is not GraphQL', createJsonResponse(200, { errors: [LIMITED], created: [1] }), 1, 1],
    ['data that only looks like a rate-limit error', createJsonResponse(200, { data: { errors: [LIMITED] } }), 1, 1],
  ])('%s: requests for a query and for a mutation', async ([, response, forQuery, forMutation]) => {
    expect([await requests('{a}', response), await requests('mutation {a}', response)]).toEqual([forQuery, forMutation])
  })

  test('a batch of queries that is throttled as a whole is sent again', async () => {
    const script = [createJsonResponse(200, [{ errors: [LIMITED] }, { errors: [LIMITED] }]), OK]
    const { requests } = await runCallAt(
      client,
      '/graphql',
      script,
      { use: [graphql()] },
      post([{ query: '{a}' }, { query: '{b}' }]),
    )
    expect(requests).toHaveLength(2)
  })

  test('a rate-limit error that never clears reaches the caller whole', async () => {
    const throttled = createJsonResponse(200, { errors: [LIMITED] })
    const { text, info } = await runCallAt(
      client,
      '/graphql',
      [throttled],
      { use: [graphql()] },
      post({ query: '{a}' }),
    )
    expect([text, info.reason]).toEqual([throttled.body, 'retries-exhausted'])
  })
})
