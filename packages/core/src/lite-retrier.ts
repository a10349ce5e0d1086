import { wrapPlatformTimeout } from '#runtime'
import { abortMiddleware } from './middleware/abort.ts'
import { attemptTimeoutMiddleware } from './middleware/attempt-timeout.ts'
import { beforeAttemptMiddleware } from './middleware/before-attempt.ts'
import { classifyMiddleware } from './middleware/classify.ts'
import { clientHooksMiddleware, initialClientHooksMiddleware } from './middleware/client-hooks.ts'
import { idempotencyKeyMiddleware, keyedSendMiddleware } from './middleware/idempotency-key.ts'
import { idempotentMiddleware } from './middleware/idempotent.ts'
import { retryMiddleware } from './middleware/retry.ts'
import { retryCountMiddleware } from './middleware/retry-count.ts'
import type { OptionRule } from './option-rule.ts'
import { BaseRetrier } from './pipeline/base-retrier.ts'
import type { Middleware } from './pipeline/middleware.ts'
import { PLATFORM_TIMEOUT_ORDER } from './pipeline/order.ts'
import { createSchema } from './policy/option-schema.ts'

/** Every safety rule: server waits, write safety, both headers, the deadline, hooks and reports. */
export const LITE_MIDDLEWARE: readonly Middleware[] = [
  abortMiddleware,
  initialClientHooksMiddleware,
  idempotentMiddleware,
  retryMiddleware,
  clientHooksMiddleware,
  retryCountMiddleware,
  idempotencyKeyMiddleware,
  beforeAttemptMiddleware,
  { order: PLATFORM_TIMEOUT_ORDER, wrapHandler: wrapPlatformTimeout },
  classifyMiddleware,
  keyedSendMiddleware,
  attemptTimeoutMiddleware,
]

/** Creates the retrier of `forbear/lite/<entryName>`. */
export function createLiteRetrier(entryName: string, options: unknown): BaseRetrier {
  const reject = (expected: string): OptionRule => ({ expected, accepts: () => false })
  const replaceWith = (name: string): string => `replaced in a lite entry by \`use: [${name}()]\`, from 'forbear'`
  const fullOnly = reject(`used with 'forbear/${entryName}', not its lite entry`)
  const schema = createSchema({
    idleTimeout: fullOnly,
    campaign: fullOnly,
    reauthenticate: reject(replaceWith('refreshCredentials')),
    gate: { expected: replaceWith('limitRate'), accepts: (value) => value === false },
  })
  return new BaseRetrier(LITE_MIDDLEWARE, schema, options)
}
