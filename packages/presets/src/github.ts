import type { AttemptView, Extension, RequestView, RetryVerdict } from '@forbear/core'
import { isQueryBody, isQueryRequest } from './graphql-request.ts'
import { type GraphqlError, type GraphqlResult, hasExecuted, readGraphqlErrors } from './graphql-response.ts'
import { readBody } from './json.ts'
import { preset } from './preset.ts'
import { RouteBuckets } from './route-buckets.ts'
import { getHostname, getPath, getPostPath, isLoopback } from './url.ts'

const MINUTE_MS = 60_000
const SECONDARY_LIMIT = /secondary rate|abuse detection/i
const EXECUTION_FAILURE = /^Something went wrong while executing your query/
const MARKDOWN_PATH = /^(\/api\/v3)?\/markdown(\/raw)?$/
/** These never use the core quota, so they are sent while it is exhausted. */
const NON_CORE_ROUTE = /^(search\/|graphql$|rate_limit$)/

/**
 * For GitHub's REST and GraphQL APIs.
 *
 * @example new Octokit({ auth, request: { fetch: retryFetch({ use: [github()] }) } })
 */
export function github(): Extension {
  const routeBuckets = new RouteBuckets()
  return preset({
    idempotent: (request) => (isGraphqlEndpoint(request) ? isQueryRequest(request) : rendersMarkdown(request)),
    shouldRetry(response) {
      const quotaName = response.headers.get('X-RateLimit-Resource')
      const route = quotaName && getRoute(response)
      // `/rate_limit` reports the core quota, but does not use it.
      if (route && route !== 'rate_limit')
        routeBuckets.recordQuotaName(route, quotaName, quotaName === 'core' ? 'core' : route)
      return isGraphqlEndpoint(response) ? classifyGraphqlResponse(response) : classifyRestResponse(response)
    },
    gate: {
      bucket(request) {
        const route = getRoute(request)
        if (NON_CORE_ROUTE.test(route)) return routeBuckets.getBucket(route) ?? route
        return isGithubCloud(request) ? (routeBuckets.getBucket(route) ?? 'core') : undefined
      },
      // A request that is sent during a wait risks a ban.
      holdNewCalls: true,
      // No header shows these secondary limits, and exceeding one costs a minute.
      concurrency: 100,
      rate: { limit: 80, interval: MINUTE_MS, cost: (request) => (createsContent(request) ? 1 : 0) },
    },
  })
}

/** The first segments of the path, without the owner, the repository and numeric IDs. */
const getRoute = (request: AttemptView): string =>
  getPath(request)
    .replace(/^(\/api(\/v3)?)?\//, '')
    .replace(/^(repos\/[^/]+|orgs|users|enterprises)\/[^/]+/, (prefix) => prefix.split('/')[0] as string)
    .split('/', 3)
    .filter((segment) => !/^\d+$/.test(segment))
    .join('/')

const isGraphqlEndpoint = (request: AttemptView): boolean => /^(\/api)?\/graphql$/.test(getPath(request))

/** Enterprise Server, under `/api`, has the limits that its administrator configured. */
const isGithubCloud = (request: RequestView): boolean =>
  /(^|\.)(github|ghe)\.com$/.test(getHostname(request)) ||
  (!!request.headers.get('Accept')?.includes('vnd.github') && !getPath(request).startsWith('/api/'))

const rendersMarkdown = (request: RequestView): boolean =>
  MARKDOWN_PATH.test(getPostPath(request)) &&
  (isGithubCloud(request) || isLoopback(request) || getPath(request).startsWith('/api/v3/'))

function createsContent(request: RequestView): boolean {
  if (request.method !== 'POST' || !isGithubCloud(request)) return false
  return isGraphqlEndpoint(request)
    ? !isQueryBody(request, request.body)
    : !/^\/(markdown|app|applications|login)(\/|$)/.test(getPath(request))
}

/** GitHub requires a wait of one minute where the headers specify none. */
const createThrottledVerdict = ({ headers }: AttemptView): RetryVerdict => ({
  refused: true,
  after: headers.has('Retry-After') || headers.get('X-RateLimit-Remaining') === '0' ? undefined : MINUTE_MS,
})

function classifyRestResponse(response: AttemptView): Promise<RetryVerdict> | undefined {
  const { status, headers } = response
  if (status !== 403 && status !== 429) return undefined
  return readBody(response, ({ message }: { message: string }) => {
    if (SECONDARY_LIMIT.test(message)) return createThrottledVerdict(response)
    // A request that lacks permission may have used the last unit of the quota.
    const isForbidden = status === 403 && headers.has('X-RateLimit-Resource') && !headers.has('Retry-After')
    return isForbidden && message.search(/rate limit/i) < 0 ? false : undefined
  })
}

const classifyGraphqlResponse = (response: AttemptView): Promise<RetryVerdict> =>
  readGraphqlErrors(response, (result: GraphqlResult & { message?: string }) => {
    if (hasExecuted(result)) return response.status === 429 ? { refused: false } : undefined
    const errors: GraphqlError[] = result.errors ?? [result]
    if (errors.some(({ type, message = '' }) => type?.startsWith('RATE_LIMIT') || SECONDARY_LIMIT.test(message)))
      return createThrottledVerdict(response)
    // With `after`, a 200 counts as a failure. A mutation may have been applied, so only a query is retried.
    return errors.some(({ message = '' }) => EXECUTION_FAILURE.test(message)) ? { refused: false, after: 0 } : undefined
  })
