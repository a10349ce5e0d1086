import { getExplicitRetryLimit } from '../pipeline/plan-retry.ts'
import { isMutation } from '../pipeline/request.ts'
import type { StopReason } from '../pipeline/stop-reason.ts'
import { createRequestView } from '../pipeline/views.ts'
import { MAX_WAIT_SLACK_MS } from '../time/budget.ts'
import { type Admission, createRejection, decideAdmission } from './admission.ts'
import { describeCall } from './applicant.ts'
import { CONFIRMATION_COUNT, INITIAL_WINDOW, LEASE_MS } from './constants.ts'
import { createDemands } from './demand.ts'
import { advanceWaiter, getSendTime, type LimitQueue, type Waiter } from './dispatcher.ts'
import { Permit } from './permit.ts'
import type { Forecast } from './scope.ts'
import type { QueueEntry } from './wait-queue.ts'

/** A caller's signal may be a timeout, which is assumed to leave at least this much slack. */
const MAX_SIGNAL_DELAY_MS = 300
/** A write is not sent with less than this share of the latency left, since its timeout would hide whether it ran. */
const WRITE_LATENCY_SHARE = 0.8
/** A waiter checks its queue after this long, and then at doubling intervals. */
const WATCHDOG_MS = 1000
/** A queue's timer fires at least this often, since a permit that it waits for may be lost. */
const MAX_TIMER_MS = 60_000

/** A request's position in the queues of its limits, until its permit is granted or its call must end. */
export class Ticket extends Permit implements Waiter {
  /** `true` once the permit is granted. */
  result: true | StopReason | undefined
  queue: LimitQueue | undefined
  wakeAt = Infinity
  /** Lets a router overrule the admission. With no result, the ticket stays out of the queues. */
  declare filter: ((admission: Admission, forecast: Forecast, now: number) => Admission | undefined) | undefined
  #entry: QueueEntry<Waiter> | undefined
  #reviewAt = Infinity
  /** It is sent at this time, unless the server has shown a limit by then. */
  #expediteAt = Infinity
  /** It precedes the round robin, as when it replaces a permit for the same limits. */
  #isAtFront = false
  /** It replaces a permit that was unused, so it need not pass the learned limit again. */
  #hasTurn = false

  get winner(): Ticket | undefined {
    return this.result && this
  }

  /** Evaluates the options, and finds the scopes. */
  attach(now: number): this {
    const { context, options, clientState } = this.callState
    const { transport, scheduler } = context
    this.demands = createDemands(this.request, this.callState)
    for (const each of this.demands) each.use = clientState.registry.getScope(each.key, options.store, scheduler, now)
    const { use, demand } = this
    const onChange = options.onChange ?? use.listener?.[0]
    if (onChange) use.listener = [onChange, this.origin, demand]
    this.#estimateCost()
    // Some servers fail every first attempt, so an early retry goes first, unless it has mirrors to try.
    // A call's last one waits for a settled limit.
    const { attemptCount } = demand
    this.#isAtFront =
      !this.request.endpointKey &&
      attemptCount > 0 &&
      attemptCount <= CONFIRMATION_COUNT &&
      attemptCount < (getExplicitRetryLimit(context) ?? Infinity) &&
      !this.getForecast(now).acceptsFirstAttempts
    // A batch is released at an increasing rate, so an early rejection can still hold most of it.
    const position = ++use.waitingCount
    if (transport.signal) this.#expediteAt = now + (MAX_SIGNAL_DELAY_MS * position) / (position + INITIAL_WINDOW)
    return this
  }

  /** Takes its position in the queues before the capacity of `previous` is given away. */
  replace(previous: Ticket, now: number): void {
    const isSame = previous.covers(this.request)
    this.#isAtFront ||= isSame
    this.#hasTurn = isSame && previous.isUnused
    this.dispatch([], now, () => {
      previous.cancel()
      advanceWaiter(this, now)
    })
  }

  /** Advances it as far as it can go. Unless it then has a result, its call sleeps until `wakeAt`. */
  poll(now: number): void {
    // Starting a batch can block the event loop for seconds, in which nothing is sent. Slow start would take that
    // silence for acceptance, so an arrival dispatches no queue that it does not lead.
    const isArrival = this.wakeAt === Infinity
    if (!this.result) {
      this.dispatch(isArrival ? [] : this.listQueues(now), now, () => {
        for (const { use } of this.demands) {
          for (const [permit, renewedAt] of use.leases) {
            if (now < renewedAt + LEASE_MS) break
            permit.cancel()
          }
        }
        advanceWaiter(this, now)
      })
    }
    const { queue } = this
    if (queue && !queue.hasTimer(now)) queue.timerOwner = this
    const dueAt = queue?.timerOwner === this ? Math.min(queue.dueAt, now + MAX_TIMER_MS) : Infinity
    this.wakeAt = Math.min(this.#reviewAt, dueAt, now + Math.max(WATCHDOG_MS, now - this.sentAt))
  }

  review(now: number): number | undefined {
    const { demand, queue } = this
    const { deadline, isStrict } = demand
    const forecast = this.getForecast(now)
    const call = describeCall(this, demand.attemptCount, now, queue?.riseDuration)
    const wasDelayed = now > this.sentAt
    for (const each of this.demands) each.wasDelayed = wasDelayed
    // A preset may know the cost only once the first response has arrived.
    if (wasDelayed) this.#estimateCost()

    let admission: Admission | undefined = decideAdmission(call, forecast, now)
    const isHeld = isStrict && forecast.announcedUntil > now
    if (now >= this.#expediteAt && (forecast.hasEvidence || isHeld)) this.#expediteAt = Infinity
    if (admission[0] && !isHeld && (now >= this.#expediteAt || (this.#hasTurn && !forecast.outage)))
      admission = ['forced']
    // `onRetry` has announced this attempt.
    if (!admission[0] && this.request.isAnnounced && !isStrict) admission = ['probe']
    if (this.filter) admission = this.filter(admission, forecast, now)
    const [mode, reviewAt = Infinity] = admission ?? []
    const latencyShare = isMutation(this.request, this.callState.context) ? WRITE_LATENCY_SHARE : 0
    const expiresAt = deadline - latencyShare * forecast.latency
    this.#reviewAt = Math.min(
      ...[reviewAt, this.#expediteAt, expiresAt, deadline, call.startedAt + call.maxWait].filter((time) => time > now),
    )

    // A configured limit is never exceeded, so a call that cannot wait for it ends.
    const limit = queue && this.listLimits(now, true).find(({ id }) => id === queue.limit.id)
    const dueAt = limit ? getSendTime(limit, now) : now
    const isTooLate = dueAt < Infinity && dueAt >= Math.min(deadline, now + call.maxWait + MAX_WAIT_SLACK_MS)
    if (dueAt > now && (isTooLate || now >= call.overloadAt))
      this.#settle(createRejection({ announcedUntil: dueAt }, now), now)
    else if ((admission && !mode) || (wasDelayed && now >= expiresAt)) this.#settle(createRejection(forecast, now), now)
    else if (mode) {
      demand.mode = mode
      return this.#reviewAt
    } else if (queue) {
      this.move(undefined, now)
      this.wake()
    }
    return undefined
  }

  move(queue: LimitQueue | undefined, now: number): void {
    const { context, options, id } = this.callState
    const previous = this.queue
    previous?.remove(this.#entry as QueueEntry<Waiter>)
    this.queue = queue
    const isOrdered = queue?.limit.isOrdered
    const flow = isOrdered || this.#isAtFront ? undefined : this.demand.attributes?.credential
    this.#entry = queue?.push(this, options.priority ?? 0, isOrdered ? 0 : this.demand.deadline, id, flow)
    queue?.trackRise(context.budget.maxWait + MAX_WAIT_SLACK_MS, now)
    const isDue = queue?.dueAt === Infinity || queue?.peek() === this
    this.dispatch(previous ? [previous, ...this.listQueues(now)] : [isDue ? queue : undefined], now)
  }

  grant(now: number): void {
    this.recordSend(now)
    this.#settle(true, now)
  }

  wake(): void {
    if (this.wakeAt < Infinity) this.callState.context.waiter.wake()
  }

  /** Leaves the queues, or ends the permit. */
  override cancel(): void {
    if (!this.result && this.use) this.#settle({ reason: 'aborted' }, this.callState.context.scheduler.now())
    super.cancel()
  }

  /** An estimate that fails must not fail the call. */
  #estimateCost(): void {
    const { context, options } = this.callState
    try {
      const cost = this.demand.cost ?? options.cost?.(createRequestView(this.request, context))
      if (Number.isFinite(cost)) this.demand.cost = Math.max(cost as number, 0)
    } catch {}
  }

  #settle(result: true | StopReason, now: number): void {
    this.result = result
    this.use.waitingCount--
    if (this.queue) this.move(undefined, now)
    this.wake()
  }
}
