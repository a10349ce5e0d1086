/** What a value must be: a predicate and its description, and for an object the rules of its keys. */
export interface OptionRule {
  readonly expected: string
  readonly accepts: (value: unknown) => boolean
  readonly keys?: Readonly<Record<string, OptionRule>>
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export const DURATION: OptionRule = {
  expected: 'a number of milliseconds, 0 or more',
  accepts: (value) => typeof value === 'number' && value >= 0,
}
export const FUNCTION: OptionRule = { expected: 'a function', accepts: (value) => typeof value === 'function' }
export const BOOLEAN: OptionRule = { expected: 'true or false', accepts: (value) => typeof value === 'boolean' }
export const KEY: OptionRule = {
  expected: 'a string or a function',
  accepts: (value) => typeof value === 'string' || FUNCTION.accepts(value),
}
export const CLOCK: OptionRule = {
  expected: 'a clock with now, utc and setTimer',
  accepts: (value) => isObject(value) && [value.now, value.utc, value.setTimer].every(FUNCTION.accepts),
}

/** Throws a `TypeError` that names the first bad or unknown option. `undefined` counts as not given. */
export function checkOption(name: string, value: unknown, rule: OptionRule): void {
  if (rule.keys && isObject(value)) {
    for (const key of Object.keys(value)) {
      const path = name ? `${name}.${key}` : key
      if (!Object.hasOwn(rule.keys, key)) throw new TypeError(`forbear: unknown option \`${path}\``)
      if (value[key] !== undefined) checkOption(path, value[key], rule.keys[key] as OptionRule)
    }
  } else if (!rule.accepts(value)) {
    // Text is not echoed: a misplaced credential would end up in a log.
    const actual = typeof value === 'number' || value === null ? value : typeof value
    throw new TypeError(`forbear: \`${name || 'options'}\` must be ${rule.expected} (got ${actual})`)
  }
}

/** The rule for an object with these keys, or with any keys. */
export function createObjectRule(keys?: Readonly<Record<string, OptionRule>>): OptionRule {
  return { expected: 'an object', accepts: isObject, keys } as OptionRule
}

/** Checks an option that an entry point adds to the policy's, and returns it and the remaining options. */
export function takeOption<Options extends object, Name extends keyof Options & string>(
  options: Options,
  name: Name,
  expected: string,
  accepts: (value: unknown) => boolean,
): [Options[Name], Omit<Options, Name>] {
  checkOption('', options, createObjectRule())
  const { [name]: value, ...rest } = options
  if (value !== undefined) checkOption(name, value, { expected, accepts })
  return [value, rest]
}
