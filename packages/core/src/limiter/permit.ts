import { resolveUrl } from '../http/origin.ts'
import type { HttpRequest } from '../pipeline/attempt.ts'
import type { CallState } from './call-state.ts'
import { createDemands, type KeyedDemand } from './demand.ts'
import { getQueue, type Limit, type LimitQueue } from './dispatcher.ts'
import type { Attempt, Forecast, Quota, Sample, Scope } from './scope.ts'
import type { ScopeUse } from './scope-registry.ts'

/** The capacity that one request takes from its scopes, and the results that it reports to them. */
export class Permit {
  readonly callState: CallState
  request: HttpRequest
  /** Empty while the request is on the fast path. */
  demands: KeyedDemand[] = []
  /** The time of its grant, and before that of its creation. */
  sentAt: number
  /** No result has been recorded. */
  isUnused = true
  #hasResponse = false
  #isReleased = false

  constructor(callState: CallState, request: HttpRequest, now: number) {
    this.callState = callState
    this.request = request
    this.sentAt = now
  }

  /** The demand on the request's own scope. */
  get demand(): KeyedDemand {
    return this.demands[0] as KeyedDemand
  }

  /** The request's own scope. */
  get use(): ScopeUse {
    return this.demand?.use
  }

  get origin(): string {
    return resolveUrl(this.request.url ?? this.callState.context.transport.url)?.origin ?? ''
  }

  /** The lowest concurrency limit of which it needs a slot, or `Infinity`. */
  get concurrency(): number {
    return Math.min(
      ...this.demands.flatMap(({ charges }) => charges.map(({ limit, interval }) => (interval ? Infinity : limit))),
    )
  }

  /** Whether `request` needs the same limits. */
  covers(request: HttpRequest): boolean {
    const describe = (demands: KeyedDemand[]): string =>
      JSON.stringify(
        demands.map(({ key, bucket, attributes, charges }) => [key, bucket, attributes?.credential, charges]),
      )
    return describe(createDemands(request, this.callState)) === describe(this.demands)
  }

  getForecast(now: number): Forecast {
    return this.use.scope.getForecast(this.demand, now)
  }

  findPartition(now: number): string {
    return this.use.scope.findPartition(this.demand, now)
  }

  /** Its configured limits, and then its partition unless it `isForced`. */
  listLimits(now: number, isForced: boolean = this.demand.mode === 'forced'): Limit[] {
    const limits: Limit[] = []
    const addLimit = (demand: KeyedDemand, name: string, isOrdered?: boolean): number =>
      limits.push({ id: `${demand.key} ${name}`, name, demand, isOrdered })
    for (const demand of this.demands) {
      for (const { name, limit, interval } of demand.charges) addLimit(demand, name, limit === 1 && !interval)
    }
    if (!isForced) addLimit(this.demand, this.findPartition(now))
    return limits
  }

  recordSend(now: number): void {
    this.sentAt = now
    for (const demand of this.demands) demand.attempt = demand.use.scope.recordSend(demand, now)
    this.renew(now)
  }

  /** Shows that the request is alive. */
  renew(now: number): void {
    for (const { use } of this.#isReleased ? [] : this.demands) {
      use.leases.delete(this)
      use.leases.set(this, now)
      use.usedAt = now
    }
  }

  /** Starts the interval of each configured rate, which need not wait for the response hooks. Later calls do nothing. */
  recordResponse(wasSent: boolean, now: number): void {
    for (const { use, attempt } of this.#hasResponse ? [] : this.demands) {
      if (attempt) use.scope.recordResponse(attempt, wasSent, now)
    }
    this.#hasResponse = true
  }

  /** Later calls do nothing. */
  recordSample(sample: Sample, now: number): void {
    if (!this.isUnused) return
    this.isUnused = false
    this.recordResponse(sample.outcome !== 'unsent', now)
    this.updateScopes((scope, attempt) => scope.recordSample(attempt, sample, now), now)
  }

  recordQuotas(quotas: readonly Quota[], now: number): void {
    this.updateScopes((scope, attempt) => attempt.demand.attributes && scope.recordQuotas(attempt, quotas, now), now)
  }

  /** Frees the concurrency slots. Later calls do nothing. */
  release(): void {
    if (this.#isReleased) return
    this.#isReleased = true
    const now = this.callState.context.scheduler.now()
    this.updateScopes((scope, attempt) => scope.release(attempt, now), now)
  }

  /** Ends the permit. One that was not used is refunded. */
  cancel(): void {
    const { scheduler, attemptLog } = this.callState.context
    const wasSent = attemptLog.lastAttempt?.number === this.request.attemptNumber
    this.recordSample({ outcome: wasSent ? 'cancelled' : 'unsent' }, scheduler.now())
    this.release()
  }

  protected listQueues(now: number): (LimitQueue | undefined)[] {
    return this.listLimits(now, false).map(getQueue)
  }

  protected dispatch(queues: (LimitQueue | undefined)[], now: number, update?: () => void): void {
    const { clientState, context } = this.callState
    this.use.reportChange(context.scheduler)
    clientState.registry.dispatch(queues, now, update)
  }

  /** A `#` method would add a brand to every waiting call. */
  private updateScopes(apply: (scope: Scope, attempt: Attempt) => void, now: number): void {
    if (!this.demand?.attempt) return
    // The update may move it to another partition.
    const queues = this.listQueues(now)
    for (const { use, attempt } of this.demands) {
      apply(use.scope, attempt as Attempt)
      use.usedAt = now
      if (!this.isUnused && this.#isReleased) use.leases.delete(this)
    }
    this.dispatch([...queues, ...this.listQueues(now)], now)
  }
}
