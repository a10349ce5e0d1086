import { isCacheKeyed } from '#runtime'
import { encodeForm } from '../body/multipart.ts'
import {
  exposeIdempotencyKey,
  findIdempotencyKey,
  type IdempotencyKey,
  KEY_MARK_HEADER,
} from '../http/idempotency-key.ts'
import { isBrowser } from '../http/origin.ts'
import { generateUuid } from '../http/uuid.ts'
import { checkOption } from '../option-rule.ts'
import type { HttpRequest } from '../pipeline/attempt.ts'
import type { CallContext } from '../pipeline/call-context.ts'
import type { Middleware } from '../pipeline/middleware.ts'
import { IDEMPOTENCY_KEY_ORDER, KEYED_SEND_ORDER } from '../pipeline/order.ts'
import { changeHeaders, getRequestHeaders, isMutation, isWrite, mayAddHeaders } from '../pipeline/request.ts'
import { createRequestView } from '../pipeline/views.ts'

/** Chooses a write's key before its first attempt, and adds it to every attempt, where `beforeAttempt` sees it. */
export const idempotencyKeyMiddleware: Middleware = {
  order: IDEMPOTENCY_KEY_ORDER,
  wrapHandler: (next) => (request, context) => {
    const { lastAttempt } = context.attemptLog
    const key = lastAttempt ? lastAttempt.request.idempotencyKey : chooseKey(request, context)
    return next(key ? addKey(request, key) : request, context)
  },
}

/** Fixes the key after `beforeAttempt`, and after a failure sets it on the request that the caller gets back. */
export const keyedSendMiddleware: Middleware = {
  order: KEYED_SEND_ORDER,
  wrapHandler: (next) => (request, context) => {
    const { policy, transport } = context
    if (policy.options.beforeAttempt) request = applyHookKey(request, context)
    const key = request.idempotencyKey
    if (!key) return next(request, context)

    // A browser drops the header from a `no-cors` request.
    if (isKeyHonored(request, context) && !(transport.settings?.mode === 'no-cors' && isBrowser()))
      request = { ...encodeFormBody(request, key, context), isKeyHonored: true }
    return next(request, context).then((outcome) => {
      const { attempt } = outcome
      if (attempt && (attempt.number > 1 || attempt.isRejected || (attempt.answer?.status ?? 0) >= 300))
        exposeIdempotencyKey(key, transport)
      return outcome
    })
  },
}

function chooseKey(request: HttpRequest, context: CallContext): IdempotencyKey | undefined {
  if (!isMutation(request, context)) return undefined
  const { policy, transport } = context
  const { header, honored, generate } = policy.idempotency
  // A PUT or DELETE needs a key only on an API that says so, request by request.
  const needsKey = isWrite(request, context) || (typeof honored === 'function' && isKeyHonored(request, context))
  if (!needsKey || transport.hasResult) return undefined
  const found = findIdempotencyKey(transport, transport.headers, header)
  if (found && !found.isForeign) return found
  const mayGenerate =
    found ||
    (policy.options.idempotency !== false &&
      !isCacheKeyed(context) &&
      (mayAddHeaders(request, context) || isKeyHonored(request, context)))
  const value = mayGenerate && (generate ? checkKey(generate()) : generateUuid())
  return value ? { header: header ?? 'X-Idempotency-Key', value, isGenerated: true, isMarked: !!found } : found
}

function addKey(request: HttpRequest, key: IdempotencyKey): HttpRequest {
  const headerChanges = new Map(request.headerChanges)
  if (key.isMarked && !headerChanges.has(KEY_MARK_HEADER)) headerChanges.set(KEY_MARK_HEADER, null)
  return { ...request, idempotencyKey: key, headerChanges: headerChanges.set(key.header, key.value) }
}

/** `beforeAttempt` may replace or remove the key on the first attempt only. */
function applyHookKey(request: HttpRequest, context: CallContext): HttpRequest {
  let key = request.idempotencyKey
  if (request.attemptNumber === 1 && isWrite(request, context)) {
    const headers = getRequestHeaders(request, context)
    const generatedValue = key?.isGenerated ? key.value : undefined
    const isKept = key && headers.get(key.header) === generatedValue
    const ownKey = findIdempotencyKey(context.transport, headers, context.policy.idempotency.header, generatedValue)
    if (ownKey && isKept) request = changeHeaders(request, [[key?.header as string, null]])
    if (ownKey || !isKept) key = ownKey
  }
  return { ...(key ? changeHeaders(request, [[key.header, key.value]]) : request), idempotencyKey: key }
}

function isKeyHonored(request: HttpRequest, context: CallContext): boolean {
  const { honored } = context.policy.idempotency
  return (typeof honored === 'function' ? honored(createRequestView(request, context)) : honored) === true
}

/** A server that reads the key also compares the bytes, so a form keeps one boundary. */
function encodeFormBody(request: HttpRequest, key: IdempotencyKey, { transport }: CallContext): HttpRequest {
  const form = request.body ?? transport.body
  // React Native's forms cannot be iterated.
  if (!(form instanceof FormData && Symbol.iterator in form)) return request
  key.boundary ??= `forbear${Math.random()}`.replace('.', '')
  const body = encodeForm(form, key.boundary)
  return { ...changeHeaders(request, [['content-type', body.type]]), body }
}

function checkKey(key: string): string {
  checkOption('idempotency.generate()', key, {
    expected: 'a string of printable ASCII',
    accepts: (value) => typeof value === 'string' && /^ *[!-~][ -~]*$/.test(value),
  })
  return key.trim()
}
