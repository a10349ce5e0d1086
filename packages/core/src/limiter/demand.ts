import { resolveUrl } from '../http/origin.ts'
import { checkOption } from '../option-rule.ts'
import type { HttpRequest } from '../pipeline/attempt.ts'
import { getRequestHeaders } from '../pipeline/request.ts'
import { createRequestView } from '../pipeline/views.ts'
import type { LimitKey } from '../policy/gate-options.ts'
import { getAttributes } from './attributes.ts'
import type { CallState } from './call-state.ts'
import { getCredential } from './credentials.ts'
import type { Attempt, Charge, Demand } from './scope.ts'
import type { ScopeUse } from './scope-registry.ts'

const NO_CHARGES: Charge[] = []

/** A demand, and the key of the scope that it is for. */
export interface KeyedDemand extends Demand {
  readonly key: string
  /** That scope, which is set when the ticket attaches. */
  use: ScopeUse
  /** Absent until the grant, since a waiting call should be small. */
  attempt?: Attempt
}

/**
 * Evaluates the options for one attempt. The first demand is for the request's own scope, and each other one for a
 * configured limit that has a `key`.
 */
export function createDemands(request: HttpRequest, callState: CallState): KeyedDemand[] {
  const { context, options } = callState
  const { transport, budget } = context
  const { rate = [], concurrency = [], holdNewCalls, store } = options
  const attemptCount = request.attemptNumber - 1
  const hashText = (text: string): string => store?.hashText(text) ?? text
  const evaluateKey = (option: string, key: LimitKey | undefined): string | undefined => {
    let name: string | undefined
    try {
      name = typeof key === 'function' ? key(createRequestView(request, context)) : key
    } catch (error) {
      // It must not fail a call that meets no limit.
      if (attemptCount) throw error
    }
    checkOption(`gate.${option}()`, name ?? '', { expected: 'a string', accepts: (value) => typeof value !== 'object' })
    return name?.toString()
  }
  const url = resolveUrl(request.url ?? transport.url)
  const user = findUser(request, callState, url)
  const key = evaluateKey('key', options.key)
  // `gate.key` replaces the user as the owner of a limit.
  const owner = key === undefined ? user : ''
  // A strict call obeys every wait in its partition, so that partition must be one user's.
  const bucket = evaluateKey('bucket', options.bucket) ?? (holdNewCalls ? '' : undefined)
  const createDemand = (scopeKey: string, charges: Charge[], isOwn?: true): KeyedDemand => ({
    key: hashText(scopeKey),
    use: undefined as never,
    callId: callState.id,
    attemptCount,
    attributes: isOwn && getAttributes(user, transport.method, url, request.body ?? transport.body, hashText),
    bucket: bucket === undefined ? bucket : hashText(`${bucket} ${owner}`),
    cost: undefined,
    charges,
    deadline: attemptCount ? budget.retryDeadline : budget.deadline,
    isStrict: !!holdNewCalls,
    mode: 'normal',
    wasDelayed: false,
  })

  let charges = NO_CHARGES
  const keyedDemands: KeyedDemand[] = []
  const addCharge = (option: string, limitKey: LimitKey | undefined, charge: Charge): void => {
    const scopeKey = evaluateKey(`${option}.key`, limitKey)
    const named = { ...charge, name: hashText(`${charge.name} ${scopeKey ?? owner}`) }
    if (scopeKey === undefined) charges = charges.concat(named)
    else keyedDemands.push(createDemand(` ${scopeKey}`, [named]))
  }
  for (const { limit, key } of typeof concurrency === 'number' ? [{ limit: concurrency }] : concurrency) {
    if (limit < Infinity)
      addCharge('concurrency', key, { name: `<${limit}`, limit, interval: 0, burst: limit, cost: 1 })
  }
  for (const [index, { limit, interval, burst = limit, cost: getCost, key }] of [rate].flat().entries()) {
    // Half a request a second is one in two seconds.
    const scale = getCost ? 1 : Math.max(1, 1 / limit)
    const cost = getCost ? getCost(createRequestView(request, context)) : 1
    const accepts = (): boolean => typeof cost === 'number' && cost >= 0 && cost <= limit
    if (getCost) checkOption('gate.rate.cost()', cost, { expected: `a number from 0 to ${limit}`, accepts })
    const name = `${[limit, interval, burst, getCost && index]}`
    if (cost)
      addCharge('rate', key, { name, limit: limit * scale, interval: interval * scale, burst: burst * scale, cost })
  }
  const ownDemand = createDemand(`${request.endpointKey ?? ''} ${key ?? url?.origin}`, charges, true)
  // A literal has no spare capacity, and every waiting call holds this array.
  return keyedDemands.length ? [ownDemand, ...keyedDemands] : [ownDemand]
}

/** Identifies the user whose quota a request spends. */
export function findUser(request: HttpRequest, { context, clientState }: CallState, url?: URL): string {
  const headers = request.headerChanges ? getRequestHeaders(request, context) : context.transport.headers
  const credential = getCredential(headers, url)
  return clientState.aliases.get(credential) ?? credential
}
