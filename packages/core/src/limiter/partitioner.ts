import { CONFIRMATION_COUNT } from './constants.ts'
import type { Partition } from './partition.ts'
import { Pattern } from './pattern.ts'
import type { Attributes } from './scope.ts'

/** Bounds the cost of routing a call. */
const MAX_PATTERN_COUNT = 16

/** Groups the calls to one origin by the limit that they appear to share. Partitions are named by serial numbers. */
export class Partitioner {
  /** The partitions that have been limited, oldest first. */
  private learned = new Map<string, Pattern>()
  /** The partition of the calls that match no learned pattern, and its rejected calls. */
  private fallbackNumber = 0
  private fallbackPattern = new Pattern()

  get fallbackName(): string {
    return `${this.fallbackNumber}`
  }

  get hasPatterns(): boolean {
    return this.learned.size > 0
  }

  getPattern(name: string): Pattern {
    return this.learned.get(name) ?? this.fallbackPattern
  }

  /** Undefined for the fallback partition. */
  findPartition(attributes: Attributes): string | undefined {
    for (const [name, pattern] of this.learned) if (pattern.matches(attributes)) return name
    return undefined
  }

  deletePattern(name: string): void {
    this.learned.delete(name)
  }

  /** Adds a call that the partition `source` sent to a pattern. A limited fallback is merged or promoted, then replaced. */
  recordRejection(
    source: string,
    callId: number,
    attributes: Attributes,
    isOutage: boolean,
    getPartition: (name: string) => Partition,
    now: number,
  ): void {
    const owner = this.learned.has(source) ? source : (this.findPartition(attributes) ?? this.fallbackName)
    const pattern = this.getPattern(owner)
    pattern.addExample(callId, attributes, isOutage)
    if (source !== this.fallbackName) return
    if (owner === source) {
      const fallback = getPartition(source)
      const isLimited = fallback.isLimited(now)
      const shared = (isLimited || fallback.failureCount > 1) && this.#findSharedPattern(fallback, getPartition)
      if (shared) shared.merge(pattern)
      else if (isLimited) this.learned.set(source, pattern)
      else return
    }
    this.fallbackNumber++
    this.fallbackPattern = new Pattern()
  }

  /** The fallback shares a learned limit if it failed in the same way after no more accepts than that limit refills. */
  #findSharedPattern({ acceptCount }: Partition, getPartition: (name: string) => Partition): Pattern | undefined {
    return [...this.learned].findLast(
      ([name, { isOutage }]) =>
        this.learned.size >= MAX_PATTERN_COUNT ||
        (isOutage === this.fallbackPattern.isOutage &&
          acceptCount < CONFIRMATION_COUNT + getPartition(name).refillCount),
    )?.[1]
  }
}
