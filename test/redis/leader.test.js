import { expect, test, vi } from 'vitest'
import { Leader } from '../../packages/redis/src/leader.ts'
import { encodeReport, stringifyTuple } from '../../packages/redis/src/protocol.ts'
import { SharedLimiterState } from '../../packages/redis/src/shared-state.ts'

const DEMAND = { callId: 1, mode: 'normal', charges: [], attributes: {} }

/** An inbox entry in which `memberId` asks for one permit. */
function createEntry(sequence, memberId) {
  const demands = [{ id: 0, count: 1, demand: DEMAND }]
  const report = encodeReport({ memberId, demands, unusedRanges: [], attemptUpdates: [], quotaUpdates: [] })
  return JSON.parse(stringifyTuple([sequence, 0, report]))
}

/** A leader whose clock stands still and whose commits get a reply only from the test. */
function createLeader(publishedEntries = []) {
  const commits = []
  const context = {
    connection: {
      clock: { now: () => 0 },
      getRedisTime: () => 0,
      setTimer: () => () => {},
      runOperation: (_operation, _keys, values, reply) =>
        commits.push({ reply, channels: values.filter((value) => value.startsWith('channel')) }),
    },
    state: new SharedLimiterState(),
    memberId: 'self',
    publishedEntries,
    getChannel: (memberId) => `channel ${memberId}`,
    getTtlMs: () => 1000,
    countWaitingCalls: () => 10,
    onCommit: vi.fn(),
    onTermEnd: vi.fn(),
  }
  return { leader: new Leader(context), context, commits }
}

test('applies an entry that was published before the lock was confirmed', () => {
  const { leader, commits } = createLeader([createEntry(2, 'b')])
  leader.readInbox([JSON.stringify(createEntry(1, 'a'))])
  expect(commits.map(({ channels }) => channels)).toEqual([['channel a', 'channel b']])
})

test('fetches the inbox at once after a gap in the sequence, and applies each entry once', () => {
  const { leader, context, commits } = createLeader()
  leader.readInbox([])
  context.publishedEntries.push(createEntry(2, 'b'))
  leader.handlePublishedEntry()
  context.publishedEntries.push(createEntry(3, 'c'))
  leader.handlePublishedEntry()
  const inbox = ['a', 'b', 'c'].map((memberId, index) => JSON.stringify(createEntry(index + 1, memberId)))
  commits[0].reply({ version: '2', inbox })
  commits[1].reply({ version: '3', inbox: [] })
  expect(commits.map(({ channels }) => channels)).toEqual([[], ['channel a', 'channel b', 'channel c']])
})

test('uses no permit of its own from a commit that has lost the lock', () => {
  const { leader, context, commits } = createLeader()
  leader.readInbox([JSON.stringify(createEntry(1, 'self'))])
  commits[0].reply({})
  expect(context.onCommit).not.toHaveBeenCalled()
  expect(context.onTermEnd).toHaveBeenCalledOnce()
})
