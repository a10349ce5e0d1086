import type { GateStatus } from '../policy/gate-options.ts'
import { ignore } from '../signal/errors.ts'
import type { Scheduler } from '../time/scheduler.ts'
import { LEASE_MS } from './constants.ts'
import { Dispatcher, type LimitQueue } from './dispatcher.ts'
import { ExpiringMap } from './expiring-map.ts'
import { LocalScope } from './local-scope.ts'
import type { Demand, GateStore, Scope } from './scope.ts'

/** This process's use of a scope. */
export class ScopeUse {
  readonly scope: Scope
  /** By the name of the limit that they wait for. A queue is deleted when it is empty. */
  readonly queues: Map<string, LimitQueue> = new Map()
  /** The time of each permit's last sign of life, oldest first. */
  readonly leases: Map<{ cancel(): void }, number> = new Map()
  /** The calls that wait in any queue, and those that have failed and not yet ended. */
  waitingCount = 0
  retryingCount = 0
  usedAt = -Infinity
  /** The partition in which the last retried call failed. */
  failingPartition: string | undefined
  /** The latest `gate.onChange`, and the call that brought it. */
  listener: [onChange: (status: GateStatus) => unknown, origin: string, demand: Demand] | undefined
  #isReportDue = false

  constructor(key: string, store: GateStore | undefined, dispatcher: Dispatcher, scheduler: Scheduler) {
    const wake = (): void =>
      dispatcher.dispatch(this.queues.values(), scheduler.now(), () => this.reportChange(scheduler))
    this.scope = store?.openScope(key, wake, (name) => this.queues.get(name)?.length ?? 0) ?? new LocalScope()
  }

  get idleAt(): number {
    const isBusy = this.leases.size || this.waitingCount || this.queues.size
    return Math.max(this.usedAt + (isBusy && LEASE_MS), this.scope.idleAt)
  }

  /** Reports in a microtask, so that a batch that starts in one turn is reported once. */
  reportChange(scheduler: Scheduler): void {
    const { listener } = this
    if (!listener || this.#isReportDue) return
    this.#isReportDue = true
    Promise.resolve()
      .then(() => {
        this.#isReportDue = false
        return listener[0](this.#getStatus(listener[1], listener[2], scheduler.now()))
      })
      .catch(ignore)
  }

  #getStatus(origin: string, demand: Demand, now: number): GateStatus {
    let { outage, blockedUntil, rate, isShared } = this.scope.getForecast(demand, now)
    const waiting = this.waitingCount
    const isPaused = outage || blockedUntil > now
    for (const { name, limit, interval, cost } of demand.charges) {
      const dueAt = this.queues.get(name)?.dueAt ?? Infinity
      if (interval) rate = Math.min(rate || Infinity, limit / interval / cost)
      if (interval && dueAt < Infinity) blockedUntil = Math.max(blockedUntil, dueAt)
    }
    const opensIn = Math.ceil(Math.max(0, blockedUntil - now))
    return {
      origin,
      state: outage?.isRateLimited === false ? 'down' : isPaused ? 'paused' : rate && waiting ? 'paced' : 'open',
      waiting,
      inFlight: this.leases.size,
      rate: rate * 1000 || undefined,
      opensIn,
      timeLeft: waiting && (rate ? Math.ceil(opensIn + waiting / rate) : undefined),
      shared: isShared,
    }
  }
}

/** The scopes of one client, and their dispatcher. */
export class ScopeRegistry extends Dispatcher {
  /** By store, or by the registry itself for those in memory. */
  readonly #scopes = new WeakMap<object, ExpiringMap<ScopeUse>>()

  getScope(key: string, store: GateStore | undefined, scheduler: Scheduler, now: number): ScopeUse {
    const scopes = this.#scopes.get(store ?? this) ?? new ExpiringMap()
    this.#scopes.set(store ?? this, scopes)
    const use = scopes.get(key, now) ?? scopes.set(key, new ScopeUse(key, store, this, scheduler), now)
    use.usedAt = now
    return use
  }
}
