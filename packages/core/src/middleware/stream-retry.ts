import type { Answer } from '../body/answer.ts'
import { type StreamError, StreamErrorAnswer } from '../body/stream-error-answer.ts'
import { type Bytes, pulledStream } from '../body/streams.ts'
import type { Attempt } from '../pipeline/attempt.ts'
import type { CallContext } from '../pipeline/call-context.ts'
import type { Middleware } from '../pipeline/middleware.ts'
import { STREAM_RETRY_ORDER } from '../pipeline/order.ts'
import { createReport } from '../pipeline/report.ts'
import { fileReport } from '../pipeline/report-registry.ts'
import { isWrite } from '../pipeline/request.ts'
import type { StopReason } from '../pipeline/stop-reason.ts'
import { createRequestView } from '../pipeline/views.ts'
import type { RequestView } from '../policy/views.ts'
import { ignore } from '../signal/errors.ts'

/** OpenAI's preamble repeats the request's instructions and tools twice. A longer preamble is delivered as content. */
const MAX_PREAMBLE_BYTES = 256 * 1024
/** A stream that ends before its content was truncated on the way, as by a gateway. */
const EMPTY_STREAM: StreamError = { status: 502, body: '' }
const FAILED_AFTER_CONTENT: StopReason = {
  reason: 'not-retryable',
  explanation: 'the stream failed after its first content was delivered',
}

/** An incremental parser of one response stream. */
export interface StreamScanner {
  /** Whether content preceded `error`, or has arrived if there is no `error`. */
  readonly hasContent: boolean
  /** The first error that the stream reported. */
  readonly error: StreamError | undefined
  /** `undefined` is the end of the stream. */
  scan(chunk: Uint8Array | undefined): void
}

/**
 * Delays the response to a read until its stream has content, so that an earlier failure is an ordinary failed attempt.
 *
 * @param createScanner Returns `undefined` for a response that is not a stream of its format.
 */
export function createStreamRetryMiddleware(
  createScanner: (responseHeaders: Headers, getRequest: () => RequestView) => StreamScanner | undefined,
): Middleware {
  function inspectBody(attempt: Attempt, context: CallContext): Promise<void> | undefined {
    const { answer, request } = attempt
    if (attempt.isRejected || answer?.status !== 200 || context.transport.method === 'HEAD') return undefined
    const scanner = createScanner(answer.headers, () => createRequestView(request, context))
    return scanner && awaitContent(attempt, answer, scanner, context)
  }
  return {
    order: STREAM_RETRY_ORDER,
    wrapHandler: (next) => (request, context) => {
      if (isWrite(request, context)) return next(request, context)
      const previous = request.inspectBody
      return next(
        { ...request, inspectBody: (attempt) => previous?.(attempt) ?? inspectBody(attempt, context) },
        context,
      )
    },
  }
}

async function awaitContent(attempt: Attempt, answer: Answer, scanner: StreamScanner, context: CallContext) {
  const chunks: Uint8Array[] = []
  const { promise: bodyResult, resolve } = Promise.withResolvers<StopReason | undefined>()
  const onEnd = (failure?: { error: unknown }): void => {
    if (!failure) resolve(scanner.error && FAILED_AFTER_CONTENT)
    else if (context.transport.signal?.aborted) resolve({ reason: 'aborted' })
    else {
      resolve(context.failure ?? FAILED_AFTER_CONTENT)
      if (context.isEnded && !context.failure) fileReport(failure.error, createReport(FAILED_AFTER_CONTENT, context))
    }
  }
  let readChunk: (() => Promise<Uint8Array | undefined>) | undefined
  answer.mapBody?.((body) => {
    const source = scanStream(body, scanner, onEnd)
    readChunk = source.read
    return pulledStream(async () => chunks.shift() ?? source.read(), source.cancel)
  })

  let isEnded = !readChunk
  try {
    if (!readChunk) {
      // The client has already buffered the body.
      scanner.scan(new TextEncoder().encode(await answer.text()))
      scanner.scan(undefined)
      onEnd()
    }
    for (let byteCount = 0; !isEnded && !scanner.hasContent && !scanner.error && byteCount < MAX_PREAMBLE_BYTES;) {
      const chunk = await readChunk?.()
      if (chunk) chunks.push(chunk)
      byteCount += chunk?.length ?? 0
      isEnded = !chunk
    }
    const error = scanner.hasContent ? undefined : (scanner.error ?? (isEnded ? EMPTY_STREAM : undefined))
    if (error) attempt.answer = new StreamErrorAnswer(answer, error, [...chunks])
    else attempt.bodyResult = bodyResult
  } catch (error) {
    Object.assign(attempt, { isRejected: true, value: error })
  }
  // The backoff counts from the failure, not from the headers.
  const now = context.scheduler.now()
  context.budget.operationElapsed += now - (attempt.endedAt ?? now)
  attempt.endedAt = now
}

/** Passes each chunk of `body` to `scanner` as it is read, and calls `onEnd` when it ends, fails or is cancelled. */
function scanStream(body: Bytes, scanner: StreamScanner, onEnd: (failure?: { error: unknown }) => void) {
  const reader = body.getReader()
  return {
    async read(): Promise<Uint8Array | undefined> {
      try {
        const { value } = await reader.read()
        scanner.scan(value)
        if (!value || scanner.error) onEnd()
        return value
      } catch (error) {
        reader.cancel(error).catch(ignore)
        onEnd({ error })
        throw error
      }
    },
    cancel(reason: unknown): void {
      reader.cancel(reason).catch(ignore)
      onEnd()
    },
  }
}
