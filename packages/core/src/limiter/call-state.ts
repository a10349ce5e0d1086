import type { CallContext } from '../pipeline/call-context.ts'
import type { GateOptions } from '../policy/gate-options.ts'
import type { ScopeRegistry } from './scope-registry.ts'

/** The state of a call across its attempts. */
export interface CallState {
  /** Increases with the start of the call. */
  readonly id: number
  readonly context: CallContext
  readonly options: GateOptions
  readonly clientState: { readonly registry: ScopeRegistry; readonly aliases: Map<string, string> }
  /** As in `Applicant`. It is undefined before the first failure. */
  failedAt: number | undefined
  /** It has never been one of many. */
  isAlone: boolean
  /** Its retries that the limiter has paced. */
  exemptCount: number
  /** The partition in which its last attempt failed, if that was a paced retry. */
  failedPartition: string | undefined
}
