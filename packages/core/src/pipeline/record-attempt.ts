import { wasNeverSent } from '#runtime'
import type { Answer } from '../body/answer.ts'
import { getErrorCode } from '../http/error-chain.ts'

import { readServerHint, type ServerHint } from '../http/server-hint.ts'
import type { AttemptRecord } from '../policy/views.ts'
import { requestedTime } from '../time/requested-time.ts'
import type { Attempt } from './attempt.ts'
import type { CallContext } from './call-context.ts'
import { isMutation } from './request.ts'

/** Bounds the report of a call with endless retries. */
const MAX_RECORD_COUNT = 32

/** Adds a settled attempt to the log. Returns what its response says about a retry. */
export function recordAttempt(attempt: Attempt, context: CallContext): ServerHint | undefined {
  const { attemptLog, scheduler } = context
  const { answer, originalAnswer, request, startedAt, endedAt = startedAt, receivedAt = endedAt } = attempt
  const now = scheduler.now()
  const utc = scheduler.clock.utc()
  const readHint = ({ status, headers }: Answer) => readServerHint(status, headers, utc?.epochMs ?? Date.now())
  const hint = answer && readHint(answer)
  attemptLog.requestedTime = hint && requestedTime(hint, receivedAt, utc, now)
  // A hook that replaces a failed response does not cancel the server's wait.
  if (originalAnswer && originalAnswer !== answer && (hint?.status ?? 0) >= 400)
    attemptLog.requestedTime ??= requestedTime(readHint(originalAnswer), receivedAt, utc, now)
  attemptLog.mayHaveActed ||= isMutation(request, context) && !isUnprocessed(attempt, hint, context)

  const record: AttemptRecord = { attempt: attempt.number, duration: Math.round(endedAt - startedAt) }
  if (request.origin) Object.assign(record, { origin: request.origin, mirror: request.mirror })
  if (answer) record.status = answer.status
  if (attempt.isRejected && !attempt.statusOnly) record.code = getErrorCode(attempt.value)
  context.emit?.({ type: 'attempt', ...record })
  if (hint?.defect) record.defect = hint.defect
  // `push` would reserve room for sixteen more in every waiting call.
  attemptLog.records = (attemptLog.records ?? []).concat(record)
  if (attemptLog.records.length > MAX_RECORD_COUNT) attemptLog.records.splice(1, 1)
  return hint
}

/** The server is known not to have executed the attempt. Before a redirect it may have, whatever came after. */
export function isUnprocessed(attempt: Attempt, hint: ServerHint | undefined, { transport }: CallContext): boolean {
  const { answer, originalAnswer } = attempt
  if (hint) {
    // A 409 may mean that the request is running, and a 5xx may follow it.
    const isRejected = hint.status >= 400 && hint.status < 500 && hint.status !== 409
    return isRejected && originalAnswer?.redirected === false && originalAnswer.status === answer?.status
  }
  return wasNeverSent(attempt, transport)
}
