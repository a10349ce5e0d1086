import axios from 'axios'
import { retryInterceptor } from 'forbear/axios'
import { retryFetch } from 'forbear/fetch'
import { retryHooks } from 'forbear/ky'
import { retryOptions } from 'forbear/ofetch'
import ky from 'ky'
import { ofetch } from 'ofetch'
import { CLIENTS } from '../../support/clients.js'

const createAxiosOpener = (adapter) => async (policy, streamed, url, config) => {
  const api = axios.create({ adapter, proxy: false, responseType: streamed ? 'stream' : 'arraybuffer' })
  api.interceptors.request.use(retryInterceptor(policy))
  const { status, headers, data } = await api(url, config)
  return { status, headers, body: streamed ? data : [data] }
}

const toResult = async (response, body) => ({ status: response.status, headers: response.headers, body })

const OPENERS = {
  async fetch(policy, streamed, url, init) {
    const response = await retryFetch(policy)(url, init)
    return toResult(response, streamed ? response.body : [await response.arrayBuffer()])
  },
  async ky(policy, streamed, url, options) {
    const pending = ky(url, { ...options, hooks: retryHooks(policy) })
    const body = streamed ? (await pending).body : [await pending.arrayBuffer()]
    return toResult(await pending, body)
  },
  async ofetch(policy, streamed, url, options) {
    const responseType = streamed ? 'stream' : 'arrayBuffer'
    const response = await ofetch.create({ responseType, ...retryOptions(policy) }).raw(url, options)
    return toResult(response, streamed ? response._data : [response._data ?? ''])
  },
  'axios (http)': createAxiosOpener('http'),
  'axios (fetch)': createAxiosOpener('fetch'),
}

function createReader(client, streamed) {
  const open = (policy, url, init) => OPENERS[client.name](policy, streamed, url, init)
  return {
    name: `${client.name}, ${streamed ? 'streamed' : 'buffered'}`,
    streamed,
    /** The client reads the body before the caller gets anything, so it can start again from the first byte. */
    readsInCall: !streamed && !['fetch', 'ky'].includes(client.name),
    // ofetch wraps only what it catches itself, and it has no part in a stream's error.
    isTimeout: (error) =>
      client.isTimeout(error) || (streamed && client.name === 'ofetch' && error?.name === 'TimeoutError'),
    open,
    async download(policy, url, init) {
      const chunks = []
      const result = {}
      try {
        Object.assign(result, await open(policy, url, init))
        for await (const chunk of result.body ?? []) chunks.push(Buffer.from(chunk))
      } catch (error) {
        result.error = error
      }
      return { ...result, bytes: Buffer.concat(chunks) }
    },
  }
}

/**
 * Every client, with the body buffered and as a stream. `open` resolves with `{ status, headers, body }`, where `body`
 * gives chunks. `download` reads them into `bytes`, and gives any `error` beside what had arrived.
 */
export const READERS = CLIENTS.flatMap((client) => [createReader(client, false), createReader(client, true)])
