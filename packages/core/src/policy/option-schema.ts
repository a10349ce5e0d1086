import {
  BOOLEAN,
  CLOCK,
  checkOption,
  createObjectRule,
  DURATION,
  FUNCTION,
  isObject,
  type OptionRule,
} from '../option-rule.ts'
import { EXTEND } from './extension.ts'
import type { RetryOptions } from './options.ts'

/** The options of one entry point. */
export interface OptionSchema extends OptionRule {
  /** Checks what is required, which only the merged options show. */
  readonly checkMerged: ((options: RetryOptions) => void) | undefined
}

/** The options that the lite entries lack. */
export type FullOptionName = 'idleTimeout' | 'reauthenticate' | 'campaign' | 'gate'

const HEADER: OptionRule = {
  expected: 'a header name',
  accepts: (value) => typeof value === 'string' && /^[\w!#$%&'*+.^`|~-]+$/.test(value),
}
const PREDICATE: OptionRule = {
  expected: 'true, false or a function',
  accepts: (value) => BOOLEAN.accepts(value) || FUNCTION.accepts(value),
}

const LITE_RULES: Record<Exclude<keyof RetryOptions, FullOptionName>, OptionRule> = {
  retries: {
    expected: 'a whole number, 0 or more, or Infinity',
    accepts: (value) => DURATION.accepts(value) && Math.floor(value as number) === value,
  },
  maxDuration: DURATION,
  maxOperationDuration: DURATION,
  attemptTimeout: DURATION,
  reserve: DURATION,
  maxWait: DURATION,
  backoff: {
    expected: 'an object or a function',
    accepts: (value) => typeof value === 'function',
    keys: {
      initial: DURATION,
      factor: { expected: 'a number, 0 or more', accepts: (value) => DURATION.accepts(value) },
      max: DURATION,
      jitter: {
        expected: 'a number from 0 to 1',
        accepts: (value) => DURATION.accepts(value) && (value as number) <= 1,
      },
    },
  },
  statusCodes: {
    expected: 'an array of HTTP statuses',
    accepts: (value) =>
      Array.isArray(value) && value.every((code) => Number.isInteger(code) && code > 99 && code < 1000),
  },
  shouldRetry: FUNCTION,
  idempotent: PREDICATE,
  idempotency: {
    expected: 'an object or false',
    accepts: (value) => value === false,
    keys: { header: HEADER, honored: PREDICATE, generate: FUNCTION },
  },
  retryCountHeader: {
    expected: 'a header name or false',
    accepts: (value) => value === false || HEADER.accepts(value),
  },
  crossOriginHeaders: BOOLEAN,
  beforeAttempt: FUNCTION,
  onFailure: FUNCTION,
  onRetry: FUNCTION,
  onSuccess: FUNCTION,
  onGiveUp: FUNCTION,
  clock: CLOCK,
  use: {
    expected: 'an array of values such as `resume()` or a preset',
    accepts: (value) => Array.isArray(value) && value.every((item) => isObject(item) && EXTEND in item),
  },
}

export function createSchema(
  fullRules: Record<FullOptionName, OptionRule>,
  checkMerged?: (options: RetryOptions) => void,
): OptionSchema {
  return { ...createObjectRule({ ...LITE_RULES, ...fullRules }), checkMerged }
}

/** Checks `changes`, and merges them over `base` in a new object. Nested options merge, and `use` is appended. */
export function mergeOptionsBySchema(schema: OptionSchema, base: RetryOptions, changes: unknown): RetryOptions {
  checkOption('', changes, schema)
  const merged: RetryOptions = mergeObjects(base, changes as object, schema)
  const { idempotency, use } = merged
  if (base.use && use !== base.use) merged.use = [...base.use, ...(use ?? [])]
  if (idempotency !== false && idempotency?.honored && !idempotency.header) {
    throw new TypeError('forbear: `idempotency.honored` needs the `idempotency.header` that the server reads')
  }
  schema.checkMerged?.(merged)
  return merged
}

function mergeObjects(base: unknown, changes: object, { keys }: OptionRule): object {
  const merged: Record<string, unknown> = isObject(base) ? { ...base } : {}
  for (const [name, value] of Object.entries(changes)) {
    const rule = keys?.[name]
    if (rule?.keys && isObject(value)) merged[name] = mergeObjects(merged[name], value, rule)
    else if (value !== undefined) merged[name] = Array.isArray(value) ? [...value] : value
  }
  return merged
}
