import { execFile } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { afterAll } from 'vitest'

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url))
export const RUNTIMES_DIRECTORY = join(ROOT, 'test/runtimes')

export const resolveBinary = (name) => join(RUNTIMES_DIRECTORY, 'node_modules/.bin', name)

/** Runs a program and returns its standard output. A failure shows both of its outputs. */
export async function runCommand(command, args, options) {
  try {
    return (await promisify(execFile)(command, args, { timeout: 280_000, ...options })).stdout
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`)
  }
}

/** An empty directory outside the checkout, removed after the enclosing suite. */
export function createTempDirectory() {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), 'forbear-')))
  afterAll(() => rmSync(directory, { recursive: true, force: true }))
  return directory
}

/** Links the clients into a project. `versions` maps a client to the alias of another version of it. */
export function linkClients(project, versions = {}) {
  mkdirSync(join(project, 'node_modules'), { recursive: true })
  for (const client of ['axios', 'ky', 'ofetch']) {
    const source = versions[client]
      ? join(RUNTIMES_DIRECTORY, 'node_modules', versions[client])
      : join(ROOT, 'node_modules', client)
    symlinkSync(realpathSync(source), join(project, 'node_modules', client))
  }
}

/** A user's project: the built package, the clients, and copies of the given directories of this one. */
export function createProject(directories, versions) {
  const project = createTempDirectory()
  const copy = (from, to) => cpSync(join(ROOT, from), join(project, to), { recursive: true })
  linkClients(project, versions)
  for (const file of ['package.json', 'dist']) copy(file, `node_modules/forbear/${file}`)
  copy('test/support/clients.js', 'support/clients.js')
  copy('test/runtimes/package.json', 'package.json')
  for (const directory of directories) copy(`test/runtimes/${directory}`, `runtimes/${directory}`)
  return project
}
