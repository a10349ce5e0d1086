import type { AttemptView, Extension, RequestView, RetryVerdict } from '@forbear/core'
import { compileAllowlist } from './allowlist.ts'
import { ANTHROPIC_ALLOWLIST } from './anthropic-allowlist.ts'
import { classifyJsonEvents, retryStreams } from './event-stream.ts'
import { readBody, readJson } from './json.ts'
import { preset } from './preset.ts'
import { estimateTokens } from './tokens.ts'
import { getPostPath } from './url.ts'

interface MessageRequest {
  model: string
  speed?: string
  system?: unknown
  messages?: unknown
  tools?: unknown
}

interface ApiError {
  type?: string
  message?: string
  details?: { error_code?: string }
}

interface MessageEvent {
  type?: string
  error?: ApiError
  content_block?: { text?: string; thinking?: string }
}

const STATUS_BY_ERROR_TYPE: Record<string, number> = {
  rate_limit_error: 429,
  api_error: 500,
  timeout_error: 504,
  overloaded_error: 529,
}

const isAllowed = /* @__PURE__ */ compileAllowlist(ANTHROPIC_ALLOWLIST)

/**
 * For Anthropic's Claude API.
 *
 * @example new Anthropic({ maxRetries: 0, fetch: retryFetch({ use: [anthropic()] }) })
 */
export const anthropic = (): Extension =>
  preset({
    idempotent: isRead,
    shouldRetry: classifyResponse,
    streams: retryStreams({ appliesTo: createsMessage, classifyEvent }),
    gate: { bucket: getModelBucket, cost: estimateCost },
  })

const createsMessage = (request: RequestView): boolean => getPostPath(request).endsWith('/v1/messages')

async function isRead(request: RequestView): Promise<boolean | undefined> {
  if (!createsMessage(request)) return getPostPath(request).endsWith('/v1/messages/count_tokens')
  // Other APIs send email and SMS at this path, without a model.
  return readJson(await request.text(), (body: MessageRequest) => !!body.model && isAllowed(body))
}

/** An empty credit balance comes as a 400 with no code of its own. */
const isOutOfCredit = ({ details, message = '' }: ApiError): boolean =>
  !!details?.error_code?.endsWith('spend_limit_reached') || message.includes('credit balance is too low')

function classifyResponse(response: AttemptView): Promise<RetryVerdict> | undefined {
  if (response.status !== 429 && response.status !== 400) return undefined
  return readBody(response, ({ error }: { error: ApiError }) =>
    isOutOfCredit(error) ? { exhausted: true } : undefined,
  )
}

const classifyEvent = /* @__PURE__ */ classifyJsonEvents(({ type, error, content_block }: MessageEvent) => {
  if (error) return Number(STATUS_BY_ERROR_TYPE[error.type ?? '']) || 400
  const isEmptyBlock = (content_block?.text ?? content_block?.thinking) === ''
  return type === 'message_start' || type === 'ping' || isEmptyBlock ? 'preamble' : 'content'
})

/** Fast mode has its own limits. */
const getModelBucket = (request: RequestView): string | undefined =>
  createsMessage(request)
    ? readJson(request.body, ({ model, speed }: MessageRequest) => `${model} ${speed ?? 'standard'}`)
    : undefined

/** Only the input is charged on arrival: `max_tokens` reserves nothing. */
const estimateCost = (request: RequestView): number | undefined =>
  createsMessage(request)
    ? readJson(request.body, ({ system, messages, tools }: MessageRequest) =>
        Math.ceil(estimateTokens([system, messages, tools])),
      )
    : undefined
