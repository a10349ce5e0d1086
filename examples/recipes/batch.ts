import { createCampaign, retryInfo } from 'forbear'
import { withRetry } from 'forbear/ky'
import { github } from 'forbear/presets'
import ky from 'ky'

export async function fetchRepos(baseUrl: string, token: string, names: string[], draw: (line: string) => void) {
  const client = ky.create({ baseUrl, headers: { Authorization: `Bearer ${token}` } })
  const api = withRetry(client, {
    use: [github()],
    campaign: createCampaign({ maxDuration: 600_000 }),
    gate: {
      holdNewCalls: true,
      onChange({ state, waiting, inFlight }) {
        const done = Math.round(20 * (1 - (waiting + inFlight) / names.length))
        draw(`${'█'.repeat(done).padEnd(20, '░')} ${state}, ${waiting} waiting`)
      },
    },
  })
  const repos = new Map<string, unknown>()
  const postponed = new Map<string, number>()

  await Promise.all(
    names.map(async (name) => {
      try {
        repos.set(name, await api.get(`repos/${name}`).json())
      } catch (error) {
        const info = retryInfo(error)
        if (info?.reason !== 'deferred') throw error
        postponed.set(name, info.retryAt)
      }
    }),
  )
  return { repos, postponed }
}
