import { createHash } from 'node:crypto'
import { appendFileSync, createReadStream, rmSync, statSync, writeFileSync } from 'node:fs'
import { retryInfo } from 'forbear'
import type { RetryFetch } from 'forbear/fetch'
import type { StateFile } from './state.ts'

const MAX_REDIRECTS = 5
const REDIRECTS = [301, 302, 303, 307, 308]

export interface Release {
  version: string
  url: string
  size: number
  sha256: string
}

/** The server's last response was of no use. The `cause` is that response, and has forbear's report. */
export class StatusError extends Error {
  constructor(response: Response) {
    super(`The server responded with ${response.status}.`, { cause: response })
  }
}

/** A release's image on its way to one file. */
export class ImageDownload {
  readonly #path: string
  readonly #state: StateFile
  readonly #fetch: RetryFetch

  constructor(path: string, state: StateFile, fetch: RetryFetch) {
    this.#path = path
    this.#state = state
    this.#fetch = fetch
  }

  /** Returns the path of the whole, verified image. */
  async complete(release: Release, signal: AbortSignal): Promise<string> {
    if (this.#state.read().partial?.sha256 !== release.sha256) this.discard()
    await this.#fetchRest(release, signal).catch((error) => {
      // `resume()` fails where it cannot continue, as when the file's validator has changed. That starts it afresh.
      if (error instanceof StatusError || signal.aborted || retryInfo(error)?.retryAt) throw error
      return this.#fetchRest(release, signal)
    })
    const hash = createHash('sha256')
    for await (const chunk of createReadStream(this.#path)) hash.update(chunk)
    if (hash.digest('hex') === release.sha256) return this.#path
    this.discard()
    throw new Error(`The image of ${release.version} does not match its checksum.`)
  }

  discard(): void {
    rmSync(this.#path, { force: true })
    this.#state.update({ partial: undefined })
  }

  get #size(): number {
    return statSync(this.#path, { throwIfNoEntry: false })?.size ?? 0
  }

  /** Continues what an earlier process left on disk. Within this one, `resume()` handles each truncated response. */
  async #fetchRest({ url, size, sha256 }: Release, signal: AbortSignal): Promise<void> {
    if (this.#size >= size) return
    const etag = this.#state.read().partial?.etag
    const response = await this.#follow(url, etag ? { Range: `bytes=${this.#size}-`, 'If-Range': etag } : {})
    if (!response.ok) throw new StatusError(response)
    // Anything but the range is the whole file: it has changed, or the server knows no ranges.
    if (response.status !== 206) {
      writeFileSync(this.#path, '')
      this.#state.update({ partial: { sha256, etag: response.headers.get('ETag') ?? '' } })
    }
    for await (const chunk of response.body ?? []) {
      signal.throwIfAborted()
      appendFileSync(this.#path, chunk)
    }
    if (this.#size < size) throw new Error('The image ended early.')
  }

  /** The campaign notes a redirect's `Retry-After`, and holds the next request until then. */
  async #follow(url: string, headers: HeadersInit, redirectsLeft = MAX_REDIRECTS): Promise<Response> {
    const response = await this.#fetch(url, { headers, redirect: 'manual' })
    const location = response.headers.get('Location')
    if (!location || !REDIRECTS.includes(response.status) || redirectsLeft === 0) return response
    await response.body?.cancel()
    return this.#follow(new URL(location, url).href, headers, redirectsLeft - 1)
  }
}
