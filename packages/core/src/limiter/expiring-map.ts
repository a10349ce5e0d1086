import { STATE_TTL_MS } from './constants.ts'

/** Above this many entries the time to live is short, and above ten times as many no idle entry is kept. */
const MAX_IDLE_COUNT = 1000
const SHORT_TTL_MS = 5000

/** A map that drops idle entries with no timer. It sweeps whenever it has doubled, at a constant cost for each insertion. */
export class ExpiringMap<Value extends { readonly idleAt: number }> {
  readonly entries: Map<string, Value> = new Map()
  readonly #onDelete: ((key: string) => void) | undefined
  #sweepSize = 16

  constructor(onDelete?: (key: string) => void) {
    this.#onDelete = onDelete
  }

  get(key: string, now: number): Value | undefined {
    const value = this.entries.get(key)
    if (!value || now < value.idleAt + STATE_TTL_MS) return value
    this.delete(key)
    return undefined
  }

  set<Added extends Value>(key: string, value: Added, now: number): Added {
    const { entries } = this
    if (entries.size >= this.#sweepSize) {
      for (const [oldKey, { idleAt }] of entries) {
        const { size } = entries
        const ttl = size > 10 * MAX_IDLE_COUNT ? 0 : size > MAX_IDLE_COUNT ? SHORT_TTL_MS : STATE_TTL_MS
        if (now >= idleAt + ttl) this.delete(oldKey)
      }
      this.#sweepSize = 16 + 2 * entries.size
    }
    entries.set(key, value)
    return value
  }

  delete(key: string): void {
    this.entries.delete(key)
    this.#onDelete?.(key)
  }
}
