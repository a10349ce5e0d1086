/** One permit in this many goes to the call that has waited longest, so that none starves. */
const AGING_INTERVAL = 8

/** A node of a leftist heap. It holds no item once that has left, so a finished call is not retained. */
export interface QueueEntry<Item> {
  item: Item | undefined
  readonly flow: string | undefined
  readonly priority: number
  readonly deadline: number
  readonly round: number
  readonly callId: number
  height: number
  left: QueueEntry<Item> | undefined
  right: QueueEntry<Item> | undefined
  /** The entry that arrived after it. A list, since `shift` takes linear time on a large array. */
  next: QueueEntry<Item> | undefined
}

function mergeHeaps<Item>(first?: QueueEntry<Item>, second?: QueueEntry<Item>): QueueEntry<Item> | undefined {
  if (!first || !second) return first ?? second
  const order =
    second.priority - first.priority ||
    first.deadline - second.deadline ||
    first.round - second.round ||
    first.callId - second.callId
  if (order > 0) return mergeHeaps(second, first)
  const merged = mergeHeaps(first.right, second) as QueueEntry<Item>
  ;[first.left, first.right] = (first.left?.height ?? 0) < merged.height ? [merged, first.left] : [first.left, merged]
  first.height = (first.right?.height ?? 0) + 1
  return first
}

/**
 * A priority queue: by priority, then earliest deadline first, then round robin between flows, so that a light user
 * does not wait behind a heavy one. An item with no flow precedes the round robin, in the order of its call.
 */
export class WaitQueue<Item> {
  length = 0
  /** For how long the queue kept reaching new lengths. A batch rises briefly, and an overload keeps rising. */
  riseDuration = 0
  #root: QueueEntry<Item> | undefined
  #oldest: QueueEntry<Item> | undefined
  #newest: QueueEntry<Item> | undefined
  /** The round of each flow's last item. */
  readonly #lastRounds = new Map<string | undefined, number>()
  #round = 0
  #removalCount = 0
  #peakLength = 0
  #peakAt = -Infinity

  peek(): Item | undefined {
    while (this.#root && !this.#root.item) this.#root = mergeHeaps(this.#root.left, this.#root.right)
    while (this.#oldest && !this.#oldest.item) this.#oldest = this.#oldest.next
    const isAgingTurn = this.#root?.round && this.#removalCount % AGING_INTERVAL === AGING_INTERVAL - 1
    return (isAgingTurn ? this.#oldest : this.#root)?.item
  }

  push(item: Item, priority: number, deadline: number, callId: number, flow?: string): QueueEntry<Item> {
    const round = flow === undefined ? 0 : Math.max(this.#round, this.#lastRounds.get(flow) ?? 0) + 1
    const entry = {
      item,
      flow,
      priority,
      deadline,
      round,
      callId,
      height: 1,
      left: undefined,
      right: undefined,
      next: undefined,
    }
    this.#lastRounds.set(flow, round)
    if (this.#newest) this.#newest.next = entry
    this.#newest = entry
    this.#oldest ??= entry
    this.#root = mergeHeaps(this.#root, entry)
    this.length++
    return entry
  }

  remove(entry: QueueEntry<Item>): void {
    if (entry === this.#root) this.#round = Math.max(this.#round, entry.round)
    if (this.#lastRounds.get(entry.flow) === entry.round) this.#lastRounds.delete(entry.flow)
    entry.item = undefined
    this.#removalCount++
    this.length--
  }

  /** Call it after `push`. A long pause between two new peaks ends a rise, unless that has exceeded `maxDuration`. */
  trackRise(maxDuration: number, now: number): void {
    if (this.length <= this.#peakLength || this.riseDuration > maxDuration) return
    const pause = now - this.#peakAt
    this.riseDuration = pause < maxDuration / 4 ? this.riseDuration + pause : 0
    this.#peakLength = this.length
    this.#peakAt = now
  }
}
