import type { Demand, Quota } from '@forbear/core/internal'
import type { Fleet } from './fleet.ts'
import { getRelevanceMs, Outbox } from './outbox.ts'
import { PermitPool } from './permit-pool.ts'
import type { PermitRange, QuotaUpdate } from './protocol.ts'
import { ScopeChannel } from './scope-channel.ts'

/** A member with waiting calls repeats its demands this often, which also replaces a leader that has died. */
const POLL_INTERVAL_MS = 300
/** A member with attempts in flight renews their leases this often. */
const HEARTBEAT_INTERVAL_MS = 1200

interface ReportOptions {
  readonly ranges?: readonly PermitRange[]
  readonly ageMs?: number
  /** Whether to list all open demands, and not only the new ones. */
  readonly repeatsDemands?: boolean
  /** Whether to list all open attempts, and not only those that changed. */
  readonly renewsLeases?: boolean
  readonly mayLead?: boolean
}

/** Decides when a member posts a report, and what it contains. It sets no timer while the member is idle. */
export class Reporter {
  readonly channel: ScopeChannel
  readonly pool: PermitPool
  readonly outbox: Outbox = new Outbox()
  readonly #fleet: Fleet
  readonly #scopeKey: string
  readonly #wake: () => void
  #quotaUpdates: QuotaUpdate[] = []
  /** The longest wait that the fleet has yet to be told of, or undefined if there is no sign of a limit to report. */
  #limitWaitMs: number | undefined
  #isUrgent = false
  #isRefreshNeeded = false
  #isReportQueued = false
  #isPollScheduled = false
  #heartbeatAt = 0

  constructor(fleet: Fleet, scopeKey: string, wake: () => void, countWaiting: (name: string) => number) {
    this.#fleet = fleet
    this.#scopeKey = scopeKey
    this.#wake = wake
    this.pool = new PermitPool(countWaiting)
    this.channel = new ScopeChannel(fleet, scopeKey, {
      countWaitingCalls: () => this.pool.countWaitingCalls(),
      onGrant: (ranges, ageMs) => this.#sendReport({ ranges, ageMs }),
      onReportNeeded: () => this.#sendReport({ repeatsDemands: true, mayLead: true }),
      onStateLoaded: () => this.#sendReport({}),
    })
  }

  /** Whether even a single call needs a permit, because some process has seen a sign of a limit. */
  get isLimited(): boolean {
    return this.#limitWaitMs !== undefined || this.#fleet.isLimited(this.#scopeKey)
  }

  markLimited(waitMs: number): void {
    this.#limitWaitMs = Math.max(this.#limitWaitMs ?? 0, waitMs)
  }

  addQuotas(demand: Demand, ageMs: number, quotas: readonly Quota[]): void {
    this.#quotaUpdates.push({ demand, ageMs, quotas })
  }

  /** A microtask gathers a batch into one report, and still runs before a script can close its client. */
  queueReport(): void {
    this.#isUrgent = true
    if (this.#isReportQueued) return
    this.#isReportQueued = true
    queueMicrotask(() => {
      this.#isReportQueued = false
      this.#sendReport({})
    })
  }

  /** Reads the fleet's state again, unless it was read recently. */
  queueRefresh(): void {
    if (!this.channel.isReadDue) return
    this.#isRefreshNeeded = true
    this.queueReport()
  }

  /** Makes sure that changes are reported within `POLL_INTERVAL_MS`. */
  schedulePoll(): void {
    const { connection } = this.#fleet
    // Only a busy member is referenced, so a scope that the limiter drops is freed.
    connection.statusListeners.add(this.#handleStatusChange)
    if (this.#isPollScheduled) return
    this.#isPollScheduled = true
    connection.setTimer(POLL_INTERVAL_MS, () => {
      this.#isPollScheduled = false
      connection.ensureConnected()
      const renewsLeases = connection.clock.now() >= this.#heartbeatAt
      if (!connection.isConnected) this.outbox.pruneBacklog(connection.clock.now())
      this.#sendReport({ repeatsDemands: true, renewsLeases })
      if (!this.#isPollScheduled) connection.statusListeners.delete(this.#handleStatusChange)
    })
  }

  readonly #handleStatusChange = (): void => {
    this.channel.resetSession()
    this.pool.withdrawAll()
    this.outbox.pruneBacklog(this.#fleet.connection.clock.now())
    this.#sendReport({ renewsLeases: true })
  }

  /** Lets the dispatcher use the granted `ranges`, and posts what has changed. */
  #sendReport({ ranges = [], ageMs = 0, ...options }: ReportOptions): void {
    const { pool, outbox, channel } = this
    const { connection } = this.#fleet
    const now = connection.clock.now()
    const newDemands = pool.isEmpty ? [] : pool.runPass(ranges, ageMs, this.#wake, now)
    if (!pool.isEmpty || !outbox.isEmpty || channel.isLeading) this.schedulePoll()
    // Reading a follower's copy may evict records from it, which only the leader can do for the fleet.
    if (!channel.isLeading) channel.state.discardChanges()
    if (!connection.isConnected) {
      this.#quotaUpdates = []
      return
    }
    const openDemands = pool.demands
    const canReceive = openDemands.length > 0 && channel.ensureSubscribed()
    const demands = !canReceive ? [] : options.repeatsDemands ? openDemands : newDemands
    const renewsLeases = options.renewsLeases === true && outbox.openCount > 0
    const isDue = this.#isUrgent || options.repeatsDemands || options.renewsLeases
    const hasChanges = (isDue && outbox.hasChanges) || pool.hasUnusedRanges || this.#quotaUpdates.length > 0
    const mayLead = options.mayLead === true || this.#isRefreshNeeded
    this.#isUrgent = this.#isRefreshNeeded = false
    if (demands.length === 0 && !hasChanges && !renewsLeases && !mayLead) return

    if (renewsLeases) this.#heartbeatAt = now + HEARTBEAT_INTERVAL_MS
    const [attemptUpdates, confirm] = outbox.takeUpdates(renewsLeases, now)
    const quotaUpdates = this.#quotaUpdates.splice(0)
    const relevanceMs = [...demands, ...attemptUpdates].reduce(
      (longest, { demand }) => Math.max(longest, getRelevanceMs(demand)),
      this.#limitWaitMs ?? 0,
    )
    channel.postReport(
      { demands, unusedRanges: pool.takeUnusedRanges(), attemptUpdates, quotaUpdates },
      { mayLead: mayLead || demands.length > 0 || this.isLimited, relevanceMs },
      confirm,
    )
    // A learned limit that keeps calls waiting is still in force, although it causes few rejections.
    if (options.repeatsDemands && channel.isContended && demands.some(({ demand }) => demand.charges.length === 0))
      this.markLimited(0)
    if (this.#limitWaitMs !== undefined) this.#fleet.markLimited(this.#scopeKey, this.#limitWaitMs)
    this.#limitWaitMs = undefined
  }
}
