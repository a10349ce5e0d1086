import { createRequire } from 'node:module'

// A package is loaded on first use, because each takes a while and most processes need only one.
const require = createRequire(import.meta.url)
const host = '127.0.0.1'
const ignoreErrors = (client) => client.on('error', () => {})

const listIoredisClients = (name, packageName) => ({
  [name]: ([port], options) => ignoreErrors(new (require(packageName).Redis)({ host, port, ...options })),
  [`${name} cluster`](ports, redisOptions = {}) {
    const nodes = ports.map((port) => ({ host, port }))
    return ignoreErrors(new (require(packageName).Cluster)(nodes, { redisOptions }))
  },
})

const listNodeRedisClients = (name, packageName) => ({
  [name]: ([port], options) =>
    ignoreErrors(require(packageName).createClient({ socket: { host, port }, ...options })).connect(),
  [`${name} cluster`](ports, defaults) {
    const rootNodes = ports.map((port) => ({ socket: { host, port } }))
    return ignoreErrors(require(packageName).createCluster({ rootNodes, defaults })).connect()
  },
})

/** Each takes the servers' ports and connection options. The defaults leave the offline queue enabled. */
export const CLIENTS = {
  ...listIoredisClients('ioredis', 'ioredis'),
  ...listIoredisClients('ioredis 5', 'ioredis5'),
  ...listNodeRedisClients('node-redis', 'redis'),
  ...listNodeRedisClients('node-redis 5', 'redis5'),
}

export const destroyClient = (client) => ('status' in client ? client.disconnect() : client.isOpen && client.destroy())
