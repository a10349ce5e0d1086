import { createRequire } from 'node:module'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { createTempDirectory, ROOT } from './support/project.js'
import { launchChromium } from './support/runtimes.js'

const root = join(ROOT, 'examples/browser')
const vite = await import(createRequire(join(root, 'main.ts')).resolve('vite'))
const config = { root, logLevel: 'error', build: { outDir: createTempDirectory(), emptyOutDir: true } }
let browser
let server
beforeAll(async () => {
  await vite.build(config)
  server = await vite.preview({ ...config, preview: { host: '127.0.0.1', port: 0 } })
  browser = await launchChromium()
})
afterAll(() => Promise.all([browser?.close(), server?.close()]))

test('the page shows a retry, holds a write while offline, and refreshes once for two tabs', async () => {
  const context = await browser.newContext()
  const tabs = [await context.newPage(), await context.newPage()]
  for (const tab of tabs) await tab.goto(server.resolvedUrls.local[0])
  const [page] = tabs

  await page.click('#busy')
  await page.getByText('Retrying in 3 s').waitFor()
  await page.getByText('GET /api/busy: 200 loaded').waitFor()
  await page.locator('#banner').waitFor({ state: 'hidden' })

  await context.setOffline(true)
  await page.getByText('Offline. Requests are sent').waitFor()
  await page.click('#save')
  await context.setOffline(false)
  await page.getByText('POST /api/notes: 200 saved note 1').waitFor()

  await page.click('#expire')
  for (const tab of tabs) {
    const result = await tab.getByText(/GET \/api\/session: (?!pending)/).textContent()
    expect(result).toBe('GET /api/session: 200 refresh count 1')
  }
})
