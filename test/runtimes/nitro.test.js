import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { realpathSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { createProject, RUNTIMES_DIRECTORY, resolveBinary, runCommand } from './support/project.js'

const START = `
  import { createServer } from 'node:http'
  import { listener } from './.output/server/index.mjs'
  const server = createServer(listener).listen(0, '127.0.0.1', () => console.log(String(server.address().port)))`

const project = createProject(['nitro'])
let server
let origin
beforeAll(async () => {
  const cwd = join(project, 'runtimes/nitro')
  symlinkSync(realpathSync(join(RUNTIMES_DIRECTORY, 'node_modules/nitropack')), join(project, 'node_modules/nitropack'))
  await runCommand(
    resolveBinary('nitropack'),
    ['build', '--preset', 'node-listener', '--compatibilityDate', '2026-01-01'],
    { cwd },
  )
  server = spawn(process.execPath, ['--input-type=module', '--eval', START], {
    cwd,
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  origin = `http://127.0.0.1:${Number(await once(server.stdout, 'data'))}`
})
afterAll(() => server?.kill())

describe.each(['a local route', 'a route over HTTP'])("Nitro's $fetch on %s", (kind) => {
  async function call(steps, request) {
    const url = `${kind === 'a local route' ? '' : origin}/flaky`
    const body = JSON.stringify({ url, request: { query: { id: crypto.randomUUID(), steps }, ...request } })
    const headers = { 'Content-Type': 'application/json' }
    return (await fetch(`${origin}/call`, { method: 'POST', headers, body })).json()
  }

  test('retries a status and a thrown error, and numbers the retries', async () => {
    const { status, data } = await call('503,throw,200')
    expect(status).toBe(200)
    expect(data.map(({ headers }) => headers['x-retry-count'])).toEqual([undefined, '1', '2'])
  })

  test('waits for Retry-After', async () => {
    const { data } = await call('429,200')
    expect(data[1].at - data[0].at).toBeGreaterThanOrEqual(1000)
  })

  test("ends with ofetch's error and the last body", async () => {
    const result = await call('500,502,200', { forbear: { retries: 1 } })
    expect(result).toMatchObject({ error: 'FetchError', status: 502, info: { reason: 'retries-exhausted' } })
    expect(result.data).toHaveLength(2)
  })

  test('repeats a write only if it was refused or its key is honored', async () => {
    const write = { method: 'POST', body: { item: 1 } }
    expect((await call('500,201', write)).info.reason).toBe('unsafe-to-repeat')
    expect((await call('408,201', write)).status).toBe(201)
    const idempotency = { header: 'Idempotency-Key', honored: true }
    const { data, info } = await call('500,201', { ...write, forbear: { idempotency } })
    const sent = [info.idempotencyKey, write.body]
    expect(data.map(({ headers, body }) => [headers['idempotency-key'], body])).toEqual([sent, sent])
  })

  test('a response after the deadline is a timeout', async () => {
    const result = await call('slow', { forbear: { maxDuration: 200 } })
    expect(result).toMatchObject({ error: 'FetchError', cause: 'TimeoutError', info: { reason: 'deadline' } })
  })

  test('a response after attemptTimeout is retried', async () => {
    const { status, info } = await call('slow,200,200,200', { forbear: { attemptTimeout: 500 } })
    expect([status, info.attempts[0].code]).toEqual([200, 'TimeoutError'])
  })
})
