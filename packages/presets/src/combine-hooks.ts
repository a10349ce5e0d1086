import type { RetryVerdict } from '@forbear/core'

export type Hook = (...args: unknown[]) => unknown
/** Combines two hooks of one name. `primary` takes precedence over `secondary`. */
export type HookCombiner = (primary: Hook, secondary: Hook) => Hook

/** `primary` runs last, so that its changes apply. */
export const runSequentially: HookCombiner =
  (primary, secondary) =>
  async (...args) => {
    await secondary(...args)
    await primary(...args)
  }

/** Calls both listeners, even if one throws. */
export const notifyAll: HookCombiner =
  (primary, secondary) =>
  (...args) =>
    Promise.allSettled([secondary, primary].map(async (listener) => listener(...args)))

export const chainFirstDefined: HookCombiner =
  (primary, secondary) =>
  (...args) =>
    primary(...args) ?? secondary(...args)

export const chainFirstDefinedAsync: HookCombiner =
  (primary, secondary) =>
  async (...args) =>
    (await primary(...args)) ?? secondary(...args)

/** Starts both hooks synchronously, since the caller may have consumed the body by the time that one resolves. */
export const selectFirstDefined: HookCombiner =
  (primary, secondary) =>
  (...args) =>
    Promise.all([primary(...args), secondary(...args)]).then(([first, second]) => first ?? second)

/** `primary` decides whether to retry, but cannot shorten a wait that `secondary` found in the body. */
export const mergeVerdicts: HookCombiner =
  (primary, secondary) =>
  async (response): Promise<RetryVerdict> => {
    const verdict = (await primary(response)) as RetryVerdict
    if (verdict === false) return false
    const fallback = (await secondary(response)) as RetryVerdict
    if (!verdict || !fallback || fallback === true) return verdict ?? fallback
    if (fallback.after === undefined && fallback.refused === undefined) return verdict
    const { after = fallback.after, refused = fallback.refused, ...rest } = verdict === true ? fallback : verdict
    return { ...rest, after: after === undefined ? after : Math.max(after, fallback.after ?? 0), refused }
  }
