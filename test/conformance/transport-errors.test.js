import { manualClock } from 'forbear/testing'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { neverSettle, skipWaits } from '../support/fixture.js'

const URL = 'https://api.test/orders'
const createCodedError = (code, Class = Error, message = code) => Object.assign(new Class(message), { code })
const createFetchError = (cause) => new TypeError('fetch failed', { cause })

const TRANSIENT = [
  ['a failed DNS look-up', createFetchError(createCodedError('ENOTFOUND'))],
  [
    'a response that ends inside its framing',
    createFetchError(new Error('Response does not match the HTTP/1.1 protocol (Invalid EOF state)')),
  ],
  ['a busy resolver', createFetchError(createCodedError('EAI_AGAIN'))],
  ['a connect timeout', createFetchError(createCodedError('UND_ERR_CONNECT_TIMEOUT'))],
  ['a refused connection on every address', createFetchError(new AggregateError([createCodedError('ECONNREFUSED')]))],
  [
    'no IPv6, and then a refused connection',
    createFetchError(new AggregateError([createCodedError('EAFNOSUPPORT'), createCodedError('ECONNREFUSED')])),
  ],
  [
    'a refused connection behind a code of no family',
    createFetchError(new AggregateError([createCodedError('EINVAL'), createCodedError('ECONNREFUSED')])),
  ],
  ['any failure of `connect`', createFetchError(Object.assign(createCodedError('EPERM'), { syscall: 'connect' }))],
  ...[
    ...['EMFILE', 'ENFILE', 'ENOBUFS', 'ESERVFAIL', 'EAI_FAIL', 'ETIMEOUT', 'UND_ERR_INFO', 'UND_ERR_PRX_CONN'],
    ...['ERR_HTTP2_STREAM_CANCEL', 'ERR_HTTP2_INVALID_SESSION', 'ERR_HTTP2_ERROR', 'ERR_TLS_HANDSHAKE_TIMEOUT'],
    ...['ERR_SSL_DECRYPTION_FAILED_OR_BAD_RECORD_MAC', 'ERR_SSL_SSL/TLS_ALERT_BAD_RECORD_MAC'],
    ...['ERR_SSL_TLSV1_ALERT_INTERNAL_ERROR', 'ERR_SOCKET_CLOSED', 'ERR_STREAM_PREMATURE_CLOSE'],
  ].map((code) => [code, createFetchError(createCodedError(code))]),
  [
    'a bad TLS record on a write',
    createFetchError(createCodedError('EPROTO', Error, 'write EPROTO sslv3 alert bad record mac')),
  ],
  ...[
    'client error (SendRequest): http2 error: stream error received: refused stream before processing',
    'stream error received: unexpected internal error encountered',
    'peer closed connection without sending TLS close_notify',
    'error sending request for url (https://api.test/certificate): client error (Connect): tls handshake eof',
    'received fatal alert: BadRecordMac',
  ].map((text) => [`Deno's "${text}"`, createFetchError(new Error(text))]),
  ["Bun's refused connection", createCodedError('ConnectionRefused', TypeError)],
  [
    "Deno's refused connection",
    createFetchError(new Error('error sending request: tcp connect error: Connection refused')),
  ],
  ["workerd's lost connection", Object.assign(new Error('Network connection lost.'), { retryable: true })],
  ["Chromium's failure", new TypeError('Failed to fetch')],
  ["Safari's failure", new TypeError('Load failed')],
  ["Firefox's failure", new TypeError('NetworkError when attempting to fetch resource.')],
  ["React Native's failure", new TypeError('Network request failed')],
]

const FINAL = [
  ['an expired certificate', createFetchError(createCodedError('CERT_HAS_EXPIRED'))],
  ['a self-signed certificate', createFetchError(createCodedError('DEPTH_ZERO_SELF_SIGNED_CERT'))],
  ['a certificate for another name', createFetchError(createCodedError('ERR_TLS_CERT_ALTNAME_INVALID'))],
  ["Deno's bad certificate", createFetchError(new Error('connection error: invalid peer certificate: Expired'))],
  [
    'an HTTP/2 stream that a bad certificate cancelled',
    createFetchError(
      Object.assign(createCodedError('ERR_HTTP2_STREAM_CANCEL'), {
        cause: createCodedError('UNABLE_TO_VERIFY_LEAF_SIGNATURE'),
      }),
    ),
  ],
  ...[
    ...['ERR_SSL_WRONG_VERSION_NUMBER', 'ERR_SSL_TLSV13_ALERT_CERTIFICATE_REQUIRED', 'ERR_SSL_TLSV1_ALERT_UNKNOWN_CA'],
    ...['ERR_HTTP2_INVALID_CONNECTION_HEADERS', 'ERR_SOCKET_BAD_PORT', 'ENOENT'],
  ].map((code) => [code, createFetchError(createCodedError(code))]),
  [
    'a server that speaks no TLS',
    createFetchError(createCodedError('EPROTO', Error, 'write EPROTO wrong version number')),
  ],
  ['headers over the size limit', createFetchError(createCodedError('UND_ERR_HEADERS_OVERFLOW'))],
  ["a bug in the user's code", new TypeError("Cannot read properties of undefined (reading 'fetch')")],
  ["the user's own error", new Error('connection refused by the approver')],
  ["the user's own TypeError", new TypeError('Failed to fetch the signing key')],
]

afterEach(() => void vi.unstubAllGlobals())

describe.each(CLIENTS.filter(({ name }) => name !== 'axios (http)'))('$name', (client) => {
  function createClientWithFetch(transport, policy) {
    const fetch = vi.fn(transport)
    vi.stubGlobal('fetch', fetch)
    const clock = manualClock()
    return { fetch, clock, call: client.create({ clock, ...policy }) }
  }

  async function countAttemptsAfter(error) {
    const { call, clock, fetch } = createClientWithFetch(() => Promise.reject(error), { retries: 1 })
    await skipWaits(clock, call(URL))
    return fetch.mock.calls.length
  }

  test.for(TRANSIENT)('%s is retried', async ([, error]) => expect(await countAttemptsAfter(error)).toBe(2))

  test.for(FINAL)('%s is not retried', async ([, error]) => expect(await countAttemptsAfter(error)).toBe(1))

  test('a mock that never reads the request body resolves at once', async () => {
    const { call } = createClientWithFetch(async () => new Response('done'), { maxDuration: 1000 })
    expect((await call(URL, { method: 'POST', body: 'order' })).text).toBe('done')
  })

  test('nothing waits on the cancel of a failed body', async () => {
    const responses = [new Response(new ReadableStream({ cancel: neverSettle }), { status: 503 }), new Response('done')]
    const { call, clock } = createClientWithFetch(async () => responses.shift())
    // Only a client that resolves at the headers reaches the wait with its body unread.
    const options = client.name.startsWith('axios') || client.name === 'ofetch' ? { responseType: 'stream' } : {}
    expect((await skipWaits(clock, call(URL, options))).ok).toBe(true)
  })

  test('a response that comes after the deadline is a timeout, and its body is cancelled', async () => {
    const cancel = vi.fn()
    const { call, clock } = createClientWithFetch(
      async () => {
        await clock.advance(1000)
        return new Response(new ReadableStream({ cancel }))
      },
      { maxDuration: 1000 },
    )
    expect(client.isTimeout((await call(URL)).error)).toBe(true)
    await vi.waitFor(() => expect(cancel).toHaveBeenCalled())
  })

  // ofetch has no seam around its `fetch`.
  test.skipIf(client.name === 'ofetch')('the deadline aborts a transport that ignores the signal', async () => {
    const { call, clock } = createClientWithFetch(() => clock.advance(1000).then(neverSettle), { maxDuration: 1000 })
    expect((await call(URL)).info.reason).toBe('deadline')
  })
})
