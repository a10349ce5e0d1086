// Usage: main.js [case pattern]. A full run rewrites the published tables.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { markdownTable, publish } from '../support/publish.js'
import { CASES } from './cases.js'
import { CLIENTS } from './clients.js'
import { ENTRY_CASES } from './entries.js'
import { FEATURE_CASES } from './features.js'

const TABLES = {
  overhead: { header: ['Case', 'forbear', 'Compared with', 'Its figure', 'Ratio'], cases: CASES },
  entries: { header: ['Client', 'Body', 'Bare call', 'Lite adds', 'Full adds'], cases: ENTRY_CASES },
  features: { header: ['Feature', 'Body', ...Object.keys(CLIENTS)], cases: FEATURE_CASES },
}

if (process.send) {
  const [table, index] = process.argv.slice(2)
  process.send(await TABLES[table].cases[index].measureRows(), () => process.exit())
} else {
  const pattern = new RegExp(process.argv[2] ?? '')
  if (![...CASES, ...ENTRY_CASES, ...FEATURE_CASES].some(({ name }) => pattern.test(name)))
    throw new Error(`No case matches ${pattern}`)
  for (const [table, { header, cases }] of Object.entries(TABLES)) {
    const rows = []
    for (const [index, { name }] of cases.entries()) {
      if (!pattern.test(name)) continue
      console.error(name)
      // A process for each case, so that what the JIT learned in one does not affect the next.
      const child = fork(import.meta.filename, [table, index])
      child.once('exit', (code) => code && process.exit(code))
      rows.push(...(await once(child, 'message'))[0])
    }
    const text = markdownTable(header, rows)
    if (rows.length > 0) console.log(`${text}\n`)
    if (process.argv.length === 2) publish(table, text)
  }
}
