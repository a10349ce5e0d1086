import { createOpenAI } from '@ai-sdk/openai'
import { createRetryableModel } from 'ai-retry/language-model'
import { mirrors } from 'forbear'
import { retryFetch } from 'forbear/fetch'
import { openai } from 'forbear/presets'

/** More than any call needs. */
const RAISED_ATTEMPT_LIMIT = 1000
/** The wait that the deployments ask for. */
const RETRY_AFTER_MS = 1000

/** ai-retry tells models apart by their provider's name. */
const createModels = (deployments) =>
  deployments.map(({ origin, basePath, apiKey, model }, index) =>
    createOpenAI({ name: `deployment-${index}`, baseURL: origin + basePath, apiKey }).chat(model),
  )

/** Each creates an AI SDK model that uses all the deployments. */
export const ROUTER_CLIENTS = {
  'ai-retry, a list of fallbacks'(deployments) {
    const [model, ...retries] = createModels(deployments)
    return createRetryableModel({ model, retries })
  },
  'ai-retry, round robin until done'(deployments) {
    const models = createModels(deployments)
    function selectNextModel({ current, attempts }) {
      if (current.type !== 'error') return undefined
      const index = attempts.length % models.length
      return { model: models[index], maxAttempts: RAISED_ATTEMPT_LIMIT, delay: index === 0 ? RETRY_AFTER_MS : 0 }
    }
    return createRetryableModel({ model: models[0], retries: [selectNextModel] })
  },
  forbear(deployments) {
    const entries = deployments.map(({ origin, basePath, apiKey, model }) => ({
      origin,
      basePath,
      headers: { Authorization: `Bearer ${apiKey}` },
      rewriteBody: (text) => JSON.stringify({ ...JSON.parse(text), model }),
    }))
    const [{ origin, basePath, apiKey, model }] = deployments
    const fetch = retryFetch({ use: [openai(), mirrors(entries)] })
    return createOpenAI({ baseURL: origin + basePath, apiKey, fetch }).chat(model)
  },
}
