import type { AttemptView, Extension, RequestView, RetryVerdict } from '@forbear/core'
import { readBody } from './json.ts'
import { preset } from './preset.ts'
import { getHostname, getPostPath } from './url.ts'

const READ_PATH =
  /\/v1\/(search|oauth\/introspect|(databases|data_sources|agents|sessions|threads|blocks)\/([^/]+\/){0,2}query)$/

/**
 * For Notion's API.
 *
 * @example new Client({ auth, retry: false, fetch: retryFetch({ use: [notion()] }) })
 */
export const notion = (): Extension =>
  preset({
    idempotent: (request) => isNotionRequest(request) && READ_PATH.test(getPostPath(request)),
    shouldRetry: classifyResponse,
    // All endpoints share the limit of the connection.
    gate: { bucket: (request) => (isNotionRequest(request) ? 'notion' : undefined) },
  })

const isNotionRequest = (request: RequestView): boolean =>
  request.headers.has('Notion-Version') || getHostname(request) === 'api.notion.com'

function classifyResponse(response: AttemptView): Promise<RetryVerdict> | undefined {
  if (response.status !== 529 && response.status !== 409) return undefined
  return readBody(response, ({ object, code }: { object?: string; code?: string }) => {
    if (object !== 'error') return undefined
    // Notion rejects the request before executing it, so its SDK retries this for every method.
    if (code === 'service_overload') return { refused: true }
    return code === 'conflict_error' || undefined
  })
}
