import { type Grants, PermitAllocator } from './allocator.ts'
import type { RedisConnection } from './connection.ts'
import { encodeDelta } from './delta.ts'
import { decodeReport, type InboxEntry, type Message, type PermitRange, stringifyTuple } from './protocol.ts'
import { CONTENDED, HAND_OVER, LOCK_LEASE_MS, type LuaList, RESIGN_IF_IDLE } from './script.ts'
import type { SharedLimiterState, StoredRecord } from './shared-state.ts'

/** Leaves time for a slow commit before the lock expires. */
const RENEWAL_INTERVAL_MS = 0.4 * LOCK_LEASE_MS

/** The member in whose process a leader runs. */
export interface LeaderContext {
  readonly connection: RedisConnection
  readonly state: SharedLimiterState
  readonly memberId: string
  readonly keys: string[]
  /** The entries that have arrived on the member's channel. The leader removes them. */
  readonly publishedEntries: InboxEntry[]
  getChannel(memberId: string): string
  getTtlMs(): number
  countWaitingCalls(): number
  /** Called after each commit, with the member's own permits. */
  onCommit(grantedAt: number, ranges: readonly PermitRange[]): void
  onTermEnd(): void
}

interface CommitReply {
  /** Absent if the lock was lost. */
  readonly version?: string
  /** Absent if the leader has resigned. */
  readonly inbox?: LuaList
}

/**
 * One member's term as the holder of a scope's lock. It applies every member's reports and grants permits. A grant is
 * announced only by the command that commits the state, which does nothing if the lock has been lost.
 */
export class Leader {
  readonly #context: LeaderContext
  readonly #allocator: PermitAllocator
  #appliedSequence = 0
  /** Defined while a commit has no reply. */
  #uncommittedRecords: readonly StoredRecord[] | undefined
  #renewAt: number
  #cancelTimer: (() => void) | undefined
  #hasGap = false
  #isStopped = false

  /** `queueSnapshot` is the queue that the previous leader left. */
  constructor(context: LeaderContext, queueSnapshot: string | undefined) {
    this.#context = context
    this.#allocator = new PermitAllocator(context.state, queueSnapshot ? JSON.parse(queueSnapshot) : [])
    this.#renewAt = context.connection.clock.now() + RENEWAL_INTERVAL_MS
  }

  /** Applies the entries of the inbox that are new, and grants what is due. */
  readInbox(inbox: LuaList): void {
    for (const text of Object.values(inbox)) this.#applyEntry(JSON.parse(text))
    this.#applyPublishedEntries()
    this.#runAllocation()
  }

  /** Applies an entry that has been added to `publishedEntries`, unless a commit's reply is about to. */
  handlePublishedEntry(): void {
    if (!this.#uncommittedRecords && this.#applyPublishedEntries()) this.#runAllocation()
  }

  /** Ends the term, and reverts what has not been committed. */
  stop(): void {
    this.#isStopped = true
    this.#cancelTimer?.()
    this.#context.state.rejectRecords(this.#uncommittedRecords ?? [])
  }

  /** Returns whether the allocation has to run. After a gap in the sequence, a commit's reply brings the entries. */
  #applyPublishedEntries(): boolean {
    let hasChanged = false
    for (const entry of this.#context.publishedEntries.splice(0)) {
      if (entry[0] > this.#appliedSequence + 1) this.#hasGap = true
      else if (this.#applyEntry(entry)) hasChanged = true
    }
    return hasChanged || this.#hasGap
  }

  #applyEntry([sequence, time, report]: InboxEntry): boolean {
    if (sequence <= this.#appliedSequence) return false
    this.#appliedSequence = sequence
    return this.#allocator.applyReport(decodeReport(report), time)
  }

  #runAllocation(): void {
    const { connection } = this.#context
    this.#cancelTimer?.()
    const waitMs = this.#allocator.grantPermits(connection.getRedisTime())
    const renewalDelayMs = this.#renewAt - connection.clock.now()
    if (this.#allocator.hasGrants || this.#hasGap || renewalDelayMs <= 0 || this.#context.countWaitingCalls() === 0)
      this.#commit()
    else
      this.#cancelTimer = connection.setTimer(Math.ceil(Math.min(waitMs, renewalDelayMs)), () => this.#runAllocation())
  }

  #commit(): void {
    const context = this.#context
    const allocator = this.#allocator
    const { connection, state, memberId } = context
    const grantedAt = Math.floor(connection.getRedisTime())
    const grants = allocator.takeGrants()
    const ownRanges = grants.get(memberId) ?? []
    grants.delete(memberId)
    // A process with no waiting call may exit at any moment, so it must not hold the lock.
    const isResigning = context.countWaitingCalls() <= ownRanges.reduce((sum, [, count]) => sum + count, 0)
    const successorId = isResigning ? allocator.lastMemberId : undefined
    const messages = this.#createMessages(grants, grantedAt, successorId)
    const records = state.takeChangedRecords()
    const values = [
      state.version,
      `${this.#appliedSequence}`,
      (allocator.queueLength ? CONTENDED : '') + (successorId ? HAND_OVER : isResigning ? RESIGN_IF_IDLE : ''),
      `${context.getTtlMs()}`,
      successorId ? stringifyTuple(allocator.getSnapshot()) : '',
      `${messages.length}`,
      ...messages.flat(),
      ...records.flatMap(([name, text]) => [name, encodeDelta(text, state.getStoredText(name))]),
    ]
    this.#uncommittedRecords = records
    this.#hasGap = false
    this.#renewAt = connection.clock.now() + RENEWAL_INTERVAL_MS
    connection.runOperation<CommitReply>('commit', context.keys, values, ({ version, inbox }) => {
      if (this.#isStopped) return
      if (version) {
        this.#uncommittedRecords = undefined
        state.confirmRecords(records, version)
        context.onCommit(grantedAt, ownRanges)
      }
      if (!inbox) context.onTermEnd()
      else if (!this.#isStopped) this.readInbox(inbox)
    })
  }

  #createMessages(grants: Grants, grantedAt: number, successorId: string | undefined): [string, string][] {
    const messages = [...grants].map(([memberId, ranges]): [string, Message] => [
      memberId,
      ['grant', grantedAt, ranges],
    ])
    if (successorId) messages.push([successorId, ['lead']])
    return messages.map(([memberId, message]) => [this.#context.getChannel(memberId), JSON.stringify(message)])
  }
}
