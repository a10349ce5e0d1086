import { Agent as HttpAgent } from 'node:http'
import { text } from 'node:stream/consumers'
import axios from 'axios'
import { retryInterceptor } from 'forbear/axios'
import { retryFetch } from 'forbear/fetch'
import { retryHooks } from 'forbear/ky'
import { retryOptions } from 'forbear/ofetch'
import ky from 'ky'
import { ofetch } from 'ofetch'
import { Agent, Dispatcher1Wrapper } from 'undici'

const createStreamResult = (status, body) => ({ status, read: () => text(body) })
const createSingleConnectionOptions = () => ({ dispatcher: new Dispatcher1Wrapper(new Agent({ connections: 1 })) })

const createAxiosDriver = (adapter, limitToOneConnection) => ({
  name: `axios (${adapter})`,
  limitToOneConnection,
  create(policy) {
    const api = axios.create({ adapter, responseType: 'stream', validateStatus: null, proxy: false })
    api.interceptors.request.use(retryInterceptor(policy))
    return (url, config) => api(url, config).then(({ status, data }) => createStreamResult(status, data))
  },
})

/**
 * Every client, configured not to throw for a status and to leave the body a stream. A call resolves with
 * `{ status, read }`. `limitToOneConnection()` returns the request options for a single connection.
 */
export const STREAMING_CLIENTS = [
  {
    name: 'fetch',
    limitToOneConnection: createSingleConnectionOptions,
    create(policy) {
      const fetch = retryFetch(policy)
      return (url, init) => fetch(url, init).then(({ status, body }) => createStreamResult(status, body))
    },
  },
  {
    name: 'ky',
    limitToOneConnection: createSingleConnectionOptions,
    create(policy) {
      const api = ky.create({ throwHttpErrors: false, hooks: retryHooks(policy) })
      return (url, options) => api(url, options).then(({ status, body }) => createStreamResult(status, body))
    },
  },
  {
    name: 'ofetch',
    limitToOneConnection: createSingleConnectionOptions,
    create(policy) {
      const api = ofetch.create({ responseType: 'stream', ignoreResponseError: true, ...retryOptions(policy) })
      return (url, options) => api.raw(url, options).then(({ status, _data }) => createStreamResult(status, _data))
    },
  },
  createAxiosDriver('http', () => ({ httpAgent: new HttpAgent({ keepAlive: true, maxSockets: 1 }) })),
  createAxiosDriver('fetch', () => ({ fetchOptions: createSingleConnectionOptions() })),
]
