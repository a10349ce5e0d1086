import { observeUpload } from '#runtime'
import { applyIdleTimeout } from '../body/idle-stream.ts'
import { getBodySize } from '../body/upload-progress.ts'
import type { HttpRequest } from '../pipeline/attempt.ts'
import { failAfterCompletion } from '../pipeline/execute-call.ts'
import type { Middleware } from '../pipeline/middleware.ts'
import { IDLE_TIMEOUT_ORDER } from '../pipeline/order.ts'
import type { Timer } from '../time/scheduler.ts'

/** Bytes that the client holds are invisible while they are sent, so each such block adds a second: 128 kbit/s. */
const MIN_UPLOAD_BYTES_PER_SECOND = 16 * 1024

/** Applies `idleTimeout` to the upload, to the wait for the headers and to each read of the response body. */
export const idleTimeoutMiddleware: Middleware = {
  order: IDLE_TIMEOUT_ORDER,
  wrapHandler:
    (next, { options: { idleTimeout = Infinity } }) =>
    (request, context) => {
      if (idleTimeout === Infinity && !request.streamsBody) return next(request, context)
      const { scheduler, transport } = context
      // The client cannot time a body that the core wraps.
      const readTimeout = Math.min(idleTimeout, transport.bodyTimeout || Infinity)
      if (readTimeout === Infinity) return next(request, context)

      let timer: Timer | undefined
      const timedRequest: HttpRequest = {
        ...request,
        isAbortable: true,
        streamsBody: true,
        onSend(attempt) {
          const body = attempt.body ?? transport.body
          let activeAt = attempt.startedAt
          let unsentBytes = getBodySize(body) || getBodySize(transport.originalBody)
          let readBytes = 0
          const checkIdleTime = (): void => {
            const now = scheduler.now()
            const timeoutAt = activeAt + idleTimeout + 1000 * Math.floor(unsentBytes / MIN_UPLOAD_BYTES_PER_SECOND)
            if (now >= timeoutAt) attempt.timeOut(context.createTimeoutError('idleTimeout'))
            // Progress can lower `unsentBytes`, and so bring the timeout forward.
            else timer = scheduler.setTimer(Math.min(timeoutAt, now + idleTimeout), 'limit', checkIdleTime, now)
          }
          const recordProgress = (byteCount: number): void => {
            activeAt = scheduler.now()
            readBytes += byteCount
            unsentBytes = transport.buffersUpload ? readBytes : 0
          }
          if (idleTimeout < Infinity) attempt.body = observeUpload(body, recordProgress) ?? attempt.body
          timer = scheduler.setTimer(activeAt + idleTimeout, 'limit', checkIdleTime, activeAt)
          request.onSend?.(attempt)
        },
        onResponse(answer, attempt) {
          const onIdle = (): unknown => {
            if (context.isEnded && !attempt.isResumable) return failAfterCompletion(context, 'idleTimeout')
            const error = context.createTimeoutError('idleTimeout')
            if (!attempt.isResumable && !attempt.isSettled) attempt.timeOut(error)
            return error
          }
          timer?.cancel()
          answer.mapBody?.((body) => applyIdleTimeout(body, scheduler, readTimeout, onIdle))
          request.onResponse?.(answer, attempt)
        },
      }
      return next(timedRequest, context).then((outcome) => {
        timer?.cancel()
        return outcome
      })
    },
}
