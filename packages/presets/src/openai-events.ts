import { classifyJsonEvents } from './event-stream.ts'

export interface ApiError {
  type?: string
  code?: string | number
  message?: string
  /** A gateway such as OpenRouter puts the rate-limit headers here. */
  metadata?: { headers?: Record<string, unknown> }
}

/** An error response, an `error` event with or without a nested error, or a `response.failed` event. */
export interface ErrorBody extends ApiError {
  error?: ApiError | null
  response?: { error?: ApiError | null }
}

interface OpenaiEvent extends ErrorBody {
  choices?: { delta?: Record<string, unknown>; finish_reason?: string | null }[]
  item?: { type: string }
}

const PREAMBLE_EVENT =
  /^(keepalive|ping|response\.(created|queued|in_progress|(content|reasoning_summary)_part\.added))$/
const STATUS_BY_ERROR: [RegExp, number][] = [
  [/rate_limit|too_many_requests|insufficient_quota|slow_down/, 429],
  [/overload|unavailable|capacity/, 503],
  [/server_error|api_error|internal|timeout/, 500],
]

export const getApiError = (body: ErrorBody): ApiError | undefined =>
  body.error ?? body.response?.error ?? (body.type === 'error' ? body : undefined)

/** Classifies an event of the chat completions API or the Responses API. */
export const classifyOpenaiEvent = /* @__PURE__ */ classifyJsonEvents((event: OpenaiEvent) => {
  const { type = '', choices, item } = event
  const error = getApiError(event)
  if (error || type === 'response.failed') return getEquivalentStatus(error ?? { code: 500 })
  const isPreamble =
    PREAMBLE_EVENT.test(type) ||
    (type === 'response.output_item.added' && (item?.type === 'message' || item?.type === 'reasoning')) ||
    choices?.every(({ delta, finish_reason }) => delta && !finish_reason && isEmptyDelta(delta))
  return isPreamble ? 'preamble' : 'content'
})

const isEmptyDelta = (delta: object): boolean =>
  Object.entries(delta).every(([key, value]) => key === 'role' || value === null || value.length === 0)

/** Compatible servers put an HTTP status in `code`. */
function getEquivalentStatus({ type, code }: ApiError): number {
  if (/^[45]\d\d$/.test(`${code}`)) return Number(code)
  return STATUS_BY_ERROR.find(([pattern]) => pattern.test(`${type} ${code}`))?.[1] ?? 400
}
