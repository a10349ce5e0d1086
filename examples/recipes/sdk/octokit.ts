import { Octokit, type OctokitOptions } from '@octokit/core'
import { retryFetch } from 'forbear/fetch'
import { github } from 'forbear/presets'

const HOUR = 3_600_000

export const createOctokit = (options: OctokitOptions) =>
  new Octokit({
    ...options,
    // An hourly quota can take an hour to come back.
    request: { fetch: retryFetch({ use: [github()], maxWait: 1.1 * HOUR }) },
    // These two turn off the plugins that the `octokit` package includes.
    retry: { enabled: false },
    throttle: { enabled: false },
  })
