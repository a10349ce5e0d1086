import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'

/** Runs an example as a user would, on the built package, and returns its output. It must end by itself, with 0. */
export async function runExample(path) {
  const file = fileURLToPath(new URL(`../../examples/${path}`, import.meta.url))
  const env = { ...process.env, FORCE_COLOR: '0' }
  return (await promisify(execFile)(process.execPath, [file], { env, timeout: 90_000 })).stdout
}
