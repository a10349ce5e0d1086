import type { AttemptView, Extension, RequestView, RetryVerdict } from '@forbear/core'
import { readBody } from './json.ts'
import { preset } from './preset.ts'
import { RouteBuckets } from './route-buckets.ts'
import { getHostname, getPath } from './url.ts'
import { normalizeDelay } from './wait.ts'

/** The groups are the kind of resource that has its own limits, its ID, and the rest of the path. */
const RESOURCE_PATH = /\/(channels|guilds|webhooks|interactions)\/(\d+)(.*)/
/** IDs, emoji, and the codes of invites and templates. */
const PATH_PARAMETER = /\d+|(?<=\/(?:reactions|invites|templates)\/).*/g

/**
 * For Discord's HTTP API, as a bot or through a webhook.
 *
 * @example retryFetch({ use: [discord()] })
 */
export function discord(): Extension {
  const routeBuckets = new RouteBuckets()
  return preset({
    shouldRetry(response) {
      const quotaName = response.headers.get('X-RateLimit-Bucket')
      if (quotaName) {
        const { route } = parseRoute(response)
        routeBuckets.recordQuotaName(route, quotaName, route)
      }
      return classifyResponse(response)
    },
    gate: {
      bucket(request) {
        const { route, resource } = parseRoute(request)
        if (!resource && !isBot(request) && !/(^|\.)discord(app)?\.com$/.test(getHostname(request))) return undefined
        return `${routeBuckets.getBucket(route) ?? route} ${resource}`
      },
      // Each 429 counts towards a ban.
      holdNewCalls: true,
      // No header shows the global limit before it is exceeded.
      rate: { limit: 50, interval: 1000, cost: getGlobalCost },
    },
  })
}

/** `route` has no parameters. `resource` is a channel, a guild, or a webhook or interaction with its token. */
function parseRoute(request: AttemptView): { route: string; resource: string } {
  const path = getPath(request)
  const [, kind = '', id, rest = path] = RESOURCE_PATH.exec(path) ?? []
  const token = ((kind === 'webhooks' || kind === 'interactions') && rest.split('/')[1]) || ''
  const route = `${request.method} ${kind}${rest.replace(token, '').replace(PATH_PARAMETER, '')}`
  return { route, resource: id ? `${id} ${hashToken(token)}` : '' }
}

/** Distinguishes tokens without putting one in a bucket's name. */
const hashToken = (token: string): number =>
  [...token].reduce((hash, character) => (hash * 31 + character.charCodeAt(0)) | 0, 0)

const isBot = ({ headers }: RequestView): boolean => !!headers.get('Authorization')?.startsWith('Bot ')

const getGlobalCost = (request: RequestView): number =>
  isBot(request) && !getPath(request).includes('/interactions/') ? 1 : 0

function classifyResponse(response: AttemptView): Promise<RetryVerdict> | undefined {
  const { status } = response
  // A search responds with 202 until its index is ready.
  if (status !== 429 && status !== 202) return undefined
  return readBody(response, ({ retry_after }: { retry_after?: number }) => {
    const after = normalizeDelay((retry_after ?? NaN) * 1000)
    return after === undefined ? undefined : { refused: status === 429, after }
  })
}
