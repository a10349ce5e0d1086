import Bottleneck from 'bottleneck'
import { retryFetch } from 'forbear/fetch'

export function before() {
  const limiter = new Bottleneck({ minTime: 100, maxConcurrent: 5 })
  return (url: string) => limiter.schedule(() => fetch(url))
}

export function after() {
  return retryFetch({ gate: { rate: { limit: 600, interval: 60_000, burst: 1 }, concurrency: 5 } })
}
