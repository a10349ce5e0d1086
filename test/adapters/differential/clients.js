import { Readable } from 'node:stream'
import axios from 'axios'
import { retryInterceptor } from 'forbear/axios'
import { retryFetch } from 'forbear/fetch'
import { retryHooks } from 'forbear/ky'
import { retryOptions } from 'forbear/ofetch'
import ky from 'ky'
import { ofetch } from 'ofetch'
import { observeOutcome, summarizeMessage } from './observe.js'

/*
 * A client's `choices(log)` gives, for each option, the values to sample. Each run calls it again, so that no
 * two share a body. `send(url, sampled, policy)` makes the call, on the bare client if there is no `policy`.
 * `differs(responseName, sampled)` is true for the few calls in which forbear differs on purpose.
 */

const throwError = () => {
  throw new RangeError('mine')
}

function createForm() {
  const data = new FormData()
  data.append('name', 'é')
  data.append('file', new Blob(['content'], { type: 'text/csv' }), 'a.csv')
  return data
}

const getCommonChoices = () => ({
  method: [undefined, 'POST', 'post', 'PUT', 'PATCH', 'DELETE', 'HEAD'],
  headers: [
    { Authorization: 'Bearer a', 'X-Name': 'é' },
    { 'Content-Type': 'application/x-www-form-urlencoded', Accept: 'text/csv' },
    { 'Idempotency-Key': 'mine', 'X-Empty': '' },
  ],
  body: [
    'é=1',
    '',
    Buffer.from('pooled'),
    new Uint8Array([0, 1, 2, 255]).subarray(1),
    new Uint8Array([1, 2]).buffer,
    new Blob(['blob'], { type: 'text/csv' }),
    new URLSearchParams({ a: 'b c' }),
    createForm(),
    Readable.from([Buffer.from('node stream')]),
  ],
  signal: [new AbortController().signal],
})

function getFetchChoices() {
  const { body, headers, ...rest } = getCommonChoices()
  return {
    ...rest,
    body: [...body, new Blob(['web stream']).stream()],
    headers: [...headers, new Headers({ A: '1' }), Object.entries({ a: '1', A: '2' })],
    redirect: ['manual'],
    referrer: ['http://app.test/page'],
    referrerPolicy: ['no-referrer', 'unsafe-url'],
    cache: ['no-store', 'force-cache'],
  }
}

const INPUTS = [(url) => new URL(url), (url) => new Request(url, { method: 'PUT', body: 'inner', headers: { B: '1' } })]

const fetchClient = {
  name: 'fetch',
  choices: () => ({ ...getFetchChoices(), input: INPUTS, read: ['json', 'text', 'blob', 'arrayBuffer'] }),
  async send(url, { input = String, read, ...init }, policy) {
    const response = await (policy ? retryFetch(policy) : fetch)(input(url), { duplex: 'half', ...init })
    return read ? response[read]() : response
  },
}

const kyClient = {
  name: 'ky',
  noRetries: { retry: 0 },
  differs: (responseName, { signal, fetch, onUploadProgress, body }) =>
    // An aborted call starts no upload, and does not call a custom `fetch` only to have it reject.
    (signal?.aborted && (fetch || onUploadProgress)) ||
    // A stream cannot follow a 307, and upload progress makes any body one. Bare ky retries that failure.
    (responseName === 'temporary' && (body?.[Symbol.asyncIterator] || onUploadProgress)),
  choices(log) {
    const addLogging = (name, ...hooks) =>
      hooks.map((hook) => (state) => {
        const { request, response, error, options, retryCount } = state
        log(
          name,
          summarizeMessage(request),
          response && summarizeMessage(response),
          error?.name,
          retryCount,
          options.retry.limit,
        )
        log(Object.keys(options).sort())
        return hook(state)
      })
    return {
      ...getFetchChoices(),
      input: INPUTS,
      read: ['json', 'text', 'blob'],
      json: [{ a: [1, new Date(0)] }, null],
      searchParams: [{ a: 'b c' }, 'x=1'],
      throwHttpErrors: [false, (status) => status !== 404],
      timeout: [false, 60_000],
      totalTimeout: [60_000],
      maxResponseSize: [10, 1e6],
      parseJson: [(text, { request, response }) => [text.length, request.method, response.status]],
      onDownloadProgress: [({ percent }) => percent === 1 && log('downloaded')],
      onUploadProgress: [({ percent }) => percent === 1 && log('uploaded')],
      fetch: [(request, init) => log('fetch', summarizeMessage(request)) ?? fetch(request, init)],
      beforeRequest: addLogging(
        'beforeRequest',
        ({ request }) => request.headers.set('Hook', '1'),
        ({ request }) => new Request(request, { headers: { Replaced: '1' } }),
        ({ request }) => new Request(`${request.url}#moved`, { method: 'POST', body: 'other' }),
        () => Response.json({ cached: true }),
        () => new Response('gone', { status: 410 }),
        throwError,
      ),
      afterResponse: addLogging(
        'afterResponse',
        () => {},
        async ({ response }) => log(await observeOutcome(() => response.json())),
        ({ response }) => response,
        ({ response }) => new Response(response.body, { status: 202 }),
        () => new Response('gone', { status: 410 }),
        throwError,
      ),
      beforeError: addLogging(
        'beforeError',
        ({ error }) => error,
        ({ error }) => new RangeError(error.name),
      ),
    }
  },
  send(url, { input = String, read, beforeRequest, afterResponse, beforeError, ...options }, policy) {
    const toHookList = (hook) => (hook ? [hook] : [])
    const api = ky.create(policy && { hooks: retryHooks(policy) }).extend({
      hooks: {
        beforeRequest: toHookList(beforeRequest),
        afterResponse: toHookList(afterResponse),
        beforeError: toHookList(beforeError),
      },
    })
    const pending = api(input(url), options)
    return read ? pending[read]() : pending
  },
}

const ofetchClient = {
  name: 'ofetch',
  noRetries: { retry: false },
  differs: (_, { method = 'GET', body, input, signal, onRequest }) =>
    // Bare ofetch retries a request that `fetch` finds invalid. It also leaves a `Request`'s stream without `duplex`.
    (body !== undefined && ['GET', 'HEAD'].includes(method)) ||
    (input === INPUTS[1] && (method === 'HEAD' || body?.[Symbol.asyncIterator])) ||
    // An abort does not wait for a hook, and precedes the error for an array that is no form.
    (signal?.aborted && (onRequest || Array.isArray(body))),
  choices(log) {
    const addLogging = (name, ...hooks) =>
      hooks.map((hook) => (context) => {
        const { request, options, response, error } = context
        const body = typeof options.body === 'string' ? options.body : options.body?.constructor.name
        log(
          name,
          `${request.url ?? request}`,
          summarizeMessage(options),
          body,
          options.query,
          response && summarizeMessage(response),
          error?.name,
        )
        return hook(context)
      })
    const { body, ...choices } = getFetchChoices()
    return {
      ...choices,
      input: INPUTS,
      body: [...body, { a: [1] }, [1]],
      query: [{ a: 'b c', list: [1, 2] }],
      responseType: ['json', 'text', 'blob', 'arrayBuffer', 'stream'],
      parseResponse: [(text) => text.length, throwError],
      ignoreResponseError: [true],
      timeout: [60_000],
      onRequest: addLogging(
        'onRequest',
        ({ options }) => options.headers.append('Hook', '1'),
        async ({ options }) => Object.assign(options, { method: 'POST', body: { hook: 1 }, query: { hook: 1 } }),
        ({ options }) => Object.assign(options, { headers: { Plain: '1' } }),
        throwError,
      ),
      onResponse: addLogging(
        'onResponse',
        () => {},
        ({ response }) => Object.assign(response, { _data: 'unwrapped' }),
        throwError,
      ),
      onResponseError: addLogging('onResponseError', () => {}, throwError),
      onRequestError: addLogging('onRequestError', () => {}, throwError),
    }
  },
  send(url, { input = String, onRequest, onResponse, onResponseError, onRequestError, ...options }, policy) {
    const hooks = { onRequest, onResponse, onResponseError, onRequestError }
    return ofetch.create(policy ? retryOptions(policy, hooks) : hooks).raw(input(url), options)
  },
}

const createAxiosClient = (adapter) => ({
  name: `axios (${adapter})`,
  // Under any signal, the fetch adapter rebuilds a streamed response, which throws for a status past 599.
  differs: (responseName, { responseType }) =>
    adapter === 'fetch' && responseName === 'odd' && responseType === 'stream',
  choices(log) {
    const { body, ...choices } = getCommonChoices()
    const addLogging = (name, ...hooks) =>
      hooks.map((hook) => (value) => {
        log(name, summarizeMessage(value), value.config && summarizeMessage(value.config), value.code)
        return hook(value)
      })
    return {
      ...choices,
      body: [...body, { a: [1] }],
      params: [{ a: 'b c', list: [1, 2] }],
      auth: [{ username: 'é', password: 'p' }],
      responseType: ['json', 'text', 'arraybuffer', 'stream'],
      validateStatus: [null, (status) => status !== 200],
      maxRedirects: [0],
      maxContentLength: [10],
      decompress: [false],
      timeout: [60_000],
      transformRequest: [(data) => log('transformRequest') ?? (data && 'transformed')],
      transformResponse: [(data, _, status) => log('transformResponse', status) ?? typeof data, throwError],
      beforeRedirect: [({ path }) => log('beforeRedirect', path)],
      onRequest: addLogging(
        'request',
        (config) => ({ ...config, headers: config.headers.concat({ Hook: '1' }) }),
        throwError,
      ),
      onResponse: addLogging('response', (response) => response, throwError),
      onError: addLogging(
        'error',
        (error) => Promise.reject(error),
        ({ message }) => message,
      ),
    }
  },
  send(url, { body, onRequest, onResponse, onError, ...config }, policy) {
    const api = axios.create({ adapter, proxy: false })
    api.interceptors.request.use(onRequest)
    if (policy) api.interceptors.request.use(retryInterceptor(policy))
    api.interceptors.response.use(onResponse, onError)
    return api.request({ url, data: body, ...config })
  },
})

export const CLIENTS = [fetchClient, kyClient, ofetchClient, createAxiosClient('http'), createAxiosClient('fetch')]
