import { EXTEND, type Extension, MIDDLEWARE } from '../policy/extension.ts'
import type { RetryOptions } from '../policy/options.ts'
import type { Policy } from '../policy/policy.ts'
import type { HttpRequest } from './attempt.ts'
import type { CallContext } from './call-context.ts'
import type { Outcome } from './outcome.ts'

/** It throws, at once or by rejecting, only if the call has failed: by an abort, its deadline, or an error in a hook. */
export type Handler = (request: HttpRequest, context: CallContext) => Promise<Outcome>

/** One feature, or one stage of it. */
export interface Middleware {
  /** From `order.ts`. */
  readonly order: number
  /** Runs once for each policy. A middleware that the policy does not need returns `next`, and so costs nothing. */
  wrapHandler(next: Handler, policy: Policy): Handler
  /** Runs when a call is created, which on some clients is before its request is known. */
  initializeCall?(context: CallContext): void
}

/** Adds the middleware of `extensions` to `middleware`, outermost first. One that is listed twice runs once. */
export function collectMiddleware(middleware: readonly Middleware[], extensions: readonly unknown[]): Middleware[] {
  const added = extensions.flatMap((extension) => (extension as Extension | undefined)?.[MIDDLEWARE] ?? [])
  return [...new Set([...middleware, ...(added as Middleware[])])].sort((first, second) => first.order - second.order)
}

export function composeMiddleware(middleware: readonly Middleware[], policy: Policy, send: Handler): Handler {
  return middleware.reduceRight((next, current) => current.wrapHandler(next, policy), send)
}

/** Turns a synchronous throw of `handler` into a rejection. */
export function invokeHandler(handler: Handler, request: HttpRequest, context: CallContext): Promise<Outcome> {
  try {
    return handler(request, context)
  } catch (error) {
    return Promise.reject(error)
  }
}

/** Creates a value for `use`, which adds `middleware` and may rewrite the options. */
export function createExtension(
  middleware: readonly Middleware[],
  rewriteOptions = (options: RetryOptions): RetryOptions => options,
): Extension {
  return { [EXTEND]: rewriteOptions, [MIDDLEWARE]: middleware }
}
