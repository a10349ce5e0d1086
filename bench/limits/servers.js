import { startChild } from '../support/child.js'
import { startProxy, startRateLimiter } from './nginx.js'

/** Starts a workload's server in its own process. It counts and limits `/call`, and always serves `/warm`. */
export async function startServer(workload) {
  if (workload.server === 'nginx') return startRateLimiter(workload.rate)
  await using resources = new AsyncDisposableStack()
  const child = resources.use(startChild(new URL('server-process.js', import.meta.url), workload))
  let origin = await child.next()
  if (workload.pool) ({ origin } = resources.use(await startProxy(origin, workload.pool.timeoutMs)))
  const running = resources.move()
  return { origin, getRequestCount: () => child.ask('count'), [Symbol.asyncDispose]: () => running.disposeAsync() }
}
