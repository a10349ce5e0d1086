import axios from 'axios'
import type { RetryOptions } from 'forbear'
import { retryInterceptor } from 'forbear/axios'
import { retryFetch } from 'forbear/fetch'
import { withRetry } from 'forbear/ky'
import { retryOptions } from 'forbear/ofetch'
import ky from 'ky'
import { ofetch } from 'ofetch'

/** Returns the client's own response, or rejects with its own error. */
type Send = (url: string, method: string) => Promise<{ status: number }>

export const CLIENTS = {
  axios(policy: RetryOptions): Send {
    const api = axios.create({ proxy: false })
    api.interceptors.request.use(retryInterceptor(policy))
    return (url, method) => api({ url, method })
  },
  ky(policy: RetryOptions): Send {
    const api = withRetry(ky, policy)
    return (url, method) => api(url, { method })
  },
  ofetch(policy: RetryOptions): Send {
    const api = ofetch.create({ ...retryOptions(policy) })
    return (url, method) => api.raw(url, { method })
  },
  fetch(policy: RetryOptions): Send {
    const fetch = retryFetch(policy)
    return (url, method) => fetch(url, { method })
  },
}

export type ClientName = keyof typeof CLIENTS
