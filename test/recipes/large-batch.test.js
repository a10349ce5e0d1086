import { retryInfo } from 'forbear'
import { expect, test } from 'vitest'
import { fetchUsers } from '../../examples/recipes/large-batch.ts'
import { createJsonResponse, createRetryAfterResponse } from '../support/fixture.js'
import { closeConnection } from '../support/loopback.js'
import { skipDefaultWaits, startApiServer } from './support.js'

test('each item has one result, a failure ends only its own item, and the input is read at most 200 ahead', async () => {
  skipDefaultWaits()
  const faults = new Map([
    ['/users/7', createRetryAfterResponse(429, 120)],
    ['/users/8', 404],
  ])
  const { url } = await startApiServer((request) => {
    if (request.url === '/users/9') return closeConnection(request)
    const fault = faults.get(request.url)
    faults.delete(request.url)
    return fault ?? createJsonResponse(200, request.url)
  })
  const results = []
  let maxReadAhead = 0
  function* generateIds() {
    for (let id = 0; id < 500; id++) {
      maxReadAhead = Math.max(maxReadAhead, id - results.length)
      yield `${id}`
    }
  }
  for await (const result of fetchUsers(url, generateIds())) results.push(result)

  const failures = results.filter(({ error }) => error).map(({ id, error }) => [id, retryInfo(error).reason])
  expect(Object.fromEntries(failures)).toEqual({ 8: 'not-retryable', 9: 'retries-exhausted' })
  expect(new Set(results.map(({ id }) => id)).size).toBe(500)
  expect(results.filter(({ id, user }) => user === `/users/${id}`)).toHaveLength(498)
  expect(maxReadAhead).toBeLessThanOrEqual(200)
})
