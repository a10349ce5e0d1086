import { getErrorCode } from '../http/error-chain.ts'
import type { Middleware } from '../pipeline/middleware.ts'

/** Ends a call that undici timed out sooner than the user's own timeout, since a retry would meet the same limit. */
export const wrapPlatformTimeout: Middleware['wrapHandler'] = (
  next,
  { attemptTimeout, options: { idleTimeout = Infinity } },
) => {
  if (Math.min(attemptTimeout, idleTimeout) === Infinity) return next
  // Only `idleTimeout` allows a pause inside a body.
  const timeoutCode = idleTimeout < Infinity ? /^UND_ERR_(HEADERS|BODY)_TIMEOUT/ : /^UND_ERR_(HEADERS)_TIMEOUT/
  return (request, context) =>
    next(request, context).then((outcome) => {
      const error = outcome.attempt?.isRejected && (outcome.attempt.value as Error)
      const phase = error && timeoutCode.exec(getErrorCode(error))?.[1]?.toLowerCase()
      if (!phase) return outcome
      const explanation = `undici's timeout is below yours (raise \`${phase}Timeout\` on a \`dispatcher\`)`
      // SDKs recognize a failed `fetch` by its outer message.
      const cause = (error.cause ?? error) as Error
      cause.message += `: ${explanation}`
      return { ...outcome, stopReason: { reason: 'not-retryable', explanation } }
    })
}
