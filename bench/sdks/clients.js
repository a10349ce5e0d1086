import { retryFetch } from 'forbear/fetch'
import { anthropic, github, openai } from 'forbear/presets'

/** More than any call needs. The table gives the most that one did need. */
const RAISED_RETRIES = 1000

function modelClients(module, preset) {
  const client = (options) => async (baseURL) => {
    const { default: Client } = await import(module)
    return new Client({ baseURL, apiKey: 'key', ...options() })
  }
  return {
    'the SDK, by default': client(() => ({})),
    'the SDK, retries raised': client(() => ({ maxRetries: RAISED_RETRIES })),
    'forbear, no preset': client(() => ({ maxRetries: 0, fetch: retryFetch() })),
    forbear: client(() => ({ maxRetries: 0, fetch: retryFetch({ use: [preset()] }) })),
  }
}

/** For each SDK, the ways to set it up. Each gives a client for a server's URL. */
export const CLIENTS = {
  openai: modelClients('openai', openai),
  anthropic: modelClients('@anthropic-ai/sdk', anthropic),
  octokit: {
    async 'the throttling plugin'(baseUrl) {
      const { Octokit } = await import('@octokit/core')
      const { throttling } = await import('@octokit/plugin-throttling')
      const throttle = { onRateLimit: () => true, onSecondaryRateLimit: () => true }
      return new (Octokit.plugin(throttling))({ baseUrl, auth: 'token', throttle })
    },
    async forbear(baseUrl) {
      const { Octokit } = await import('@octokit/core')
      return new Octokit({ baseUrl, auth: 'token', request: { fetch: retryFetch({ use: [github()] }) } })
    },
  },
}
