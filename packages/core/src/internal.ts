// For forbear's own packages, which are released together with the core. It is not a public API.
export { copyPlainData } from './body/plain-data.ts'
export { interceptReads } from './body/streams.ts'
export { redactUrl } from './http/redact-url.ts'
export { readServerHint } from './http/server-hint.ts'
export { INITIAL_WINDOW, STATE_TTL_MS } from './limiter/constants.ts'
export { CircuitBreaker } from './limiter/controllers/circuit-breaker.ts'
export { ConcurrencyLimit } from './limiter/controllers/concurrency-limit.ts'
export { LossDetector } from './limiter/controllers/loss-detector.ts'
export { QuotaTracker } from './limiter/controllers/quota-tracker.ts'
export { RateEstimator } from './limiter/controllers/rate-estimator.ts'
export { Semaphore } from './limiter/controllers/semaphore.ts'
export { SlidingWindowLog } from './limiter/controllers/sliding-window-log.ts'
export { WindowEstimator } from './limiter/controllers/window-estimator.ts'
export { LocalScope } from './limiter/local-scope.ts'
export { Partition } from './limiter/partition.ts'
export { Partitioner } from './limiter/partitioner.ts'
export { Pattern } from './limiter/pattern.ts'
export type {
  Attempt,
  Charge,
  Demand,
  Forecast,
  GateStore,
  Quota,
  Sample,
  Scope,
} from './limiter/scope.ts'
export { createLiteRetrier } from './lite-retrier.ts'
export { createNestedRunner } from './middleware/nested-call.ts'
export { observeLimiter } from './middleware/rate-limit/limiter-events.ts'
export { refreshEventMiddleware } from './middleware/refresh-event.ts'
export { createStreamRetryMiddleware, type StreamScanner } from './middleware/stream-retry.ts'
export { checkOption, FUNCTION } from './option-rule.ts'
export type { BaseRetrier } from './pipeline/base-retrier.ts'
export type { CallContext } from './pipeline/call-context.ts'
export { exposeCallKey, failAfterCompletion } from './pipeline/execute-call.ts'
export { createExtension, type Middleware } from './pipeline/middleware.ts'
export { OBSERVE_ORDER } from './pipeline/order.ts'
export { copyReport } from './pipeline/report-registry.ts'
export { MIDDLEWARE } from './policy/extension.ts'
export { extension, mergeOptions } from './policy/full-schema.ts'
export { createPlatformError, notifyListener } from './signal/errors.ts'
export { requestedTime } from './time/requested-time.ts'
