import { readBodyText } from '../body/request-body.ts'
import { type Bytes, bufferPrefix } from '../body/streams.ts'
import type { AttemptView, RequestView } from '../policy/views.ts'
import type { Attempt, HttpRequest } from './attempt.ts'
import type { CallContext } from './call-context.ts'
import { getRequestHeaders } from './request.ts'

/** What a hook receives of a settled attempt, or of a call that sent nothing. */
export function createAttemptView(attempt: Attempt | undefined, context: CallContext): AttemptView {
  const { transport, scheduler } = context
  const answer = attempt?.answer
  const text: AttemptView['text'] = async (limit, timeout = Infinity) => {
    const readPrefix = (body: Bytes): Promise<string> => {
      const { stream, stop } = bufferPrefix(body, limit as number)
      const timer = scheduler.setTimer(scheduler.now() + timeout, 'background', stop)
      return new Response(stream).text().finally(() => timer?.cancel())
    }
    return answer?.text(limit === undefined ? undefined : readPrefix) ?? ''
  }
  return createView(context, text, {
    attempt: attempt?.number ?? 0,
    url: attempt?.url ?? transport.url,
    status: answer?.status,
    headers: answer?.headers ?? new Headers(),
    error: attempt?.isRejected && !attempt.statusOnly ? attempt.value : undefined,
    native: answer?.native ?? (attempt && !attempt.isRejected ? attempt.value : transport.native),
  })
}

/** What a hook receives of a request, with a copy of its headers. */
export function createRequestView(request: HttpRequest, context: CallContext): RequestView {
  const { transport } = context
  const view: RequestView = createView(context, () => readBodyText(view.body), {
    attempt: request.attemptNumber,
    url: request.url ?? transport.url,
    status: undefined,
    headers: getRequestHeaders(request, context),
    error: undefined,
    native: transport.native,
    body: request.body ?? transport.body,
  })
  return view
}

function createView<Fields>(context: CallContext, text: AttemptView['text'], fields: Fields) {
  const json = async () => JSON.parse(await text())
  return { ...fields, method: context.transport.method, signal: context.hookSignal, text, json }
}
