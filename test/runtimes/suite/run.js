import * as forbear from 'forbear'
import { manualClock } from 'forbear/testing'
import { getClient } from './clients.js'
import { selectRules } from './rules/index.js'
import { registerScript } from './script.js'

const CONCURRENCY = 3
const RULE_TIMEOUT_MS = 30_000

/** Runs the rules on one client. Returns, by title, `passed` or what went wrong. */
export async function runRules(job) {
  const client = getClient(job.clientName)
  const tools = {
    ...job,
    ...forbear,
    manualClock,
    isTimeout: client.isTimeout,
    serve: (steps, settings) => registerScript(job.origins, steps, settings),
    client: (policy) => client.create({ backoff: { initial: 5, jitter: 0 }, ...policy }),
  }
  const rules = selectRules(job)
  const results = {}
  const runWorker = async () => {
    for (let rule = rules.shift(); rule; rule = rules.shift()) results[rule.title] = await runRule(rule, tools)
  }
  await Promise.all(Array.from({ length: CONCURRENCY }, runWorker))
  return results
}

function runRule(rule, tools) {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve('never settled'), RULE_TIMEOUT_MS)
    rule
      .check(tools)
      .then(() => 'passed', String)
      .then(resolve)
      .finally(() => clearTimeout(timer))
  })
}
