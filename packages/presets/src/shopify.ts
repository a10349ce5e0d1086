import type { AttemptView, Extension, Quota, RequestView, RetryVerdict } from '@forbear/core'
import { isQueryRequest } from './graphql-request.ts'
import { type GraphqlResult, hasExecuted, readGraphqlErrors } from './graphql-response.ts'
import { isJson, readBody, readJson } from './json.ts'
import { preset } from './preset.ts'
import { getPath } from './url.ts'
import { normalizeDelay } from './wait.ts'

interface Result extends GraphqlResult {
  extensions?: {
    cost?: {
      requestedQueryCost: number
      throttleStatus?: { maximumAvailable: number; currentlyAvailable: number; restoreRate: number }
    }
  }
}

/** Bounds the memory for query costs. */
const MAX_QUERY_COUNT = 200
/** A REST bucket of 40 drains by 2 a second, and one of 400 by 20. */
const DRAIN_TIME_SECONDS = 20

/**
 * For Shopify's GraphQL and REST APIs.
 *
 * @example retryFetch({ use: [shopify()] })
 */
export function shopify(): Extension {
  const pointsByQuery = new Map<string | undefined, number>()
  let latestPoints: number | undefined

  function readGraphqlQuota(response: AttemptView, request: RequestView): Promise<Quota | undefined> | undefined {
    if (!isJson(response)) return undefined
    return readBody(response, ({ extensions }: Result) => {
      const { requestedQueryCost = NaN, throttleStatus } = extensions?.cost ?? {}
      if (!throttleStatus || !(requestedQueryCost >= 0)) return undefined
      if (pointsByQuery.size >= MAX_QUERY_COUNT) pointsByQuery.clear()
      latestPoints = Number(requestedQueryCost)
      pointsByQuery.set(getQuery(request), latestPoints)
      const { currentlyAvailable, maximumAvailable, restoreRate } = throttleStatus
      return { unit: 'points', remaining: currentlyAvailable, limit: maximumAvailable, refill: restoreRate }
    })
  }

  return preset({
    idempotent: (request) => isGraphqlEndpoint(request) && isQueryRequest(request),
    shouldRetry: (response) => (isGraphqlEndpoint(response) ? classifyGraphqlResponse(response) : undefined),
    gate: {
      bucket: (request) =>
        /^\/admin\/api\//.test(getPath(request)) ? (isGraphqlEndpoint(request) ? 'graphql' : 'rest') : undefined,
      cost: (request) =>
        isGraphqlEndpoint(request) ? (pointsByQuery.get(getQuery(request)) ?? latestPoints) : undefined,
      quota: (response, request) =>
        isGraphqlEndpoint(request) ? readGraphqlQuota(response, request) : readRestQuota(response),
    },
  })
}

const isGraphqlEndpoint = (request: AttemptView): boolean => /\/api\/([^/]+\/)?graphql(\.json)?$/.test(getPath(request))

const getQuery = ({ body }: RequestView): string | undefined => readJson(body, ({ query }: { query: string }) => query)

function readRestQuota({ headers }: AttemptView): Quota | undefined {
  const [used = NaN, limit = NaN] = headers.get('X-Shopify-Shop-Api-Call-Limit')?.split('/').map(Number) ?? []
  return used <= limit ? { remaining: limit - used, limit, refill: limit / DRAIN_TIME_SECONDS } : undefined
}

const classifyGraphqlResponse = (response: AttemptView): Promise<RetryVerdict> =>
  readGraphqlErrors(response, (result: Result) => {
    if (hasExecuted(result)) return response.status === 429 ? { refused: false } : undefined
    if (!result.errors?.some(({ extensions }) => extensions?.code === 'THROTTLED')) return undefined
    const { requestedQueryCost = NaN, throttleStatus } = result.extensions?.cost ?? {}
    const { currentlyAvailable = NaN, restoreRate } = throttleStatus ?? {}
    return {
      refused: true,
      after: normalizeDelay(((requestedQueryCost - currentlyAvailable) / (restoreRate || NaN)) * 1000),
    }
  })
