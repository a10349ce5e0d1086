import { setImmediate } from 'node:timers/promises'
import { githubApi } from '@forbear/harness/github-api.js'
import { modelApi } from '@forbear/harness/model-api.js'
import { retryFetch } from 'forbear/fetch'
import { airtable, anthropic, discord, github, google, openai, shopify } from 'forbear/presets'
import { manualClock } from 'forbear/testing'
import { describe, expect, test } from 'vitest'
import { EPOCH } from '../support/fixture.js'
import { discordApi, geminiApi, shopifyApi } from './limiters.js'
import { post } from './support.js'

const createArray = (count, create) => Array.from({ length: count }, (_, index) => create(index))

/**
 * Starts each `[path, init, delay]` against a simulated API, and expects all to complete.
 * Gives the requests for each call, and the second at which each call ended.
 */
async function runBatch(preset, createApi, calls) {
  const clock = manualClock(EPOCH)
  const sleep = (ms) => new Promise((resolve) => clock.setTimer(resolve, ms, 'limit'))
  const now = () => clock.utc().epochMs
  const api = createApi({ now, sleep })
  let requests = 0
  const fetch = retryFetch({
    clock,
    use: [preset()],
    async fetch(url, { method = 'GET', body }) {
      requests++
      await sleep(20)
      const response = await api({ method, url: new URL(url).pathname, body })
      await sleep(20)
      return Response.json(response.body, {
        ...response,
        headers: { ...response.headers, Date: new Date(now()).toUTCString() },
      })
    },
  })

  const outcomes = []
  const all = calls.map(async ([path, init, delay], index) => {
    if (delay) await sleep(delay)
    const response = await fetch(`https://api.test${path}`, init)
    const { errors } = await response.json()
    outcomes[index] = { ok: response.ok && !errors, second: clock.now() / 1000 }
  })
  let done = false
  const finished = Promise.all(all).finally(() => {
    done = true
  })
  // Bodies are real streams, which need turns of the event loop.
  while (!done && clock.now() < 900_000) await clock.advance(20).then(setImmediate)
  await finished
  expect(outcomes.filter(({ ok }) => !ok)).toEqual([])
  const seconds = outcomes.map(({ second }) => second)
  return { requestsPerCall: requests / calls.length, seconds, last: Math.max(...seconds) }
}

describe.for([
  ['openai', openai, '/v1/chat/completions'],
  ['anthropic', anthropic, '/v1/messages'],
])('%s', ([vendor, preset, path]) => {
  const ask = (model, words) => [path, post({ model, messages: [{ role: 'user', content: 'word '.repeat(words) }] })]
  const api = (models) => (time) => modelApi(vendor, models, time)

  test('a model that runs out of tokens is paced by them, and delays no other', async () => {
    const models = { large: { requests: 1000, tokens: 100_000 }, small: { requests: 1000, tokens: 1e6 } }
    const calls = [
      ...createArray(200, (index) => ask('large', index % 2 ? 1200 : 100)),
      ...createArray(50, () => ask('small', 100)),
    ]
    const { requestsPerCall, seconds, last } = await runBatch(preset, api(models), calls)
    expect(requestsPerCall).toBeLessThan(1.1)
    expect(last).toBeLessThan(70)
    expect(Math.max(...seconds.slice(200))).toBeLessThan(5)
  })

  test('a model that runs out of requests is paced by them', async () => {
    const calls = createArray(200, () => ask('small', 100))
    const { requestsPerCall, last } = await runBatch(preset, api({ small: { requests: 100, tokens: 1e6 } }), calls)
    expect(requestsPerCall).toBeLessThan(1.1)
    expect(last).toBeLessThan(75)
  })
})

describe('github', () => {
  const headers = { Accept: 'application/vnd.github+json' }
  const read = (index) => [`/repos/acme/site/${index % 2 ? 'issues' : 'pulls'}/${index}`, { headers }]

  test('a batch of reads and writes meets no secondary limit', async () => {
    const calls = [...createArray(90, () => ['/repos/acme/site/labels', post({}, headers)]), ...createArray(600, read)]
    const { requestsPerCall, seconds } = await runBatch(github, githubApi, calls)
    expect(requestsPerCall).toBe(1)
    expect(Math.max(...seconds.slice(90))).toBeLessThan(5)
  })

  test('a exhausted search quota delays no other read', async () => {
    const calls = [
      ...createArray(50, () => ['/search/issues', { headers }]),
      ...createArray(50, (index) => [...read(index), 2000]),
    ]
    const { requestsPerCall, seconds, last } = await runBatch(github, githubApi, calls)
    expect(requestsPerCall).toBeLessThan(1.1)
    expect(last).toBeLessThan(66)
    expect(Math.max(...seconds.slice(50))).toBeLessThan(4)
  })

  test('routes share the core quota, and stop before it is exhausted', async () => {
    const api = (time) => githubApi({ ...time, core: { remaining: 100, resetIn: 30_000 } })
    const { requestsPerCall, last } = await runBatch(github, api, createArray(300, read))
    expect(requestsPerCall).toBeLessThan(1.05)
    expect(last).toBeLessThan(36)
  })

  test('reads that pass an endpoint’s secondary limit finish soon after its wait', async () => {
    const { last } = await runBatch(
      github,
      githubApi,
      createArray(1200, (index) => read(index * 2)),
    )
    expect(last).toBeLessThan(75)
  })
})

describe('shopify', () => {
  const orders = (first) => ['/admin/api/2026-10/graphql.json', post({ query: `{ orders(first: ${first}) { id } }` })]

  test('GraphQL is paced by points', async () => {
    const calls = createArray(160, (index) => orders(index % 2 ? 90 : 10))
    const { requestsPerCall, last } = await runBatch(shopify, shopifyApi, calls)
    expect(requestsPerCall).toBeLessThan(1.15)
    expect(last).toBeLessThan(70)
  })

  test('REST is paced by its call limit, across routes', async () => {
    const calls = createArray(160, (index) => [`/admin/api/2026-10/${index % 2 ? 'orders' : 'products'}.json`])
    const { requestsPerCall, last } = await runBatch(shopify, shopifyApi, calls)
    expect(requestsPerCall).toBeLessThan(1.1)
    expect(last).toBeLessThan(70)
  })
})

describe('discord', () => {
  const headers = { Authorization: 'Bot token' }
  const say = (channel, delay) => [`/api/v10/channels/${channel}/messages`, post({}, headers), delay]

  test('a busy channel delays no other', async () => {
    const { seconds, last } = await runBatch(discord, discordApi, [
      ...createArray(60, () => say(1)),
      ...createArray(5, () => say(2, 2000)),
    ])
    expect(last).toBeLessThan(62)
    expect(Math.max(...seconds.slice(60))).toBeLessThan(3)
  })

  test('many channels stay within the global limit', async () => {
    const { requestsPerCall, last } = await runBatch(
      discord,
      discordApi,
      createArray(300, (index) => say(index)),
    )
    expect(requestsPerCall).toBe(1)
    expect(last).toBeLessThan(7)
  })

  test('routes with one bucket share its quota, once they have shown it', async () => {
    const edit = (index, delay) => [`/api/v10/channels/1/messages/${index}`, { method: 'PUT', headers }, delay]
    const calls = [say(1), edit(0), ...createArray(40, (index) => (index % 2 ? say(1, 1000) : edit(index, 1000)))]
    expect((await runBatch(discord, discordApi, calls)).requestsPerCall).toBeLessThan(1.1)
  })
})

test('google: a model waits as the body says, and delays no other', async () => {
  const ask = (model, delay) => [`/v1beta/models/${model}:generateContent`, post({}), delay]
  const calls = [...createArray(200, () => ask('pro')), ...createArray(20, () => ask('flash', 5000))]
  const { requestsPerCall, seconds, last } = await runBatch(google, geminiApi, calls)
  expect(requestsPerCall).toBeLessThan(1.5)
  expect(last).toBeLessThan(220)
  expect(Math.max(...seconds.slice(200))).toBeLessThan(6)
})

test('airtable: each base stays within 5 requests a second, and delays no other', async () => {
  const createApi = ({ now }) => {
    const arrivals = []
    return async ({ url }) => {
      arrivals.push({ url, at: now() })
      const recentCount = arrivals.filter((other) => other.url === url && other.at > now() - 1000).length
      return { status: recentCount > 5 ? 429 : 200, body: {} }
    }
  }
  const { requestsPerCall, last } = await runBatch(
    airtable,
    createApi,
    createArray(60, (index) => [`/v0/app${index % 3}/Orders`]),
  )
  expect(requestsPerCall).toBe(1)
  expect(last).toBeLessThan(4)
})
