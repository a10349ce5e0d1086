import { parseHttpDate } from '../http/http-date.ts'
import { type ByteRange, isEncoded, mayEndEarly, parseByteRange } from './byte-range.ts'

/** A response's status and headers, and the resource that it came from, after any redirect. */
export interface ResponseHead {
  readonly status: number
  readonly headers: Headers
  readonly resourceId: string
}

/** The version of a resource that a download began with, and the part of it that the first response carries. */
export interface Representation {
  readonly resourceId: string
  /** The header that changes whenever a byte does (RFC 9110, 8.8.1), and its value. */
  readonly validatorName: 'ETag' | 'Last-Modified'
  readonly validator: string
  readonly range: ByteRange
  readonly mayEndEarly: boolean
}

/** How much older than the local clock `Last-Modified` must be where the response has no `Date` (RFC 9110, 8.8.2.2). */
const CLOCK_SKEW_MS = 60_000

/** Gives the representation in a 200 or 206, or the reason why a range request cannot continue it. */
export function identifyRepresentation(head: ResponseHead, epochMs: number): Representation | string {
  const { status, headers, resourceId } = head
  const range = parseByteRange(status, headers)
  if (isEncoded(headers)) return 'the response has a Content-Encoding'
  if (!range) return 'the response has no single Content-Range'
  if (/^none$/i.test(headers.get('Accept-Ranges') ?? '')) return 'the response has Accept-Ranges: none'

  // A date must not be sent in `If-Range` when there is an entity tag, even a weak one (RFC 9110, 13.1.5).
  const validatorName = headers.get('ETag') ? 'ETag' : 'Last-Modified'
  const validator = headers.get(validatorName)
  if (!validator) return 'the response has no ETag or Last-Modified'
  if (/^W\//i.test(validator)) return 'the response has a weak ETag'
  if (validatorName === 'Last-Modified') {
    // A file can change twice within the second that the date names.
    const sentAt = parseHttpDate(headers.get('Date') ?? '', epochMs) ?? epochMs - CLOCK_SKEW_MS
    const isStrong = (parseHttpDate(validator, epochMs) ?? Infinity) < sentAt
    if (!isStrong) return 'the response has no ETag, and its Last-Modified is not older than its Date'
  }
  return { resourceId, validatorName, validator, range, mayEndEarly: mayEndEarly(status, headers) }
}
