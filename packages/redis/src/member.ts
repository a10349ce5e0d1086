import {
  type Attempt,
  type Demand,
  type Forecast,
  INITIAL_WINDOW,
  type Quota,
  type Sample,
  type Scope,
} from '@forbear/core/internal'
import type { RedisConnection } from './connection.ts'
import { FallbackLimiter } from './fallback.ts'
import type { Fleet } from './fleet.ts'
import type { OutboxEntry } from './outbox.ts'
import { getDemandKey } from './permit-pool.ts'
import { Replica } from './replica.ts'
import { Reporter } from './reporter.ts'

/** With more time than this before its deadline, a call outlasts the timeouts that detect an unreachable Redis. */
const SHORT_DEADLINE_MS = 2000
/** The send is reported at once under a rate whose burst holds fewer requests, since others wait for its reservation. */
const SMALL_BURST_SIZE = 16

/** The fallback limiter's attempt, with the entry that reports it. */
interface MemberAttempt extends Attempt {
  readonly entry: OutboxEntry
}

/**
 * One process's part in one scope, which its dispatcher uses in place of the scope's state. It requests permits from
 * the leader, and reports their outcomes.
 */
export class Member implements Scope {
  readonly #connection: RedisConnection
  readonly #reporter: Reporter
  readonly #replica: Replica
  readonly #fallback: FallbackLimiter
  /** Each process numbers its calls from 0, and the leader tells calls apart by their ids. */
  readonly #callIdOffset = Math.floor(Math.random() * 2 ** 26)
  readonly #countWaiting: (name: string) => number
  /** The accepts since the last sign of a limit. */
  #acceptCount = 0
  #lastAccepted: { readonly demand: Demand; readonly sentAt: number } | undefined

  constructor(fleet: Fleet, scopeKey: string, wake: () => void, countWaiting: (name: string) => number) {
    this.#connection = fleet.connection
    this.#countWaiting = countWaiting
    this.#reporter = new Reporter(fleet, scopeKey, wake, countWaiting)
    this.#replica = new Replica(this.#reporter.channel)
    this.#fallback = new FallbackLimiter(this.#replica)
  }

  get idleAt(): number {
    return this.#fallback.scope.idleAt
  }

  findPartition(demand: Demand, now: number): string {
    return (this.#connection.isDisconnected ? this.#fallback.scope : this.#replica).findPartition(demand, now)
  }

  getSendTime(demand: Demand, name: string, now: number): number {
    const { pool } = this.#reporter
    this.#connection.ensureConnected()
    if (this.#canSendWithoutPermit(demand, now)) return now
    const partition = demand.attributes ? this.findPartition(demand, now) : ''
    const key = getDemandKey(demand, partition)
    if (pool.assignPermit(demand, key, this.#connection.clock.now())) return now
    const sendAt = this.#connection.isDisconnected
      ? this.#getFallbackTime(demand, name, now)
      : this.#getSharedTime(demand, name, partition, key, now)
    if (sendAt > now && pool.addBlockedCall(demand, key, name)) this.#reporter.queueReport()
    return sendAt
  }

  getForecast(demand: Demand, now: number): Forecast {
    const fleetForecast = this.#replica.getForecast(demand, now)
    if (this.#connection.isDisconnected) {
      return { ...this.#fallback.getForecast(demand, fleetForecast, now), isShared: false }
    }
    const { outage, blockedUntil, announcedUntil } = fleetForecast
    // Calls may end on this forecast without asking for a permit, which would have refreshed it.
    if (outage || blockedUntil > now) this.#reporter.queueRefresh()
    // The replica lags behind the process's own responses.
    const ownForecast = this.#fallback.scope.getForecast(demand, now)
    if (outage && this.#hasAcceptedSince(demand, outage.lastFailureAt)) {
      return { ...ownForecast, announcedUntil, isShared: true }
    }
    // A call with a signal skips the learned limit unless there is evidence of it, which a stale replica may lack.
    const { channel, isLimited } = this.#reporter
    const isEvidenceExpected = channel.isStale && (isLimited || (demand.isStrict && !this.#connection.isConnected))
    return {
      ...fleetForecast,
      announcedUntil: Math.max(announcedUntil, ownForecast.announcedUntil),
      hasEvidence: fleetForecast.hasEvidence || ownForecast.hasEvidence || isEvidenceExpected,
      isPaced: fleetForecast.isPaced || ownForecast.isPaced,
      latency: fleetForecast.latency || ownForecast.latency,
      isShared: true,
    }
  }

  recordSend(demand: Demand, now: number): MemberAttempt {
    const reporter = this.#reporter
    const permitId = reporter.pool.usePermit(demand)
    const id = permitId ?? reporter.pool.reserveIds(1)
    const entry = {
      id,
      demand: { ...demand, callId: demand.callId + this.#callIdOffset },
      sentAt: this.#connection.clock.now(),
      hasPermit: permitId !== undefined,
    }
    this.#connection.ensureConnected()
    reporter.outbox.markChanged(entry)
    // The leader already counts a granted permit, so its send can wait for the sample unless it releases a reservation.
    const isAwaited = demand.charges.some(
      ({ interval, burst, cost }) => interval > 0 && (reporter.channel.isContended || burst < SMALL_BURST_SIZE * cost),
    )
    if (permitId === undefined || isAwaited) reporter.queueReport()
    else reporter.schedulePoll()
    return { ...this.#fallback.recordSend(demand, now), entry }
  }

  /** The next report carries it, which is that of the sample unless a hook is slow. */
  recordResponse(attempt: MemberAttempt, wasSent: boolean, now: number): void {
    this.#fallback.scope.recordResponse(attempt, wasSent, now)
    attempt.entry.hasResponse = true
    this.#reporter.outbox.markChanged(attempt.entry)
  }

  recordSample(attempt: MemberAttempt, sample: Sample, now: number): void {
    const { outcome, retryAfter = 0, quotas = [] } = sample
    const { entry } = attempt
    this.#fallback.scope.recordSample(attempt, sample, now)
    if (outcome === 'accepted') {
      this.#acceptCount++
      this.#lastAccepted = { demand: entry.demand, sentAt: attempt.sentAt }
    } else if (outcome !== 'cancelled' && outcome !== 'unsent') this.#markLimited(retryAfter)
    this.#checkQuotas(entry.demand, quotas)
    entry.sample = sample
    entry.sampledAt = this.#connection.clock.now()
    this.#reportChange(entry)
  }

  recordQuotas(attempt: MemberAttempt, quotas: readonly Quota[], now: number): void {
    const { demand } = attempt.entry
    this.#fallback.scope.recordQuotas(attempt, quotas, now)
    this.#checkQuotas(demand, quotas)
    this.#reporter.addQuotas(demand, now - attempt.sentAt, quotas)
    this.#reporter.queueReport()
  }

  release(attempt: MemberAttempt, now: number): void {
    this.#fallback.scope.release(attempt, now)
    attempt.entry.isReleased = true
    this.#reportChange(attempt.entry)
  }

  /** On a healthy scope a single call needs no permit. After accepts more do not, up to a share of the initial window. */
  #canSendWithoutPermit(demand: Demand, now: number): boolean {
    const connection = this.#connection
    if (demand.charges.length > 0 || this.#reporter.isLimited) return false
    if (connection.isDisconnected || (demand.isStrict && !connection.isConnected)) return false
    const maxOpenCount = Math.max(1, Math.min(this.#acceptCount, INITIAL_WINDOW / this.#replica.processCount))
    return (
      this.#reporter.outbox.openCount < maxOpenCount && this.#fallback.getPartitionTime(demand, Infinity, now) <= now
    )
  }

  #getFallbackTime(demand: Demand, name: string, now: number): number {
    const { disconnectedForMs } = this.#connection
    const charge = demand.charges.find((candidate) => candidate.name === name)
    if (charge) return this.#fallback.getChargeTime(demand, charge, disconnectedForMs, now)
    return this.#fallback.getPartitionTime(demand, this.#reporter.isLimited ? disconnectedForMs : Infinity, now)
  }

  /** A call with no permit waits in one queue: that of a limit which blocks it in the replica, if there is one. */
  #getSharedTime(demand: Demand, name: string, partition: string, key: string, now: number): number {
    const names = demand.charges.map((charge) => charge.name)
    if (demand.attributes && demand.mode !== 'forced') names.push(partition)
    const sendAt = this.#replica.getSendTime(demand, name, now)
    // The dispatcher defers a call by a rate's time, and by the forecast for a partition.
    if (sendAt > now) return name === partition ? Infinity : sendAt
    if (names.some((other) => this.#replica.getSendTime(demand, other, now) > now)) return now
    // The dispatcher sends a call through every queue that is not empty, and it should reach the last with no permit yet.
    const queueName = names.findLast((other) => this.#countWaiting(other) > 0) ?? names[0]
    return name === queueName ? this.#getBypassTime(demand, names, key, now) : now
  }

  /** A slow Redis must not use up a short deadline. Halfway to it, a call that no limit seems to block uses the process's share. */
  #getBypassTime(demand: Demand, names: string[], key: string, now: number): number {
    const { pool, channel, isLimited } = this.#reporter
    const localNow = this.#connection.clock.now()
    const requestedAt = now - (localNow - (pool.getRequestTime(key) ?? localNow))
    if (demand.deadline - requestedAt > SHORT_DEADLINE_MS || channel.isContended || isLimited) return Infinity
    if (names.some((name) => this.#getFallbackTime(demand, name, now) > now)) return Infinity
    return (requestedAt + demand.deadline) / 2
  }

  #hasAcceptedSince(demand: Demand, time: number): boolean {
    const accepted = this.#lastAccepted
    if (!accepted?.demand.attributes || accepted.sentAt <= time) return false
    return this.#replica.findPartition(accepted.demand) === this.#replica.findPartition(demand)
  }

  /** A quota is a sign of a limit once the calls that need no permit could exhaust it. */
  #checkQuotas(demand: Demand, quotas: readonly Quota[]): void {
    for (const { remaining, reset = 0, unit = 'requests' } of quotas) {
      const cost = unit === 'requests' ? 1 : (demand.cost ?? 1)
      if (remaining < cost * (INITIAL_WINDOW + this.#replica.processCount)) this.#markLimited(reset)
    }
  }

  #markLimited(waitMs: number): void {
    this.#acceptCount = 0
    this.#reporter.markLimited(waitMs)
  }

  #reportChange(entry: OutboxEntry): void {
    this.#reporter.outbox.markChanged(entry)
    this.#reporter.queueReport()
  }
}
