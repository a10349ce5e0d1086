import { assertAtLeast, assertEqual, assertStopReason } from '../check.js'
import { createRetryAfterResponse, defineRule } from './rule.js'

const defineTimeoutRule = (option, fault, reason) =>
  defineRule(`${option} aborts a ${fault} with the client's timeout error`, async ({ serve, client, isTimeout }) => {
    const server = await serve([{ fault }])
    const result = await client({ [option]: 400 })(server.url)
    assertStopReason(result, reason, 1)
    assertEqual(isTimeout(result.error), true)
    assertAtLeast(result.info.elapsed, 400)
  })

/** Ends a call from outside, once the server has seen it. */
const defineAbortRule = (title, step, reason, interruption) =>
  defineRule(title, async (tools) => {
    const server = await tools.serve([step, 200])
    const { interrupt, policy, signal } = interruption(tools)
    const reasons = []
    const onGiveUp = (info) => reasons.push(info.reason)
    const pendingCall = tools.client({ ...policy, onGiveUp })(server.url, { signal })
    await server.reached(1)
    interrupt()
    const { error } = await pendingCall
    assertEqual([typeof error?.name, reasons, await server.count()], ['string', [reason], 1])
  })

function byAbort() {
  const controller = new AbortController()
  return { interrupt: () => controller.abort(), signal: controller.signal }
}

function bySuperseding({ createCampaign }) {
  const campaign = createCampaign({ maxDuration: 600_000 })
  return { interrupt: () => campaign.supersede(), policy: { campaign } }
}

export const BUDGETS = [
  defineTimeoutRule('maxDuration', 'stall', 'deadline'),
  defineTimeoutRule('maxDuration', 'stalled body', 'deadline'),
  defineTimeoutRule('maxOperationDuration', 'stall', 'operation-budget'),

  defineRule('an attempt that runs into attemptTimeout is retried', async ({ serve, client }) => {
    const server = await serve([{ fault: 'stall' }])
    const result = await client({ attemptTimeout: 150, retries: 1 })(server.url)
    assertStopReason(result, 'retries-exhausted', 2)
    assertAtLeast(result.info.operationElapsed, 300)
  }),

  defineRule(
    "an attempt that runs into the client's timeout is retried",
    async ({ serve, client }) => {
      const server = await serve([{ fault: 'stall' }])
      assertStopReason(await client({ retries: 1 })(server.url, { timeout: 150 }), 'retries-exhausted', 2)
    },
    ({ clientName }) => clientName !== 'fetch' && clientName !== 'ky 1',
  ),

  defineRule('a long deadline does not outlive the call', async ({ serve, client }) => {
    const server = await serve([503, 200])
    const result = await client({ maxDuration: 2 ** 32 })(server.url)
    assertStopReason(result, 'succeeded', 2)
    assertEqual(result.text, 'response 200')
  }),

  defineAbortRule('an abort ends a wait', createRetryAfterResponse(503, 50_000), 'aborted', byAbort),
  defineAbortRule('an abort ends an attempt', { fault: 'stall' }, 'aborted', byAbort),
  defineAbortRule('a new generation ends a wait', createRetryAfterResponse(503, 50_000), 'superseded', bySuperseding),

  defineRule(
    'retry() aborts work that ignores its signal',
    async ({ retry, retryInfo }) => {
      const work = ({ attempt }) => (attempt === 1 ? Promise.reject(new Error('once')) : new Promise(() => {}))
      const error = await retry(work, { maxDuration: 500, backoff: { initial: 1 } }).catch((error) => error)
      assertEqual([error.name, retryInfo(error).reason], ['TimeoutError', 'deadline'])
    },
    ({ clientName }) => clientName === 'fetch',
  ),
]
