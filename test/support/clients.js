import axios from 'axios'
import { retryInfo } from 'forbear'
import { retryInterceptor } from 'forbear/axios'
import { retryFetch } from 'forbear/fetch'
import { retryHooks } from 'forbear/ky'
import { retryOptions } from 'forbear/ofetch'
import ky from 'ky'
import { ofetch } from 'ofetch'

/**
 * Every client behind one interface. `client.create(policy)` returns `call(url, { method, headers, body, signal, forbear })`,
 * which reads the body into memory, never rejects, and resolves with `{ ok, status, text, error, info }`.
 */
export const CLIENTS = [
  createFetchDriver(),
  createKyDriver(),
  createOfetchDriver(),
  createAxiosDriver('http'),
  createAxiosDriver('fetch'),
]

const createResponseResult = (subject, status, text, error) => ({
  ok: status < 400,
  status,
  text,
  error,
  info: retryInfo(subject),
})
const createErrorResult = (error) => ({ ok: false, error, info: retryInfo(error) })

function createFetchDriver() {
  return {
    name: 'fetch',
    isTimeout: (error) => error?.name === 'TimeoutError',
    isAbort: (error, reason) => error === reason,
    create(policy) {
      const fetch = retryFetch(policy)
      return (url, init) =>
        fetch(url, init)
          .then(async (response) => createResponseResult(response, response.status, await response.text()))
          .catch(createErrorResult)
    },
  }
}

function createKyDriver() {
  return {
    name: 'ky',
    isTimeout: (error) => error?.isKyError === true && error.name === 'TimeoutError',
    isAbort: (error, reason) => error === reason,
    create(policy) {
      const api = ky.create({ hooks: retryHooks(policy) })
      return (url, { forbear, ...options } = {}) =>
        api(url, { ...options, context: { forbear } })
          .then(async (response) => createResponseResult(response, response.status, await response.text()))
          .catch((error) => {
            if (error?.name !== 'HTTPError') return createErrorResult(error)
            const text = typeof error.data === 'object' ? JSON.stringify(error.data) : (error.data ?? '')
            return createResponseResult(error, error.response.status, text, error)
          })
    },
  }
}

function createOfetchDriver() {
  return {
    name: 'ofetch',
    isTimeout: (error) => error?.name === 'FetchError' && error.cause?.name === 'TimeoutError',
    isAbort: (error, reason) => error?.name === 'FetchError' && error.cause === reason,
    create(policy) {
      const api = ofetch.create({ responseType: 'text', ...retryOptions(policy) })
      return (url, options) =>
        api.raw(url, options).then(
          (response) => createResponseResult(response, response.status, response._data ?? ''),
          (error) =>
            error?.response
              ? createResponseResult(error, error.status, error.data ?? '', error)
              : createErrorResult(error),
        )
    },
  }
}

export function createAxiosDriver(adapter) {
  return {
    name: `axios (${adapter})`,
    isTimeout: (error) => axios.isAxiosError(error) && ['ECONNABORTED', 'ETIMEDOUT'].includes(error.code),
    isAbort: (error) => axios.isCancel(error),
    create(policy) {
      const api = axios.create({ adapter, responseType: 'text', proxy: false })
      api.interceptors.request.use(retryInterceptor(policy))
      return (url, { body, ...config } = {}) =>
        api.request({ url, data: body, ...config }).then(
          (response) => createResponseResult(response, response.status, response.data),
          (error) =>
            error?.response?.data === undefined
              ? createErrorResult(error)
              : createResponseResult(error, error.response.status, error.response.data, error),
        )
    },
  }
}
