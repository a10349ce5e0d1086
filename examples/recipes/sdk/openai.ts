import { retryFetch } from 'forbear/fetch'
import { openai } from 'forbear/presets'
import OpenAI, { type ClientOptions } from 'openai'

const MINUTE = 60_000

export const createOpenAI = (options: ClientOptions) =>
  new OpenAI({
    ...options,
    fetch: retryFetch({ use: [openai()], maxDuration: 60 * MINUTE, attemptTimeout: 10 * MINUTE }),
    maxRetries: 0,
    timeout: 61 * MINUTE,
  })
