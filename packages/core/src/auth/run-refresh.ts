import { hasCredential } from '#runtime'
import type { ReauthenticateOptions } from '../policy/options.ts'
import type { AttemptView } from '../policy/views.ts'
import { createPlatformError } from '../signal/errors.ts'
import type { Scheduler } from '../time/scheduler.ts'
import type { CredentialStore } from './credential-store.ts'
import { runWithWebLock } from './web-lock.ts'

const REFRESH_TIMEOUT_MS = 30_000

export type RefreshResult = [
  headers: Headers,
  /** They were issued just now, by this tab or by the one that it waited for. */
  isNew: boolean,
  /** `-Infinity` if they were stored: they may have been in use for long, so a rejection can mean that they expired. */
  acceptedAt?: number,
]

/** Gets credentials to replace those in `sent`: newer ones from `getCredentials`, or else from `refresh`. */
export function runRefresh(
  options: ReauthenticateOptions,
  origins: readonly (string | undefined)[],
  store: CredentialStore,
  userKey: string | undefined,
  sent: Headers,
  attempt: AttemptView,
  scheduler: Scheduler,
): Promise<RefreshResult> {
  const controller = new AbortController()
  const { signal } = controller

  const callHook = async (name: 'getCredentials' | 'refresh'): Promise<Headers> => {
    store.isInsideRefresh = true
    const result = Promise.try(() => options[name]?.({ ...attempt, signal }))
    store.isInsideRefresh = false
    const headers = (await result) ?? undefined
    try {
      return new Headers(headers as HeadersInit | undefined)
    } catch {
      // The platform's own message would quote the credential.
      throw new TypeError(`forbear: \`reauthenticate.${name}\` must return valid headers or nothing`)
    }
  }

  const getNewCredentials = async (isContended: boolean): Promise<RefreshResult> => {
    const stored = options.getCredentials && (await callHook('getCredentials'))
    if (stored && [...stored].some((entry) => entry[1] !== sent.get(entry[0]) && hasCredential(entry)))
      return [stored, isContended, -Infinity]
    // After the timeout, another tab may hold the lock.
    if (signal.aborted) throw signal.reason
    return [await callHook('refresh'), true]
  }

  store.refreshSignals.add(signal)
  // The name holds no credential, since each tab may have a different one and any script can list the names.
  const lockName = `forbear refresh ${JSON.stringify([origins.toSorted(), userKey])}`
  return runWithWebLock(lockName, REFRESH_TIMEOUT_MS, scheduler, (isContended) => {
    const { promise: timeout, reject } = Promise.withResolvers<never>()
    const timer = scheduler.setTimer(scheduler.now() + REFRESH_TIMEOUT_MS, 'background', () => {
      const error = createPlatformError('TimeoutError', '`reauthenticate.refresh` timed out after 30 s')
      reject(error)
      controller.abort(error)
    })
    return Promise.race([timeout, getNewCredentials(isContended)]).finally(() => timer?.cancel())
  })
}
