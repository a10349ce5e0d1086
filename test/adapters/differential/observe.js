import { buffer } from 'node:stream/consumers'
import { listHeaders } from './server.js'

const summarizeBytes = (bytes) => `${bytes.length} bytes: ${Buffer.from(bytes).toString('latin1', 0, 60)}`
const pick = (object, names) => Object.fromEntries(names.map((name) => [name, object[name]]))

/** What a hook can see of a request or a response without reading its body. */
export const summarizeMessage = (message) => ({
  ...pick(message, ['method', 'url', 'status', 'statusText', 'redirected', 'type', 'redirect', 'referrer']),
  headers: listHeaders(message.headers instanceof Headers ? message.headers : Object.entries(message.headers ?? {})),
})

/** All that a caller can see of a result or an error, as plain data. It reads any body. */
export async function observe(value) {
  if (typeof value !== 'object' || value === null) return value
  if (value instanceof Error) {
    return {
      class: value.constructor.name,
      ...pick(value, ['name', 'message', 'code', 'status']),
      cause: value.cause && pick(value.cause, ['name', 'message', 'code']),
      request: value.request instanceof Request ? summarizeMessage(value.request) : typeof value.request,
      has: ['config', 'options'].filter((name) => value[name]),
      data: await observe(value.data),
      response: value.response && summarizeMessage(value.response),
      responseData: await observe(value.response?.data),
    }
  }
  if (value instanceof Response) {
    const body = '_data' in value ? await observe(value._data) : await observeOutcome(() => value.clone().bytes())
    return { ...summarizeMessage(value), body }
  }
  if (value.config) return { ...summarizeMessage(value), data: await observe(value.data) }
  if (value instanceof Blob) return { type: value.type, bytes: summarizeBytes(await value.bytes()) }
  if (value instanceof ArrayBuffer) return { arrayBuffer: summarizeBytes(new Uint8Array(value)) }
  if (value instanceof Uint8Array) return { [value.constructor.name]: summarizeBytes(value) }
  if (value[Symbol.asyncIterator]) return { stream: await buffer(value).then(summarizeBytes, ({ message }) => message) }
  return value
}

export const observeOutcome = (work) =>
  Promise.try(work).then(
    async (value) => ({ value: await observe(value) }),
    async (error) => ({ error: await observe(error) }),
  )
