import { type Bytes, pulledStream } from '../body/streams.ts'
import { ignore } from '../signal/errors.ts'
import { parseByteRange, parseTotalLength } from './byte-range.ts'
import { ChangedResourceError, RangeMismatchError } from './errors.ts'
import type { Representation, ResponseHead } from './representation.ts'

/** The point at which a download was interrupted. */
export interface Checkpoint {
  readonly representation: Representation
  /** The offset of the next byte for the caller, and the offset at which the caller's range ends. */
  readonly offset: number
  readonly end: number | undefined
  readonly totalLength: number | undefined
  /** The interrupted response could end cleanly before the representation does. */
  readonly mayEndEarly: boolean
  /** The error that interrupted it, if it did not end cleanly. */
  readonly cause: unknown
}

/** A 2xx or 416 in response to a range request. */
export interface RangeResponse extends ResponseHead {
  readonly body: Bytes | null
  /** It comes from another mirror than the first response did. */
  readonly isFromOtherMirror: boolean
}

export function createRangeHeaders({ representation, offset, end, totalLength }: Checkpoint): Map<string, string> {
  return new Map([
    ['range', `bytes=${offset}-${end === undefined || end === totalLength ? '' : end - 1}`],
    ['if-range', representation.validator],
    ['accept-encoding', 'identity'],
  ])
}

/**
 * Resolves, once the first new byte has arrived, with a response whose body starts at `checkpoint.offset`, or with a 204
 * if the download was complete. It checks the version itself, since a server may ignore `If-Range`.
 */
export async function openContinuation(response: RangeResponse, checkpoint: Checkpoint): Promise<Response> {
  const { status, headers, body } = response
  const { representation, offset, end, mayEndEarly } = checkpoint
  const range = parseByteRange(status, headers)
  const totalLength = status === 416 ? parseTotalLength(headers) : range?.totalLength
  const validator = readValidator(response, checkpoint, totalLength)
  const mayBeComplete = mayEndEarly && end === undefined
  const reader = body?.getReader()
  const cancel = (reason?: unknown): void => void reader?.cancel(reason).catch(ignore)
  try {
    // A response with no validator may be an error page, whose URL and length say nothing.
    const change = (validator || status === 416) && describeChange(response, checkpoint, validator, totalLength)
    // A mirror may tag the same file differently, and the first one may yet recover.
    if (change && response.isFromOtherMirror) throw new RangeMismatchError(offset, `on a mirror, ${change}`)
    if (change) throw new ChangedResourceError(change)
    if (status === 416 && (totalLength === undefined ? mayBeComplete : totalLength === offset)) {
      cancel()
      return new Response(null, { status: 204, headers })
    }
    if (!validator || !range || !reader || range.start > offset) {
      const expected = `status 206 from that byte with a matching ${representation.validatorName}`
      const received = `status ${status}${range && validator ? ` from byte ${range.start}` : ''}`
      throw new RangeMismatchError(offset, `expected ${expected}, received ${received}`)
    }

    let pendingChunk: Uint8Array | undefined
    for (let chunkOffset = range.start; !pendingChunk;) {
      const { value } = await reader.read()
      // A server that ignores `Range` has sent the whole file again, and there was no more of it.
      if (!value && status === 200 && chunkOffset === offset && mayBeComplete)
        return new Response(null, { status: 204, headers })
      if (!value) throw new RangeMismatchError(offset, `the response to the range request ended at byte ${chunkOffset}`)
      if (chunkOffset + value.length > offset) pendingChunk = value.subarray(offset - chunkOffset)
      chunkOffset += value.length
    }
    const readChunk = async (): Promise<Uint8Array | undefined> => {
      const chunk = pendingChunk ?? (await reader.read()).value
      pendingChunk = undefined
      return chunk
    }
    return new Response(pulledStream(readChunk, cancel), { status, headers })
  } catch (error) {
    cancel()
    throw error
  }
}

function readValidator({ status, headers }: ResponseHead, checkpoint: Checkpoint, totalLength?: number): string | null {
  const { validatorName, validator } = checkpoint.representation
  // A 206 that has passed `If-Range` need not repeat the date (RFC 9110, 15.3.7).
  const mayOmitDate = status === 206 && totalLength !== undefined && totalLength === checkpoint.totalLength
  return headers.get(validatorName) ?? (validatorName === 'Last-Modified' && mayOmitDate ? validator : null)
}

/** Says how a response shows that it is not of the checkpoint's representation, if it does. */
function describeChange(
  { status, resourceId }: ResponseHead,
  checkpoint: Checkpoint,
  validator: string | null,
  totalLength: number | undefined,
): string | undefined {
  const { representation } = checkpoint
  // A validator tells the versions of one resource apart. Two resources may have the same one.
  if (resourceId !== representation.resourceId) return 'the request is now redirected to a different URL'
  if (validator && validator !== representation.validator) return `the ${representation.validatorName} has changed`
  const expectedLength = checkpoint.totalLength ?? (status === 416 ? checkpoint.offset : totalLength)
  if (totalLength === undefined || totalLength === expectedLength) return undefined
  return `the length has changed: expected ${expectedLength} bytes, received ${totalLength}`
}
