import type { FetchContext } from 'ofetch'

// Each of ofetch's hooks takes its own narrowing of the context.
type Hook = (context: never) => unknown
export type Hooks = Hook | readonly Hook[] | undefined

/** Marks a context that belongs to a running call, and the hooks that only start a call. */
export const MARKER: unique symbol = Symbol.for('forbear.ofetch')

export function addMarker<Target extends object>(target: Target): Target {
  ;(target as { [MARKER]?: true })[MARKER] = true
  return target
}

export function toHookList(hooks: Hooks): readonly Hook[] {
  return typeof hooks === 'function' ? [hooks] : (hooks ?? [])
}

export function hasUserHook(hooks: Hooks): boolean {
  return typeof hooks === 'function' ? !(MARKER in hooks) : !!hooks?.some(hasUserHook)
}

export async function runHooks(hooks: Hooks, context: FetchContext): Promise<void> {
  for (const hook of toHookList(hooks)) await hook(context as never)
}
