import { classifySocketError } from '#runtime'
import { getErrorChain } from './error-chain.ts'

// Browsers and React Native give a `TypeError` with no code, so only its message identifies it.
const FAILURE_MESSAGE =
  /^(?:failed to fetch(?:$| \()|fetch failed$|load failed|network ?error|network request (?:failed|timed out))/i

/** A refused, reset, truncated or timed-out connection, or a failed DNS lookup. */
export function isConnectionFailure(error: unknown): boolean {
  const chain = getErrorChain(error)
  const rootCause = chain.at(-1)
  return (
    classifySocketError(chain) ??
    chain.some(
      ({ name, code, retryable }) =>
        name === 'TimeoutError' ||
        // axios reports its timeouts with these codes on every runtime.
        /^E(?:CONN|TIME)/.test(`${code}`) ||
        // workerd's flag.
        retryable === true ||
        // axios replaces the `TypeError` with its own error.
        (!rootCause?.code &&
          (name === 'TypeError' || code === 'ERR_NETWORK') &&
          FAILURE_MESSAGE.test(`${rootCause?.message}`)),
    )
  )
}
