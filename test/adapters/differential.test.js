import * as fc from 'fast-check'
import { resume } from 'forbear'
import { describe, expect, test } from 'vitest'
import { assertProperty } from '../core/support/seeded.js'
import { CLIENTS } from './differential/clients.js'
import { observeOutcome } from './differential/observe.js'
import { FINAL, startResponseServer, TRANSIENT } from './differential/server.js'

const ABORTED = { method: 'PUT', signal: AbortSignal.abort(new Error('stop')) }

/** For each option, the index of one of its values, or none. Most options are left out. */
function createOptionIndexArbitrary(client) {
  const pick = ([name, values]) => {
    const index = fc.nat(values.length - 1)
    const weight = { method: 0, body: 1 }[name] ?? 3
    return [name, fc.oneof({ arbitrary: fc.constant(undefined), weight }, index)]
  }
  return fc.record(Object.fromEntries(Object.entries(client.choices()).map(pick)))
}

describe.each(CLIENTS)('$name, where nothing is retried,', { timeout: 120_000 }, (client) => {
  test.for([
    ['by default', FINAL, {}],
    ['with a deadline', FINAL, { maxDuration: 60_000 }],
    ['with `idleTimeout` and `resume()`', FINAL, { idleTimeout: 60_000, use: [resume()] }],
    ['with retries off', TRANSIENT, { retries: 0 }, client.noRetries],
    ['with retries off and a deadline', TRANSIENT, { retries: 0, maxDuration: 60_000 }, client.noRetries],
    ['aborted beforehand', { json: FINAL.json }, {}, ABORTED],
  ])('sends, calls its hooks and ends as it does without forbear: %s', async ([, responses, policy, fixed]) => {
    const { origin, takeRequests } = await startResponseServer()

    function sampleOptions(indexes, log) {
      const choices = client.choices(log)
      const selected = Object.entries(indexes).filter(([, index]) => index !== undefined)
      return { ...Object.fromEntries(selected.map(([name, index]) => [name, choices[name][index]])), ...fixed }
    }

    async function run(responseName, indexes, policy) {
      const hooks = []
      const sampled = sampleOptions(indexes, (...entry) => void hooks.push(entry))
      const outcome = await observeOutcome(() => client.send(`${origin}/${responseName}`, sampled, policy))
      return { requests: takeRequests(), hooks, ...outcome }
    }

    const scenarios = fc.tuple(fc.constantFrom(...Object.keys(responses)), createOptionIndexArbitrary(client))
    await assertProperty(scenarios, responses === FINAL ? 100 : 40, async ([responseName, indexes]) => {
      fc.pre(!client.differs?.(responseName, sampleOptions(indexes)))
      const bare = await run(responseName, indexes)
      expect(await run(responseName, indexes, policy)).toEqual(bare)
    })
  })
})
