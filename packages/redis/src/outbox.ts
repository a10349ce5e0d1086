import type { Demand, Sample } from '@forbear/core/internal'
import { type AttemptUpdate, clearAttributes, mayShowLimit } from './protocol.ts'

/** Bounds the finished attempts that are kept while Redis is unreachable. */
const MAX_BACKLOG_SIZE = 10_000
/** An older sample would mislead the rate estimator, which takes it for a new one. */
const MAX_SAMPLE_AGE_MS = 100
/** An old sample is still reported if this much of its wait remains. */
const MIN_REMAINING_WAIT_MS = 1000

/** An attempt of this process. Times are on the connection's clock. */
export interface OutboxEntry {
  readonly id: number
  readonly demand: Demand
  readonly sentAt: number
  /** The leader granted it, and so knows its partition. */
  readonly hasPermit: boolean
  hasResponse?: true
  sample?: Sample
  sampledAt?: number
  isReleased?: true
}

/** The time for which an attempt restricts others, through a configured rate, a wait or a quota. */
export function getRelevanceMs({ charges }: Demand, sample?: Sample): number {
  const resets = sample?.quotas?.map(({ reset = 0 }) => reset) ?? []
  return Math.max(sample?.retryAfter ?? 0, ...charges.map(({ interval }) => interval), ...resets)
}

/** The attempts of one member, from their send until Redis has stored their end. */
export class Outbox {
  /** The attempts that lack a sample or a release. */
  readonly #open = new Set<OutboxEntry>()
  readonly #changed = new Set<OutboxEntry>()
  /** The changes that have been posted and have no reply yet. */
  readonly #unconfirmed = new Set<OutboxEntry[]>()

  get openCount(): number {
    return this.#open.size
  }

  get hasChanges(): boolean {
    return this.#changed.size > 0
  }

  get isEmpty(): boolean {
    return this.#open.size + this.#changed.size + this.#unconfirmed.size === 0
  }

  /** Records that `entry` is new or has been changed. */
  markChanged(entry: OutboxEntry): void {
    this.#changed.add(entry)
    if (entry.sample && entry.isReleased) this.#open.delete(entry)
    else this.#open.add(entry)
  }

  /** Returns the updates for a report, and a function to call once Redis has stored it. */
  takeUpdates(includesOpen: boolean, now: number): [AttemptUpdate[], confirm: () => void] {
    const changed = [...this.#changed]
    const entries = includesOpen ? [...this.#changed.union(this.#open)] : changed
    this.#changed.clear()
    if (changed.length > 0) this.#unconfirmed.add(changed)
    return [entries.map((entry) => createUpdate(entry, now)), () => this.#unconfirmed.delete(changed)]
  }

  /** While Redis is unreachable, keeps only the changes that will matter to the fleet on its return. */
  pruneBacklog(now: number): void {
    for (const entry of [...this.#unconfirmed].flat()) this.#changed.add(entry)
    this.#unconfirmed.clear()
    for (const entry of this.#changed) {
      if (this.#open.has(entry)) continue
      const isRelevant = now < (entry.sampledAt as number) + getRelevanceMs(entry.demand, entry.sample)
      if (!isRelevant || this.#changed.size > MAX_BACKLOG_SIZE) this.#changed.delete(entry)
    }
  }
}

function createUpdate(entry: OutboxEntry, now: number): AttemptUpdate {
  const { id, demand, sentAt, hasPermit, hasResponse, sample, sampledAt, isReleased } = entry
  const endedAt = sampledAt ?? now
  const needsAttributes = !hasPermit || (sample && mayShowLimit(sample))
  return {
    id,
    demand: needsAttributes ? demand : clearAttributes(demand),
    elapsedMs: endedAt - sentAt,
    hasResponse: hasResponse === true,
    sample: sample && ageSample(sample, now - endedAt),
    isReleased: isReleased === true,
  }
}

function ageSample(sample: Sample, ageMs: number): Sample {
  const { outcome, retryAfter = 0 } = sample
  if (ageMs < MAX_SAMPLE_AGE_MS || outcome === 'unsent') return sample
  return retryAfter - ageMs > MIN_REMAINING_WAIT_MS
    ? { outcome, retryAfter: retryAfter - ageMs }
    : { outcome: 'cancelled' }
}
