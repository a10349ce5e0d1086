import { type BaseRetrier, copyPlainData } from '@forbear/core/internal'
import * as ky from 'ky'
import { assertKyVersion, createRetryHook, isRetryHook } from './retry-hooks.ts'

const METHODS = ['get', 'post', 'put', 'patch', 'head', 'delete', 'query'] as const
type Method = (typeof METHODS)[number]

/** The instance beneath each wrapper, so that a second `withRetry` replaces the first. */
const baseByWrapper = /* @__PURE__ */ new WeakMap<object, ky.KyInstance>()

/** Hides `json` from the clone that ky makes before `init` hooks, which skips class instances. */
class JsonBox {
  declare readonly json: unknown

  constructor(json: unknown) {
    this.json = json
  }
}

export function createInstance(retrier: BaseRetrier, instance: ky.KyInstance): ky.KyInstance {
  assertKyVersion()
  const retryHook = createRetryHook(retrier)
  const base = baseByWrapper.get(instance) ?? instance
  const init = getDefaults(base).hooks?.init?.filter((hook) => !isRetryHook(hook)) ?? []
  return wrapInstance(base.extend({ hooks: { init: ky.replaceOption(init) } }), retryHook)
}

/** `base` never holds a box or `retryHook`, so ky merges options into it by its usual rules. */
function wrapInstance(base: ky.KyInstance, retryHook: ky.InitHook): ky.KyInstance {
  const defaults = getDefaults(base)
  const init = defaults.hooks?.init ?? []
  const hasDefaultJson = defaults.json !== undefined
  const unboxJson: ky.InitHook = (options) => {
    const json = (options.json as JsonBox | undefined)?.json
    // ky guarantees that an `init` hook's changes do not reach the caller's object.
    options.json = init.every(isRetryHook) ? json : copyPlainData(json)
  }
  const client = base.extend({
    ...(hasDefaultJson && { json: new JsonBox(mergeJson(base)) }),
    hooks: { init: ky.replaceOption([unboxJson, retryHook, ...init]) },
  })

  const send = (input: ky.Input, options: ky.Options | undefined, method?: Method): ky.ResponsePromise => {
    if (options && 'hooks' in options && mayChangeInitHooks(options.hooks)) {
      const { hooks, ...otherOptions } = options
      const extended = wrapInstance(base.extend({ hooks }), retryHook)
      return (method ? extended[method] : extended)(input, otherOptions)
    }
    const json = options?.json as { toJSON?: unknown } | undefined
    // A `replaceOption()` wrapper has a `toJSON`, and ky must unwrap it.
    if (json !== undefined) {
      options = { ...options, json: new JsonBox(hasDefaultJson || json?.toJSON ? mergeJson(base, { json }) : json) }
    }
    return (method ? client[method] : client)(input, options)
  }

  const wrapper = Object.assign((input: ky.Input, options?: ky.Options) => send(input, options), base, {
    create: (options?: ky.Options) => wrapInstance(base.create(options), retryHook),
    extend: (options: ky.Options) => wrapInstance(base.extend(options), retryHook),
  })
  for (const method of METHODS)
    wrapper[method] = (input: ky.Input, options?: ky.Options) => send(input, options, method) as never
  baseByWrapper.set(wrapper, base)
  return wrapper
}

/** `undefined` clears every hook, and a `replaceOption()` wrapper has a `value`. */
function mayChangeInitHooks(hooks: ky.Hooks | undefined): boolean {
  return !hooks || Object.hasOwn(hooks, 'init') || Object.hasOwn(hooks, 'value')
}

/** Returns a clone of the instance's default options. */
function getDefaults(instance: ky.KyInstance): ky.Options {
  let defaults!: ky.Options
  instance.extend((options) => {
    defaults = options
    return {}
  })
  return defaults
}

/** Returns the merged `json` itself, which ky passes only to `stringifyJson`. The request is aborted and never sent. */
function mergeJson(instance: ky.KyInstance, options?: ky.Options): unknown {
  let merged: unknown
  const stringifyJson = (json: unknown): string => {
    merged = json
    return ''
  }
  const hooks = ky.replaceOption({})
  instance
    .post(new URL('about:blank'), { ...options, hooks, stringifyJson, signal: AbortSignal.abort() })
    .catch(() => {})
  return merged
}
