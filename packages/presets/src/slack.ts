import type { AttemptView, Extension, RequestView, RetryVerdict } from '@forbear/core'
import { readErrorBody, readJson } from './json.ts'
import { preset } from './preset.ts'
import { getHostname, getPath, isLoopback } from './url.ts'

/** `files.getUploadURLExternal` creates a file. */
const READ_METHOD =
  /^search\.|^(api|auth)\.test$|^users\.(conversations|identity)$|\.((list|lookup|get(?!Upload))([A-Z]\w*)?|(billable|team|user)Info|(access|integration)Logs|info|history|replies|members|search)$/
const RATE_LIMIT_ERROR = /^rate_?limited$/
/** Slack may have executed part of the request. */
const SERVER_ERROR = /^(internal_error|fatal_error|service_unavailable)$/

/**
 * For Slack's Web API.
 *
 * @example new WebClient(token, { fetch: retryFetch({ use: [slack()] }), retryConfig: { retries: 0 } })
 */
export const slack = (): Extension =>
  preset({
    idempotent: (request) => READ_METHOD.test(getApiMethod(request) ?? ''),
    shouldRetry: classifyResponse,
    gate: { bucket: getBucket },
  })

function getApiMethod(request: AttemptView): string | undefined {
  const isSlack = /(^|\.)slack(-gov)?\.com$/.test(getHostname(request)) || isLoopback(request)
  return isSlack ? /^(?:\/api)?\/(\w+(?:\.\w+)+)$/.exec(getPath(request))?.[1] : undefined
}

/** Each method has its own limit, and `chat.postMessage` has one for each channel. */
function getBucket(request: RequestView): string | undefined {
  const apiMethod = getApiMethod(request)
  if (apiMethod !== 'chat.postMessage') return apiMethod
  const { body } = request
  const form = typeof body === 'string' || body instanceof URLSearchParams ? body : ''
  const channel =
    readJson(body, ({ channel }: { channel?: string }) => channel) ?? new URLSearchParams(form).get('channel')
  return `${apiMethod} ${channel}`
}

function classifyResponse(response: AttemptView): RetryVerdict | Promise<RetryVerdict> {
  const apiMethod = getApiMethod(response)
  if (!apiMethod) return undefined
  // Slack also accepts a write as a GET, which the default rule would repeat.
  const isWriteByGet = response.method === 'GET' && !READ_METHOD.test(apiMethod)
  if (isWriteByGet && (response.error || (response.status ?? 500) >= 500)) return false
  return readErrorBody(response, ['{"ok":false'], ({ error = '' }: { error?: string }) => {
    if (RATE_LIMIT_ERROR.test(error)) return { refused: true }
    // With `after`, a 200 counts as a failure, which is retried only for a read.
    return SERVER_ERROR.test(error) && !isWriteByGet ? { refused: false, after: 0 } : undefined
  })
}
