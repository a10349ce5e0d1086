interface Subscription {
  readonly callbacks: Set<() => void>
  readonly listener: () => void
}

const subscriptions = /* @__PURE__ */ new WeakMap<AbortSignal, Subscription>()

/**
 * Calls `onAbort` when `signal` fires, and returns a function that unsubscribes.
 * All subscribers share one listener: Node warns from the eleventh, and adds each in linear time.
 */
export function subscribeToAbort(signal: AbortSignal, onAbort: () => void): () => void {
  const { callbacks, listener } = subscriptions.get(signal) ?? createSubscription(signal)
  if (callbacks.size === 0) signal.addEventListener('abort', listener)
  callbacks.add(onAbort)
  return () => {
    if (callbacks.delete(onAbort) && callbacks.size === 0) signal.removeEventListener('abort', listener)
  }
}

// A function of its own, so that the listener's scope does not retain the first subscriber.
function createSubscription(signal: AbortSignal): Subscription {
  const callbacks = new Set<() => void>()
  const listener = (): void => {
    for (const callback of callbacks) callback()
  }
  const subscription = { callbacks, listener }
  subscriptions.set(signal, subscription)
  return subscription
}
