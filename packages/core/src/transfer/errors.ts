import { getErrorCode } from '../http/error-chain.ts'

/** A download was interrupted and cannot continue. The message says why. */
export class ResumeError extends Error {
  constructor(offset: number, reason: string, cause?: unknown) {
    super(`forbear: cannot resume the download at byte ${offset}: ${reason}`, cause === undefined ? {} : { cause })
  }
}

/** A response does not continue the download, but the response to a retry may. */
export class RangeMismatchError extends ResumeError {}

/** The resource is no longer the one that the download began with, so no retry can continue it. */
export class ChangedResourceError extends Error {}

/** Wraps a connection failure in a `ResumeError`. A timeout stays the client's own error, which callers match by type. */
export function explainInterruption(error: unknown, offset: number, reason: string): unknown {
  const isTimeout = /^(?:TimeoutError|ETIMEDOUT|ECONNABORTED)$/.test(getErrorCode(error))
  return isTimeout || error instanceof ResumeError ? error : new ResumeError(offset, reason, error)
}
