/** `check` throws if the rule is broken. `applies({ runtime, clientName, oldAxios })` says where the rule can be expressed. */
export const defineRule = (title, check, applies = () => true) => ({ title, check, applies })

export const isBrowser = ({ runtime }) => runtime === 'browser'
export const isServer = (environment) => !isBrowser(environment)
/** ky and fetch hand the response over at its headers; axios and ofetch read the body first. */
export const endsAtHeaders = ({ clientName }) => clientName === 'fetch' || clientName.startsWith('ky')
export const sendsWithFetch = ({ clientName }) => clientName !== 'axios (http)' && clientName !== 'axios (xhr)'
/** Before 1.12, axios's fetch adapter takes no `env.fetch`, so a redirect goes unseen. */
export const hidesRedirects = ({ clientName, oldAxios }) => oldAxios && clientName === 'axios (fetch)'
export const exposesRedirects = (environment) => !hidesRedirects(environment)

export const POST = { method: 'POST', body: 'one order', headers: { 'Content-Type': 'text/plain' } }
export const HONORED = { idempotency: { header: 'Idempotency-Key', honored: true } }
export const createRetryAfterResponse = (status, ms) => ({ status, headers: { 'Retry-After-Ms': String(ms) } })
