import type { RetryInfo } from '../policy/views.ts'

interface Entry {
  readonly info: RetryInfo
  /** How many reports were registered before it. */
  readonly index: number
}

interface Registry {
  readonly entries: WeakMap<object, Entry>
  count: number
}

let registry: Registry | undefined

/** Global, so that the ESM and CommonJS copies of forbear find each other's reports. */
export function getRegistry(): Registry {
  registry ??= (globalThis as Record<symbol, Registry>)[Symbol.for('forbear.reports')] ??= {
    entries: new WeakMap(),
    count: 0,
  }
  return registry
}

/** Makes `info` the report of an error or a result. */
export function fileReport(subject: unknown, info: RetryInfo): void {
  if (Object(subject) !== subject) return
  const { entries } = getRegistry()
  const entry = { info, index: getRegistry().count++ }
  entries.set(subject as object, entry)
  // ky copies a response to count its bytes, and the copy has the same headers object.
  const { headers, status } = subject as Partial<Response>
  if (typeof status === 'number' && headers instanceof Headers) entries.set(headers, entry)
}

/** Gives `replacement` the report of the error that it replaces, if there is one. */
export function copyReport(error: unknown, replacement: unknown): void {
  const entry = findReport(error)
  if (entry) fileReport(replacement, entry.info)
}

export function findReport(subject: unknown, depth = 4): Entry | undefined {
  if (Object(subject) !== subject || depth === 0) return undefined
  const { entries } = getRegistry()
  const { headers, response, cause } = subject as { headers: object; response: unknown; cause: unknown }
  return (
    entries.get(subject as object) ??
    entries.get(headers) ??
    findReport(response, depth - 1) ??
    findReport(cause, depth - 1)
  )
}

/**
 * The report of a call that failed, was retried or waited in a queue, from its error or its response.
 * A call that succeeded at once has none.
 *
 * @example
 * const info = retryInfo(error)
 * if (info?.reason === 'deferred') queue.add(job, { runAt: info.retryAt })
 */
export function retryInfo(errorOrResponse: unknown): RetryInfo | undefined {
  return findReport(errorOrResponse)?.info
}
