// Runs in the page. The tests drive it through the functions on `globalThis`.
import axios from 'axios'
import { refreshCredentials, retryInfo, waitForOnline } from 'forbear'
import { retryInterceptor } from 'forbear/axios'
import { retryFetch } from 'forbear/fetch'
import { retryHooks } from 'forbear/ky'
import { retryInterceptor as liteRetryInterceptor } from 'forbear/lite/axios'
import { retryFetch as liteRetryFetch } from 'forbear/lite/fetch'
import { retryHooks as liteRetryHooks } from 'forbear/lite/ky'
import { retryOptions as liteRetryOptions } from 'forbear/lite/ofetch'
import { retryOptions } from 'forbear/ofetch'
import ky from 'ky'
import { ofetch } from 'ofetch'

function createAxios(interceptor) {
  const api = axios.create()
  api.interceptors.request.use(interceptor)
  return (url, { body, ...config }) => api(url, { data: body, ...config })
}

const FACTORIES = {
  fetch: retryFetch,
  ky: (options) => ky.create({ hooks: retryHooks(options) }),
  ofetch: (options) => ofetch.create(retryOptions(options)).raw,
  axios: (options) => createAxios(retryInterceptor(options)),
  'lite/fetch': liteRetryFetch,
  'lite/ky': (options) => ky.create({ hooks: liteRetryHooks(options) }),
  'lite/ofetch': (options) => ofetch.create(liteRetryOptions(options)).raw,
  'lite/axios': (options) => createAxios(liteRetryInterceptor(options)),
}

/** Returns a function that makes a call, and resolves with plain data whether it succeeds or fails. */
function createClient(name, { reauthenticate, ...options }) {
  if (reauthenticate && name.startsWith('lite/')) options.use = [refreshCredentials(reauthenticate)]
  else if (reauthenticate) options.reauthenticate = reauthenticate
  const send = FACTORIES[name](options)
  return (url, init = {}) =>
    send(new URL(url, location.href).href, init).then(
      (response) => ({ status: response.status, info: retryInfo(response) }),
      (error) => ({ status: error.response?.status, message: error.message, info: retryInfo(error) }),
    )
}

/** A clock that runs at `speed` times real time. At 0 no timer fires, as in a frozen tab. */
function createClock(speed) {
  return {
    now: () => performance.now() * speed,
    utc: () => ({ epochMs: Date.now() }),
    setTimer(fire, ms) {
      const timer = speed > 0 ? setTimeout(fire, ms / speed) : undefined
      return () => clearTimeout(timer)
    },
  }
}

function getCredentials() {
  return { Authorization: `access-${localStorage.getItem('generation') ?? 0}` }
}

async function refresh({ signal }) {
  const response = await fetch('/token', { method: 'POST', body: localStorage.getItem('generation') ?? '0', signal })
  if (!response.ok) throw new Error('The session was revoked')
  localStorage.setItem('generation', await response.text())
  return getCredentials()
}

Object.assign(globalThis, { createClient, createClock, getCredentials, refresh, waitForOnline })
