import { describe, expect, test } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { runSoak } from './soak.js'

// Few calls at a time, so that on a busy machine they still reach the servers' faults before their deadline.
const SHORT_RUN = { callCount: 400, concurrency: 30, roundCount: 2, seed: 1 }
const MAX_SEED = 5
/** The counters, faults and servers that a run must reach. */
const BASIC_PATHS = [
  'writes',
  'refreshes',
  'reset',
  'stall',
  'truncated body',
  'invalid wait',
  'gateway unavailable',
  'thirdParty',
]
const COMBINED_PATHS = ['rangeRequests', 'bearerMirror', 'keyMirror', 'plainMirror']

describe.each(CLIENTS)('$name', (client) => {
  describe.for([
    ['reauthentication alone', false],
    ['every middleware', true],
  ])('with %s', ([, isCombined]) => {
    test.for([
      ['deduplicate by key', true],
      ['ignore the key', false],
    ])('violates no rule against servers that %s', async ([, deduplicates]) => {
      // On a busy machine, many calls reach their deadline before a fault. Further seeds then make up the coverage.
      let unreached = [...BASIC_PATHS, ...(isCombined ? COMBINED_PATHS : [])]
      // An error from `fetch` has no request to send again.
      if (deduplicates && client.name !== 'fetch') unreached.push('resentWrites')
      for (let seed = 1; seed <= MAX_SEED && unreached.length > 0; seed++) {
        const { violations, counts, faults, servers } = await runSoak({
          client,
          isCombined,
          deduplicates,
          ...SHORT_RUN,
          seed,
        })
        expect(violations).toEqual([])
        unreached = unreached.filter((name) => !(counts[name] || faults[name] || servers[name]))
      }
      expect(unreached).toEqual([])
    })
  })
})

/** Repeats anything at once, has no deadline, shares one token among its users, and returns a partial body. */
function createUnsafeClient({ onFailure, reauthenticate }) {
  let sharedHeaders
  return async (url, { method, body, headers }) => {
    for (let retry = 0; retry < 3; retry++) {
      const init = { method, body, headers: { ...headers, ...(retry === 1 && sharedHeaders), 'X-Retry-Count': retry } }
      if (retry === 2) sharedHeaders = Object.assign(init.headers, await reauthenticate.refresh({ url }))
      const response = await fetch(url, init).catch(() => undefined)
      if (response?.ok) return { ok: true, text: await response.text().catch(String) }
      if (response) onFailure?.(response)
    }
    return { ok: false }
  }
}

test('the soak detects each kind of violation in an unsafe client', async () => {
  const client = { create: createUnsafeClient }
  const { violations } = await runSoak({ client, deduplicates: false, ...SHORT_RUN })
  const kinds = [
    'executed 2 times',
    'early retry',
    'unsettled',
    'left open',
    "another user's",
    'refreshes for',
    'lost',
    'wrong body',
  ]
  for (const kind of kinds) expect(violations).toContainEqual(expect.stringContaining(kind))
})
