import { type ChildProcess, fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempDisposable, readFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Outcome } from './client.ts'
import { startUpdateServer } from './server.ts'
import { StateFile } from './state.ts'

let device: ChildProcess | undefined

await using directory = await mkdtempDisposable(join(tmpdir(), 'forbear-ota-'))
await using server = await startUpdateServer({
  redirectWait: 1,
  faults: ['truncate', { retryAfter: 2 }, { onStall: publishAndPush }, 'truncate'],
  onRequest: (line) => console.log(`  server: ${line}`),
})

function publishAndPush(): void {
  console.log('  server: 2.0.1 is out, and the device is notified')
  server.publish('2.0.1')
  device?.send('new release')
}

async function wakeDevice(): Promise<Outcome> {
  const saved = new StateFile(directory.path).read().campaign?.deadline
  console.log(`A new process starts${saved ? `, with ${Math.floor((saved - Date.now()) / 1000)} s of 600 left` : ''}`)
  device = fork(new URL('device.ts', import.meta.url), [`${server.url}/manifest`, directory.path])
  let outcome: Outcome | undefined
  device.on('message', (message: Outcome) => (outcome = message))
  await once(device, 'close')
  if (!outcome) throw new Error('The device crashed.')
  console.log(`  device: ${outcome.status}`)
  return outcome
}

for (let outcome = await wakeDevice(); outcome.status === 'deferred'; outcome = await wakeDevice()) {
  await sleep(Math.max(0, outcome.until - Date.now()))
}

const firmware = await readFile(join(directory.path, 'firmware'))
console.log(`The firmware ${firmware.equals(server.image()) ? 'is' : 'is NOT'} the latest image.`)
