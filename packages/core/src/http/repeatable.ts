import type { ServerHint } from './server-hint.ts'

/** The method asks for no change on the server. Work that is not HTTP has the empty method. */
export function isReadOnlyMethod(method: string): boolean {
  return method === 'GET' || ['HEAD', 'OPTIONS', 'TRACE', 'QUERY', ''].includes(method)
}

/** The response asks for a retry. */
export function isRetryRequested({ status, explicit, shouldRetry }: ServerHint): boolean {
  return shouldRetry === true || [408, 421, 425, 429].includes(status) || (status === 413 && explicit)
}
