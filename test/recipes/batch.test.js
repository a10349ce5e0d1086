import { platformClock } from 'forbear'
import { expect, test } from 'vitest'
import { fetchRepos } from '../../examples/recipes/batch.ts'
import { createJsonResponse, getRejection } from '../support/fixture.js'
import { skipDefaultWaits, startApiServer, useManualClock } from './support.js'

const NAMES = Array.from({ length: 100 }, (_, index) => `acme/repo-${index}`)
const getEpochSecond = () => Math.floor(platformClock.utc().epochMs / 1000)
const ignoreProgress = () => {}

/** Allows `quota` requests until the window ends, and 5,000 after it. */
async function startQuotaServer(quota, windowSeconds) {
  let [left, reset] = [quota, getEpochSecond() + windowSeconds]
  const server = await startApiServer(({ url }) => {
    if (getEpochSecond() >= reset) [left, reset] = [5000, reset + 3600]
    const response =
      left > 0 ? createJsonResponse(200, { url }) : createJsonResponse(403, { message: 'API rate limit exceeded' })
    left = Math.max(0, left - 1)
    const quota = { 'X-RateLimit-Limit': 5000, 'X-RateLimit-Remaining': left, 'X-RateLimit-Reset': reset }
    return { ...response, headers: { ...response.headers, ...quota } }
  })
  return { ...server, reset }
}

test('the batch stops when its quota is spent, shows that, and finishes after the reset', async () => {
  const clock = useManualClock()
  const { url, requests } = await startQuotaServer(50, 30)
  const lines = []
  const batch = fetchRepos(url, 'token', NAMES, (line) => lines.push(line))
  await expect.poll(() => lines.at(-1), { timeout: 10_000 }).toBe('██████████░░░░░░░░░░ paused, 50 waiting')
  expect(requests).toHaveLength(50)
  await clock.advance(32_000)
  const { repos, postponed } = await batch
  expect([repos.size, postponed.size, requests.length]).toEqual([100, 0, 100])
  expect(repos.get('acme/repo-99')).toEqual({ url: '/repos/acme/repo-99' })
  expect(lines.at(-1)).toBe('████████████████████ open, 0 waiting')
})

test('a reset past the deadline postpones the rest, unsent', async () => {
  const clock = useManualClock()
  const { url, requests, reset } = await startQuotaServer(50, 3000)
  const { repos, postponed } = await fetchRepos(url, 'token', NAMES, ignoreProgress)
  expect([repos.size, postponed.size, requests.length, clock.now()]).toEqual([50, 50, 50, 0])
  expect(Math.min(...postponed.values())).toBeGreaterThanOrEqual(reset * 1000)
})

test('a secondary limit that names no time is given a minute', async () => {
  const waits = skipDefaultWaits()
  const { url } = await startApiServer(
    createJsonResponse(403, { message: 'You have exceeded a secondary rate limit' }),
    createJsonResponse(200, {}),
  )
  expect((await fetchRepos(url, 'token', ['acme/one'], ignoreProgress)).repos.size).toBe(1)
  expect(waits).toEqual([60_000])
})

test('any other 403 fails the batch', async () => {
  const { url, requests } = await startApiServer(createJsonResponse(403, { message: 'Forbidden' }))
  expect((await getRejection(fetchRepos(url, 'token', ['acme/one'], ignoreProgress))).response.status).toBe(403)
  expect(requests).toHaveLength(1)
})
