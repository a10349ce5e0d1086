import type { AttemptView, Extension, RetryVerdict } from '@forbear/core'
import { readBody } from './json.ts'
import { preset } from './preset.ts'
import { getHostname, getPath, getPostPath } from './url.ts'

/** Airtable rejects every request for this long after a limit is exceeded, and does not always send `Retry-After`. */
const LOCKOUT_MS = 30_000

/**
 * For Airtable's Web API.
 *
 * @example retryFetch({ use: [airtable()] })
 */
export const airtable = (): Extension =>
  preset({
    idempotent: (request) => /\/v0\/app\w+\/[^/]+\/listRecords$/.test(getPostPath(request)),
    shouldRetry: classifyResponse,
    gate: {
      bucket: getBaseId,
      holdNewCalls: true,
      rate: [
        // The first limit belongs to the base, whichever token calls it, and the second to the token.
        { limit: 5, interval: 1000, cost: getCost, key: getBaseId },
        { limit: 50, interval: 1000, cost: getCost },
      ],
    },
  })

const getBaseId = (request: AttemptView): string | undefined =>
  /\/v0\/(?:(?:meta\/)?bases\/)?(app(?!s\b|lications?\b)\w+)/.exec(getPath(request))?.[1]

const getCost = (request: AttemptView): number => (getBaseId(request) ? 1 : 0)

async function classifyResponse(response: AttemptView): Promise<RetryVerdict> {
  if (response.status !== 429 || !(getBaseId(response) || getHostname(response) === 'api.airtable.com'))
    return undefined
  // The monthly limit. The code is in `error.type` or in `errors[].error`.
  if (await readBody(response, (body) => JSON.stringify(body).includes('PUBLIC_API_BILLING_LIMIT_EXCEEDED')))
    return { exhausted: true }
  return response.headers.has('Retry-After') ? undefined : { after: LOCKOUT_MS }
}
