import { createAnthropic } from '@ai-sdk/anthropic'
import { createOpenAI } from '@ai-sdk/openai'
import { ChatAnthropic } from '@langchain/anthropic'
import { ChatOpenAI } from '@langchain/openai'
import { generateText, streamText } from 'ai'
import { createRetryableModel, error } from 'ai-retry/language-model'
import * as aiSdkRecipe from '../../examples/recipes/sdk/ai-sdk.ts'
import * as langChainRecipe from '../../examples/recipes/sdk/langchain.ts'

const prompt = 'Hello'
/** The number of retries that LangChain and forbear's recipe allow. */
const RETRY_COUNT = 6
const REJECT_ON_OUTAGE = { onOutage: 'reject' }

const callAiSdk = (model, options) => async (isStreamed) =>
  isStreamed
    ? streamText({ model, prompt, onError() {}, ...options }).text
    : (await generateText({ model, prompt, ...options })).text

const callLangChain = (model) => async (isStreamed) =>
  isStreamed
    ? (await Array.fromAsync(await model.stream(prompt), ({ text }) => text)).join('')
    : (await model.invoke(prompt)).text

/** Anthropic's SDK appends `/v1`, and the others expect it in `baseURL`. */
const toSettings = (origin, path = '/v1') => ({ apiKey: 'key', baseURL: `${origin}${path}` })

/** Each takes the origins of the primary server and of an optional fallback, and returns a function for one call. */
export const CLIENTS = {
  'AI SDK': (origin) => callAiSdk(createOpenAI(toSettings(origin))('gpt-5')),
  'AI SDK with ai-retry'(origin, fallbackOrigin) {
    const retry = error(() => true).retry({ maxAttempts: RETRY_COUNT + 1, delay: 500, backoffFactor: 2 })
    const retries = fallbackOrigin ? [createAnthropic(toSettings(fallbackOrigin))('claude-sonnet-4-5'), retry] : [retry]
    return callAiSdk(createRetryableModel({ model: createOpenAI(toSettings(origin))('gpt-5'), retries }), {
      maxRetries: 0,
    })
  },
  'AI SDK with forbear'(origin, fallbackOrigin) {
    const { createGpt, createClaude, withFallback } = aiSdkRecipe
    const model = fallbackOrigin
      ? withFallback(createGpt(toSettings(origin), REJECT_ON_OUTAGE), createClaude(toSettings(fallbackOrigin)))
      : createGpt(toSettings(origin))
    return callAiSdk(model, { maxRetries: 0 })
  },
  LangChain(origin, fallbackOrigin) {
    const model = new ChatOpenAI({ model: 'gpt-5', apiKey: 'key', configuration: toSettings(origin) })
    if (!fallbackOrigin) return callLangChain(model)
    const fallback = new ChatAnthropic({ model: 'claude-sonnet-4-5', apiKey: 'key', anthropicApiUrl: fallbackOrigin })
    return callLangChain(model.withFallbacks([fallback]))
  },
  'LangChain with forbear'(origin, fallbackOrigin) {
    const { createGpt, createClaude } = langChainRecipe
    if (!fallbackOrigin) return callLangChain(createGpt(toSettings(origin)))
    const fallback = createClaude(toSettings(fallbackOrigin, ''))
    return callLangChain(createGpt(toSettings(origin), REJECT_ON_OUTAGE).withFallbacks([fallback]))
  },
}
