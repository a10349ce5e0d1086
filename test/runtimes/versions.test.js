import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { describeConformance } from './support/conformance.js'
import { createProject, ROOT, RUNTIMES_DIRECTORY, runCommand } from './support/project.js'
import { browser, inProcess } from './support/runtimes.js'

const readManifest = (...directory) => JSON.parse(readFileSync(join(...directory, 'package.json'), 'utf8'))
const getInstalledVersion = (alias) => readManifest(RUNTIMES_DIRECTORY, 'node_modules', alias).version

const onNode = { runtime: 'node', start: inProcess(process.execPath) }
const OLDEST = { axios: 'axios-oldest', ky: 'ky-oldest', ofetch: 'ofetch-oldest' }

test('each peer range starts at the version that is tested as the oldest', () => {
  const [axios, ky, ofetch, kyOne] = [...Object.values(OLDEST), 'ky-1-oldest'].map(
    (alias) => `^${getInstalledVersion(alias)}`,
  )
  expect(readManifest(ROOT).peerDependencies).toMatchObject({ axios, ky: `${kyOne} || ${ky}`, ofetch })
  for (const [client, range] of Object.entries({ axios, ky, ofetch })) {
    expect(readManifest(ROOT, 'packages', client).peerDependencies[client]).toBe(range)
  }
})

describeConformance('the oldest clients on Node', {
  ...onNode,
  versions: OLDEST,
  oldAxios: true,
  clients: ['axios (http)', 'axios (fetch)', 'ky', 'ofetch'],
})
describeConformance('the oldest axios in Chromium', {
  runtime: 'browser',
  start: browser,
  versions: OLDEST,
  oldAxios: true,
  clients: ['axios (xhr)', 'axios (fetch)'],
})
describeConformance('the oldest axios whose fetch adapter shows redirects', {
  ...onNode,
  versions: { axios: 'axios-fetch-oldest' },
  clients: ['axios (fetch)'],
})
describeConformance("ofetch 2's alpha", { ...onNode, versions: { ofetch: 'ofetch-alpha' }, clients: ['ofetch'] })

describe.each(['ky-1-oldest', 'ky-1'])('%s', (ky) => {
  describeConformance('over retryFetch', { ...onNode, versions: { ky }, clients: ['ky 1'] })

  const project = createProject([], { ky })
  test('retryHooks sends nothing, and says what to use', async () => {
    const script = `
      import ky from 'ky'
      import { retryHooks } from 'forbear/ky'
      const fetch = async () => new Response('sent')
      console.log(await ky('http://127.0.0.1/', { fetch, hooks: retryHooks() }).text().catch(String))`
    const output = await runCommand(process.execPath, ['--input-type=module', '--eval', script], { cwd: project })
    expect(output).toMatch(/^TypeError: .*ky 2\.2.*retryFetch/)
  })
})
