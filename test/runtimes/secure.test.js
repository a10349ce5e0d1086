import { writeFileSync } from 'node:fs'
import { constants, createSecureServer } from 'node:http2'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { listenOnLoopback } from '../support/loopback.js'
import { createProject, resolveBinary, runCommand } from './support/project.js'
import { DENO_RUN, QUIET_ENV } from './support/runtimes.js'
import { selfSignedPem } from './support/server.js'

const CLIENT = `
  import { retryInfo } from 'forbear'
  import { retryFetch } from 'forbear/fetch'
  const result = await retryFetch({ backoff: { initial: 1 } })(process.argv[2]).catch((error) => error)
  console.log(JSON.stringify(result.status ?? [retryInfo(result), String(result.cause ?? result)]))
  process.exit()`

/** An application record of 32 bytes that no key decrypts. */
const FORGED_RECORD = Buffer.concat([Buffer.from([23, 3, 3, 0, 32]), Buffer.alloc(32)])

// `wire` is the client's TCP connection, beneath TLS.
const TLS_FAULTS = {
  'a close with no TLS goodbye': ({ wire: tcpSocket }) => tcpSocket.end(),
  'a record that fails its check': ({ wire: tcpSocket }) => tcpSocket.write(FORGED_RECORD),
}
const HTTP2_FAULTS = {
  'a cancelled stream': ({ stream }) => stream.close(constants.NGHTTP2_CANCEL),
  'a stream that fails': ({ stream }) => stream.close(constants.NGHTTP2_INTERNAL_ERROR),
  'a session that fails': ({ stream }) => stream.session.destroy(undefined, constants.NGHTTP2_INTERNAL_ERROR),
}

const project = createProject([])
const pem = selfSignedPem()
const trusted = join(project, 'trusted.pem')
writeFileSync(trusted, pem.subarray(pem.indexOf('-----BEGIN CERTIFICATE')))
writeFileSync(join(project, 'client.js'), CLIENT)

/** An HTTPS server whose first request meets `fault`. */
async function failOnce(fault) {
  let tcpSocket
  let requests = 0
  const origin = createSecureServer({ key: pem, cert: pem, allowHTTP1: true }, ({ stream }, response) =>
    requests++ ? response.end() : fault({ stream, wire: tcpSocket }),
  )
  const [host, port] = (await listenOnLoopback(origin)).split(':')
  const relay = createServer((socket) => {
    tcpSocket = socket
    const upstream = connect(port, host)
    socket.pipe(upstream).pipe(socket)
    for (const end of [socket, upstream]) end.on('error', () => {})
  })
  onTestFinished(() => {
    relay.close()
    origin.close()
  })
  return { url: `https://${await listenOnLoopback(relay)}/`, requests: () => requests }
}

describe.for([
  ['Node', [process.execPath], { ...TLS_FAULTS, ...HTTP2_FAULTS }],
  ['Deno', [resolveBinary('deno'), ...DENO_RUN], { ...TLS_FAULTS, ...HTTP2_FAULTS }],
  // Its `fetch` speaks HTTP/1.1.
  ['Bun', [resolveBinary('bun'), '--no-install'], TLS_FAULTS],
])('%s over TLS', ([, [command, ...flags], faults]) => {
  test.for(Object.entries(faults))('%s is retried', async ([, fault]) => {
    const { url, requests } = await failOnce(fault)
    const env = {
      ...process.env,
      ...QUIET_ENV,
      NODE_EXTRA_CA_CERTS: trusted,
      DENO_CERT: trusted,
      DENO_DIR: join(project, '.deno'),
    }
    const output = await runCommand(command, [...flags, 'client.js', url], { cwd: project, env, timeout: 20_000 })
    expect([JSON.parse(output), requests()]).toEqual([200, 2])
  })
})
