import { retryFetch } from 'forbear/fetch'
import { stripe } from 'forbear/presets'
import Stripe from 'stripe'

export const createStripe = (secretKey: string, config: Stripe.StripeConfig) =>
  new Stripe(secretKey, {
    ...config,
    httpClient: Stripe.createFetchHttpClient(retryFetch({ use: [stripe()], maxDuration: 80_000 })),
    maxNetworkRetries: 0,
    timeout: 85_000,
  })
