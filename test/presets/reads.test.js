import { retryFetch } from 'forbear/fetch'
import {
  airtable,
  anthropic,
  discord,
  github,
  google,
  graphql,
  notion,
  openai,
  shopify,
  slack,
  stripe,
} from 'forbear/presets'
import { describe, expect, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { NO_BACKOFF } from '../support/fixture.js'
import { isRepeated, post } from './support.js'

const model = 'm'
const QUERY = { query: '{ shop { name } }' }
const MUTATION = { query: 'mutation { buy { id } }' }
const GEMINI = '/v1beta/models/gemini'
const MCP = { type: 'mcp', server_label: 'billing' }
const FUNCTION = { type: 'function', name: 'f', parameters: { type: 'object', properties: { tools: { type: 'mcp' } } } }
const TOOL_USE = { type: 'tool_use', id: 't', name: 'f', input: { type: 'container_upload' } }
const CODE_EXECUTION = { type: 'code_execution_20250825' }
const addTool = (definition) => ({ type: 'tool_addition', tool: { type: 'tool_definition', definition } })
const createResponse = (fields) => [openai, '/v1/responses', { model, ...fields }]
const createMessage = (...content) => [anthropic, '/v1/messages', { model, messages: [{ role: 'user', content }] }]
const generateContent = (fields) => [google, `${GEMINI}:generateContent`, fields]

const READS = [
  [openai, '/v1/chat/completions', { model, store: true, top_k: 5, tools: [{ type: 'function', function: FUNCTION }] }],
  [openai, '/v1/images/generations', { model, prompt: 'A cat', background: 'transparent' }],
  [openai, '/v1/completions', { model, prompt: [[1, 2]] }],
  createResponse({}),
  createResponse({ store: true, background: false, conversation: null, previous_response_id: 'resp_1' }),
  createResponse({ text: { format: { type: 'json_schema', schema: MCP } }, metadata: MCP }),
  createResponse({
    tools: [
      { type: 'namespace', tools: [FUNCTION] },
      { type: 'shell', environment: { type: 'local' } },
    ],
  }),
  createResponse({
    input: [
      { type: 'additional_tools', tools: [FUNCTION] },
      { type: 'item_reference', id: 'msg_1' },
    ],
  }),
  createResponse({ input: [{ type: 'configuration_update', tools: { add: [FUNCTION] } }] }),
  createResponse({ input: [{ role: 'user', content: [{ type: 'input_text', text: 'mcp' }] }] }),
  [anthropic, '/v1/messages', { model, mcp_servers: [], thinking: { type: 'adaptive' }, fallbacks: [{ model }] }],
  createMessage(TOOL_USE, { type: 'tool_result', content: [{ type: 'image', source: { type: 'base64' } }] }),
  createMessage(addTool({ name: 'f', input_schema: { type: 'object' } })),
  generateContent({ contents: [{ parts: [{ function_call: { args: { tools: { mcpServers: 1 } } } }] }] }),
  [google, '/v1/projects/p:runQuery', { readOptions: { readConsistency: 'STRONG' }, query: {} }],
  [slack, '/api/conversations.history', {}],
  [slack, '/api/users.lookupByEmail', {}],
  [airtable, '/v0/appA1b2C3d4E5f6G7/Orders/listRecords', {}],
  [openai, '/v1/chat/completions', { model }],
  [openai, '/v1/chat/completions/', { model, store: false, stream: true, tools: [{ type: 'function' }] }],
  [openai, '/v1/completions', { model }],
  [openai, '/v1/embeddings', { model }],
  [openai, '/v1/moderations', { input: 'text' }],
  [openai, '/v1/audio/speech', { model }],
  [openai, '/v1/responses', { model, store: false, tools: [{ type: 'web_search' }] }],
  [openai, '/v1/responses/input_tokens', { model }],
  [openai, '/openai/deployments/east/chat/completions?api-version=2024-10-21', {}],
  [openai, '/openai/deployments/east/embeddings?api-version=2024-10-21', {}],
  [anthropic, '/v1/messages', { model }],
  [anthropic, '/v1/messages?beta=true', { model, tools: [{ name: 'mine' }, { type: 'web_search_20250305' }] }],
  [anthropic, '/v1/messages/count_tokens', { model }],
  [google, `${GEMINI}:generateContent`, { tools: [{ functionDeclarations: [] }, { google_search: {} }] }],
  [google, `${GEMINI}:streamGenerateContent?alt=sse`, {}],
  [google, `${GEMINI}:batchEmbedContents`, {}],
  [google, '/v1/projects/p/databases/d/documents:runQuery', {}],
  [github, '/graphql', QUERY],
  [github, '/api/graphql', QUERY],
  [github, '/markdown', { text: '# Title' }],
  [shopify, '/admin/api/2026-10/graphql.json', QUERY],
  [graphql, '/', QUERY],
]

const WRITES = [
  [openai, '/v1/chat/completions', { model, webhook_url: 'https://hooks.example' }],
  [openai, '/v1/chat/completions', { model, messages: [{ role: 'system', tools: [MCP] }] }],
  [openai, '/v1/chat/completions', { model, tools: [{ sendEmail: {} }] }],
  [openai, '/v1/images/generations', { model, callback_url: 'https://hooks.example' }],
  createResponse({ multi_agent: { enabled: true } }),
  createResponse({ tools: [{ type: 'computer_hosted' }] }),
  createResponse({ tools: [{ type: 'namespace', tools: [FUNCTION, MCP] }] }),
  createResponse({ tools: [{ type: 'shell', environment: { type: 'container_auto' } }] }),
  createResponse({ input: [{ type: 'additional_tools', tools: [MCP] }] }),
  createResponse({ input: [{ type: 'tool_search_output', tools: [MCP] }] }),
  createResponse({ input: [{ type: 'configuration_update', tools: { replace: [MCP] } }] }),
  createResponse({ input: [{ type: 'mcp_approval_response', approve: true }] }),
  createResponse({ input: [{ id: 'mcpa_1' }] }),
  createResponse({ input: [{ role: 'user', content: [{ type: 'input_payment' }] }] }),
  [anthropic, '/v1/messages', { model, vault_ids: ['v'] }],
  [anthropic, '/v1/messages', { model, fallbacks: [{ model, container: 'container_1' }] }],
  [anthropic, '/v1/messages', { model, tools: [{ type: 'memory_store_20270101' }] }],
  createMessage(addTool(CODE_EXECUTION)),
  createMessage({ type: 'compaction', tool_changes: [addTool({ type: 'mcp_toolset' })] }),
  createMessage({ type: 'container_upload', file_id: 'f' }),
  generateContent({ tools: [{ functionExecution: {} }] }),
  generateContent({ outputConfig: { outputUriPrefix: 'gs://bucket' } }),
  generateContent({ cached_content: 'cachedContents/1' }),
  generateContent({ contents: { parts: { mcpCall: {} } } }),
  [google, '/v1/projects/p:runQuery', { readOptions: { newTransaction: {} } }],
  [google, '/v1/projects/p:runAggregationQuery', { read_options: { new_transaction: {} } }],
  [slack, '/api/chat.postMessage', { channel: 'C1' }],
  [slack, '/api/files.getUploadURLExternal', {}],
  [notion, '/v1/search', {}],
  [airtable, '/v0/appA1b2C3d4E5f6G7/Orders', {}],
  [openai, '/v1/files', {}],
  [openai, '/v1/batches', { endpoint: '/v1/chat/completions' }],
  [openai, '/v1/files?next=/v1/embeddings', {}],
  [openai, '/v1/fine_tuning/jobs', { model }],
  [openai, '/v1/chat/completions', '"{ truncated'],
  [openai, '/v1/chat/completions/chatcmpl-1', { metadata: {} }],
  [openai, '/v1/responses', { model, store: false, background: true }],
  [openai, '/v1/responses', { model, store: false, conversation: 'conv_1' }],
  [openai, '/v1/responses', { model, store: false, tools: [{ type: 'mcp' }] }],
  [openai, '/v1/responses', { model, store: false, tools: [{ type: 'code_interpreter' }] }],
  [openai, '/v1/threads/thread_1/messages', { model }],
  [openai, '/lessons/7/completions', { user: 1 }],
  [anthropic, '/v1/messages/batches', { requests: [] }],
  [anthropic, '/v1/files', {}],
  [anthropic, '/v1/messages', { to: '+15550100', text: 'Hello' }],
  [anthropic, '/v1/messages', { model, mcp_servers: [{ name: 'orders' }] }],
  [anthropic, '/v1/messages', { model, thread: { type: 'create' } }],
  [anthropic, '/v1/messages', { model, container: 'container_1' }],
  [anthropic, '/v1/messages', { model, tools: [{ type: 'code_execution_20250825' }] }],
  [google, `${GEMINI}:batchGenerateContent`, {}],
  [google, `${GEMINI}:asyncBatchEmbedContent`, {}],
  [google, `${GEMINI}:predictLongRunning`, {}],
  [google, `${GEMINI}:generateContent`, { tools: [{ mcpServers: [] }] }],
  [google, '/v1beta/cachedContents', { model }],
  [google, '/v1/projects/p/databases/d/documents:runQuery', { newTransaction: {} }],
  [github, '/graphql', MUTATION],
  [github, '/repos/acme/site/issues', QUERY],
  [github, '/repos/acme/markdown', {}],
  [shopify, '/admin/api/2026-10/graphql.json', MUTATION],
  [shopify, '/admin/api/2026-10/customer_saved_searches.json', QUERY],
  [discord, '/api/v10/channels/1/messages', { content: 'Hello' }],
  [graphql, '/', MUTATION],
  [graphql, '/saved-searches', { query: '{"match":{"name":"kettle"}}' }],
  [openai, '/v1/responses', { model, store: false, prompt: { id: 'pmpt_1' } }],
]

const addTitles = (rows) =>
  rows.map(([preset, path, body]) => [`${preset.name}: ${path} ${JSON.stringify(body)}`, preset, path, post(body)])

describe.each(CLIENTS)('$name', (client) => {
  test.for(addTitles(READS))('a POST that only reads is repeated, for %s', async ([, preset, path, init]) => {
    expect(await isRepeated(client, path, { use: [preset()] }, init)).toBe(true)
  })

  test.for(addTitles(WRITES))(
    'a POST that may change something is not repeated, for %s',
    async ([, preset, path, init]) => {
      expect(await isRepeated(client, path, { use: [preset()] }, init)).toBe(false)
    },
  )
})

describe('with every preset on one client', () => {
  const use = [stripe, airtable, notion, slack, discord, shopify, github, google, anthropic, openai].map((preset) =>
    preset(),
  )
  const withOtherCredential = (init) => ({
    ...init,
    headers: { ...init.headers, Authorization: 'Bearer not-for-stripe' },
  })

  test.for(addTitles(READS.filter(([preset]) => preset !== graphql)))(
    '%s is still a read',
    async ([, , path, init]) => {
      expect(await isRepeated(CLIENTS[0], path, { use }, withOtherCredential(init))).toBe(true)
    },
  )

  test.for(addTitles(WRITES))('%s is still a write', async ([, , path, init]) => {
    expect(await isRepeated(CLIENTS[0], path, { use }, withOtherCredential(init))).toBe(false)
  })
})

test.for([
  ['/v1/search', true],
  ['/v1/data_sources/1/query', true],
  ['/v1/sessions/1/events/query', true],
  ['/v1/views/1/queries', false],
  ['/v1/pages', false],
])('notion: whether a POST to %s is repeated', async ([path, expected]) => {
  expect(await isRepeated(CLIENTS[0], path, { use: [notion()] }, post({}, { 'Notion-Version': '2026-03-11' }))).toBe(
    expected,
  )
})

test.for([
  ['users.list', true],
  ['chat.postMessage', false],
])('slack: whether a GET of %s is repeated', async ([apiMethod, expected]) => {
  expect(await isRepeated(CLIENTS[0], `/api/${apiMethod}?channel=C1`, { use: [slack()] })).toBe(expected)
})

test.for([
  ['timestamp_granularities[]', true],
  ['webhook_url', false],
])('openai: whether an upload with the field %s is repeated', async ([name, expected]) => {
  const body = new FormData()
  body.set('file', new Blob(['audio']))
  body.set(name, 'value')
  expect(await isRepeated(CLIENTS[0], '/v1/audio/transcriptions', { use: [openai()] }, { method: 'POST', body })).toBe(
    expected,
  )
})

test('a PATCH to a path that reads with POST is a write', async () => {
  const init = { ...post({ model }), method: 'PATCH' }
  expect(await isRepeated(CLIENTS[0], '/v1/chat/completions', { use: [openai()] }, init)).toBe(false)
})

test.for([
  ['https://api.openai.com/v1/moderations', { input: 'text' }, 2],
  ['https://llm.example.com/v1/completions', { model }, 2],
  ['https://forum.example.com/v1/moderations', { post: 7, action: 'ban' }, 1],
  ['https://school.example.com/v1/completions', { lesson: 7 }, 1],
  ['https://api.github.com/markdown', { text: '# Title' }, 2],
  ['https://notes.example.com/markdown', { text: '# Title' }, 1],
])("a path that other APIs have too is a read only if it is the vendor's: %s", async ([url, body, requests]) => {
  const fetch = vi.fn(async () => new Response(null, { status: 500 }))
  await retryFetch({ ...NO_BACKOFF, retries: 1, fetch, use: [openai(), github()] })(url, post(body))
  expect(fetch).toHaveBeenCalledTimes(requests)
})
