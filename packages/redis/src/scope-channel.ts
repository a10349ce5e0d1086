import { STATE_TTL_MS } from '@forbear/core/internal'
import type { Fleet } from './fleet.ts'
import { Leader } from './leader.ts'
import {
  encodeReport,
  type InboxEntry,
  type Message,
  type PermitRange,
  type Report,
  stringifyTuple,
} from './protocol.ts'
import { type LuaList, MAX_TTL_MS, MAY_LEAD, PING, READ_RECORDS, toEntries } from './script.ts'
import { SharedLimiterState } from './shared-state.ts'

/** The least time between two reads of the state by one member, and by the whole fleet. */
const READ_INTERVAL_MS = 250
const FLEET_READ_INTERVAL_MS = 10
/** An older copy of the state may have missed a whole period of throttling. */
const MAX_STATE_AGE_MS = 1000
/** A member renews its entry in the fleet's size with one report in this time. */
const REGISTRATION_INTERVAL_MS = 1000
/** A waiting member that has had no message for this long asks for a ping, and reconnects if that does not arrive. */
const PING_INTERVAL_MS = 1000
const PING_TIMEOUT_MS = 1000
/** A subscription is kept this long after the last demand, so that the next one does not wait for it. */
const SUBSCRIPTION_IDLE_TIMEOUT_MS = 10_000

/** The member that owns a channel. */
export interface ChannelListener {
  countWaitingCalls(): number
  /** `ageMs` is the time since the leader granted them. */
  onGrant(ranges: readonly PermitRange[], ageMs: number): void
  /** The channel can now receive grants, or the scope needs a new leader. */
  onReportNeeded(): void
  onStateLoaded(): void
}

export interface PostOptions {
  /** Whether the member takes the lock if no leader holds it. */
  readonly mayLead: boolean
  /** The time for which the report restricts other calls. */
  readonly relevanceMs: number
}

interface PostReply {
  readonly now: string
  /** Absent after a flush, until a process registers again. */
  readonly processCount?: number
  readonly isContended: boolean
  readonly version?: string
  /** The records that changed since the member's version. Absent if it did not ask, or if Redis has no state. */
  readonly storedRecords?: LuaList
  readonly isFull?: boolean
  /** Only for a member that has taken the lock. */
  readonly inbox?: LuaList
  readonly queuedDemands?: string
}

/** A member's traffic with Redis for one scope. It posts reports, receives messages, and runs the leader if elected. */
export class ScopeChannel {
  readonly state: SharedLimiterState = new SharedLimiterState()
  /** Whether the leader has recently left a demand waiting, as of the last reply. */
  isContended = false
  readonly #fleet: Fleet
  readonly #scopeKey: string
  readonly #listener: ChannelListener
  readonly #memberId: string
  readonly #keys: string[]
  /** Kept here, because one may arrive before the reply that makes this member the leader. */
  #publishedEntries: InboxEntry[] = []
  #leader: Leader | undefined
  #processCount: number | undefined
  #sessionStartedAt = 0
  #readAt = -Infinity
  #loadedAt = -Infinity
  #registeredAt = -Infinity
  #subscription: 'none' | 'pending' | 'active' = 'none'
  #subscriptionUsedAt = 0
  #cancelIdleTimer: (() => void) | undefined
  #messageReceivedAt = 0
  #pingSentAt = Infinity

  constructor(fleet: Fleet, scopeKey: string, listener: ChannelListener) {
    this.#fleet = fleet
    this.#scopeKey = scopeKey
    this.#listener = listener
    this.#memberId = fleet.createMemberId()
    this.#keys = ['state', 'changes', 'inbox'].map((suffix) => fleet.getName(scopeKey, suffix))
  }

  /** The fleet's size, as of the last reply. */
  get processCount(): number {
    return this.#processCount ?? this.#fleet.processCount
  }

  /** Whether a report with `mayLead` would refresh `state`. */
  get isReadDue(): boolean {
    const intervalMs = Math.max(READ_INTERVAL_MS, FLEET_READ_INTERVAL_MS * this.processCount)
    return !this.#leader && this.#fleet.connection.clock.now() >= this.#readAt + intervalMs
  }

  get isStale(): boolean {
    return !this.#leader && this.#fleet.connection.clock.now() > this.#loadedAt + MAX_STATE_AGE_MS
  }

  get isLeading(): boolean {
    return this.#leader !== undefined
  }

  /** The current time on the clock of `state`. */
  getScopeTime(): number {
    return this.state.toScopeTime(this.#fleet.connection.getRedisTime())
  }

  /** Subscribes if necessary. Returns whether a grant would be received. */
  ensureSubscribed(): boolean {
    const { connection } = this.#fleet
    const channel = this.#getChannel(this.#memberId)
    this.#subscriptionUsedAt = connection.clock.now()
    if (this.#subscription === 'none' || !connection.hasSubscription(channel)) {
      this.#subscription = 'pending'
      connection.subscribe(
        channel,
        (text) => this.#receiveMessage(JSON.parse(text)),
        () => {
          this.#subscription = 'active'
          this.#recordMessage()
          this.#listener.onReportNeeded()
        },
      )
      this.#scheduleUnsubscribe()
    }
    return this.#subscription === 'active'
  }

  postReport(report: Omit<Report, 'memberId'>, { mayLead, relevanceMs }: PostOptions, onStored: () => void): void {
    const { connection } = this.#fleet
    const now = connection.clock.now()
    // An idle member is not told of a reconnect.
    if (this.#sessionStartedAt !== connection.statusChangedAt) this.resetSession()
    if (now > this.#pingSentAt + PING_TIMEOUT_MS) return connection.disconnect()
    const shouldRead = mayLead && this.isReadDue
    if (shouldRead) this.#readAt = now
    const shouldPing = report.demands.length > 0 && now > this.#messageReceivedAt + PING_INTERVAL_MS
    const values = [
      this.#getChannel(this.#memberId),
      (mayLead ? MAY_LEAD : '') + (shouldRead ? READ_RECORDS : '') + (shouldPing ? PING : ''),
      this.state.version,
      `${getTtlMs(relevanceMs)}`,
      stringifyTuple(encodeReport({ ...report, memberId: this.#memberId })),
    ]
    const shouldRegister = now >= this.#registeredAt + REGISTRATION_INTERVAL_MS
    if (shouldRegister) this.#registeredAt = now
    const keys = shouldRegister ? [...this.#keys, this.#fleet.getName(this.#scopeKey, 'processes')] : this.#keys
    connection.runOperation<PostReply>('post', keys, values, (reply) => {
      if (shouldPing && this.#messageReceivedAt < now)
        this.#pingSentAt = Math.min(this.#pingSentAt, connection.clock.now())
      onStored()
      this.#handlePostReply(reply)
    })
  }

  /** Forgets the session that has ended. The next server may have lost writes, so the state is read again in full. */
  resetSession(): void {
    this.#stopLeader()
    this.#sessionStartedAt = this.#fleet.connection.statusChangedAt
    this.state.version = '0'
    this.#readAt = this.#registeredAt = -Infinity
    this.#pingSentAt = Infinity
  }

  #getChannel(memberId: string): string {
    return this.#fleet.getName(this.#scopeKey, memberId)
  }

  #handlePostReply(reply: PostReply): void {
    const { processCount, isContended, version = '', storedRecords, isFull = false, inbox, queuedDemands } = reply
    const { state } = this
    if (processCount) this.#processCount = this.#fleet.processCount = processCount
    this.isContended = isContended
    if (inbox) {
      this.#stopLeader()
      // Entries of an earlier term may be from before a flush, with other sequence numbers.
      this.#publishedEntries = this.#publishedEntries.filter(([, time]) => time >= Number(reply.now))
    }
    if (this.#leader) return
    const hasChanged = inbox || (storedRecords && version !== state.version)
    if (storedRecords) state.loadRecords(toEntries(storedRecords), isFull, version)
    else if (inbox) {
      // Redis has no state, so this process's copy replaces it.
      state.loadRecords([], false, version)
      state.markAllChanged()
    }
    if (storedRecords || inbox) this.#loadedAt = this.#fleet.connection.clock.now()
    if (inbox) this.#startLeader(queuedDemands).readInbox(inbox)
    if (hasChanged) this.#listener.onStateLoaded()
  }

  #startLeader(queueSnapshot: string | undefined): Leader {
    const { state } = this
    const { connection } = this.#fleet
    this.#leader = new Leader(
      {
        connection,
        state,
        memberId: this.#memberId,
        keys: this.#keys,
        publishedEntries: this.#publishedEntries,
        getChannel: (memberId) => this.#getChannel(memberId),
        getTtlMs: () => getTtlMs(state.scope.idleAt - this.getScopeTime()),
        countWaitingCalls: () => this.#listener.countWaitingCalls(),
        onCommit: (grantedAt, ranges) => this.#listener.onGrant(ranges, connection.getRedisTime() - grantedAt),
        onTermEnd: () => {
          this.#stopLeader()
          this.#listener.onStateLoaded()
        },
      },
      queueSnapshot,
    )
    return this.#leader
  }

  #stopLeader(): void {
    this.#leader?.stop()
    this.#leader = undefined
  }

  #recordMessage(): void {
    this.#messageReceivedAt = this.#fleet.connection.clock.now()
    this.#pingSentAt = Infinity
  }

  #receiveMessage(message: Message): void {
    this.#recordMessage()
    if (message[0] === 'entry') {
      this.#publishedEntries.push(message[1])
      this.#leader?.handlePublishedEntry()
    }
    if (message[0] === 'grant') this.#listener.onGrant(message[2], this.#fleet.connection.getRedisTime() - message[1])
    if (message[0] === 'lead') this.#listener.onReportNeeded()
  }

  #scheduleUnsubscribe(): void {
    const { connection } = this.#fleet
    this.#cancelIdleTimer?.()
    this.#cancelIdleTimer = connection.setTimer(SUBSCRIPTION_IDLE_TIMEOUT_MS, () => {
      if (connection.clock.now() < this.#subscriptionUsedAt + SUBSCRIPTION_IDLE_TIMEOUT_MS)
        return this.#scheduleUnsubscribe()
      this.#subscription = 'none'
      this.#pingSentAt = Infinity
      connection.unsubscribe(this.#getChannel(this.#memberId))
    })
  }
}

function getTtlMs(relevanceMs: number): number {
  return Math.ceil(Math.min(Math.max(relevanceMs, 0), MAX_TTL_MS)) + STATE_TTL_MS
}
