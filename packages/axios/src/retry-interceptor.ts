import type { RetryOverride } from '@forbear/core'
import { type BaseRetrier, copyReport } from '@forbear/core/internal'
import type { AxiosAdapter, AxiosError, Cancel, InternalAxiosRequestConfig } from 'axios'
import { AxiosTransport } from './transport.ts'

const WRAPPED_ADAPTER = Symbol.for('forbear.axios.wrapped')

type RetryAdapter = AxiosAdapter & { [WRAPPED_ADAPTER]?: { adapter: InternalAxiosRequestConfig['adapter'] } }

declare module 'axios' {
  interface AxiosRequestConfig {
    /**
     * Changes the policy for this request; `false` turns forbear off.
     * @example api.get('/report', { forbear: { maxDuration: 60_000 } })
     */
    forbear?: RetryOverride | undefined
  }
}

export type RetryInterceptor = <Config extends InternalAxiosRequestConfig>(config: Config) => Config

export function createInterceptor(retrier: BaseRetrier): RetryInterceptor {
  return (config) => {
    // Installed twice, the later interceptor replaces the earlier.
    const { adapter } = (config.adapter as RetryAdapter | undefined)?.[WRAPPED_ADAPTER] ?? config
    const { data } = config
    const startedAt = retrier.now()

    const retryAdapter: RetryAdapter = (dispatchedConfig) => {
      // The config is returned in the response or error, and the caller may dispatch it again.
      Object.assign(dispatchedConfig, { adapter })
      const transport = new AxiosTransport(dispatchedConfig, data)
      const { forbear, cancelToken } = dispatchedConfig
      if (forbear === false) return transport.sendPlain()

      const call = retrier.createContext(transport, forbear, startedAt)
      if (!cancelToken && !('cache' in dispatchedConfig)) return call.execute()
      const cancel = (reason: Cancel): void => call.fail(reason, 'aborted')
      cancelToken?.subscribe(cancel)
      return call
        .execute()
        .catch((error) => Promise.reject(attachConfig(error, dispatchedConfig)))
        .finally(() => cancelToken?.unsubscribe(cancel))
    }
    retryAdapter[WRAPPED_ADAPTER] = { adapter }
    // axios rejects a request that is already aborted without calling its adapter, and `onGiveUp` must still be called.
    const aborted = config.signal?.aborted || config.cancelToken?.reason
    if (aborted && config.forbear !== false && config.adapter === adapter) retryAdapter(config).catch(() => {})
    config.adapter = retryAdapter
    return config
  }
}

/** axios-cache-interceptor blocks every request for a URL until it receives an axios error with the first one's config. */
function attachConfig(error: unknown, config: InternalAxiosRequestConfig): unknown {
  const errorConfig = (error as Partial<AxiosError> | undefined)?.config
  if (!('cache' in config) || errorConfig === config) return error
  // A refresh's error may be thrown to many calls, or be another request's.
  let ownError = Error.isError(error) && Object.isExtensible(error) ? error : new Error(String(error), { cause: error })
  if (errorConfig) ownError = Object.create(ownError)
  copyReport(error, ownError)
  return Object.defineProperties(ownError, { config: { value: config }, isAxiosError: { value: true } })
}
