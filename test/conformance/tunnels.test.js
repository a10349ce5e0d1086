import { createServer } from 'node:http'
import { Agent } from 'node:https'
import { manualClock } from 'forbear/testing'
import { ProxyAgent, fetch as undiciFetch } from 'undici'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { CLIENTS, createAxiosDriver } from '../support/clients.js'
import { skipWaits } from '../support/fixture.js'
import { listenDuringTest } from '../support/loopback.js'

const useUndiciProxy = (proxy) => {
  const dispatcher = new ProxyAgent(proxy.href)
  onTestFinished(() => dispatcher.destroy())
  vi.stubGlobal('fetch', (input, init) => undiciFetch(input.url ?? input, { signal: init?.signal, dispatcher }))
}

/** Each way to reach a proxy: a name, a client, and a function of the proxy's URL that returns the request's options. */
const ROUTES = [
  ...CLIENTS.filter(({ name }) => name !== 'axios (http)').map((client) => [
    `${client.name} on undici`,
    client,
    useUndiciProxy,
  ]),
  [
    "axios's own proxy",
    createAxiosDriver('http'),
    ({ hostname, port }) => ({ proxy: { protocol: 'http', hostname, port } }),
  ],
  [
    "Node's agent",
    createAxiosDriver('http'),
    ({ href }) => ({ proxy: null, httpsAgent: new Agent({ proxyEnv: { HTTPS_PROXY: href } }) }),
  ],
]

afterEach(() => void vi.unstubAllGlobals())

describe.for(ROUTES)('%s', ([name, client, connect]) => {
  /** The proxy opens no tunnel, so nothing reaches the URL. */
  async function countAttemptsThroughProxy(response) {
    const proxy = createServer().on('connect', (_, socket) => response(socket))
    const address = await listenDuringTest(proxy)
    const clock = manualClock()
    const call = client.create({ clock, retries: 1 })
    const { info } = await skipWaits(clock, call(`https://${address}/`, connect(new URL(`http://${address}`))))
    return info.attempts.length
  }
  const respondWithStatus = (code) => (socket) => socket.end(`HTTP/1.1 ${code} No\r\nContent-Length: 0\r\n\r\n`)

  test.for([429, 502, 503, 504])("a proxy's %i to CONNECT is retried", async (code) => {
    expect(await countAttemptsThroughProxy(respondWithStatus(code))).toBe(2)
  })

  test.for([302, 403, 407])("a proxy's %i to CONNECT is final", async (code) => {
    expect(await countAttemptsThroughProxy(respondWithStatus(code))).toBe(1)
  })

  test('a proxy that resets the connection is retried', async () => {
    expect(await countAttemptsThroughProxy((socket) => socket.resetAndDestroy())).toBe(2)
  })

  // axios's own agent never notices an orderly close.
  test.skipIf(name === "axios's own proxy")('a proxy that closes the connection is retried', async () => {
    expect(await countAttemptsThroughProxy((socket) => socket.end())).toBe(2)
  })
})
