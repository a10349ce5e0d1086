import { retryOptions } from 'forbear/ofetch'
import { type FetchHooks, ofetch } from 'ofetch'

export function before(baseURL: string, hooks: FetchHooks) {
  return ofetch.create({ baseURL, retry: 2, retryDelay: 100, ...hooks })
}

export function after(baseURL: string, hooks: FetchHooks) {
  return ofetch.create({ baseURL, ...retryOptions({ retries: 2, backoff: () => 100 }, hooks) })
}
