import { getStatus } from './scripts.js'

export const EPOCH = Date.UTC(2026, 9, 14)

/** What the wall clock shows at a monotonic instant. */
export function getUtcAt({ clockSteps }, now) {
  const last = clockSteps
    .filter(({ at }) => at <= now)
    .toSorted((a, b) => a.at - b.at)
    .at(-1)
  if (last?.by === 'unknown') return undefined
  return { epochMs: EPOCH + now + (last?.by ?? 0), uncertainty: last?.uncertainty ?? 0 }
}

/** The headers of a response given at `now`, and the instant that they ask for: `NaN` if it cannot be known. */
export function createResponseAt(script, { wait, advice }, now) {
  const headers = advice === undefined ? {} : { 'X-Should-Retry': String(advice) }
  const addHeaders = (fields, notBefore) => ({ headers: { ...headers, ...fields }, notBefore })
  if (!wait) return addHeaders({}, -Infinity)

  const ms = wait.seconds * 1000
  if (wait.form === 'garbage') return addHeaders({ 'Retry-After': `-${wait.seconds}` }, -Infinity)
  if (wait.form === 'seconds') return addHeaders({ 'Retry-After': String(wait.seconds) }, now + ms)
  if (wait.form === 'milliseconds') return addHeaders({ 'Retry-After-Ms': String(ms + 150) }, now + ms + 150)

  const { epochMs = EPOCH, uncertainty = Number.NaN } = getUtcAt(script, now) ?? {}
  const second = Math.floor(epochMs / 1000) * 1000
  const text = (time) => new Date(time).toUTCString()
  if (wait.form === 'date') {
    return addHeaders({ 'Retry-After': text(second + ms) }, now + (second + ms - epochMs) + uncertainty)
  }
  const serverNow = second - 600_000
  return addHeaders({ 'Retry-After': text(serverNow + ms), Date: text(serverNow) }, now + ms + uncertainty)
}

export const isWrite = ({ method }) => method === 'POST' || method === 'PATCH'

export const getBackoff = ({ initial, factor, max }, retry) => Math.min(initial * factor ** retry, max)

/** Whether the step's 401 triggers reauthentication. */
export function triggersRefresh(script, call, step, hasResponse) {
  const declined = call.hooked && step.verdict === false
  return hasResponse && getStatus(step) === 401 && script.refresh !== undefined && !declined
}

/** Whether the server is known to read the write's key. */
export const isProtected = (script, call) => isWrite(call) && !!script.policy.idempotency?.honored

/** Whether an attempt may have been carried out. */
export function mayHaveActed(step, hasResponse) {
  const status = getStatus(step)
  return !hasResponse || step.redirected || status < 400 || status >= 500 || status === 409
}

/** Whether the request may be sent again after this step. */
export function mayRepeat(script, call, step, hasResponse) {
  if (!isWrite(call) || isProtected(script, call)) return true
  if (call.hooked && step.verdict?.repeatWrite) return true
  if (mayHaveActed(step, hasResponse)) return false
  const status = getStatus(step)
  return status === 408 || status === 429 || step.advice === true || triggersRefresh(script, call, step, hasResponse)
}
