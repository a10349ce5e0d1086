import { startModelServer } from '@forbear/harness/model-server.js'
import { generateText, streamText } from 'ai'
import { retryInfo } from 'forbear'
import { withRetryInfo } from 'forbear/presets'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import * as aiSdk from '../../examples/recipes/sdk/ai-sdk.ts'
import * as langChain from '../../examples/recipes/sdk/langchain.ts'
import { getRejection } from '../support/fixture.js'
import { skipDefaultWaits } from './support.js'

const prompt = 'Hello'
const toSettings = ({ origin }, path = '/v1') => ({ apiKey: 'key', baseURL: `${origin}${path}` })

const FRAMEWORKS = [
  {
    name: 'AI SDK',
    createGpt: (server, gate) => aiSdk.createGpt(toSettings(server), gate),
    createClaude: (server) => aiSdk.createClaude(toSettings(server)),
    withFallback: aiSdk.withFallback,
    generate: async (model) => (await generateText({ model, prompt, maxRetries: 0 })).text,
    stream: (model) => streamText({ model, prompt, maxRetries: 0 }).text,
  },
  {
    name: 'LangChain',
    createGpt: (server, gate) => langChain.createGpt(toSettings(server), gate),
    createClaude: (server) => langChain.createClaude(toSettings(server, '')),
    withFallback: (model, fallback) => model.withFallbacks([fallback]),
    generate: async (model) => (await model.invoke(prompt)).text,
    stream: async (model) => (await Array.fromAsync(await model.stream(prompt), ({ text }) => text)).join(''),
  },
]

describe.each(FRAMEWORKS)('$name', ({ createGpt, createClaude, withFallback, generate, stream }) => {
  describe.each([
    ['OpenAI', createGpt],
    ['Anthropic', createClaude],
  ])('%s', (_, createModel) => {
    test('a call succeeds after a 500 and a 429', async () => {
      skipDefaultWaits()
      using server = await startModelServer({ getFault: (number) => [{ status: 500 }, { status: 429 }][number - 1] })
      expect(await generate(createModel(server))).toBe('Done.')
      expect(server.getRequestCount()).toBe(3)
    })

    test('a stream succeeds after an overload event and a reset', async () => {
      skipDefaultWaits()
      using server = await startModelServer({ getFault: (number) => ['overload', 'reset'][number - 1] })
      expect(await stream(createModel(server))).toBe('Done.')
      expect(server.getRequestCount()).toBe(3)
    })

    test('the framework adds no retries, and its error has the report', async () => {
      skipDefaultWaits()
      using server = await startModelServer({ getFault: () => ({ status: 500 }) })
      const error = await getRejection(withRetryInfo(() => generate(createModel(server))))
      expect(retryInfo(error).reason).toBe('retries-exhausted')
      expect(server.getRequestCount()).toBe(7)
    })
  })

  test('`onChange` reports the progress of a throttled batch', async () => {
    skipDefaultWaits()
    const throttled = { status: 429, headers: { 'Retry-After': 1 } }
    using server = await startModelServer({ getFault: (number) => (number <= 30 ? throttled : undefined) })
    const waitingCounts = []
    const model = createGpt(server, { onChange: ({ waiting }) => waitingCounts.push(waiting) })
    expect(await Promise.all(Array.from({ length: 30 }, () => generate(model)))).toEqual(Array(30).fill('Done.'))
    expect(Math.max(...waitingCounts)).toBeGreaterThan(0)
    await expect.poll(() => waitingCounts.at(-1)).toBe(0)
  })

  test.for([
    ['calls', generate],
    ['streams', stream],
  ])('%s move to the second vendor during an outage, without using up their retries', async ([, callModel]) => {
    skipDefaultWaits()
    using primary = await startModelServer({ getFault: () => ({ status: 503 }) })
    using secondary = await startModelServer({ text: 'Fallback.' })
    const model = withFallback(createGpt(primary, { onOutage: 'reject' }), createClaude(secondary))
    expect(await Promise.all(Array.from({ length: 30 }, () => callModel(model)))).toEqual(Array(30).fill('Fallback.'))
    expect(primary.getRequestCount()).toBeLessThanOrEqual(60)
  })
})

// The presets retry only what their allowlists contain, so these guard against a field that a framework adds.
describe('a conversation with tool calls, an image and reasoning is a read', () => {
  const schema = z.object({ type: z.string() })
  const image = 'data:image/png;base64,iVBORw0KGgo='
  const failOnce = () => startModelServer({ getFault: (number) => (number === 1 ? { status: 500 } : undefined) })

  test.for([aiSdk.createGpt, aiSdk.createClaude])('AI SDK (%#)', async (createModel) => {
    skipDefaultWaits()
    using server = await failOnce()
    const toolCall = { toolCallId: 'call_1', toolName: 'lookUp' }
    const { text } = await generateText({
      model: createModel(toSettings(server)),
      maxRetries: 0,
      instructions: 'Be brief.',
      reasoning: 'low',
      tools: { lookUp: { description: 'Looks up', inputSchema: schema } },
      messages: [
        { role: 'user', content: [{ type: 'file', mediaType: 'image/png', data: image }] },
        { role: 'assistant', content: [{ type: 'tool-call', ...toolCall, input: { type: 'order' } }] },
        {
          role: 'tool',
          content: [{ type: 'tool-result', ...toolCall, output: { type: 'json', value: { type: 'a' } } }],
        },
      ],
    })
    expect(text).toBe('Done.')
  })

  test.for([
    [langChain.createGpt, '/v1'],
    [langChain.createClaude, ''],
  ])('LangChain (%#)', async ([createModel, path]) => {
    skipDefaultWaits()
    using server = await failOnce()
    const model = createModel(toSettings(server, path)).bindTools([{ name: 'lookUp', description: 'Looks up', schema }])
    const { text } = await model.invoke([
      { role: 'system', content: 'Be brief.' },
      { role: 'user', content: [{ type: 'image_url', image_url: { url: image } }] },
      { role: 'assistant', content: '', tool_calls: [{ id: 'call_1', name: 'lookUp', args: { type: 'order' } }] },
      { role: 'tool', tool_call_id: 'call_1', content: 'Found.' },
    ])
    expect(text).toBe('Done.')
  })
})
