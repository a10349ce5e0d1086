import type { AttemptView } from '@forbear/core'
import { memoizeLast } from './memoize.ts'

/** An error body is short and follows its headers at once, so a body past either limit is not parsed. */
const MAX_BODY_BYTES = 64 * 1024
const BODY_TIMEOUT_MS = 1000
/** Enough to see `{"data":{`, and then the same with indentation. */
const PREFIX_LENGTHS = [9, 32]

const parseJson = /* @__PURE__ */ memoizeLast((text) => JSON.parse(text))

/**
 * Parses `text` and returns the result of `read`. Returns `undefined` if `text` is not a JSON object or array, or if
 * `read` throws because the value has another shape. Other hooks may receive the same object, so do not mutate it.
 *
 * @example readJson(request.body, (body: { model: string }) => body.model)
 */
export function readJson<Body, Result>(text: unknown, read: (body: Body) => Result): Result | undefined {
  try {
    const body = typeof text === 'string' && parseJson(text)
    return body && typeof body === 'object' ? read(body) : undefined
  } catch {
    return undefined
  }
}

/**
 * `readJson` for a response, whose body stays readable for the caller. Also returns `undefined` if the body is
 * truncated, is longer than 64 KiB or takes more than a second.
 *
 * @example readBody(response, (body: { wait_ms: number }) => ({ after: body.wait_ms }))
 */
export async function readBody<Body, Result>(
  response: AttemptView,
  read: (body: Body) => Result,
): Promise<Result | undefined> {
  const text = await response.text(MAX_BODY_BYTES, BODY_TIMEOUT_MS).catch(() => '')
  return text.length > MAX_BODY_BYTES ? undefined : readJson(text, read)
}

export const isJson = ({ headers }: AttemptView): boolean =>
  /^application\/(graphql-response\+)?json\s*(;|$)/i.test(headers.get('Content-Type') ?? '')

/**
 * `readBody` for an API that reports errors with status 200. A successful response is read only as far as it matches
 * one of `errorPrefixes`, which are JSON without whitespace.
 */
export async function readErrorBody<Body, Result>(
  response: AttemptView,
  errorPrefixes: readonly string[],
  read: (body: Body) => Result,
): Promise<Result | undefined> {
  const { status = 500 } = response
  if (status >= 500 || !isJson(response)) return undefined
  for (const length of status < 400 ? PREFIX_LENGTHS : []) {
    const text = await response.text(length, BODY_TIMEOUT_MS).catch(() => '')
    // The body has ended or stalled.
    if (text.length < length) return readJson(text, read)
    const prefix = text.slice(0, 32).replace(/^\s*\[|\s/g, '')
    if (!errorPrefixes.some((expected) => prefix.startsWith(expected) || expected.startsWith(prefix))) return undefined
  }
  return readBody(response, read)
}
