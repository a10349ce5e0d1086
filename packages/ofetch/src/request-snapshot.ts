import { isOneShot, snapshotBody } from '@forbear/core/adapter'
import { copyPlainData } from '@forbear/core/internal'
import type { FetchContext } from 'ofetch'

/**
 * Records a request before its `onRequest` hooks, which may modify it in place. The result restores it for a retry,
 * or returns `undefined` if an object that cannot be copied has been modified since.
 */
export function snapshotRequest({ request, options }: FetchContext): () => FetchContext | undefined {
  const saved = { ...options, headers: new Headers(options.headers) }
  const body = snapshotBody(options.body, true)
  const isRawBody = body !== options.body || isOneShot(body)
  const data = [isRawBody ? undefined : body, options.query] as const
  const shared: object[] = []
  const copy = copyPlainData(data, shared)
  const sharedJson = tryStringify(shared)

  return () => {
    if (tryStringify(shared) !== sharedJson) return undefined
    // The caller's own objects are used for as long as they are unmodified.
    const json = tryStringify(data)
    const [restoredBody, query] = json && json === tryStringify(copy) ? data : copyPlainData(copy)
    const options = { ...saved, headers: new Headers(saved.headers), ...(query && { query, params: query }) }
    if (body) options.body = restoredBody ?? snapshotBody(body, true)
    return { request, options }
  }
}

/** A hook may have its own serializer for values that JSON rejects, such as a `bigint` or a cycle. */
function tryStringify(value: unknown): string | undefined {
  try {
    return JSON.stringify(value)
  } catch {
    return undefined
  }
}
