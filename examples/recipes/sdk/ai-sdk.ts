import { type AnthropicProviderSettings, createAnthropic } from '@ai-sdk/anthropic'
import { createOpenAI, type OpenAIProviderSettings } from '@ai-sdk/openai'
import { wrapLanguageModel } from 'ai'
import { type GateOptions, retryInfo } from 'forbear'
import { anthropic, openai, withRetryInfo } from 'forbear/presets'
import { createModelFetch } from './model-fetch.ts'

type Model = ReturnType<typeof wrapLanguageModel>

export const createGpt = (settings: OpenAIProviderSettings, gate?: GateOptions): Model =>
  createOpenAI({ ...settings, fetch: createModelFetch(openai(), gate) })('gpt-5')

export const createClaude = (settings: AnthropicProviderSettings, gate?: GateOptions): Model =>
  createAnthropic({ ...settings, fetch: createModelFetch(anthropic(), gate) })('claude-sonnet-4-5')

/** Gives each error its report, and calls `fallback` when forbear gives up on `model`. */
export function withFallback(model: Model, fallback: Model): Model {
  const callInOrder = <Result>(callModel: () => PromiseLike<Result>, callFallback: () => PromiseLike<Result>) =>
    withRetryInfo(callModel).catch((error) => {
      const info = retryInfo(error)
      if (!info || info.reason === 'aborted' || info.mayHaveActed) throw error
      return withRetryInfo(callFallback)
    })
  return wrapLanguageModel({
    model,
    middleware: {
      wrapGenerate: ({ doGenerate, params }) => callInOrder(doGenerate, () => fallback.doGenerate(params)),
      wrapStream: ({ doStream, params }) => callInOrder(doStream, () => fallback.doStream(params)),
    },
  })
}
