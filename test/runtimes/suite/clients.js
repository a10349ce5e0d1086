import { retryInfo } from 'forbear'
import { retryFetch } from 'forbear/fetch'
import ky from 'ky'
import { CLIENTS, createAxiosDriver } from '../../support/clients.js'

/** The recipe of docs/runtimes.md. */
const kyOne = {
  name: 'ky 1',
  isTimeout: (error) => error?.name === 'TimeoutError',
  create(policy) {
    const api = ky.create({ fetch: retryFetch(policy), retry: 0, timeout: false })
    const read = async (response) => ({
      ok: response.ok,
      status: response.status,
      text: await response.text(),
      info: retryInfo(response),
    })
    return (url, options) =>
      api(url, options)
        .then(read, (error) => (error.response ? read(error.response) : Promise.reject(error)))
        .catch((error) => ({ ok: false, error, info: retryInfo(error) }))
  },
}

export const getClient = (name) => [...CLIENTS, createAxiosDriver('xhr'), kyOne].find((client) => client.name === name)
