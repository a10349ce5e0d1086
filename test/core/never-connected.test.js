import { expect, test } from 'vitest'
import { isConnectionFailure } from '../../packages/core/src/http/connection-failure.ts'
import { getErrorCode } from '../../packages/core/src/http/error-chain.ts'
import { wasNeverConnected } from '../../packages/core/src/runtime/socket-errors.ts'

const createSystemError = (syscall, code) => Object.assign(new Error(`${syscall} ${code}`), { syscall, code })
const createCodedError = (code) => Object.assign(new Error(code), { code })
const createFetchError = (cause) => new TypeError('fetch failed', { cause })
const createAggregateError = (...errors) => Object.assign(new AggregateError(errors), { code: errors[0].code })

test.for([
  ['a refused connection', createSystemError('connect', 'ECONNREFUSED')],
  ['an unknown name', createSystemError('getaddrinfo', 'ENOTFOUND')],
  ['a failing resolver', createSystemError('queryA', 'ESERVFAIL')],
  ['no route', createSystemError('connect', 'EHOSTUNREACH')],
  ['no file descriptor', createSystemError('connect', 'EMFILE')],
  ["the system's connect timeout", createSystemError('connect', 'ETIMEDOUT')],
  ["undici's connect timeout", createCodedError('UND_ERR_CONNECT_TIMEOUT')],
  [
    'a failure on every address',
    createAggregateError(createSystemError('connect', 'ENETUNREACH'), createSystemError('connect', 'ECONNREFUSED')),
  ],
  ["Bun's refused connection", createCodedError('ConnectionRefused')],
  [
    "Deno's refused connection",
    new Error('client error (Connect): tcp connect error: Connection refused (os error 111)'),
  ],
])('%s comes before any byte is sent', ([, error]) => {
  expect([wasNeverConnected(error), wasNeverConnected(createFetchError(error))]).toEqual([true, true])
})

test.for([
  ['a reset', createSystemError('read', 'ECONNRESET')],
  ['a route that is lost', createSystemError('read', 'EHOSTUNREACH')],
  ['a timeout of an open connection', createSystemError('write', 'ETIMEDOUT')],
  ['a timeout that does not say when', createCodedError('ETIMEDOUT')],
  ['a late response', createCodedError('UND_ERR_HEADERS_TIMEOUT')],
  ['an upload whose file does not open', createSystemError('open', 'EMFILE')],
  [
    'a reset on one address of two',
    createAggregateError(createSystemError('connect', 'ECONNREFUSED'), createSystemError('read', 'ECONNRESET')),
  ],
  ["a browser's failure", new TypeError('Failed to fetch')],
  ['an empty AggregateError', new AggregateError([])],
  ['a thrown string', 'ECONNREFUSED'],
  ['nothing', undefined],
])('%s may come after the request left', ([, error]) => {
  expect([wasNeverConnected(error), wasNeverConnected(createFetchError(error))]).toEqual([false, false])
})

test('an error that is its own cause is read to an end', () => {
  const error = createCodedError('ECONNRESET')
  error.cause = error
  expect([isConnectionFailure(error), wasNeverConnected(error), getErrorCode(error)]).toEqual([
    true,
    false,
    'ECONNRESET',
  ])
})
