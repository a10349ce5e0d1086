import axios from 'axios'
import axiosRetry from 'axios-retry'
import * as fullAxios from 'forbear/axios'
import * as fullFetch from 'forbear/fetch'
import * as fullKy from 'forbear/ky'
import * as liteAxios from 'forbear/lite/axios'
import * as liteFetch from 'forbear/lite/fetch'
import * as liteKy from 'forbear/lite/ky'
import * as liteOfetch from 'forbear/lite/ofetch'
import * as fullOfetch from 'forbear/ofetch'
import ky from 'ky'
import { createFetch } from 'ofetch'

/** Makes `send` read the body and throw for a failed status, as axios and ofetch do by themselves. */
export const withBodyRead = (send) => async (url, init) => {
  const response = await send(url, init)
  if (!response.ok) throw new Error(`Expected a success, received status ${response.status}`)
  return response.body && response.text()
}

/** The least that an axios adapter can do, so that its own cost does not hide forbear's in a ratio. */
const createMinimalAdapter = (fetch) => async (config) => {
  const fetched = await fetch()
  const { status, headers, body } = fetched
  const response = { status, statusText: '', headers: Object.fromEntries(headers), config }
  response.data = body && (await fetched.text())
  if (status < 400) return response
  throw new axios.AxiosError(`Request failed with status code ${status}`, 'ERR_BAD_RESPONSE', config, {}, response)
}

/**
 * Each client as `(url, init) => Promise`, which reads the body. It is bare, or has a forbear `policy`, from the lite
 * entry if `isLite`. `fetch` is its transport; without one it uses the network. `clientOptions` are the client's own.
 */
export const CLIENTS = {
  fetch({ policy, isLite, fetch }) {
    const { retryFetch } = isLite ? liteFetch : fullFetch
    return withBodyRead(policy ? retryFetch({ ...policy, fetch }) : (fetch ?? globalThis.fetch))
  },
  axios({ policy, isLite, fetch, clientOptions, axiosRetryOptions }) {
    const api = axios.create({ proxy: false, ...(fetch && { adapter: createMinimalAdapter(fetch) }), ...clientOptions })
    if (policy) api.interceptors.request.use((isLite ? liteAxios : fullAxios).retryInterceptor(policy))
    if (axiosRetryOptions) axiosRetry(api, axiosRetryOptions)
    return (url, init) => (init ? api.post(url, init.body, { headers: init.headers }) : api.get(url))
  },
  ky({ policy, isLite, fetch, clientOptions }) {
    const api = ky.create({ ...clientOptions, ...(fetch && { fetch }) })
    return withBodyRead(policy ? (isLite ? liteKy : fullKy).withRetry(api, policy) : api)
  },
  ofetch({ policy, isLite, fetch, clientOptions }) {
    const { retryOptions } = isLite ? liteOfetch : fullOfetch
    const api = createFetch({ fetch: fetch ?? globalThis.fetch })
    return api.create({ ...clientOptions, ...(policy && retryOptions(policy)) })
  },
}
