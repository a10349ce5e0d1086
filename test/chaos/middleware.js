import { createCampaign, logEvents, mirrors, resume, waitForOnline } from 'forbear'
import { recordTelemetry } from 'forbear/opentelemetry'
import { MIRROR_HEADERS } from './credentials.js'

/** A credential, a query string or a line break. */
const UNSAFE_LOG_TEXT = /Bearer|secret|the-app|[?\n]/

/** Options that turn on every optional middleware. `onViolation` is called for a log line that is unsafe. */
export function createCombinedOptions({ origins, concurrency }, onViolation) {
  const mirrorsWithCredentials = Object.entries(MIRROR_HEADERS).map(([name, headers]) => ({
    origin: origins[name],
    headers,
  }))
  return {
    // Enough for a call to reach every mirror, and come back to the first.
    retries: 5,
    idleTimeout: 120,
    gate: { concurrency: Math.ceil(concurrency * 0.8), rate: { limit: 5000, interval: 1000 } },
    beforeAttempt: ({ headers, attempt }) => headers.set('X-Signature', attempt),
    use: [
      mirrors([origins.primary, ...mirrorsWithCredentials, origins.plainMirror]),
      resume(),
      waitForOnline(),
      recordTelemetry(),
      logEvents((line) => UNSAFE_LOG_TEXT.test(line) && onViolation(`unsafe log line: ${line}`)),
    ],
  }
}

/** The per-call part of `createCombinedOptions`. A shared campaign would hold every call for each server wait. */
export const createCombinedOverride = (maxDuration) => ({ campaign: createCampaign({ maxDuration }) })
