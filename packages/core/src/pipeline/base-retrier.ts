import { mergeOptionsBySchema, type OptionSchema } from '../policy/option-schema.ts'
import type { RetryOptions, RetryOverride } from '../policy/options.ts'
import { type Policy, resolvePolicy } from '../policy/policy.ts'
import type { Clock } from '../time/clock.ts'
import { Scheduler } from '../time/scheduler.ts'
import { CallContext } from './call-context.ts'
import { executeCall } from './execute-call.ts'
import { collectMiddleware, composeMiddleware, type Middleware } from './middleware.ts'
import { sendAttempt } from './send.ts'
import type { Transport } from './transport.ts'

type Override = Exclude<RetryOverride, false> | undefined

/** A policy with its middleware composed. */
interface Pipeline {
  readonly policy: Policy
  readonly middleware: readonly Middleware[]
  readonly initializers: readonly Middleware[]
  readonly execute: (context: CallContext) => Promise<unknown>
}

/** One client's options and middleware. An entry point differs from another only in the two lists that it passes. */
export class BaseRetrier {
  readonly #middleware: readonly Middleware[]
  readonly #schema: OptionSchema
  readonly #options: RetryOptions
  /** @internal */
  readonly pipeline: Pipeline
  /** Instants on different clocks cannot be compared. Middleware key their per-client state by the scheduler. */
  readonly #schedulers = new WeakMap<Clock, Scheduler>()

  /** @internal Throws a `TypeError` that names a bad option. */
  constructor(middleware: readonly Middleware[], schema: OptionSchema, options: unknown = {}) {
    this.#middleware = middleware
    this.#schema = schema
    this.#options = mergeOptionsBySchema(schema, {}, options)
    this.pipeline = this.#createPipeline(this.#options)
  }

  /** Makes one call. Resolves with the result of its last attempt, or rejects with its error. */
  run<Result>(transport: Transport<Result>, override?: Override): Promise<Result> {
    return this.createContext(transport, override).execute()
  }

  /** @internal The client's monotonic time, for an adapter that sees a request before it can create its context. */
  now(): number {
    return this.pipeline.policy.scheduler.now()
  }

  /** @internal Fixes a call's policy and deadline. Its time runs from `startedAt`, by default now. */
  createContext<Result>(transport: Transport<Result>, override?: Override, startedAt?: number): CallContext<Result> {
    const { policy, initializers, execute } =
      override === undefined
        ? this.pipeline
        : this.#createPipeline(mergeOptionsBySchema(this.#schema, this.#options, override), this.pipeline)
    const isSameClock = policy.scheduler === this.pipeline.policy.scheduler
    const context = new CallContext(policy, transport, execute, isSameClock ? startedAt : undefined)
    for (const middleware of initializers) middleware.initializeCall?.(context)
    return context
  }

  #createPipeline(options: RetryOptions, base?: Pipeline): Pipeline {
    const policy = resolvePolicy(options, (clock) => {
      const scheduler = this.#schedulers.get(clock) ?? new Scheduler(clock)
      this.#schedulers.set(clock, scheduler)
      return scheduler
    })
    const { campaign } = policy.options
    // Most overrides change only values, and need no new list.
    const isSameList = base && options.use === this.#options.use && campaign === base.policy.options.campaign
    // A campaign brings its middleware as a value in `use` does, so that no other bundle holds it.
    const middleware = isSameList
      ? base.middleware
      : collectMiddleware(this.#middleware, [options.use, campaign].flat())
    const handler = composeMiddleware(middleware, policy, sendAttempt)
    return {
      policy,
      middleware,
      initializers: isSameList ? base.initializers : middleware.filter((candidate) => candidate.initializeCall),
      execute: (context) => executeCall(handler, context),
    }
  }
}
