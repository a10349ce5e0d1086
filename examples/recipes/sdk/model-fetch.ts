import type { Extension, GateOptions } from 'forbear'
import { retryFetch } from 'forbear/fetch'

const MINUTE_MS = 60_000

/** Above `maxDuration`, since to an SDK the queue and all the attempts are one request. */
export const SDK_TIMEOUT_MS = 61 * MINUTE_MS

export const createModelFetch = (preset: Extension, gate: GateOptions = {}) =>
  retryFetch({ use: [preset], retries: 6, maxDuration: 60 * MINUTE_MS, attemptTimeout: 10 * MINUTE_MS, gate })
