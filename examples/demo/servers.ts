import type { IncomingMessage, ServerResponse } from 'node:http'
import { sendJson } from '../support/loopback.ts'

/** Deals with a request, and says what it did. */
export type Handler = (request: IncomingMessage, response: ServerResponse) => string

export function respondWith(status: number, retryAfter?: number): Handler {
  return (_, response) => {
    sendJson(response, status, {}, retryAfter === undefined ? {} : { 'Retry-After': retryAfter })
    return retryAfter === undefined ? `${status}` : `${status}, Retry-After: ${retryAfter}`
  }
}

export const neverRespond: Handler = () => 'never responds'

export function handleInOrder(...handlers: Handler[]): Handler {
  return (request, response) => (handlers.shift() ?? respondWith(500))(request, response)
}

/** Keeps one order for each `Idempotency-Key`, and loses the response to every order that it creates. */
export function createLossyShop(): { handler: Handler; orders: Set<unknown> } {
  const orders = new Set<unknown>()
  const handler: Handler = (request, response) => {
    const key = request.headers['idempotency-key'] ?? Symbol('no key')
    if (orders.has(key)) return `knows the key, ${respondWith(201)(request, response)}`
    orders.add(key)
    response.destroy()
    return 'creates the order, drops the connection'
  }
  return { handler, orders }
}
