import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { Updater } from '../../examples/ota/client.ts'
import { startUpdateServer } from '../../examples/ota/server.ts'
import { StateFile } from '../../examples/ota/state.ts'

const RANGE = expect.stringMatching(/^bytes=[1-9]\d*-$/)

async function createFixture(serverOptions) {
  const server = await startUpdateServer(serverOptions)
  const directory = mkdtempSync(join(tmpdir(), 'forbear-ota-'))
  onTestFinished(async () => {
    await server[Symbol.asyncDispose]()
    rmSync(directory, { recursive: true })
  })
  const installs = []
  const install = async (image, version) =>
    installs.push({ version, intact: readFileSync(image).equals(server.image()) })
  const defaults = { manifestUrl: `${server.url}/manifest`, directory, maxDuration: 7_200_000, maxWait: 5000, install }
  return {
    server,
    installs,
    state: new StateFile(directory),
    updater: (options) => new Updater({ ...defaults, ...options }),
    mirrorRequests: () => server.requests.filter(({ path }) => path.startsWith('/mirror')),
  }
}

test('a truncated download resumes with a range, and a later run finds nothing to do', async () => {
  const { updater, installs, mirrorRequests } = await createFixture({ faults: ['truncate', 'truncate'] })
  expect(await updater().run()).toEqual({ status: 'installed', version: '2.0.0' })
  expect(await updater().run()).toEqual({ status: 'up-to-date', version: '2.0.0' })
  expect(mirrorRequests()).toMatchObject([
    { status: 200 },
    { status: 206, range: RANGE },
    { status: 206, range: RANGE },
  ])
  expect(installs).toEqual([{ version: '2.0.0', intact: true }])
})

test('a file whose validator has changed is fetched whole, not joined to the old part', async () => {
  const onRequest = () => mirrorRequests().length === 1 && server.changeEtag()
  const { server, updater, installs, mirrorRequests } = await createFixture({ faults: ['truncate'], onRequest })
  await updater().run()
  expect(mirrorRequests()).toMatchObject([
    { status: 200 },
    { status: 200, range: RANGE },
    { status: 200, range: RANGE },
  ])
  expect(installs).toEqual([{ version: '2.0.0', intact: true }])
})

test('an image that fails its checksum is dropped, not installed', async () => {
  const { updater, installs, mirrorRequests } = await createFixture({ faults: ['corrupt'] })
  await expect(updater().run()).rejects.toThrow('checksum')
  expect(installs).toEqual([])
  await updater().run()
  expect([mirrorRequests()[1].range, installs]).toEqual([undefined, [{ version: '2.0.0', intact: true }]])
})

test("a redirect's `Retry-After` holds the request that follows it", async () => {
  const { server, updater } = await createFixture({ redirectWait: 1 })
  await updater().run()
  const [, redirect, image] = server.requests
  expect(image.at - redirect.at).toBeGreaterThanOrEqual(1000)
})

test('a run that starts before the recorded time sends nothing, and keeps the deadline', async () => {
  const { server, updater, state } = await createFixture({ faults: [{ retryAfter: 3600 }] })
  const deferred = await updater().run()
  const { campaign } = state.read()
  expect(deferred).toEqual({ status: 'deferred', until: campaign.notBefore })
  server.requests.length = 0
  expect(await updater().run()).toEqual(deferred)
  expect([server.requests, state.read().campaign]).toEqual([[], campaign])
})

test('a run after the saved deadline gets no new time', async () => {
  const { server, updater, state } = await createFixture()
  state.update({ campaign: { deadline: Date.now() - 1, notBefore: 0 } })
  expect([await updater().run(), server.requests]).toEqual([{ status: 'expired' }, []])
})

test('the deadline ends a download that stalls', async () => {
  const { updater, installs } = await createFixture({ faults: [{ onStall() {} }] })
  expect([await updater({ maxDuration: 700 }).run(), installs]).toEqual([{ status: 'expired' }, []])
})

test('a release notification does not disturb an installation', async () => {
  const { server, updater } = await createFixture()
  const startedInstalls = []
  const running = updater({
    async install(_, version) {
      startedInstalls.push(version)
      server.publish('2.0.1')
      running.handleNewRelease()
    },
  })
  expect([await running.run(), startedInstalls]).toEqual([{ status: 'installed', version: '2.0.0' }, ['2.0.0']])
})

test('an installation that broke off is not begun again', async () => {
  const { updater, installs } = await createFixture()
  await expect(updater({ install: () => Promise.reject(new Error('power cut')) }).run()).rejects.toThrow('power cut')
  expect([await updater().run(), installs]).toEqual([{ status: 'needs-recovery', version: '2.0.0' }, []])
})
