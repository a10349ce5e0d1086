import { text } from 'node:stream/consumers'
import { sendJson, startServer } from '../support/loopback.ts'
import type { Payment, Tokens } from './client.ts'

export type Fault = 'busy' | 'lose the response' | 'truncate the response'

export interface ProcessorOptions {
  /** What goes wrong with a request for an order. `retry` is 0 at first. */
  fault(order: string, retry: number): Fault | undefined
  /** The first access token expires once this many payments exist. */
  expireAfter?: number
}

const createTokens = (): Tokens => ({ access: crypto.randomUUID(), refresh: crypto.randomUUID() })

/** A payment processor that keeps one record for each key. */
export async function startProcessorServer({ fault, expireAfter = Infinity }: ProcessorOptions) {
  const records = new Map<string, Payment>()
  const counts = { requests: 0, busy: 0, lost: 0, replayed: 0, unauthorized: 0, refreshes: 0 }
  const firstTokens = createTokens()
  let tokens = firstTokens

  const server = await startServer(async (request, response) => {
    const body = await text(request)
    if (request.url === '/token') {
      if (body !== tokens.refresh) return sendJson(response, 400, { error: 'invalid_grant' })
      counts.refreshes++
      tokens = createTokens()
      return sendJson(response, 200, tokens)
    }

    counts.requests++
    const expired = tokens === firstTokens && records.size >= expireAfter
    if (expired || request.headers.authorization !== `Bearer ${tokens.access}`) {
      counts.unauthorized++
      return sendJson(response, 401, { error: 'invalid_token' })
    }
    const key = String(request.headers['acme-request-key'])
    if (!key.startsWith('pay_')) return sendJson(response, 400, { error: 'invalid_key' })

    const charge = JSON.parse(body)
    const injectedFault = fault(charge.order, Number(request.headers['acme-retry'] ?? 0))
    if (injectedFault === 'busy') {
      counts.busy++
      return sendJson(response, 503, { error: 'busy' }, { 'Retry-After-Ms': '40' })
    }
    if (records.has(key)) counts.replayed++
    else records.set(key, { id: `payment_${records.size + 1}`, ...charge })
    if (!injectedFault) return sendJson(response, 201, records.get(key))

    counts.lost++
    if (injectedFault === 'lose the response') response.destroy()
    else response.writeHead(201).write('{"id":', () => response.destroy())
  })
  return { ...server, tokens: firstTokens, records, counts }
}
