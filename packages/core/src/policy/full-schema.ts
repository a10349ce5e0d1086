import { checkRequiredOptions, REAUTHENTICATE } from '../auth/options.ts'
import { DURATION, isObject } from '../option-rule.ts'
import { EXTEND, type Extension, MIDDLEWARE } from './extension.ts'
import { GATE } from './gate-options.ts'
import { createSchema, mergeOptionsBySchema, type OptionSchema } from './option-schema.ts'
import type { RetryOptions } from './options.ts'

/** The options of the full entries. */
export const FULL_SCHEMA: OptionSchema = /* @__PURE__ */ createSchema(
  {
    idleTimeout: DURATION,
    reauthenticate: REAUTHENTICATE,
    campaign: { expected: 'made by createCampaign', accepts: (value) => isObject(value) && MIDDLEWARE in value },
    gate: GATE,
  },
  ({ reauthenticate }) => reauthenticate && checkRequiredOptions(reauthenticate),
)

/** Checks `changes`, and merges them over `base` in a new object. Nested options merge, and `use` is appended. */
export function mergeOptions(base: RetryOptions, changes: unknown): RetryOptions {
  return mergeOptionsBySchema(FULL_SCHEMA, base, changes)
}

/** Creates a value for `use`. `rewrite` receives the options that take precedence, and returns those that apply. */
export function extension(rewrite: (options: RetryOptions) => RetryOptions): Extension {
  return { [EXTEND]: (options: RetryOptions) => mergeOptions({}, rewrite(options)) }
}
