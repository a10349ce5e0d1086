import type { Answer } from '../body/answer.ts'
import { ResponseAnswer } from '../body/response-answer.ts'
import { cancelStream } from '../body/streams.ts'
import { isConnectionFailure } from '../http/connection-failure.ts'
import type { Attempt } from '../pipeline/attempt.ts'
import { CallContext } from '../pipeline/call-context.ts'
import { executeCall } from '../pipeline/execute-call.ts'
import type { Handler } from '../pipeline/middleware.ts'
import { fileReport, retryInfo } from '../pipeline/report-registry.ts'
import { INITIAL_REQUEST } from '../pipeline/request.ts'
import type { Transport } from '../pipeline/transport.ts'
import { type Checkpoint, createRangeHeaders, openContinuation } from './continuation.ts'
import { ChangedResourceError, explainInterruption, RangeMismatchError, ResumeError } from './errors.ts'
import type { DownloadRequest } from './range-wait.ts'
import type { ResponseHead } from './representation.ts'
import { getResourceId } from './resource-id.ts'
import type { RangeClient } from './resumable-body.ts'
import type { RoutedRequest } from './router.ts'

type RangeRequest = RoutedRequest & DownloadRequest

export function getResponseHead(
  { status, headers, url }: Answer,
  attempt: Attempt,
  transport: Transport,
): ResponseHead {
  const finalUrl = url || (attempt.url ?? transport.url)
  const router = (attempt.request as RoutedRequest).routedCall?.router
  return { status, headers, resourceId: getResourceId(router?.toCanonicalUrl(finalUrl) ?? finalUrl) }
}

/** Sends the range requests of one download through `handler`, each as a call of its own under the first call's limits. */
export class PipelineRangeClient implements RangeClient {
  readonly #handler: Handler
  readonly #context: CallContext
  readonly #firstAttempt: Attempt
  /** The attempt whose body is being read. */
  #latestAttempt: Attempt
  #operationElapsed = 0

  constructor(handler: Handler, context: CallContext, attempt: Attempt) {
    this.#handler = handler
    this.#context = context
    this.#firstAttempt = this.#latestAttempt = attempt
  }

  isInterruption(error: unknown): boolean {
    if (this.#firstAttempt.signal?.aborted) return false
    if (error instanceof ResumeError) return error instanceof RangeMismatchError
    return isConnectionFailure(error) || !!this.#context.transport.isTransient?.(error)
  }

  async requestRemainder(checkpoint: Checkpoint, signal: AbortSignal): Promise<Response> {
    const { policy, budget } = this.#context
    // The broken connection must not hold the permit that its successor needs.
    this.#latestAttempt.releasePermit?.()
    const { authenticator, routedCall, candidate, download } = this.#latestAttempt.request as RangeRequest
    const request: RangeRequest = {
      ...INITIAL_REQUEST,
      headerChanges: createRangeHeaders(checkpoint),
      streamsBody: true,
      authenticator,
      routedCall,
      candidate,
      download,
    }
    const context = new CallContext(
      { ...policy, options: { ...policy.options, onSuccess: undefined, onGiveUp: undefined }, inspectsSuccess: false },
      this.#createTransport(checkpoint, signal),
      (rangeContext) => executeCall(this.#handler, rangeContext, request),
      budget.startedAt,
    )
    context.budget.operationElapsed = this.#operationElapsed
    const response = await context.execute().catch((error) => {
      // The new error has no report, which lets a client that has delivered nothing yet start again.
      if (error instanceof ChangedResourceError)
        throw new ResumeError(checkpoint.offset, error.message, checkpoint.cause)
      if (!this.isInterruption(error)) throw error
      throw explainInterruption(error, checkpoint.offset, 'the range request failed')
    })
    this.#operationElapsed = context.budget.operationElapsed
    this.#latestAttempt = context.attemptLog.lastAttempt as Attempt
    if (response.ok) return response

    cancelStream(response.body)
    const reason = `expected status 206, received status ${response.status}`
    const error = new ResumeError(checkpoint.offset, reason, checkpoint.cause)
    const info = retryInfo(response)
    if (info) fileReport(error, info)
    throw error
  }

  /** An attempt succeeds at its first new byte, so only those with none count against `retries`. */
  #createTransport(checkpoint: Checkpoint, signal: AbortSignal): Transport<Response> {
    const { transport, budget } = this.#context
    return {
      method: 'GET',
      url: transport.url,
      headers: transport.headers,
      native: transport.native,
      settings: transport.settings,
      maxRetries: transport.maxRetries,
      maxDuration: budget.deadline - budget.startedAt,
      timeout: transport.timeout,
      bodyTimeout: transport.bodyTimeout,
      signal: AbortSignal.any([signal, this.#firstAttempt.signal ?? []].flat()),
      send: async (attempt) => {
        const answer = new ResponseAnswer((await transport.open?.(attempt)) as Response)
        attempt.receive(answer)
        if (answer.status >= 300 && answer.status !== 416) return answer.native
        const isFromOtherMirror = attempt.request.mirror !== this.#firstAttempt.request.mirror
        const head = getResponseHead(answer, attempt, transport)
        return openContinuation({ ...head, body: answer.native.body, isFromOtherMirror }, checkpoint)
      },
      answerIn: (response) => new ResponseAnswer(response),
      isTransient: (error) => this.isInterruption(error),
      timeoutError: (message, limit) => this.#context.createTimeoutError(limit, message),
    }
  }
}
