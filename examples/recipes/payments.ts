import { retryInfo } from 'forbear'
import { withRetry } from 'forbear/ky'
import ky, { isHTTPError } from 'ky'

export function createPayments(baseUrl: string, secretKey: string) {
  const client = ky.create({ baseUrl, headers: { Authorization: `Bearer ${secretKey}` } })
  const api = withRetry(client, { maxDuration: 30_000, idempotency: { header: 'Idempotency-Key', honored: true } })

  return async function pay(payment: { amount: string; currency: string }, key: string) {
    try {
      const request = { body: new URLSearchParams(payment), headers: { 'Idempotency-Key': key } }
      const { id } = await api.post('v1/payment_intents', request).json<{ id: string }>()
      return { outcome: 'created', id } as const
    } catch (error) {
      const refused = isHTTPError(error) && error.response.status !== 409 && !retryInfo(error)?.mayHaveActed
      if (refused) throw error
      return { outcome: 'unknown' } as const
    }
  }
}
