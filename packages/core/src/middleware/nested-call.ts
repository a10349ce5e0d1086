import type { BaseRetrier } from '../pipeline/base-retrier.ts'
import { CallContext } from '../pipeline/call-context.ts'
import { executeCall } from '../pipeline/execute-call.ts'
import { composeMiddleware } from '../pipeline/middleware.ts'
import { ABORT_ORDER, LIMITER_PERMIT_ORDER, LIMITER_QUEUE_ORDER, LIMITER_RESPONSE_ORDER } from '../pipeline/order.ts'
import { sendAttempt } from '../pipeline/send.ts'
import type { GateOptions } from '../policy/gate-options.ts'

const NESTED_ORDERS = [ABORT_ORDER, LIMITER_QUEUE_ORDER, LIMITER_PERMIT_ORDER, LIMITER_RESPONSE_ORDER]

/**
 * Returns a function for requests that an outer client retries. That client learns limits, so only the configured ones
 * apply here. Returns `undefined` if there are none.
 */
export function createNestedRunner(retrier: BaseRetrier): BaseRetrier['run'] | undefined {
  const { middleware, policy } = retrier.pipeline
  const gate = policy.options.gate as GateOptions | undefined
  if (!(gate?.rate || gate?.concurrency)) return undefined
  const nestedPolicy = { ...policy, options: { gate: { ...gate, holdNewCalls: false } } }
  const nestedMiddleware = middleware.filter(({ order }) => NESTED_ORDERS.includes(order))
  const handler = composeMiddleware(nestedMiddleware, nestedPolicy, (request, context) =>
    sendAttempt(request, context).then((outcome) => ({ ...outcome, classification: { kind: 'success' } })),
  )
  return (transport) => new CallContext(nestedPolicy, transport, (context) => executeCall(handler, context)).execute()
}
