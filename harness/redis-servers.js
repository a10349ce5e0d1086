import { execFile, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempDisposableSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { findFreePorts, waitForListening } from './ports.js'

export const HAS_REDIS = spawnSync('redis-server', ['--version']).status === 0

/** A real Redis on loopback, with no persistence. */
export async function startRedis(...flags) {
  const [port, busPort] = await findFreePorts(2)
  const directory = mkdtempDisposableSync(join(tmpdir(), 'forbear-redis-'))
  const settings = ['--bind', '127.0.0.1', '--port', port, '--cluster-port', busPort, '--save', '', ...flags]
  let child
  const server = {
    port,
    busPort,
    ports: [port],
    start() {
      child = spawn('redis-server', settings, { cwd: directory.path, stdio: 'ignore' })
      return waitForListening(child, port)
    },
    async kill() {
      if (child.kill('SIGKILL')) await once(child, 'exit')
    },
    /** Connections stay open, and no command gets a reply until `resume`. */
    pause: () => child.kill('SIGSTOP'),
    resume: () => child.kill('SIGCONT'),
    runCommand: async (...words) => (await promisify(execFile)('redis-cli', ['-p', port, ...words])).stdout.trim(),
    async [Symbol.asyncDispose]() {
      await server.kill()
      directory.remove()
    },
  }
  await server.start()
  return server
}

const SLOT_RANGES = [
  [0, 5460],
  [5461, 10922],
  [10923, 16383],
]

/** A real cluster of three primaries. */
export async function startCluster() {
  const nodes = []
  for (const range of SLOT_RANGES) {
    const node = await startRedis('--cluster-enabled', 'yes')
    await node.runCommand('cluster', 'addslotsrange', ...range)
    for (const other of nodes) await node.runCommand('cluster', 'meet', '127.0.0.1', other.port, other.busPort)
    nodes.push(node)
  }
  for (const node of nodes) while (!(await node.runCommand('cluster', 'info')).includes('state:ok')) await sleep(50)
  return {
    ports: nodes.map(({ port }) => port),
    runCommand: async (...words) =>
      (await Promise.all(nodes.map((node) => node.runCommand(...words)))).join('\n').trim(),
    [Symbol.asyncDispose]: () => Promise.all(nodes.map((node) => node[Symbol.asyncDispose]())),
  }
}
