import { ChatAnthropic } from '@langchain/anthropic'
import { ChatOpenAI } from '@langchain/openai'
import type { GateOptions } from 'forbear'
import { anthropic, openai } from 'forbear/presets'
import { createModelFetch, SDK_TIMEOUT_MS } from './model-fetch.ts'

interface Settings {
  apiKey: string
  baseURL?: string
}

export const createGpt = ({ apiKey, baseURL }: Settings, gate?: GateOptions) =>
  new ChatOpenAI({
    model: 'gpt-5',
    apiKey,
    maxRetries: 0,
    timeout: SDK_TIMEOUT_MS,
    configuration: { baseURL, fetch: createModelFetch(openai(), gate) },
  })

export const createClaude = ({ apiKey, baseURL }: Settings, gate?: GateOptions) =>
  new ChatAnthropic({
    model: 'claude-sonnet-4-5',
    apiKey,
    maxRetries: 0,
    clientOptions: { baseURL, timeout: SDK_TIMEOUT_MS, fetch: createModelFetch(anthropic(), gate) },
  })
