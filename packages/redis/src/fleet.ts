import type { Clock } from '@forbear/core'
import type { Driver } from './client.ts'
import { type Handshake, RedisConnection } from './connection.ts'
import { hashText, PROTOCOL_VERSION } from './protocol.ts'
import { type LuaList, MAX_TTL_MS, toEntries } from './script.ts'
import { SNAPSHOT_VERSION } from './snapshots.ts'

/** A scope counts as limited for this long after the last sign of a limit. */
const LIMITED_PERIOD_MS = 10_000
/** A smaller extension of that period is not broadcast, which bounds the broadcasts under a steady limit. */
const MIN_EXTENSION_MS = LIMITED_PERIOD_MS / 2
/** 48 random bits make a collision unlikely in a fleet of any size. */
const PROCESS_ID_LENGTH = 8

/** What all scopes of one store share: the connection, the names in Redis, and the set of scopes that are limited. */
export class Fleet {
  readonly connection: RedisConnection
  /** The fleet's size in the scope that replied last, which is the estimate for a scope that has had no reply. */
  processCount = 1
  readonly #namespace: string
  /** The name of both a key and a channel. */
  readonly #limitedScopesName: string
  /** By scope, on the local clock. */
  readonly #limitedUntil = new Map<string, number>()
  readonly #processId = hashText(crypto.randomUUID()).slice(0, PROCESS_ID_LENGTH)
  #memberCount = 0

  constructor(driver: Driver, prefix: string, clock: Clock) {
    this.#namespace = `${prefix}:v${PROTOCOL_VERSION}.${SNAPSHOT_VERSION}`
    this.#limitedScopesName = `${this.#namespace}:{limited}`
    this.connection = new RedisConnection(driver, clock, (session) => this.#loadLimitedScopes(session))
  }

  /** The script counts processes by the part before the dot. */
  createMemberId(): string {
    return `${this.#processId}.${(this.#memberCount++).toString(36)}`
  }

  /** The name of a key or channel of `scope`. The hash tag puts all of them in one slot of a cluster. */
  getName(scope: string, suffix: string): string {
    return `${this.#namespace}:{${scope}}:${suffix}`
  }

  isLimited(scope: string): boolean {
    return (this.#limitedUntil.get(scope) ?? -Infinity) > this.connection.clock.now()
  }

  /** Makes every process request a permit even for a single call to `scope`, until some time after `waitMs`. */
  markLimited(scope: string, waitMs: number): void {
    const durationMs = Math.ceil(Math.min(waitMs, MAX_TTL_MS)) + LIMITED_PERIOD_MS
    const extensionMs = this.connection.clock.now() + durationMs - (this.#limitedUntil.get(scope) ?? -Infinity)
    if (extensionMs < MIN_EXTENSION_MS) return
    this.#recordLimited(scope, durationMs)
    const name = this.#limitedScopesName
    this.connection.runOperation('markLimited', [name], [name, scope, `${durationMs}`, `${MIN_EXTENSION_MS}`])
  }

  async #loadLimitedScopes({ subscribe, runOperation }: Parameters<Handshake>[0]): Promise<void> {
    const name = this.#limitedScopesName
    await subscribe(name, (message) => this.#recordLimited(...(JSON.parse(message) as [string, number])))
    const { now, scopes } = await runOperation<{ now: string; scopes: LuaList }>('listLimited', [name])
    for (const [scope, endsAt] of toEntries(scopes)) this.#recordLimited(scope, Number(endsAt) - Number(now))
  }

  #recordLimited(scope: string, durationMs: number): void {
    const limitedUntil = this.#limitedUntil
    const now = this.connection.clock.now()
    const endsAt = Math.max(now + durationMs, limitedUntil.get(scope) ?? -Infinity)
    limitedUntil.delete(scope)
    limitedUntil.set(scope, endsAt)
    // The oldest live entry moves to the back, so that a long wait does not keep the expired entries behind it.
    for (const [oldestScope, oldestEndsAt] of limitedUntil) {
      limitedUntil.delete(oldestScope)
      if (oldestEndsAt > now) return void limitedUntil.set(oldestScope, oldestEndsAt)
    }
  }
}
