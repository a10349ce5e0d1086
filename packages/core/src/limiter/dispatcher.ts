import type { Demand, Scope } from './scope.ts'
import { WaitQueue } from './wait-queue.ts'

/** A queue's timer that is this late is presumed dead. */
const OVERDUE_MS = 100

/** A learned partition or a configured limit. `name` identifies it in its scope, and `id` among all scopes. */
export interface Limit {
  readonly id: string
  readonly name: string
  readonly demand: Demand & { readonly use: { readonly scope: Scope; readonly queues: Map<string, LimitQueue> } }
  /** Whether it is a concurrency limit of 1, which keeps its calls in order. Undefined for a learned partition. */
  readonly isOrdered: boolean | undefined
}

export interface Waiter {
  queue: LimitQueue | undefined
  wakeAt: number
  /** The limits that it needs now, configured ones first. */
  listLimits(now: number): Limit[]
  /** Returns the time at which to ask again, or undefined if it no longer waits in a queue. */
  review(now: number): number | undefined
  /** Moves it to `queue`, or else out of its own. */
  move(queue: LimitQueue | undefined, now: number): void
  grant(now: number): void
  wake(): void
}

/** The calls that wait for one limit. */
export class LimitQueue extends WaitQueue<Waiter> {
  readonly limit: Limit
  /** The time at which its head can next advance. */
  dueAt = Infinity
  /** The waiter that sleeps until `dueAt`. Any other may take over, since on workerd a request's timers end with it. */
  timerOwner: Waiter | undefined
  /** The last head that moved on to wait for another limit. */
  delegate: Waiter | undefined
  /** The limits that all of its waiters need. */
  commonIds: string[] | undefined

  constructor(limit: Limit) {
    super()
    this.limit = limit
  }

  /** Whether its head would only follow the delegate. Moving every waiter back and forth would take quadratic time. */
  get isStalled(): boolean {
    // Two queues that waited for each other would deadlock.
    const other = this.delegate?.queue
    return !!other && this.#followsDelegate && (this.limit.isOrdered || !other.#followsDelegate)
  }

  get #followsDelegate(): boolean {
    const other = this.delegate?.queue
    return !!other && other !== this && !!(this.limit.isOrdered || this.commonIds?.includes(other.limit.id))
  }

  hasTimer(now: number): boolean {
    const owner = this.timerOwner
    return owner?.queue === this && owner.wakeAt <= this.dueAt && owner.wakeAt > now - OVERDUE_MS
  }
}

export const getQueue = ({ demand, name }: Limit): LimitQueue | undefined => demand.use.queues.get(name)

export const getSendTime = ({ demand, name }: Limit, now: number): number =>
  demand.use.scope.getSendTime(demand, name, now)

/**
 * Grants permits in order. Each limit has a queue, and a call waits in that of a limit which blocks it, so an event
 * costs time only in the queues that it affects.
 */
export class Dispatcher {
  readonly #dueQueues = new Set<LimitQueue | undefined>()
  #isDispatching = false

  /** Runs `update`, and then dispatches `queues` and all others that become due, unless an outer call will. */
  dispatch(queues: Iterable<LimitQueue | undefined>, now: number, update?: () => void): void {
    const dueQueues = this.#dueQueues
    for (const queue of queues) dueQueues.add(queue)
    if (this.#isDispatching) return update?.()
    this.#isDispatching = true
    try {
      update?.()
      for (const queue of dueQueues) {
        dueQueues.delete(queue)
        if (queue) dispatchQueue(queue, now)
      }
    } finally {
      this.#isDispatching = false
    }
  }
}

function dispatchQueue(queue: LimitQueue, now: number): void {
  for (let head = queue.peek(); head; head = queue.peek()) {
    queue.dueAt = advanceWaiter(head, now)
    if (head.queue !== queue) continue
    if (!queue.hasTimer(now)) (queue.timerOwner?.queue === queue ? queue.timerOwner : head).wake()
    return
  }
  const { limit } = queue
  if (getQueue(limit) === queue && !(limit.isOrdered && queue.isStalled)) limit.demand.use.queues.delete(limit.name)
}

/** Grants the waiter's permit, or moves it to the right queue. Returns the time at which it can next advance. */
export function advanceWaiter(waiter: Waiter, now: number): number {
  const reviewAt = waiter.review(now)
  if (reviewAt === undefined) return Infinity
  const { queue } = waiter
  const limits = waiter.listLimits(now)
  const index = limits.findIndex(({ id }) => id === queue?.limit.id)
  const current = limits[index]
  if (queue && current) {
    intersectLimits(queue, limits)
    const sendAt = queue.peek() === waiter && !queue.isStalled ? getSendTime(current, now) : Infinity
    if (sendAt > now) return Math.min(sendAt, reviewAt)
    queue.delegate = waiter
  }
  // It must also reach the head of each later queue, or it would overtake the calls there.
  const isQueued = (limit: Limit): boolean => (getQueue(limit) ?? { delegate: waiter }).delegate !== waiter
  let blocker = limits.find(
    (limit, other) => other !== index && ((other > index && isQueued(limit)) || getSendTime(limit, now) > now),
  )
  if (!blocker) waiter.grant(now)
  else {
    if (!current) blocker = limits.find(({ isOrdered }) => isOrdered) ?? blocker
    const nextQueue = getQueue(blocker) ?? new LimitQueue(blocker)
    blocker.demand.use.queues.set(blocker.name, nextQueue)
    intersectLimits(nextQueue, limits)
    waiter.move(nextQueue, now)
  }
  return Infinity
}

function intersectLimits(queue: LimitQueue, limits: Limit[]): void {
  const ids = limits.map(({ id }) => id)
  queue.commonIds = queue.commonIds?.filter((id) => ids.includes(id)) ?? ids
}
