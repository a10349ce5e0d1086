import { type RetryOptions, retryInfo } from 'forbear'
import { startServer } from '../support/loopback.ts'
import { CLIENTS, type ClientName } from './clients.ts'
import type { Handler } from './servers.ts'

const ADDED_HEADERS = /^(?:x-retry-count|(?:x-)?idempotency-key)$/

/** Makes one call to a server of its own, and returns what both sides saw, in order. */
export async function recordTimeline(
  clientName: ClientName,
  route: string,
  policy: RetryOptions,
  handler: Handler,
): Promise<string> {
  const [method = 'GET', path] = route.split(' ')
  const lines: string[] = []
  const record = (actor: string, event: string): void => {
    const seconds = ((performance.now() - start) / 1000).toFixed(2)
    lines.push(`${seconds.padStart(7)} s  ${actor.padEnd(7)}  ${event}`)
  }

  let attempts = 0
  await using server = await startServer((request, response) => {
    const headers = Object.entries(request.headers).filter(([name]) => ADDED_HEADERS.test(name))
    const seen = headers.map(([name, value]) => ` [${name}: ${value}]`).join('')
    record('server', `attempt ${++attempts}${seen} -> ${handler(request, response)}`)
  })
  const send = CLIENTS[clientName]({
    ...policy,
    onRetry: ({ wait, waitSource }) => record('forbear', `waits ${wait} ms for the ${waitSource}`),
  })

  const start = performance.now()
  record(clientName, route)
  const result = await send(server.url + path, method).catch((error: Error) => error)
  const { reason, message, retryAt, mayHaveActed } = retryInfo(result) ?? {}
  record(clientName, result instanceof Error ? `throws ${result.name}` : `resolves with ${result.status}`)
  record('forbear', `${reason}: ${message}`)
  if (retryAt) record('forbear', `retryAt: ${new Date(retryAt).toISOString()}`)
  if (mayHaveActed) record('forbear', 'mayHaveActed: true')
  return `${lines.join('\n')}\n`
}
