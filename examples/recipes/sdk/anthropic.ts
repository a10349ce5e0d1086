import Anthropic, { type ClientOptions } from '@anthropic-ai/sdk'
import { retryFetch } from 'forbear/fetch'
import { anthropic } from 'forbear/presets'

const MINUTE = 60_000

export const createAnthropic = (options: ClientOptions) =>
  new Anthropic({
    ...options,
    fetch: retryFetch({
      use: [anthropic()],
      maxDuration: 60 * MINUTE,
      attemptTimeout: 10 * MINUTE,
    }),
    maxRetries: 0,
    timeout: 61 * MINUTE,
  })
