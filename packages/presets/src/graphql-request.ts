import { parse } from '@0no-co/graphql.web'
import type { RequestView } from '@forbear/core'
import { readJson } from './json.ts'

interface Operation {
  query: string
  operationName?: string | null
}

interface Definition {
  kind: string
  operation?: string
  name?: { value: string }
}

/** Bounds the time and memory for parsing. */
const MAX_DOCUMENT_LENGTH = 1_000_000
const OPERATION_FIELD = /^(query|variables|operationName|extensions)$/

/** `isQueryBody`, also for the body of a `Request`. An upload is never a query, so it is not read. */
export async function isQueryRequest(request: RequestView): Promise<boolean> {
  const isText = /json|graphql|^text/i.test(request.headers.get('Content-Type') ?? '')
  return isQueryBody(request, request.method === 'POST' && isText ? await request.text() : request.body)
}

/** Whether `body` runs only GraphQL queries. Returns `false` where that is unknown, as for a persisted query. */
export function isQueryBody({ method, url, headers }: RequestView, body: unknown): boolean {
  // Some servers take the operation from the URL in preference to the body.
  if (method !== 'POST' || typeof body !== 'string' || /[?&](query|operationName)=/.test(url)) return false
  if (/^application\/graphql\s*(;|$)/i.test(headers.get('Content-Type') ?? '')) return selectsQuery({ query: body })
  return !!readJson(body, (json: Operation | Operation[]) => {
    const batch = [json].flat()
    // With other fields, this may be a REST call that saves a query.
    const fields = batch.flatMap(Object.keys)
    return batch.length > 0 && fields.every((field) => OPERATION_FIELD.test(field)) && batch.every(selectsQuery)
  })
}

function selectsQuery({ query, operationName }: Operation): boolean {
  if (typeof query !== 'string' || query.length > MAX_DOCUMENT_LENGTH) return false
  // The parser ends a block string early at this sequence, which could hide the mutation after it.
  if (query.includes('\\""""')) return false
  try {
    const definitions: readonly Definition[] = parse(query, { noLocation: true }).definitions
    const operations = definitions.filter(
      ({ kind, name }) => kind === 'OperationDefinition' && (!operationName || name?.value === operationName),
    )
    return operations.length > 0 && operations.every(({ operation }) => operation === 'query')
  } catch {
    return false
  }
}
