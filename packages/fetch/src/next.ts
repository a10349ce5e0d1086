import { initOf } from '@forbear/core/adapter'

type Send = (input: string | Request, init: RequestInit) => Promise<Response>

/** Next.js memoizes a GET, its failure too, unless its `init` has a signal. */
export const isNextRuntime = (): boolean => '__nextPatched' in globalThis.fetch

/**
 * Sends a GET that Next.js may share, and that `init.signal` can still abort. Next.js
 * keeps a page's stream open while a request hangs, and ignores the signal of a `Request`.
 */
export function fetchShared(send: Send, input: string | Request, init: RequestInit): Promise<Response> {
  const { signal, ...rest } = init
  const controller = new AbortController()
  // To a call that shares it and has time left, this is a failure to retry.
  const abortShared = (): void => controller.abort(new DOMException('A shared request was abandoned', 'TimeoutError'))
  const removeListener = (): void => signal?.removeEventListener('abort', abortShared)
  signal?.addEventListener('abort', abortShared)
  const combinedSignal = AbortSignal.any([controller.signal, (input as Request).signal ?? []].flat())
  // Next.js identifies a request by the `Request` alone, so that needs all of `init`.
  const sending = send(new Request(input, { ...rest, signal: combinedSignal }), rest)
  sending.then(removeListener, removeListener)
  return sending
}

/** Retries a shared GET by itself. With a `Request`'s defaults made explicit, it has the first attempt's cache key. */
export function refetchShared(send: Send, input: string | Request, init: RequestInit): Promise<Response> {
  const request = new Request(input, init)
  return send(request.url, { ...init, ...initOf(request), signal: init.signal as AbortSignal })
}
