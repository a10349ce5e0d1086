import type { CallContext } from '../pipeline/call-context.ts'

/** A framework's cache tells requests apart by their headers. One that timed out may still hold its entry's lock. */
export function isCacheKeyed({ transport, attemptLog }: CallContext): boolean {
  const { cache, next } = transport.settings ?? {}
  return (cache === 'force-cache' || !!next) && !attemptLog.lastAttempt?.isTimedOut
}
