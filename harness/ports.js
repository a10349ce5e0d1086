import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'

/** Loopback ports that are free now, for programs that cannot pick their own. */
export async function findFreePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'))
  await Promise.all(servers.map((server) => once(server, 'listening')))
  const ports = servers.map((server) => server.address().port)
  await Promise.all(servers.map((server) => once(server.close(), 'close')))
  return ports
}

/** Resolves once `child` listens on `port`. */
export async function waitForListening(child, port) {
  await once(child, 'spawn')
  while (child.exitCode === null) {
    const socket = connect(port, '127.0.0.1')
    try {
      await once(socket, 'connect')
      return void socket.destroy()
    } catch {
      await sleep(20)
    }
  }
  throw new Error(`${child.spawnfile} exited with code ${child.exitCode}`)
}
