import type { GateStore, Quota } from '../limiter/scope.ts'
import { BOOLEAN, checkOption, FUNCTION, isObject, type OptionRule } from '../option-rule.ts'
import type { AttemptView, RequestView } from './views.ts'

/** Names the calls that share a limit. A function that returns `undefined` selects the default. */
export type LimitKey = string | ((request: RequestView) => string | undefined)

/** A configured limit on the requests in flight. */
export interface ConcurrencyLimit {
  limit: number
  /**
   * Names the calls that share this limit.
   * @default `gate.key`
   */
  key?: LimitKey | undefined
}

/** A configured rate limit. */
export interface RateLimit {
  /** The requests, or the units of `cost`, that are allowed in any `interval`. */
  limit: number
  /** In ms. */
  interval: number
  /**
   * The most that may be sent at once. The rest is spread evenly.
   * @default limit
   */
  burst?: number | undefined
  /**
   * What a request uses of `limit`. A request that costs 0 never waits for this rate.
   * @default () => 1
   */
  cost?: ((request: RequestView) => number) | undefined
  /**
   * Names the calls that share this limit.
   * @default `gate.key`
   */
  key?: LimitKey | undefined
}

/** The status of the calls to one origin, or with one `gate.key`. */
export interface GateStatus {
  /** Where the latest call went. */
  origin: string
  /** Calls are `paced` by a limit, `paused` until it has room again, or held because the server is `down`. */
  state: 'open' | 'paced' | 'paused' | 'down'
  /** The calls that are waiting for a permit. */
  waiting: number
  inFlight: number
  /** The requests a second that the limit allows, once that is known. */
  rate: number | undefined
  /** The ms until the limit has room again; 0 if it has, or if that is not known. */
  opensIn: number
  /** About how many ms it will take to send the waiting calls, once the rate is known. */
  timeLeft: number | undefined
  /** Whether `store` is reachable; `undefined` with no store. */
  shared: boolean | undefined
}

export interface GateOptions {
  /**
   * A limit that is never exceeded, or a list of them. Retries count against it.
   * @default none
   * @example gate: { rate: { limit: 100, interval: 60_000 } }
   */
  rate?: RateLimit | readonly RateLimit[] | undefined
  /**
   * The most requests in flight, or a list of such limits. A request counts until its response's body has ended or
   * been dropped. Under a limit of 1, calls keep their order.
   * @default Infinity
   * @example gate: { concurrency: 8 }
   */
  concurrency?: number | readonly ConcurrencyLimit[] | undefined
  /**
   * Among waiting calls, a higher one goes first.
   * @default 0
   * @example forbear: { gate: { priority: 1 } }
   */
  priority?: number | undefined
  /**
   * Called when the status changes. It is not awaited, and its errors are ignored.
   * @default none
   * @example gate: { onChange: ({ waiting }) => console.log(waiting) }
   */
  onChange?: ((status: GateStatus) => unknown) | undefined
  /**
   * `true` sends nothing into a wait that the server announced. `false` holds a first attempt for configured limits only.
   * @default first attempts wait while the queue advances, and are sent anyway if they get no permit in time
   * @example gate: { holdNewCalls: true }
   */
  holdNewCalls?: boolean | undefined
  /**
   * What a call does while the circuit breaker is open. With `'reject'` it ends at once, as `gate-closed`.
   * @default 'wait'
   * @example gate: { onOutage: 'reject' }
   */
  onOutage?: 'wait' | 'reject' | undefined
  /**
   * Names the calls that share a limit.
   * @default the origin and the credentials
   * @example gate: { key: ({ headers }) => headers.get('X-Tenant') ?? '' }
   */
  key?: LimitKey | undefined
  /**
   * Names the partition of those calls that has a learned limit of its own.
   * @default inferred from the requests that the server rejects
   * @example gate: { bucket: ({ url }) => (url.includes('/search') ? 'search' : 'core') }
   */
  bucket?: ((request: RequestView) => string | undefined) | undefined
  /**
   * Estimates what a request uses of an advertised quota that counts tokens or points.
   * @default () => 1
   * @example gate: { cost: ({ body }) => String(body).length / 4 }
   */
  cost?: ((request: RequestView) => number | undefined) | undefined
  /**
   * Reads a quota that the usual headers do not show. The call does not wait for it, and its errors are ignored.
   * @default none
   * @example gate: { quota: async ({ json }) => ({ remaining: (await json<{ left: number }>()).left }) }
   */
  quota?: ((response: AttemptView, request: RequestView) => Quota | undefined | Promise<Quota | undefined>) | undefined
  /**
   * Shares the rate limiter between processes.
   * @default none
   * @example gate: { store: redisStore(client) }
   */
  store?: GateStore | undefined
}

type OptionRules = Record<string, OptionRule>

const POSITIVE: OptionRule = {
  expected: 'a finite number above 0',
  accepts: (value) => Number.isFinite(value) && (value as number) > 0,
}
const SYNC: OptionRule = {
  expected: 'a function that is not async',
  accepts: (value) => FUNCTION.accepts(value) && (value as object).constructor.name !== 'AsyncFunction',
}
const LIMIT_KEY: OptionRule = {
  expected: 'a string, or a function that is not async',
  accepts: (value) => typeof value === 'string' || SYNC.accepts(value),
}
const SLOT_COUNT: OptionRule = {
  expected: 'a whole number above 0, or Infinity',
  accepts: (value) => value === Infinity || (Number.isInteger(value) && POSITIVE.accepts(value)),
}

/** Throws unless each of `limits` is an object with the `required` keys, and with no others but the `optional` ones. */
function checkLimits(name: string, limits: unknown, required: OptionRules, optional: OptionRules): true {
  const rule = {
    expected: `{ ${Object.keys(required).join(', ')} }`,
    accepts: isObject,
    keys: { ...required, ...optional },
  }
  for (const limit of [limits].flat()) {
    checkOption(name, limit, rule)
    for (const [key, keyRule] of Object.entries(required)) {
      checkOption(`${name}.${key}`, (limit as Record<string, unknown>)[key], keyRule)
    }
  }
  return true
}

export const GATE: OptionRule = {
  expected: 'an object or false',
  accepts: (value) => typeof value === 'boolean',
  keys: {
    rate: {
      expected: '{ limit, interval }, or an array of them',
      accepts: (value) =>
        checkLimits(
          'gate.rate',
          value,
          { limit: POSITIVE, interval: POSITIVE },
          { burst: POSITIVE, cost: SYNC, key: LIMIT_KEY },
        ),
    },
    concurrency: {
      expected: 'a whole number above 0, or Infinity, or an array of { limit, key }',
      accepts: (value) =>
        Array.isArray(value)
          ? checkLimits('gate.concurrency', value, { limit: SLOT_COUNT }, { key: LIMIT_KEY })
          : SLOT_COUNT.accepts(value),
    },
    priority: { expected: 'a finite number', accepts: (value) => Number.isFinite(value) },
    onChange: FUNCTION,
    holdNewCalls: BOOLEAN,
    onOutage: { expected: "'wait' or 'reject'", accepts: (value) => value === 'wait' || value === 'reject' },
    key: LIMIT_KEY,
    bucket: SYNC,
    cost: SYNC,
    quota: FUNCTION,
    store: { expected: 'a store', accepts: (value) => isObject(value) && FUNCTION.accepts(value.openScope) },
  },
}
