import { cancelUpload } from '../../body/request-body.ts'
import type { CallState } from '../../limiter/call-state.ts'
import { INITIAL_WINDOW } from '../../limiter/constants.ts'
import { findUser } from '../../limiter/demand.ts'
import type { ScopeUse } from '../../limiter/scope-registry.ts'
import { Ticket } from '../../limiter/ticket.ts'
import type { Attempt, HttpRequest } from '../../pipeline/attempt.ts'
import type { CallContext } from '../../pipeline/call-context.ts'
import { type Handler, invokeHandler } from '../../pipeline/middleware.ts'
import type { Outcome } from '../../pipeline/outcome.ts'
import { recordQueueTime } from '../../pipeline/queue-time.ts'
import type { StopReason } from '../../pipeline/stop-reason.ts'
import type { GateOptions } from '../../policy/gate-options.ts'
import type { Timer } from '../../time/scheduler.ts'
import type { Acquisition, RoutableRequest } from './acquisition.ts'
import { releaseAtBodyEnd } from './body-end.ts'
import type { ClientState } from './client-state.ts'
import { rejectCall } from './deferred-response.ts'
import type { ObservedContext } from './limiter-events.ts'
import { endRetries, planPacedRetry } from './paced-retry.ts'
import { recordResult } from './record-result.ts'
import { getSampleOutcome, parseQuotas } from './sample.ts'

/** A hook that runs for longer loses its call's permit, since it may be waiting for another call of the client. */
const HOOK_TIMEOUT_MS = 1000
/** Hooks that take longer would bunch up the requests of a configured rate, so the rate is charged again after them. */
const MAX_HOOK_DELAY_MS = 10
const MAX_ALIAS_COUNT = 2000
/** Returned by the inner stage to the outer one, which then runs the hooks once more. */
const RERUN_HOOKS: StopReason = { reason: 'deferred' }

type Wait = [
  acquisition: Acquisition,
  next: Handler,
  request: HttpRequest | undefined,
  queuedAt: number,
  resolve: (outcome: Promise<Outcome>) => void,
]

/**
 * One call's use of the rate limiter. Each attempt reserves a permit in `queueAttempt`, runs the request hooks, and
 * confirms the permit in `sendAttempt`.
 */
export class LimitedCall implements CallState {
  readonly id: number
  readonly clientState: ClientState
  readonly context: CallContext
  readonly options: GateOptions
  failedAt: number | undefined
  isAlone = true
  exemptCount = 0
  failedPartition: string | undefined
  /** A reservation, the permit of an attempt in flight, or the slot that keeps a retry's turn under a limit of 1. */
  #ticket: Ticket | undefined
  /** The attempt's request before the hooks. */
  #request: HttpRequest | undefined
  #hookTimer: Timer | undefined
  #isSent = false
  #isRerun = false
  /** The user whose credential is being refreshed. */
  #refreshedUser: string | undefined

  constructor(clientState: ClientState, context: CallContext, options: GateOptions) {
    this.id = clientState.callCount++
    this.clientState = clientState
    this.context = context
    this.options = options
  }

  /** `isPlain` is whether no option needs a scope. */
  queueAttempt(request: RoutableRequest, next: Handler, isPlain: boolean): Promise<Outcome> {
    const ticket = new Ticket(this, request, this.context.scheduler.now())
    this.#request = request
    this.#isSent = this.#isRerun = false
    if (isPlain && request.attemptNumber === 1 && this.clientState.fastPath.add(ticket, ticket.sentAt)) {
      this.#ticket = ticket
      return this.#runHooks(next)
    }
    // The new credential is known only after the hooks, and must be linked to the old before another call uses it.
    if (this.#refreshedUser && !request.raceTickets) return this.#runHooks(next)
    return this.#usePermit(this.#acquire(ticket), next)
  }

  sendAttempt(request: RoutableRequest, next: Handler): Promise<Outcome> {
    const ticket = this.#ticket
    this.#hookTimer?.cancel()
    if (ticket?.isUnused && !ticket.use) return this.#send(ticket, request, next)

    const now = this.context.scheduler.now()
    const { aliases } = this.clientState
    if (this.#refreshedUser) {
      if (aliases.size > MAX_ALIAS_COUNT) aliases.clear()
      aliases.set(findUser(request, this), this.#refreshedUser)
      this.#refreshedUser = undefined
    }
    const hasNewBody = request.body !== ticket?.request.body
    const isValid =
      ticket?.isUnused &&
      !(this.options.rate && now > ticket.sentAt + MAX_HOOK_DELAY_MS) &&
      ((request.headerChanges === ticket.request.headerChanges && !hasNewBody) || ticket.covers(request))
    if (isValid) return this.#send(ticket, request, next)

    const acquisition = this.#acquire(new Ticket(this, request, now))
    const { winner } = acquisition
    // After a wait, or for another mirror, the hooks run again. A queued call must not hold a file that they have opened.
    const isStale = winner ? winner.request !== request : !this.#isRerun
    if (isStale && hasNewBody) cancelUpload(request.body)
    return this.#usePermit(acquisition, next, request)
  }

  watchResponse(request: HttpRequest, next: Handler): Promise<Outcome> {
    const ticket = this.#ticket
    const onSend = (attempt: Attempt): void => {
      attempt.releasePermit = () => ticket?.release()
      request.onSend?.(attempt)
    }
    return next({ ...request, onSend }, this.context).then((outcome) => {
      if (outcome.attempt) ticket?.recordResponse(true, this.context.scheduler.now())
      this.#startHookTimer(() => this.#releaseSlot())
      return outcome
    })
  }

  /** The result has a `winner` at once if a permit is free. */
  #acquire(ticket: Ticket): Acquisition {
    const { sentAt: now, request } = ticket
    const previous = this.#ticket
    this.#ticket = undefined
    this.#hookTimer?.cancel()
    this.clientState.fastPath.flush(now)
    const race = (request as RoutableRequest).raceTickets?.(
      (other) => new Ticket(this, other, now).attach(now),
      request,
    )
    const acquisition: Acquisition = race ?? ticket.attach(now)
    if (previous && !race) ticket.replace(previous, now)
    previous?.cancel()
    acquisition.poll(now)
    if (!acquisition.winner) (this.context as ObservedContext).limiterObserver?.reportWait(ticket, now)
    return acquisition
  }

  /**
   * Takes the permit and calls `next` with the request, through the hooks if `request` is not given, or else ends the
   * call. It is synchronous unless the call has to wait, and a waiting call holds no async frame.
   */
  #usePermit(acquisition: Acquisition, next: Handler, request?: HttpRequest, queuedAt?: number): Promise<Outcome> {
    const { context, clientState } = this
    const { winner } = acquisition
    if (!winner)
      return new Promise((resolve) => this.#sleep(acquisition, next, request, context.scheduler.now(), resolve))
    if (queuedAt !== undefined) {
      recordQueueTime(queuedAt, context)
      context.attemptLog.recordWait(context.scheduler.now(), 'gate')
    }
    if (winner.result !== true) return rejectCall(clientState.responses, winner, context)
    this.#ticket = winner
    this.#request = acquisition.source ?? this.#request
    if (!request) return this.#runHooks(next)
    const isStale = winner.request !== request || (queuedAt !== undefined && !this.#isRerun)
    return isStale ? Promise.resolve({ stopReason: RERUN_HOOKS }) : this.#send(winner, request, next)
  }

  /** One promise serves the whole wait. A chain of one for each wake would take as many microtasks to unwind. */
  #sleep(...wait: Wait): void {
    const { wakeAt } = wait[0]
    const resume = this.#resume.bind(this, ...wait)
    this.clientState.fastPath.trackUntil(wakeAt)
    this.context.waiter.sleep(wakeAt).then(resume, resume)
  }

  #resume(...[acquisition, next, request, queuedAt, resolve]: Wait): void {
    const { context } = this
    try {
      if (context.isEnded) {
        acquisition.cancel()
        recordQueueTime(queuedAt, context)
        context.throwIfEnded()
      }
      acquisition.poll(context.scheduler.now())
      if (acquisition.winner) resolve(this.#usePermit(acquisition, next, request, queuedAt))
      else this.#sleep(acquisition, next, request, queuedAt, resolve)
    } catch (error) {
      resolve(Promise.reject(error))
    }
  }

  #runHooks(next: Handler): Promise<Outcome> {
    const running = invokeHandler(next, this.#request as HttpRequest, this.context)
    // With no asynchronous hook, the request has been sent already.
    if (this.#isSent) return running
    const cancelReservation = (): void => {
      if (this.#isSent || !this.#ticket) return
      this.#hookTimer?.cancel()
      this.clientState.fastPath.remove(this.#ticket)
      this.#ticket.cancel()
    }
    if (this.#ticket) this.#startHookTimer(cancelReservation)
    return running
      .then((outcome) => {
        if (outcome.stopReason !== RERUN_HOOKS) return outcome
        this.#isRerun = true
        return this.#runHooks(next)
      })
      .finally(cancelReservation)
  }

  #startHookTimer(onTimeout: () => void): void {
    const { scheduler } = this.context
    this.#hookTimer?.cancel()
    this.#hookTimer = scheduler.setTimer(scheduler.now() + HOOK_TIMEOUT_MS, 'background', onTimeout)
  }

  #send(ticket: Ticket, request: HttpRequest, next: Handler): Promise<Outcome> {
    this.#isSent = true
    ticket.request = request
    return invokeHandler(next, request, this.context).then(
      (outcome) => this.#recordOutcome(ticket, outcome),
      (error) => {
        this.#recordOutcome(ticket, {})
        throw error
      },
    )
  }

  #recordOutcome(ticket: Ticket, outcome: Outcome): Outcome {
    const { context, options, clientState } = this
    const { fastPath } = clientState
    const { scheduler, attemptLog } = context
    const { attempt, classification } = outcome
    this.#hookTimer?.cancel()
    this.failedPartition = undefined
    if (!attempt || !classification) {
      fastPath.remove(ticket)
      ticket.cancel()
      return outcome
    }
    const isSuccess = classification.kind === 'success'
    const hasQuota = (): number => parseQuotas(attempt, scheduler.clock).length
    if (isSuccess && !ticket.use && fastPath.recordAccept(ticket, hasQuota, attempt.endedAt as number)) return outcome

    const now = scheduler.now()
    const sampleOutcome = getSampleOutcome(attempt, classification)
    const forecast = recordResult(ticket, attempt, classification, sampleOutcome, now)
    const { use } = ticket
    if (!isSuccess && this.failedAt === undefined) {
      const isInBatch = attemptLog.queueDuration || use.waitingCount + use.leases.size > INITIAL_WINDOW
      this.failedAt = isInBatch ? now : -Infinity
      use.retryingCount++
      context.onEnd(this.#endCall.bind(this, use))
    }
    if (attempt.answer?.status === 401 && context.policy.options.reauthenticate && !options.key) {
      // A missing token is not a user.
      this.#refreshedUser = findUser(ticket.request, this).replace(/.*\b(undefined|null|bearer)\s*$/is, '')
    }
    // Under a limit of 1 the call keeps its slot through the backoff, so that no later call overtakes its retry.
    if (isSuccess || ticket.concurrency !== 1) this.#releaseSlot()
    else this.#startHookTimer(() => attemptLog.records?.at(-1)?.wait === undefined && this.#releaseSlot())
    if (sampleOutcome === 'accepted' || sampleOutcome === 'cancelled') return outcome
    return { ...outcome, classification: planPacedRetry(ticket, classification, forecast, sampleOutcome, now) }
  }

  #endCall(use: ScopeUse): void {
    endRetries(this, use)
    if (this.#isSent) this.#releaseSlot()
  }

  #releaseSlot(): void {
    const { attemptLog, scheduler, failure } = this.context
    const ticket = this.#ticket
    this.#ticket = undefined
    this.#hookTimer?.cancel()
    if (ticket)
      releaseAtBodyEnd(
        ticket,
        ticket.concurrency < Infinity && !failure ? attemptLog.lastAttempt : undefined,
        scheduler,
      )
  }
}
