import { isOneShot } from '../body/request-body.ts'
import { type ErrorLike, getCauses, getErrorChain } from '../http/error-chain.ts'
import type { Attempt } from '../pipeline/attempt.ts'
import type { Transport } from '../pipeline/transport.ts'

// Families of codes: the system's and the resolver's, undici's, Node's, and Bun's.
const FAILURE_CODE =
  /^(?:E(?:CONN|HOST|NET|SOCKET|SHUTDOWN|PROTO$|PIPE|TIME|[MN]FILE|NOBUFS|NOTCONN|NODATA)|UND_ERR_(?:SOCKET|INFO|PRX|RES_CONTENT|\w+TIMEOUT)|HPE_INVALID_EOF|ERR_(?:HTTP2|SSL|SOCKET|QUIC|STREAM_PREMATURE|TLS_\w+TIMEOUT)|Connection|HTTP[23])/

// Codes of those families that would recur on a retry: an untrusted certificate, no common protocol, or a bad request.
const PERMANENT_CODE =
  /cert|sign|issuer|unknown.ca|_key|version|cipher|(?:unsupported|no).protocol|handshake.failure|unrecognized|legacy|packet.length|denied|socket_bad|http2\w*(?:header|forbidden|_value)/i

// Deno gives a `TypeError` with no code, so only its message identifies it.
const FAILURE_MESSAGE =
  /(?:connection|stream) (?:refused|reset|aborted|closed|lost|error)|(?:dns|connect|http2|os) error|client error \(|body from connection|broken pipe|close_notify|(?:handshake|invalid) eof|decrypt peer|corrupt message|alert: (?:badrecord|internal)/i

// These arise only before there is a connection.
const UNCONNECTED_CODE =
  /^(?:E(?:CONNREFUSED|NOTFOUND|AI_|SERVFAIL|REFUSED|ADDR|AFNO|[MN]FILE)|\w+_CONNECT(?:ION)?_TIMEOUT|ConnectionRefused|FailedToOpenSocket|DNS)/

/** No connection was made, for a reason that may be transient. */
function isConnectError({ code, syscall, message, statusCode, cause }: ErrorLike): boolean {
  // The code alone does not tell: a route can be lost, and a file fail to open, in mid-request.
  if (syscall) return /^(?:socket|bind|connect|getaddrinfo|query)/.test(`${syscall}`)
  // A proxy's response to CONNECT: Node's agent gives the status as a field, and undici in the text.
  const tunnel =
    code === 'ERR_PROXY_TUNNEL' && !cause ? (statusCode ?? 502) : /^Proxy response \((\d+)/.exec(`${message}`)?.[1]
  return (
    /^(?:408|429|5)/.test(`${tunnel}`) ||
    UNCONNECTED_CODE.test(`${code}`) ||
    /: (?:dns|tcp connect) error|^Proxy connection ended before|disconnected before secure TLS/.test(`${message}`)
  )
}

/** Whether an error chain is a transient failure of a socket, or `undefined` if it has no sign of one. */
export function classifySocketError(chain: ErrorLike[]): boolean | undefined {
  const { code, message } = chain.at(-1) ?? {}
  // `EPROTO` stands for any TLS fault, and its text says which.
  const isPermanent = chain.some((entry) =>
    PERMANENT_CODE.test(`${entry.code === 'EPROTO' ? entry.message : entry.code}`),
  )
  if (isPermanent || / certificate/i.test(`${message}`)) return false
  const isTransient = chain.some(
    (entry) =>
      isConnectError(entry) ||
      FAILURE_CODE.test(`${entry.code}`) ||
      // axios replaces the `TypeError` with its own error.
      (!code && (entry.name === 'TypeError' || entry.code === 'ERR_NETWORK') && FAILURE_MESSAGE.test(`${message}`)),
  )
  return isTransient || undefined
}

/** No byte of the request can have left: every address that was tried failed before it connected. */
export function wasNeverConnected(error: unknown): boolean {
  const roots = getErrorChain(error).filter((entry) => !getCauses(entry).length)
  return roots.length > 0 && roots.every(isConnectError)
}

/** Whether a failed attempt reached no server. After a redirect, or from a streamed body, its error may be another connection's. */
export function wasNeverSent({ body, value }: Attempt, transport: Transport<unknown>): boolean {
  const isDirect = (transport.settings?.redirect ?? 'follow') !== 'follow' && !isOneShot(body ?? transport.body)
  return isDirect && wasNeverConnected(value)
}
