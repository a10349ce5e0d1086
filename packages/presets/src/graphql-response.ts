import type { AttemptView } from '@forbear/core'
import { readErrorBody } from './json.ts'

export interface GraphqlError {
  message?: string
  type?: string
  path?: unknown[]
  extensions?: { code?: string }
}

export interface GraphqlResult {
  data?: unknown
  errors?: GraphqlError[]
}

const ERROR_PREFIXES = ['{"errors"', '{"extensions"', '{"data":null']

/** Whether a field was resolved or failed in its resolver, in which case part of a mutation may have been applied. */
export const hasExecuted = ({ data, errors }: GraphqlResult): boolean =>
  !!data || !!errors?.some(({ path }) => path?.length)

/** Reads a GraphQL response, unless it is a stream or a success that starts with its data. */
export const readGraphqlErrors = <Body, Result>(
  response: AttemptView,
  read: (body: Body) => Result,
): Promise<Result | undefined> => readErrorBody(response, ERROR_PREFIXES, read)
