import { BROWSER } from './browser.js'
import { BUDGETS } from './budgets.js'
import { CONNECTIONS } from './connections.js'
import { KY_HOOKS } from './ky-hooks.js'
import { SHARING } from './sharing.js'
import { TRANSFERS } from './transfers.js'
import { WAITS } from './waits.js'
import { WRITES } from './writes.js'

const RULES = [...WAITS, ...BUDGETS, ...CONNECTIONS, ...WRITES, ...SHARING, ...TRANSFERS, ...KY_HOOKS, ...BROWSER]

export const selectRules = (environment) => RULES.filter(({ applies }) => applies(environment))
