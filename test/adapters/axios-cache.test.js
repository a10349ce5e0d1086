import axios from 'axios'
import { setupCache } from 'axios-cache-interceptor'
import { retryInterceptor } from 'forbear/axios'
import { describe, expect, test } from 'vitest'
import { getRejection, NO_BACKOFF } from '../support/fixture.js'
import { startServer } from '../support/loopback.js'

describe.for(['http', 'fetch'])('axios (%s) with axios-cache-interceptor', (adapter) => {
  describe.for([
    ['an Error', () => new Error('mine')],
    ['a string', () => 'mine'],
  ])('settles the next call for a URL after %s', ([, make]) => {
    test.for(['shouldRetry', 'onFailure', 'onRetry', 'refresh'])('from `%s`', async (hook) => {
      const { url } = await startServer([401, 200])
      let thrown
      const throwOnce = () => {
        if (thrown) return
        thrown = make()
        throw thrown
      }
      const reauthenticate = { origin: url, refresh: hook === 'refresh' ? throwOnce : () => {} }
      const api = setupCache(axios.create({ adapter, proxy: false }))
      api.interceptors.request.use(
        retryInterceptor({ ...NO_BACKOFF, reauthenticate, ...(hook !== 'refresh' && { [hook]: throwOnce }) }),
      )
      const error = await getRejection(api.get(url))
      expect([error, error.cause]).toContain(thrown)
      expect((await api.get(url)).data).toBe('response 2')
    })
  })
})
