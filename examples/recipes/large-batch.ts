import { retryFetch } from 'forbear/fetch'
import { pMapIterable } from 'p-map'

export type UserResult = { id: string; user: unknown } | { id: string; error: unknown }

export function fetchUsers(baseUrl: string, ids: Iterable<string> | AsyncIterable<string>): AsyncIterable<UserResult> {
  const fetch = retryFetch({ maxDuration: 600_000 })

  async function fetchUser(id: string): Promise<UserResult> {
    try {
      const response = await fetch(`${baseUrl}/users/${encodeURIComponent(id)}`)
      if (response.ok) return { id, user: await response.json() }
      throw new Error(`Status ${response.status}: ${await response.text()}`, { cause: response })
    } catch (error) {
      return { id, error }
    }
  }

  return pMapIterable(ids, fetchUser, { concurrency: 200, preserveOrder: false })
}
