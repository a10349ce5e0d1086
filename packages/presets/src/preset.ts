import type { AttemptView, Extension, GateOptions, RetryOptions, RetryVerdict } from '@forbear/core'
import { extension, MIDDLEWARE, mergeOptions } from '@forbear/core/internal'
import { captureRetryInfo } from './async-context.ts'
import {
  chainFirstDefined,
  chainFirstDefinedAsync,
  type Hook,
  type HookCombiner,
  mergeVerdicts,
  notifyAll,
  runSequentially,
  selectFirstDefined,
} from './combine-hooks.ts'
import { getDelayUntil } from './wait.ts'

/** A `RetryVerdict` whose `after` may also be a time on the server's clock. */
export type PresetVerdict =
  boolean | undefined | (Omit<Extract<RetryVerdict, object>, 'after'> & { after?: number | Date | undefined })

/** The options of a preset. To build on another preset, put both in `use`. */
export interface PresetOptions extends Omit<RetryOptions, 'use' | 'shouldRetry'> {
  /** The result of `retryStreams()`. */
  streams?: Extension | undefined
  /** Like the option `shouldRetry`, except that `after` may be a `Date`. */
  shouldRetry?: ((outcome: AttemptView) => PresetVerdict | Promise<PresetVerdict>) | undefined
}

const HOOK_COMBINERS = {
  shouldRetry: mergeVerdicts,
  idempotent: chainFirstDefinedAsync,
  beforeAttempt: runSequentially,
  onFailure: runSequentially,
  onRetry: runSequentially,
  onSuccess: notifyAll,
  onGiveUp: notifyAll,
}
const GATE_HOOK_COMBINERS = {
  key: chainFirstDefined,
  bucket: chainFirstDefined,
  cost: chainFirstDefined,
  quota: selectFirstDefined,
  onChange: notifyAll,
}

/** The rates that presets declared. These accumulate, whereas a user's rate replaces them. */
const presetRates = /* @__PURE__ */ new WeakSet<object>()

/**
 * Creates a value for `use` from ordinary options. The user's options take precedence, and so do earlier presets.
 *
 * @example
 * const acme = () => preset({ idempotent: ({ url }) => url.endsWith('/search'), gate: { concurrency: 4 } })
 */
export function preset({ streams, ...options }: PresetOptions): Extension {
  if (streams && !streams[MIDDLEWARE]) throw new TypeError('forbear: `streams` must be the result of retryStreams()')
  const defaults = mergeOptions({}, options as RetryOptions)
  if (defaults.use) throw new TypeError('forbear: preset() does not accept `use`; list the other presets beside it')
  const { idempotent, onGiveUp } = defaults
  defaults.onGiveUp = onGiveUp ? notifyAll(onGiveUp as Hook, captureRetryInfo as Hook) : captureRetryInfo
  // A preset knows only its own API, so `false` becomes `undefined` and the next preset decides.
  defaults.idempotent = idempotent
    ? async (request) => idempotent === true || (await idempotent(request)) || undefined
    : undefined
  for (const rate of getRates(defaults)) presetRates.add(rate)
  const optionsExtension = extension((overrides) =>
    applyOverrides({ ...defaults, shouldRetry: adaptShouldRetry(defaults.shouldRetry, overrides) }, overrides),
  )
  return { ...streams, ...optionsExtension }
}

/** Converts a `Date` in `after` to a delay, and drops a retry that `statusCodes` or `X-Should-Retry` excludes. */
function adaptShouldRetry(
  shouldRetry: PresetOptions['shouldRetry'],
  { statusCodes, clock }: RetryOptions,
): RetryOptions['shouldRetry'] {
  return (
    shouldRetry &&
    (async (response) => {
      const verdict = await shouldRetry(response)
      if (!verdict || (verdict !== true && verdict.exhausted)) return verdict as RetryVerdict
      const { status, headers } = response
      const { after, refused } = verdict === true ? ({} as never) : verdict
      const isListed = !statusCodes || statusCodes.some((code) => code === status || (refused && code === 429))
      if (status && (!isListed || headers.get('X-Should-Retry')?.toLowerCase() === 'false')) return undefined
      return after instanceof Date
        ? { ...(verdict as object), after: getDelayUntil(after, response, clock) }
        : (verdict as RetryVerdict)
    })
  )
}

function applyOverrides(defaults: RetryOptions, overrides: RetryOptions): RetryOptions {
  // `honored` applies to one header, and must not carry over to another.
  const hasOtherHeader = getKeyHeader(overrides) !== undefined && getKeyHeader(overrides) !== getKeyHeader(defaults)
  const merged = mergeOptions(
    hasOtherHeader ? { ...defaults, idempotency: undefined } : defaults,
    overrides.gate === true ? { ...overrides, gate: {} } : overrides,
  )
  Object.assign(merged, combineHooks(overrides, defaults, HOOK_COMBINERS))
  if (merged.gate && overrides.gate) {
    const rates = getRates(overrides)
    const accumulates = rates.length > 0 && rates.every((rate) => presetRates.has(rate))
    const hooks = combineHooks(getGateOptions(overrides), getGateOptions(defaults), GATE_HOOK_COMBINERS)
    merged.gate = { ...getGateOptions(merged), ...hooks }
    if (accumulates) merged.gate.rate = [...rates, ...getRates(defaults)]
  }
  return merged
}

/** The hooks that both `primary` and `secondary` define, combined. */
function combineHooks<Options>(
  primary: Options,
  secondary: Options,
  combiners: { [Name in keyof Options]?: HookCombiner },
): Partial<Options> {
  const hooks: Partial<Record<keyof Options, Hook | undefined>> = {}
  for (const name in combiners) {
    const [primaryHook, secondaryHook] = [primary[name], secondary[name]]
    if (typeof primaryHook === 'function' && typeof secondaryHook === 'function')
      hooks[name] = combiners[name]?.(primaryHook as Hook, secondaryHook as Hook)
  }
  return hooks as Partial<Options>
}

const getGateOptions = ({ gate }: RetryOptions): GateOptions => (typeof gate === 'object' ? gate : {})
const getRates = (options: RetryOptions) => [getGateOptions(options).rate ?? []].flat()
const getKeyHeader = ({ idempotency }: RetryOptions): string | undefined =>
  (idempotency || undefined)?.header?.toLowerCase()
