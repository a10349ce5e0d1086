import { describeConformance } from './support/conformance.js'
import { browser, bun, deno, inProcess, workerd } from './support/runtimes.js'

const ON_FETCH = ['fetch', 'ky', 'ofetch', 'axios (fetch)']
const WITH_HTTP = [...ON_FETCH, 'axios (http)']

describeConformance('Node', { runtime: 'node', start: inProcess(process.execPath), clients: WITH_HTTP })
describeConformance('Bun', { runtime: 'bun', start: bun, clients: WITH_HTTP })
describeConformance('Deno', { runtime: 'deno', start: deno(), clients: WITH_HTTP })
// As in its workers. Deno has no CORS, so the headers are still due.
describeConformance('Deno with a location', {
  runtime: 'deno',
  start: deno('--location=http://127.0.0.1'),
  clients: ['fetch'],
})
describeConformance('workerd', { runtime: 'workerd', start: workerd, clients: ON_FETCH })
describeConformance('Chromium', { runtime: 'browser', start: browser, clients: [...ON_FETCH, 'axios (xhr)'] })
