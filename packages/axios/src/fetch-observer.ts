import { type Attempt, LAYER, type Layered, ResponseAnswer } from '@forbear/core/adapter'
import type { AxiosResponse, InternalAxiosRequestConfig } from 'axios'
import { AxiosAnswer } from './answer.ts'

type Env = NonNullable<InternalAxiosRequestConfig['env']>
type Fetch = NonNullable<Env['fetch']>

/** The `redirect` mode and the result of the fetch adapter's call to `fetch`. */
export interface FetchObservation {
  redirect?: string | undefined
  response?: Response
}

/** Captures the fetch adapter's `Response`, which has the final URL and arrives before the body. */
export function observeFetch(config: InternalAxiosRequestConfig, attempt: Attempt): FetchObservation {
  const observation: FetchObservation = {}
  interceptFetch(config, attempt, async (fetch, input, init) => {
    observation.redirect = init.redirect ?? (input as Request).redirect
    // The marker is on the request, because a non-empty `init` would reset the referrer.
    ;((typeof input === 'object' ? input : init) as Layered)[LAYER] = 'retried'
    try {
      attempt.innerResult = observation.response = await fetch(input, init)
    } catch (error) {
      attempt.innerResult = error
      throw error
    }
    const answer = new ResponseAnswer(observation.response)
    attempt.receive(answer)
    // axios is about to read the body, so the answer has none until then.
    const { status, headers } = answer
    const partialResponse = { status, headers: Object.fromEntries(headers), config } as AxiosResponse
    attempt.receive(new AxiosAnswer(partialResponse, () => observation.response))
    return answer.native
  })
  return observation
}

/** Takes the `Response` from the fetch adapter, which would pass its body through a stream that costs a third of the speed. */
export function divertFetch(config: InternalAxiosRequestConfig, attempt: Attempt): FetchObservation {
  const observation: FetchObservation = {}
  interceptFetch(config, attempt, async (fetch, input, init) => {
    const { signal, referrer, referrerPolicy } = (typeof input === 'object' ? input : init) as Request
    // axios stops forwarding aborts once it has its stand-in.
    const signals = [signal ?? [], (config.signal as AbortSignal) ?? []].flat()
    observation.response = await fetch(input, { ...init, referrer, referrerPolicy, signal: AbortSignal.any(signals) })
    return new Response('')
  })
  return observation
}

/** Makes the fetch adapter call `intercept`, which receives the `fetch` that it would have called. */
function interceptFetch(
  config: InternalAxiosRequestConfig,
  { wrapFetch }: Attempt,
  intercept: (fetch: Fetch, input: URL | Request | string, init: RequestInit) => Promise<Response>,
): void {
  const fetch = config.env?.fetch ?? globalThis.fetch
  const forbearObserver = intercept.bind(undefined, (wrapFetch?.(fetch) ?? fetch) as Fetch)
  config.env = { ...config.env, fetch: dispatchFetch }
  config.fetchOptions = { ...config.fetchOptions, forbearObserver }
}

// One function for all requests: axios caches an adapter for each distinct `fetch`, and never evicts it.
function dispatchFetch(input: URL | Request | string, init?: RequestInit): Promise<Response> {
  const { forbearObserver, ...rest } = init as RequestInit & { forbearObserver: Fetch }
  return forbearObserver(input, rest)
}
