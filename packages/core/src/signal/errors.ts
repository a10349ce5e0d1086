/** An error that looks like the platform's own. React Native has no `DOMException`. */
export function createPlatformError(name: 'TimeoutError' | 'AbortError', message: string): Error {
  return typeof DOMException === 'function'
    ? new DOMException(message, name)
    : Object.assign(new Error(message), { name })
}

/** What `fetch` would reject with. React Native's signals carry no reason. */
export function getAbortReason(signal: AbortSignal): unknown {
  return signal.reason ?? createPlatformError('AbortError', 'This operation was aborted')
}

export function ignore(): void {}

/** Calls a listener without awaiting it, and ignores its errors. */
export function notifyListener(listener: () => unknown): void {
  Promise.try(listener).catch(ignore)
}
