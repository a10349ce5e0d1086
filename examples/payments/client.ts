import { type RetryInfo, retryInfo } from 'forbear'
import { type RetryFetch, retryFetch } from 'forbear/fetch'

export interface Tokens {
  access: string
  /** Works once. */
  refresh: string
}

export interface Charge {
  order: string
  cents: number
}

export interface Payment extends Charge {
  id: string
}

/** If `info.mayHaveActed`, pay again with `info.idempotencyKey` to learn the outcome without paying twice. */
export class PaymentError extends Error {
  readonly info: RetryInfo | undefined

  constructor(failure: unknown) {
    const info = retryInfo(failure)
    super(info?.message ?? 'The response to the payment could not be read.', { cause: failure })
    this.info = info
  }
}

export class Payments {
  readonly #url: string
  readonly #fetch: RetryFetch
  #tokens: Tokens

  constructor(url: string, tokens: Tokens) {
    this.#url = url
    this.#tokens = tokens
    this.#fetch = retryFetch({
      maxDuration: 30_000,
      retryCountHeader: 'Acme-Retry',
      idempotency: { header: 'Acme-Request-Key', honored: true, generate: () => `pay_${crypto.randomUUID()}` },
      backoff: (retry, _failure, serverDelay) => serverDelay ?? 200 * 2 ** retry,
      // The body is read before the verdict, so that a response that breaks off is asked for again.
      shouldRetry: ({ text }) => text().then(useDefaultRule, () => true),
      // On every attempt, so that a retry carries a token that another call has renewed meanwhile.
      beforeAttempt: ({ headers }) => headers.set('Authorization', `Bearer ${this.#tokens.access}`),
      reauthenticate: { origin: url, refresh: ({ signal }) => this.#renewTokens(signal) },
    })
  }

  async pay(charge: Charge, key?: string): Promise<Payment> {
    const response = await this.#fetch(`${this.#url}/payments`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...(key && { 'Acme-Request-Key': key }) },
      body: JSON.stringify(charge),
    }).catch(fail)
    return response.ok ? response.json().catch(() => fail(response)) : fail(response)
  }

  async #renewTokens(signal: AbortSignal): Promise<void> {
    const response = await fetch(`${this.#url}/token`, { method: 'POST', body: this.#tokens.refresh, signal })
    if (!response.ok) throw new Error(`The refresh token was refused with ${response.status}.`)
    this.#tokens = await response.json()
  }
}

const useDefaultRule = (): undefined => undefined

function fail(failure: unknown): never {
  throw new PaymentError(failure)
}
