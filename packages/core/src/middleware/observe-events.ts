import { checkOption, FUNCTION } from '../option-rule.ts'
import { createExtension } from '../pipeline/middleware.ts'
import { OBSERVE_ORDER } from '../pipeline/order.ts'
import type { CallEvent } from '../policy/events.ts'
import type { Extension } from '../policy/extension.ts'
import { notifyListener } from '../signal/errors.ts'
import { observeLimiter } from './rate-limit/limiter-events.ts'
import { refreshEventMiddleware } from './refresh-event.ts'

/** The call that an event belongs to. It is the same object in all of that call's events. */
export interface ObservedCall {
  readonly method: string
  /** With its query string, which may hold a credential. */
  readonly url: string
}

/**
 * Calls `listener` with each event of each call. It is not awaited, and its errors are ignored.
 *
 * @example retryFetch({ use: [observeEvents((event) => event.type === 'queued' && showSpinner())] })
 */
export function observeEvents(listener: (event: CallEvent, call: ObservedCall) => unknown): Extension {
  checkOption('observeEvents()', listener, FUNCTION)
  return createExtension([
    refreshEventMiddleware,
    {
      order: OBSERVE_ORDER,
      wrapHandler: (next) => (request, context) => {
        const { emit, transport } = context
        let call: ObservedCall | undefined
        context.emit = (event) => {
          emit?.(event)
          call ??= { method: transport.method, url: transport.url }
          notifyListener(() => listener(event, call as ObservedCall))
        }
        observeLimiter(context)
        return next(request, context)
      },
    },
  ])
}
