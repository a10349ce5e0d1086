/** Headers to set on a request; `null` removes one. */
export type HeaderChanges = Map<string, string | null>

/** Copies by entries: under msw, `new Headers(request.headers)` loses some. */
export function copyHeaders(init: HeadersInit | undefined): Headers {
  return new Headers(init instanceof Headers ? [...init] : init)
}

/** Applies an attempt's header changes to a copy of the client's headers. */
export function applyHeaders<
  Target extends { set(name: string, value: string): unknown; delete(name: string): unknown },
>(target: Target, changes: Iterable<[string, string | null]> | undefined): Target {
  for (const [name, value] of changes ?? []) {
    target.delete(name)
    if (value !== null) target.set(name, value)
  }
  return target
}

/** The changes that turn `before` into `after`. */
export function diffHeaders(before: Headers, after: Headers): HeaderChanges {
  const changes: HeaderChanges = new Map()
  for (const [name] of before) if (!after.has(name)) changes.set(name, null)
  for (const [name, value] of after) if (before.get(name) !== value) changes.set(name, value)
  return changes
}

/** Headers for the rules to read. A bad one reads as none here; the client reports it when it sends. */
export function readHeaders(init: HeadersInit | undefined): Headers {
  try {
    return init instanceof Headers ? init : new Headers(init)
  } catch {
    return new Headers()
  }
}
