import { writeFile } from 'node:fs/promises'
import { mirrors, resume } from 'forbear'
import { retryFetch } from 'forbear/fetch'

export function createDownloader(primary: string, mirror: string) {
  const fetch = retryFetch({ idleTimeout: 30_000, use: [resume(), mirrors([primary, mirror])] })

  return async function download(path: string, file: string) {
    const response = await fetch(primary + path)
    if (!response.ok || !response.body) throw new Error(`${path} has status ${response.status}`)
    await writeFile(file, response.body)
  }
}
