import { githubApi } from '@forbear/harness/github-api.js'
import { modelApi } from '@forbear/harness/model-api.js'

const createArray = (count, create) => Array.from({ length: count }, (_, index) => create(index))

/** The small model runs out of requests first, and the large one of tokens. */
export const MODELS = { small: { requests: 250, tokens: 1_000_000 }, large: { requests: 1000, tokens: 200_000 } }

/** Prompts of 400 to 5,200 characters, in a fixed, shuffled order. */
export const prompts = (count) =>
  createArray(count, (index) => ({
    model: index % 2 ? 'small' : 'large',
    messages: [{ role: 'user', content: 'a few words '.repeat(34 + ((index * 173) % 400)) }],
  }))

const read = (octokit) => (index) => octokit.request(`GET /repos/acme/site/issues/${index + 1}`)

/** Each batch has a server, and starts all of its calls at once through an SDK's client. */
export const BATCHES = {
  OpenAI: {
    sdk: 'openai',
    api: () => modelApi('openai', MODELS),
    start: (client) =>
      prompts(1000).map((prompt) => client.chat.completions.create({ ...prompt, max_completion_tokens: 200 })),
  },
  Anthropic: {
    sdk: 'anthropic',
    api: () => modelApi('anthropic', MODELS),
    start: (client) => prompts(1000).map((prompt) => client.messages.create({ ...prompt, max_tokens: 200 })),
  },
  '600 reads': { sdk: 'octokit', api: githubApi, start: (octokit) => createArray(600, read(octokit)) },
  '600 reads, with 300 left of a quota that resets in 30 s': {
    sdk: 'octokit',
    api: () => githubApi({ core: { remaining: 300, resetIn: 30_000 } }),
    start: (octokit) => createArray(600, read(octokit)),
  },
  '1,200 reads of one endpoint': {
    sdk: 'octokit',
    api: githubApi,
    start: (octokit) => createArray(1200, read(octokit)),
  },
  '300 reads, 40 searches, 20 GraphQL queries and 90 writes': {
    sdk: 'octokit',
    api: githubApi,
    start: (octokit) => [
      ...createArray(300, read(octokit)),
      ...createArray(40, (index) => octokit.request('GET /search/issues', { q: `bug ${index}` })),
      ...createArray(20, () => octokit.graphql('{ viewer { login } }')),
      ...createArray(90, (index) => octokit.request('POST /repos/acme/site/labels', { name: `label ${index}` })),
    ],
  },
}
