import { join } from 'node:path'
import { type Campaign, createCampaign, resume, retryInfo } from 'forbear'
import { type RetryFetch, retryFetch } from 'forbear/fetch'
import { ImageDownload, type Release, StatusError } from './download.ts'
import { StateFile } from './state.ts'

export interface UpdaterOptions {
  manifestUrl: string
  /** Holds the state and the image. */
  directory: string
  /** The time for one update, restarts included, in ms. */
  maxDuration: number
  /** The longest wait that is worth staying awake for, in ms. */
  maxWait: number
  install(image: string, version: string): Promise<void>
}

export type Outcome =
  | { status: 'installed' | 'up-to-date' | 'needs-recovery'; version: string }
  | { status: 'deferred'; until: number }
  | { status: 'expired' }

/** One run of the updater. A later one, in any process, carries on from it. */
export class Updater {
  readonly #options: UpdaterOptions
  readonly #state: StateFile
  readonly #campaign: Campaign
  readonly #fetch: RetryFetch
  readonly #download: ImageDownload

  constructor(options: UpdaterOptions) {
    const { directory, maxDuration, maxWait } = options
    const state = new StateFile(directory)
    this.#options = options
    this.#state = state
    // A saved deadline is earlier than `maxDuration` from now, so a restart brings no new time.
    this.#campaign = createCampaign({
      maxDuration,
      ...state.read().campaign,
      onChange: (campaign) => state.update({ campaign }),
    })
    this.#fetch = retryFetch({ campaign: this.#campaign, maxWait, idleTimeout: 30_000, use: [resume()] })
    this.#download = new ImageDownload(join(directory, 'image'), state, this.#fetch)
  }

  /** For a push message: drops the download in progress and asks again. An installation is left alone. */
  handleNewRelease(): void {
    this.#campaign.supersede()
  }

  async run(): Promise<Outcome> {
    const { installing } = this.#state.read()
    // How far it got is unknown, and writing over half an installation could leave nothing that boots.
    if (installing) return { status: 'needs-recovery', version: installing }

    this.#state.update({ campaign: this.#campaign.toJSON() })
    const fetched = await this.#fetchLatest()
    if ('status' in fetched) return fetched

    const { image, version } = fetched
    this.#state.update({ installing: version })
    await this.#options.install(image, version)
    this.#state.update({ installed: version, installing: undefined, campaign: undefined })
    this.#download.discard()
    return { status: 'installed', version }
  }

  async #fetchLatest(): Promise<Outcome | { image: string; version: string }> {
    const { signal } = this.#campaign
    try {
      const response = await this.#fetch(this.#options.manifestUrl)
      if (!response.ok) throw new StatusError(response)
      const release: Release = await response.json()
      const { version } = release
      if (version === this.#state.read().installed) return this.#endCampaign({ status: 'up-to-date', version })
      const image = await this.#download.complete(release, signal)
      signal.throwIfAborted()
      return { image, version }
    } catch (error) {
      if (this.#campaign.remaining() === 0) return this.#endCampaign({ status: 'expired' })
      if (signal.aborted) return this.#fetchLatest()
      const info = retryInfo(error)
      if (info?.reason === 'deferred') return { status: 'deferred', until: info.retryAt }
      throw error
    }
  }

  #endCampaign(outcome: Outcome): Outcome {
    // A server's time outlives the campaign that heard of it.
    const { notBefore } = this.#campaign
    this.#state.update({ campaign: notBefore > Date.now() ? { notBefore } : undefined })
    return outcome
  }
}
