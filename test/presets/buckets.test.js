import { extension } from '@forbear/core/internal'
import { airtable, anthropic, discord, github, google, openai, shopify, slack, stripe } from 'forbear/presets'
import { describe, expect, test } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { OK, post, runCallAt } from './support.js'

/** The bucket and cost that a preset computes from the request that the client passes to it. */
async function getGateInputs(client, preset, [path, init]) {
  let inputs
  const listener = extension((options) => ({
    ...options,
    beforeAttempt(request) {
      inputs = { bucket: options.gate.bucket(request), cost: options.gate.cost?.(request) }
    },
  }))
  await runCallAt(client, path, [OK], { use: [preset(), listener] }, init)
  return inputs
}

const chat = (body, headers) => ['/v1/chat/completions', post(body, headers)]
const message = (body) => ['/v1/messages', post(body)]
const azure = (name, body = {}) => [`/openai/deployments/${name}/chat/completions`, post(body)]
const at = (path, headers) => [path, post({}, headers)]
const vertex = (project) => at(`/v1/projects/${project}/locations/us/publishers/google/models/a:generateContent`)
const BOT = { Authorization: 'Bot token' }
const FORM = { 'Content-Type': 'application/x-www-form-urlencoded' }
const GITHUB = { Accept: 'application/vnd.github+json' }

describe.each(CLIENTS)('$name', (client) => {
  test.for([
    ['two routes of a model', openai, chat({ model: 'a' }), ['/v1/responses', post({ model: 'a' })], true],
    ['two models', openai, chat({ model: 'a' }), chat({ model: 'b' }), false],
    ['two projects', openai, chat({ model: 'a' }), chat({ model: 'a' }, { 'OpenAI-Project': 'p' }), false],
    ['two deployments', openai, azure('east'), azure('west'), false],
    ['two speeds', anthropic, message({ model: 'a' }), message({ model: 'a', speed: 'fast' }), false],
    [
      'a streamed and a buffered response',
      google,
      at('/v1/models/a:generateContent'),
      at('/v1beta/models/a:streamGenerateContent'),
      true,
    ],
    ['two projects of Vertex AI', google, vertex('p'), vertex('q'), false],
    ['two routes of the core', github, at('/user', GITHUB), at('/gists', GITHUB), true],
    ['two kinds of search', github, at('/search/code'), at('/search/issues'), false],
    ['two connected accounts', stripe, at('/', { 'Stripe-Account': 'a' }), at('/', { 'Stripe-Account': 'b' }), false],
    ['REST and GraphQL', shopify, at('/admin/api/2026-10/orders.json'), at('/admin/api/2026-10/graphql.json'), false],
    [
      'two reactions',
      discord,
      at('/channels/1/messages/2/reactions/a/@me'),
      at('/channels/1/messages/3/reactions/b/@me'),
      true,
    ],
    ['two routes of a bot', discord, at('/gateway/bot', BOT), at('/applications/1/commands', BOT), false],
    [
      'two interactions',
      discord,
      at('/interactions/1/secret-a/callback'),
      at('/interactions/2/secret-b/callback'),
      false,
    ],
    ['the quota status and the core', github, at('/rate_limit', GITHUB), at('/user', GITHUB), false],
    ['two Slack methods', slack, at('/api/users.list'), at('/api/users.info'), false],
    [
      'posts to two Slack channels',
      slack,
      ['/api/chat.postMessage', post('channel=A', FORM)],
      ['/api/chat.postMessage', post('channel=B', FORM)],
      false,
    ],
    ['two tables of a base', airtable, at('/v0/appA/Orders'), at('/v0/meta/bases/appA/tables'), true],
    ['two bases', airtable, at('/v0/appA/Orders'), at('/v0/appB/Orders'), false],
    ['two channels', discord, at('/channels/1/messages'), at('/channels/2/messages'), false],
    ['two tokens of a webhook', discord, at('/api/webhooks/1/secret-a'), at('/api/webhooks/1/secret-b'), false],
  ])('whether %s share a bucket', async ([, preset, one, other, shared]) => {
    const { bucket } = await getGateInputs(client, preset, one)
    expect(bucket).not.toMatch(/secret/)
    expect(bucket === (await getGateInputs(client, preset, other)).bucket).toBe(shared)
  })

  const messages = [{ content: 'four'.padEnd(4000) }]
  const image = [{ content: [{ url: `data:image/png;base64,${'A'.repeat(400_000)}` }] }]
  test.for([
    ['OpenAI counts the input where that is larger', openai, chat({ messages, max_tokens: 300 }), 1000],
    [
      'OpenAI counts the output where that is larger',
      openai,
      chat({ messages, max_completion_tokens: 900, n: 2 }),
      1800,
    ],
    ['Azure counts both', openai, azure('east', { messages, max_tokens: 300 }), 1300],
    ['Anthropic counts only the input', anthropic, message({ model: 'a', messages, max_tokens: 9000 }), 1000],
    ['an image does not count by its bytes', openai, chat({ messages: image }), 1000],
  ])('tokens: %s', async ([, preset, request, tokens]) => {
    expect((await getGateInputs(client, preset, request)).cost).toBe(tokens)
  })
})
