import { FastPath } from '../../limiter/fast-path.ts'
import { ScopeRegistry } from '../../limiter/scope-registry.ts'
import type { ResponseCache } from './deferred-response.ts'

/** What the calls of one client share. */
export class ClientState {
  readonly registry: ScopeRegistry = new ScopeRegistry()
  readonly fastPath: FastPath = new FastPath()
  /** Maps a refreshed credential to the one that it replaced, so that a limit survives the refresh. */
  readonly aliases: Map<string, string> = new Map()
  readonly responses: ResponseCache = new Map()
  callCount = 0
}
