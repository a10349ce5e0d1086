import type { AttemptView, Extension, RequestView } from '@forbear/core'
import { compileAllowlist } from './allowlist.ts'
import { classifyJsonEvents, retryStreams } from './event-stream.ts'
import { GOOGLE_ALLOWLIST } from './google-allowlist.ts'
import { readBody, readJson } from './json.ts'
import { type PresetVerdict, preset } from './preset.ts'
import { getPostPath } from './url.ts'
import { findWaitInMessage, parseWait } from './wait.ts'

interface ErrorDetail {
  reason?: string
  retryDelay?: string
  violations?: { quotaId?: string }[]
  metadata?: { quota_limit?: string }
}

interface ErrorBody {
  error: { code?: number; message?: string; errors?: ErrorDetail[]; details?: ErrorDetail[] }
}

/** Excludes `batchGenerateContent` and `asyncBatchEmbedContent`, which start jobs. */
const READ_PATH =
  /:((streamG|g)enerateContent|(count|compute)Tokens|embedContent|batchEmbedContents|batchGet|runQuery|runAggregationQuery|runReport|getIamPolicy|testIamPermissions)$|\/projects\/[^/]+:lookup$|\/calendar\/v3\/freeBusy$/

const isAllowed = /* @__PURE__ */ compileAllowlist(GOOGLE_ALLOWLIST)

/**
 * For Gemini, Vertex AI and Google's other JSON APIs.
 *
 * @example retryFetch({ use: [google()] })
 */
export const google = (): Extension =>
  preset({
    idempotent: isRead,
    shouldRetry: classifyResponse,
    streams: retryStreams({ appliesTo: (request) => READ_PATH.test(getPostPath(request)), classifyEvent }),
    gate: { bucket: getModelBucket },
  })

const isRead = async (request: RequestView): Promise<boolean | undefined> =>
  READ_PATH.test(getPostPath(request)) && readJson(await request.text(), isAllowed)

/** Gemini's streams have no preamble, and an error's `code` is an HTTP status. */
const classifyEvent = /* @__PURE__ */ classifyJsonEvents(
  ({ error }: Partial<ErrorBody>) => error && (Number(error.code) >= 400 ? Number(error.code) : 500),
)

function classifyResponse(response: AttemptView): Promise<PresetVerdict> | undefined {
  const { status } = response
  if (status !== 429 && status !== 403) return undefined
  // A streaming method wraps its error in an array.
  return readBody(response, (body: ErrorBody | [ErrorBody]) => {
    const { message, errors = [], details = [] } = (Array.isArray(body) ? body[0] : body).error
    const reasons = [...errors, ...details].map(({ reason }) => reason)
    const quotaNames = details.flatMap(({ violations, metadata }) => [
      metadata?.quota_limit,
      violations?.map(({ quotaId }) => quotaId),
    ])
    // An exhausted daily quota is final, even beside a short `retryDelay`.
    if (/per_?day|daily/i.test(`${reasons} ${quotaNames}`)) return { exhausted: true }
    const after = getWait(message, details.find(({ retryDelay }) => retryDelay)?.retryDelay)
    const isThrottled = reasons.some((reason) => /^(user)?rate_?limit_?exceeded$/i.test(`${reason}`))
    return isThrottled || (status === 429 && after !== undefined) ? { refused: true, after } : undefined
  })
}

/** A `retryDelay` in whole seconds may have been rounded down, unless the message has the exact value. */
function getWait(message: string | undefined, retryDelay: string | undefined): number | Date | undefined {
  const statedWait = parseWait({ 'Retry-After': findWaitInMessage(/retry (?:in|after) /i, message) })
  const delayMs = parseWait({ 'Retry-After': retryDelay })
  if (typeof delayMs !== 'number' || Number(statedWait) >= delayMs) return statedWait
  return delayMs % 1000 ? delayMs : delayMs + 1000
}

/** On Vertex AI a model's path includes its project and region. Counting tokens and generating have separate quotas. */
function getModelBucket(request: RequestView): string | undefined {
  const [, model, method] = /^\/\w+(.*\/(?:tunedM|m)odels\/[^/:]+):(?:stream)?(\w+)$/.exec(getPostPath(request)) ?? []
  return model && `${model}:${method?.toLowerCase()}`
}
