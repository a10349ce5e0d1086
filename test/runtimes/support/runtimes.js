import { existsSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { build } from 'esbuild'
import { convertV4MiniflareOptions, Miniflare } from 'miniflare'
import { chromium } from 'playwright-core'
import { resolveBinary, runCommand } from './project.js'

// Each runtime is `(project, servers) => { runRules(job), close() }`.

export const QUIET_ENV = { DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1', NO_COLOR: '1' }

export const inProcess =
  (command, ...flags) =>
  (project) => ({
    async runRules(job) {
      const args = [...flags, 'runtimes/suite/entries/process.js', JSON.stringify(job)]
      const env = { ...process.env, ...QUIET_ENV, DENO_DIR: join(project, '.deno') }
      return JSON.parse(await runCommand(command, args, { cwd: project, env, timeout: 100_000 }))
    },
  })

export const bun = inProcess(resolveBinary('bun'), '--no-install')
export const DENO_RUN = ['run', '--allow-net=127.0.0.1', '--allow-env', '--allow-read', '--no-lock']
export const deno = (...flags) => inProcess(resolveBinary('deno'), ...DENO_RUN, ...flags)

export async function bundle(project, entry, options) {
  const outfile = join(project, 'bundle.js')
  await build({ entryPoints: [join(project, entry)], outfile, bundle: true, format: 'esm', ...options })
  return readFileSync(outfile, 'utf8')
}

export async function startWorker(project, entry, bindings) {
  const script = await bundle(project, entry, { conditions: ['workerd', 'worker'] })
  const options = { cf: false, modules: true, script, compatibilityDate: '2026-01-01', bindings }
  const worker = new Miniflare(convertV4MiniflareOptions(options))
  return { url: (await worker.ready).origin, close: () => worker.dispose() }
}

export async function workerd(project) {
  const { url, close } = await startWorker(project, 'runtimes/suite/entries/worker.js')
  return { runRules: async (job) => (await fetch(url, { method: 'POST', body: JSON.stringify(job) })).json(), close }
}

export function launchChromium() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? findOnPath(['chromium', 'chromium-browser', 'google-chrome']),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-quic', '--disable-gpu'],
  })
}

export async function browser(project, servers) {
  const content = await bundle(project, 'runtimes/suite/entries/page.js', { format: 'iife' })
  const instance = await launchChromium()
  return {
    async runRules(job) {
      const page = await instance.newPage()
      const uncaught = []
      page.on('pageerror', (error) => uncaught.push(error))
      await page.goto(`${servers.origins.home}/page?secret`)
      await page.addScriptTag({ content })
      const results = await page.evaluate((job) => globalThis.runRules(job), job)
      await page.close()
      if (uncaught.length > 0) throw new AggregateError(uncaught, `Uncaught in the page: ${uncaught}`)
      return results
    },
    close: () => instance.close(),
  }
}

function findOnPath(names) {
  const directories = process.env.PATH.split(delimiter)
  const found = names.flatMap((name) => directories.map((directory) => join(directory, name))).find(existsSync)
  if (!found) throw new Error('Chromium is not on the PATH. Install it, or set CHROMIUM to its executable.')
  return found
}
