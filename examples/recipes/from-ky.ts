import { withRetry } from 'forbear/ky'
import ky, { type Hooks } from 'ky'

export function before(baseUrl: string, hooks: Hooks) {
  return ky.create({ baseUrl, totalTimeout: 10_000, retry: { limit: 2 }, hooks })
}

export function after(baseUrl: string, hooks: Hooks) {
  return withRetry(ky.create({ baseUrl, hooks }), { maxDuration: 10_000, retries: 2, backoff: { initial: 300 } })
}
