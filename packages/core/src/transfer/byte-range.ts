/** The bytes of a representation that a response carries. `end` is exclusive, and like `totalLength` may be unknown. */
export interface ByteRange {
  readonly start: number
  readonly end: number | undefined
  readonly totalLength: number | undefined
}

/** Offsets into a decoded body are not offsets into the encoded representation. */
export function isEncoded(headers: Headers): boolean {
  return !/^(?:identity)?$/i.test(headers.get('Content-Encoding') ?? '')
}

/** The range of a 200 or a single-part 206. An encoded body has none. */
export function parseByteRange(status: number, headers: Headers): ByteRange | undefined {
  if (isEncoded(headers)) return undefined
  if (status === 200) {
    const totalLength = parseLength(headers.get('Content-Length'))
    return { start: 0, end: totalLength, totalLength }
  }
  const [, first, last] = /^bytes[ =](\d+)-(\d+)\//i.exec(headers.get('Content-Range') ?? '') ?? []
  if (status !== 206 || !first || !last) return undefined
  return { start: +first, end: +last + 1, totalLength: parseTotalLength(headers) }
}

/** The complete length in `Content-Range`. */
export function parseTotalLength(headers: Headers): number | undefined {
  return parseLength(headers.get('Content-Range')?.split('/')[1])
}

/**
 * Whether the body can end cleanly before the representation does. A 206 may be shorter than the requested range,
 * and in a close-delimited body a truncation looks like the end, so only another range request can tell.
 */
export function mayEndEarly(status: number, headers: Headers): boolean {
  const isFramed = headers.has('Content-Length') || headers.has('Transfer-Encoding')
  const isCloseDelimited = !isFramed && /close/i.test(headers.get('Connection') ?? '')
  return status === 206 || (isCloseDelimited && headers.get('Accept-Ranges') === 'bytes')
}

function parseLength(text: string | null | undefined): number | undefined {
  return text && /^\d+$/.test(text) ? +text : undefined
}
