export { type CampaignOptions, createCampaign } from './campaign/campaign.ts'
export { parseRetryAfter, type RetryAfter } from './http/retry-after.ts'
export type { GateStore, Quota } from './limiter/scope.ts'
export { logEvents } from './middleware/log-events.ts'
export { type ObservedCall, observeEvents } from './middleware/observe-events.ts'
export { limitRate } from './middleware/rate-limit.ts'
export { refreshCredentials } from './middleware/reauthenticate.ts'
export { waitForOnline } from './middleware/wait-for-online.ts'
export { retryInfo } from './pipeline/report-registry.ts'
export type { Campaign, CampaignState } from './policy/campaign.ts'
export type { CallEvent, QueueReason } from './policy/events.ts'
export type { Extension } from './policy/extension.ts'
export type { ConcurrencyLimit, GateOptions, GateStatus, RateLimit } from './policy/gate-options.ts'
export type {
  BackoffFunction,
  IdempotencyOptions,
  LiteRetryOptions,
  LiteRetryOverride,
  ReauthenticateOptions,
  RetryOptions,
  RetryOverride,
  RetryVerdict,
} from './policy/options.ts'
export type {
  AttemptRecord,
  AttemptView,
  RequestView,
  RetryInfo,
  RetryReason,
  RetryView,
  WaitSource,
} from './policy/views.ts'
export { type RetryContext, type RetryWorkOptions, retry } from './retry-work.ts'
export type { BackoffCurve } from './time/backoff.ts'
export { type Clock, platformClock, type TimerPurpose, type UtcReading } from './time/clock.ts'
export type { Mirror, MirrorOptions } from './transfer/endpoint.ts'
export { mirrors } from './transfer/mirrors.ts'
export { resume } from './transfer/resume.ts'
