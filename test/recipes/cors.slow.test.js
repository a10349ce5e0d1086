import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { createServer } from 'node:http'
import { stripTypeScriptTypes } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { withCors } from '../../examples/recipes/cors/server.ts'
import { listenDuringTest } from '../support/loopback.js'

const CHROMIUM = process.env.CHROMIUM ?? 'chromium'
const hasChromium = spawnSync(CHROMIUM, ['--version']).status === 0
const FILES = {
  '/axios.js': 'node_modules/axios/dist/esm/axios.js',
  '/page.js': 'examples/recipes/cors/page.ts',
}

const listen = async (listener) => `http://${await listenDuringTest(createServer(listener))}`

/** A page that posts to each API through the recipe, and sends its reports home. */
const renderPage = (apis) => `<!doctype html>
<script type="importmap">{ "imports": { "axios": "/axios.js", "forbear/axios": "/axios.mjs" } }</script>
<script type="module">
  import { retryInfo } from '/index.mjs'
  import { createApi } from '/page.js'
  const calls = ${JSON.stringify(apis)}.map((url) => createApi(url).post('/orders', {}).then(retryInfo, retryInfo))
  fetch('/reports', { method: 'POST', body: JSON.stringify(await Promise.all(calls)) })
</script>`

async function readModule(path) {
  const file = FILES[path] ?? `dist${path}`
  const source = await readFile(new URL(`../../${file}`, import.meta.url), 'utf8')
  return file.endsWith('.ts') ? stripTypeScriptTypes(source) : source
}

async function open(url) {
  const profile = await mkdtemp(join(tmpdir(), 'forbear-cors-'))
  const flags = ['--headless', '--no-first-run', '--disable-background-networking', '--disable-component-update']
  if (process.getuid?.() === 0) flags.push('--no-sandbox')
  const browser = spawn(CHROMIUM, [...flags, `--user-data-dir=${profile}`, url], { stdio: 'ignore' })
  const exited = once(browser, 'exit')
  onTestFinished(async () => {
    browser.kill()
    await exited
    await rm(profile, { recursive: true, force: true, maxRetries: 10 })
  })
}

/** The recipe's server, less one header, before an API that is busy once. */
function startCorsServer(pageOrigin, omitted) {
  const statuses = [429, 201]
  return listen(
    withCors(pageOrigin, (_, response) => {
      if (omitted) response.removeHeader(omitted)
      response.writeHead(statuses.shift(), { 'Retry-After': '1' }).end()
    }),
  )
}

test.skipIf(!hasChromium)(
  "a page repeats a refused POST, and needs each of the server's headers for it",
  { timeout: 60_000 },
  async () => {
    const apis = []
    const reports = Promise.withResolvers()
    const page = await listen(async (request, response) => {
      const send = (type, body) => response.writeHead(200, { 'Content-Type': type }).end(body)
      if (request.url === '/') send('text/html', renderPage(apis))
      else if (request.url.endsWith('js')) send('text/javascript', await readModule(request.url).catch(reports.reject))
      else if (request.url === '/reports') reports.resolve(json(request))
      else response.writeHead(404).end()
    })
    for (const omitted of [undefined, 'Access-Control-Expose-Headers', 'Timing-Allow-Origin']) {
      apis.push(await startCorsServer(page, omitted))
    }
    await open(page)

    const [complete, unexposed, untimed] = await reports.promise
    expect(complete).toMatchObject({
      reason: 'succeeded',
      idempotencyKey: expect.any(String),
      attempts: [{ status: 429, waitSource: 'server' }, { status: 201 }],
    })
    expect(unexposed).toMatchObject({ reason: 'succeeded', attempts: [{ waitSource: 'backoff' }, { status: 201 }] })
    expect([untimed.reason, untimed.retryAt]).toEqual(['unsafe-to-repeat', expect.any(Number)])
  },
)
