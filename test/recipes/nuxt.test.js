import { retryInfo } from 'forbear'
import { ofetch } from 'ofetch'
import { afterEach, expect, test, vi } from 'vitest'
import { createJsonResponse, getRejection } from '../support/fixture.js'
import { startApiServer } from './support.js'

afterEach(() => vi.unstubAllGlobals())

/** Runs the plugin as Nuxt does for one visitor. */
async function visit({ apiBase, ownServer, token }) {
  vi.stubGlobal('defineNuxtPlugin', (plugin) => plugin)
  vi.stubGlobal('$fetch', ofetch)
  vi.stubGlobal('useRuntimeConfig', () => ({ public: { apiBase } }))
  vi.stubGlobal('useState', () => ({ value: token }))
  vi.stubGlobal('useRequestFetch', () => ofetch.create({ baseURL: ownServer }))
  const { default: plugin } = await import('../../examples/recipes/nuxt/api.ts')
  return plugin().provide.api
}

const startAuthServer = () =>
  startApiServer(({ headers, url }) =>
    headers.get('Authorization') === 'Bearer new' ? createJsonResponse(200, { url }) : 401,
  )

test.each(['old', undefined])('parallel calls with the token %s share one refresh', async (token) => {
  const [server, own] = [await startAuthServer(), await startApiServer(createJsonResponse(200, { token: 'new' }))]
  const api = await visit({ apiBase: server.url, ownServer: own.url, token })
  const results = await Promise.all([api('/a'), api('/b'), api('/c', { method: 'POST' })])
  expect(results).toEqual([{ url: '/a' }, { url: '/b' }, { url: '/c' }])
  await api('/later')
  expect([own.requests.length, server.requests.length]).toEqual([1, 7])
})

test("a refresh that is refused fails the call with the refresh's error", async () => {
  const [server, own] = [await startAuthServer(), await startApiServer(403)]
  const api = await visit({ apiBase: server.url, ownServer: own.url, token: 'old' })
  const error = await getRejection(api('/a'))
  expect([error.status, retryInfo(error).reason]).toEqual([403, 'hook-failed'])
})
