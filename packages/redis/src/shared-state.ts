import { escapeToAscii } from './delta.ts'
import { PERMIT_LEASE_MS, type PermitSnapshot, PermitTable } from './permit-table.ts'
import { stringifyTuple } from './protocol.ts'
import { getScopeRecord, restoreScopeRecord } from './snapshots.ts'
import { TrackedScope } from './tracked-scope.ts'

/** The first character of a record's name gives its kind. The script's own fields start with `#`. */
const LIMIT_RECORD = 'L'
const PERMIT_RECORD = 'P'
const CLOCK_RECORD = 'C'
/** A scope's time starts here, so that it is positive and has fewer digits than Redis's. */
const INITIAL_TIME_MS = 100_000
/** Times are rounded to this fraction of a ms, which has a short and exact decimal form. */
const TIME_RESOLUTION_MS = 0.25

/** A record's name and its snapshot as JSON, which is empty if the record is deleted. */
export type StoredRecord = readonly [name: string, text: string]

/**
 * One process's copy of a scope's state in Redis, as named records. A follower only reads it. The leader changes it,
 * and commits the records that changed.
 */
export class SharedLimiterState {
  readonly scope: TrackedScope = new TrackedScope((name) => this.#changedNames.add(LIMIT_RECORD + name))
  readonly permits: PermitTable = new PermitTable(this.scope, (key) => this.#changedNames.add(PERMIT_RECORD + key))
  /** The records as Redis had them at `version`. */
  readonly #storedTexts = new Map<string, string>()
  readonly #changedNames = new Set<string>()
  #latestTime = INITIAL_TIME_MS
  /** The scope's time minus Redis's. The first leader sets it, as if the clock had stepped back. */
  #timeOffset = -Infinity
  /** `'0'` makes the next read load all records. */
  version = '0'

  /** Converts Redis's `time` to the scope's, which does not step back after a failover to a slower clock. */
  toScopeTime(time: number): number {
    const scopeTime = Math.ceil((time + this.#timeOffset) / TIME_RESOLUTION_MS) * TIME_RESOLUTION_MS
    return scopeTime < this.#latestTime - PERMIT_LEASE_MS ? this.#latestTime : scopeTime
  }

  /** Advances the leader's clock to Redis's `time`, and returns the scope's time. */
  advanceClock(time: number): number {
    if (time + this.#timeOffset < this.#latestTime - PERMIT_LEASE_MS)
      this.#timeOffset = Math.ceil(this.#latestTime - time)
    this.#latestTime = Math.max(this.#latestTime, this.toScopeTime(time))
    return this.#latestTime
  }

  /** Applies records that were read from Redis. If they are `isFull`, all others are deleted. */
  loadRecords(records: readonly StoredRecord[], isFull: boolean, version: string): void {
    const deletions = isFull ? [...this.#storedTexts.keys()].map((name): StoredRecord => [name, '']) : []
    const loaded = [...deletions, ...records.filter(([name]) => !name.startsWith('#'))]
    this.confirmRecords(loaded, version)
    for (const [name] of loaded) this.#changedNames.add(name)
    this.discardChanges()
  }

  /** Reverts the records that have changed since they were last read or committed. */
  discardChanges(): void {
    for (const name of this.#changedNames) {
      try {
        const text = this.#storedTexts.get(name)
        this.#restoreSnapshot(name, text && JSON.parse(text))
      } catch {
        // A corrupt record is learned again, and overwritten by the next commit that changes it.
        this.#restoreSnapshot(name, undefined)
      }
    }
    this.#changedNames.clear()
  }

  /** Makes the next commit write every record, because Redis has lost them. */
  markAllChanged(): void {
    for (const name of this.#storedTexts.keys()) this.#changedNames.add(name)
    this.#storedTexts.clear()
  }

  /** Returns the records to commit. Pass them to `confirmRecords` or to `rejectRecords`. */
  takeChangedRecords(): StoredRecord[] {
    this.#changedNames.add(CLOCK_RECORD)
    const records = [...this.#changedNames].map((name): StoredRecord => {
      const snapshot = this.#getSnapshot(name)
      return [name, snapshot ? escapeToAscii(stringifyTuple(snapshot)) : '']
    })
    this.#changedNames.clear()
    return records.filter(([name, text]) => text !== (this.#storedTexts.get(name) ?? ''))
  }

  getStoredText(name: string): string | undefined {
    return this.#storedTexts.get(name)
  }

  confirmRecords(records: readonly StoredRecord[], version: string): void {
    this.version = version
    for (const [name, text] of records) {
      if (text) this.#storedTexts.set(name, text)
      else this.#storedTexts.delete(name)
    }
  }

  /** Reverts records whose commit has failed, with all later changes. */
  rejectRecords(records: readonly StoredRecord[]): void {
    for (const [name] of records) this.#changedNames.add(name)
    this.discardChanges()
  }

  #getSnapshot(name: string): readonly unknown[] | undefined {
    // Whole seconds are enough to detect a step back, and most commits then leave this record unchanged.
    if (name === CLOCK_RECORD) return [Math.floor(this.#latestTime / 1000) * 1000, this.#timeOffset]
    const key = name.slice(1)
    return name.startsWith(PERMIT_RECORD) ? this.permits.getSnapshot(key) : getScopeRecord(this.scope, key)
  }

  #restoreSnapshot(name: string, snapshot: unknown): void {
    const key = name.slice(1)
    if (name.startsWith(PERMIT_RECORD)) this.permits.restoreSnapshot(key, snapshot as PermitSnapshot)
    else if (name.startsWith(LIMIT_RECORD)) restoreScopeRecord(this.scope, key, snapshot as unknown[] | undefined)
    else if (snapshot) [this.#latestTime, this.#timeOffset] = snapshot as [number, number]
  }
}
