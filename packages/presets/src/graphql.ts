import type { AttemptView, Extension, RetryVerdict } from '@forbear/core'
import { isQueryRequest } from './graphql-request.ts'
import { type GraphqlError, type GraphqlResult, hasExecuted, readGraphqlErrors } from './graphql-response.ts'
import { preset } from './preset.ts'

const RATE_LIMIT_CODE = /^(throttled|too_?many_?requests|rate_?limit(ed|_?exceeded)?)$/i

/**
 * For any GraphQL API over HTTP.
 *
 * @example retryFetch({ use: [graphql()] })
 */
export const graphql = (): Extension => preset({ idempotent: isQueryRequest, shouldRetry: classifyResponse })

const isRateLimit = ({ type, extensions }: GraphqlError): boolean => RATE_LIMIT_CODE.test(`${extensions?.code ?? type}`)

const classifyResponse = (response: AttemptView): Promise<RetryVerdict> =>
  readGraphqlErrors(response, (body: GraphqlResult | GraphqlResult[]) => {
    const results = [body].flat()
    if (response.status === 429) return results.some(hasExecuted) ? { refused: false } : undefined
    // With other fields, this may be a REST call that did part of its work.
    if (results.flatMap(Object.keys).some((field) => !/^(data|errors|extensions)$/.test(field))) return undefined
    // The caller decides what to do with partial data.
    if (!results.length || results.some(({ data, errors }) => data || !errors?.some(isRateLimit))) return undefined
    // A server adds `data`, even `null`, once it has started to execute the operation.
    const hasStarted = results.some((result) => hasExecuted(result) || 'data' in result)
    // With `after`, a 200 counts as a failure, which is retried only for a query.
    return hasStarted ? { refused: false, after: 0 } : { refused: true }
  })
