import { LITE_MIDDLEWARE } from './lite-retrier.ts'
import { idleTimeoutMiddleware } from './middleware/idle-timeout.ts'
import { RATE_LIMIT_MIDDLEWARE } from './middleware/rate-limit.ts'
import { REAUTHENTICATE_MIDDLEWARE } from './middleware/reauthenticate.ts'
import { BaseRetrier } from './pipeline/base-retrier.ts'
import { FULL_SCHEMA } from './policy/full-schema.ts'
import type { RetryOptions } from './policy/options.ts'

/** One client's policy, rate limiter and token refreshes. An adapter creates one when it is installed. */
export class Retrier extends BaseRetrier {
  /** Throws a `TypeError` that names a bad option. */
  constructor(options?: RetryOptions) {
    super(
      [...LITE_MIDDLEWARE, ...RATE_LIMIT_MIDDLEWARE, idleTimeoutMiddleware, ...REAUTHENTICATE_MIDDLEWARE],
      FULL_SCHEMA,
      options,
    )
  }
}
