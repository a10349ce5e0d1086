import { getEventListeners } from 'node:events'
import { createCampaign } from 'forbear'
import { vi } from 'vitest'
import { createResponseAt } from './rules.js'
import { getLatency, getStatus, getStep } from './scripts.js'
import { Simulation } from './simulation.js'

const ORIGIN = 'http://model.test'
const ERROR_CODES = { reset: 'ECONNRESET', 'bad certificate': 'CERT_HAS_EXPIRED' }

/** Runs a script through a client, on a fake global `fetch`, and returns what was seen from outside. */
export async function runScript(script, client) {
  const simulation = new Simulation(script)
  const traces = script.calls.map((call) => ({ call, attempts: [], hookTimes: [], reports: [] }))
  // ofetch has no hook from which to abort a transport that ignores its signal.
  vi.stubGlobal('fetch', createFakeFetch(script, simulation, traces, client.name !== 'ofetch'))
  vi.clearAllTimers()

  const campaign =
    script.campaign && createCampaign({ maxDuration: script.campaign.maxDuration, clock: simulation.clock })
  const signals = campaign ? [campaign.signal] : []
  const { action } = script.campaign ?? {}
  if (action) {
    simulation.after(action.at, () => {
      campaign[action.name]()
      signals.push(campaign.signal)
    })
  }

  let refreshing = 0
  const refresh = async () => {
    refreshing++
    await simulation.sleep(script.refresh)
    refreshing--
    return { Authorization: 'Bearer new' }
  }
  const send = client.create({
    ...script.policy,
    ...(script.holdNewCalls && { gate: { holdNewCalls: true } }),
    ...(script.refresh !== undefined && { reauthenticate: { origin: ORIGIN, refresh } }),
    campaign,
    clock: simulation.clock,
  })

  for (const [id, trace] of traces.entries()) {
    const { startAt, method, ownKey, abortAfter } = trace.call
    const controller = new AbortController()
    signals.push(controller.signal)
    if (abortAfter !== undefined) simulation.after(startAt + abortAfter, () => controller.abort())
    simulation.after(startAt, async () => {
      trace.result = await send(`${ORIGIN}/orders?call=${id}`, {
        method,
        headers: { Authorization: 'Bearer old', ...(ownKey && { 'Idempotency-Key': `own-${id}` }) },
        body: method === 'GET' ? undefined : `body ${id}`,
        signal: controller.signal,
        forbear: createHooks(trace, simulation),
      })
      trace.settledAt = simulation.now
    })
  }

  await simulation.runUntil(() => traces.every(({ result }) => result))
  const left = {
    timers: simulation.productTimers.filter((purpose) => purpose !== 'background'),
    listeners: signals.flatMap((signal) => getEventListeners(signal, 'abort')).length,
  }
  // A campaign and a refresh outlive their calls, each on a background timer.
  campaign?.cancel()
  await simulation.runUntil(() => refreshing === 0)
  left.backgroundTimers = simulation.productTimers
  // Whatever still responds or wakes must start nothing.
  await simulation.runUntil(() => false)
  return { traces, left }
}

function createHooks({ call, hookTimes, reports }, simulation) {
  const listeners = { onSuccess: (info) => reports.push(info), onGiveUp: (info) => reports.push(info) }
  if (!call.hooked) return listeners
  const createHook = (name) => async (view) => {
    const step = getStep(call, view.attempt - 1)
    hookTimes.push(simulation.now)
    if (step[name] === 'throw') throw new Error(`${name} threw`)
    await simulation.sleep(step[name])
    return name === 'shouldRetry' ? step.verdict : undefined
  }
  const names = ['beforeAttempt', 'shouldRetry', 'onFailure', 'onRetry']
  return { ...listeners, ...Object.fromEntries(names.map((name) => [name, createHook(name)])) }
}

function createFakeFetch(script, simulation, traces, mayIgnoreSignal) {
  return async (input, init = {}) => {
    const url = input.url ?? input
    const { call, attempts } = traces[new URL(url).searchParams.get('call')]
    const step = getStep(call, attempts.length)
    const signal = init.signal ?? input.signal
    const attempt = { step, startedAt: simulation.now, headers: new Headers(init.headers ?? input.headers) }
    attempts.push(attempt)

    let onAbort
    await new Promise((resolve, reject) => {
      onAbort = () => {
        attempt.endedAt ??= simulation.now
        signal.removeEventListener('abort', onAbort)
        if (!(step.ignoresSignal && mayIgnoreSignal)) reject(signal.reason)
      }
      signal?.addEventListener('abort', onAbort)
      simulation.after(getLatency(step), resolve)
    }).finally(() => signal?.removeEventListener('abort', onAbort))

    const wasAborted = attempt.endedAt !== undefined
    attempt.endedAt ??= simulation.now
    const status = getStatus(step)
    if (!status) {
      const cause = Object.assign(new Error(step.ends), { code: ERROR_CODES[step.ends] })
      throw new TypeError('fetch failed', { cause })
    }
    const { headers, notBefore } = createResponseAt(script, step, simulation.now)
    if (!wasAborted) Object.assign(attempt, { hasResponse: true, notBefore })
    const response = new Response(`response ${attempts.indexOf(attempt) + 1}`, { status, headers })
    return Object.defineProperties(response, { url: { value: url }, redirected: { value: !!step.redirected } })
  }
}
