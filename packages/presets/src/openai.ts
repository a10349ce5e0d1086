import type { AttemptView, Extension, RequestView } from '@forbear/core'
import { compileAllowlist } from './allowlist.ts'
import { retryStreams } from './event-stream.ts'
import { readBody, readJson } from './json.ts'
import { OPENAI_ALLOWLIST } from './openai-allowlist.ts'
import { type ApiError, classifyOpenaiEvent, type ErrorBody, getApiError } from './openai-events.ts'
import { type PresetVerdict, preset } from './preset.ts'
import { estimateTokens } from './tokens.ts'
import { getHostname, getPostPath, isLoopback } from './url.ts'
import { findWaitInMessage, parseWait } from './wait.ts'

interface ModelRequest {
  model?: string
  tools?: unknown
  messages?: unknown
  instructions?: unknown
  input?: unknown
  prompt?: unknown
  n?: number
  max_tokens?: number
  max_completion_tokens?: number
  max_output_tokens?: number
}

/** The group is the endpoint. Azure has a deployment, or nothing, where OpenAI has its version. */
const MODEL_PATH =
  /(?:\/v1|\/openai|\/deployments\/[^/]+|(?=\/chat\/))\/((?:chat\/)?completions|embeddings|moderations|responses(?:\/input_tokens|\/compact)?|audio\/(?:speech|transcriptions|translations)|images\/(?:generations|edits|variations))$/
/** Other APIs write at these endpoints, as when a lesson is completed or a post is moderated. */
const AMBIGUOUS_ENDPOINT = /^(completions|moderations|images\/(edits|variations))$/
const UPLOAD_ENDPOINT = /^(audio|images)\//
const BILLING_ERROR = /insufficient_quota|billing_|credit_balance|(spend|usage)_limit/

const isAllowed = /* @__PURE__ */ compileAllowlist(OPENAI_ALLOWLIST)

/**
 * For OpenAI, Azure OpenAI and compatible servers.
 *
 * @example new OpenAI({ maxRetries: 0, fetch: retryFetch({ use: [openai()] }) })
 */
export const openai = (): Extension =>
  preset({
    idempotent: isRead,
    shouldRetry: classifyResponse,
    streams: retryStreams({ appliesTo: (request) => !!getEndpoint(request), classifyEvent: classifyOpenaiEvent }),
    gate: { bucket: getModelBucket, cost: estimateCost },
  })

const getEndpoint = (request: RequestView): string | undefined => MODEL_PATH.exec(getPostPath(request))?.[1]

const isOpenaiRequest = (request: RequestView): boolean =>
  /openai/i.test(`${getHostname(request)} ${getPostPath(request)} ${request.headers.get('User-Agent')}`) ||
  isLoopback(request)

async function isRead(request: RequestView): Promise<boolean | undefined> {
  const endpoint = getEndpoint(request)
  if (!endpoint) return false
  const requiresModel = AMBIGUOUS_ENDPOINT.test(endpoint) && !isOpenaiRequest(request)
  const isRequestAllowed = (fields: ModelRequest): boolean => (!requiresModel || !!fields.model) && isAllowed(fields)
  const { body, headers } = request
  if (body instanceof FormData) {
    // The SDKs flatten an array or an object to `name[]` or `name[key]`.
    return isRequestAllowed(Object.fromEntries([...body.keys()].map((name) => [name.replace(/\[.*/, ''), name])))
  }
  // An encoded upload is not buffered to inspect it: its endpoints have no tools.
  if (/^multipart\//i.test(headers.get('Content-Type') ?? '')) return !requiresModel && UPLOAD_ENDPOINT.test(endpoint)
  return readJson(await request.text(), isRequestAllowed)
}

function classifyResponse(response: AttemptView): Promise<PresetVerdict> | undefined {
  if (response.status !== 429) return undefined
  return readBody(response, (body: ErrorBody) => {
    const { type, code, message, metadata } = getApiError(body) as ApiError
    if (BILLING_ERROR.test(`${type} ${code}`)) return { exhausted: true }
    // A request that exceeds the whole limit can never succeed.
    if (message?.startsWith('Request too large')) return false
    const statedWait = findWaitInMessage(/try again in |retry after /i, message)
    // The message may be the rounded value of `Retry-After-Ms`.
    const waits = statedWait && {
      'X-Retry-After': statedWait,
      'Retry-After-Ms': response.headers.get('Retry-After-Ms'),
    }
    const after = parseWait({ ...metadata?.headers, ...waits })
    return after === undefined ? undefined : { after }
  })
}

function getModelBucket(request: RequestView): string | undefined {
  if (!getEndpoint(request)) return undefined
  const deployment = /\/deployments\/([^/]+)/.exec(getPostPath(request))?.[1]
  const model = deployment ?? readJson(request.body, ({ model }: ModelRequest) => model?.toString())
  // One key may serve several organizations and projects.
  return model && [model, ...['Organization', 'Project'].map((name) => request.headers.get(`OpenAI-${name}`))].join()
}

function estimateCost(request: RequestView): number | undefined {
  if (!getEndpoint(request)) return undefined
  return readJson(request.body, (body: ModelRequest) => {
    const inputTokens = estimateTokens([body.messages, body.instructions, body.input, body.prompt, body.tools])
    const maxTokens = (body.max_completion_tokens ?? body.max_output_tokens ?? body.max_tokens ?? 0) * (body.n ?? 1)
    // The server rejects an invalid maximum.
    const outputTokens = Number.isSafeInteger(maxTokens) && maxTokens > 0 ? maxTokens : 0
    // Azure charges the sum, and OpenAI the larger count.
    const isAzure = getPostPath(request).includes('/openai/')
    return Math.ceil(isAzure ? inputTokens + outputTokens : Math.max(inputTokens, outputTokens))
  })
}
