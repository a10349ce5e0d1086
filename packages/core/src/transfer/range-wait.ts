import type { HttpRequest } from '../pipeline/attempt.ts'
import type { CallContext } from '../pipeline/call-context.ts'
import type { Middleware } from '../pipeline/middleware.ts'
import { RANGE_WAIT_ORDER } from '../pipeline/order.ts'
import type { RequestedTime } from '../time/requested-time.ts'

/** What a download's own call shares with the calls for its ranges. */
export interface Download {
  readonly context: CallContext
  /** The latest time that the response to a range request has asked for. */
  requestedTime?: RequestedTime | undefined
}

export interface DownloadRequest extends HttpRequest {
  readonly download?: Download | undefined
}

const getInstant = (time: RequestedTime | undefined): number => time?.instant ?? -Infinity

/** An attempt may time out while one of its range requests waits. Its retry must then obey that wait too. */
export const rangeWaitMiddleware: Middleware = {
  order: RANGE_WAIT_ORDER,
  wrapHandler: (next) => (request: DownloadRequest, context) => {
    const { download } = request
    if (!download) return next(request, context)
    return next(request, context).then((outcome) => {
      const { classification } = outcome
      if (!classification || classification.kind === 'success') return outcome
      const { requestedTime } = classification
      const rangeInstant = getInstant(download.requestedTime)
      if (context !== download.context) {
        if (getInstant(requestedTime) > rangeInstant) download.requestedTime = requestedTime
        return outcome
      }
      // A date that the clock cannot place has no instant, and must still end the call.
      const ownInstant = requestedTime ? (requestedTime.instant ?? Infinity) : context.scheduler.now()
      if (rangeInstant <= ownInstant) return outcome
      return { ...outcome, classification: { ...classification, requestedTime: download.requestedTime } }
    })
  },
}
