import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { selectRules } from '../suite/rules/index.js'
import { createProject } from './project.js'
import { startServers } from './server.js'

/** One test for each rule that the runtime can express, on each of `clients`. */
export function describeConformance(title, { start, clients, versions, ...environment }) {
  describe(title, () => {
    const project = createProject(['suite'], versions)
    let servers
    let running
    beforeAll(async () => {
      servers = await startServers()
      running = await start(project, servers)
    })
    afterAll(async () => {
      await running?.close?.()
      servers.close()
    })

    describe.each(clients)('%s', (clientName) => {
      let results
      beforeAll(async () => {
        results = await running.runRules({ ...environment, clientName, origins: servers.origins })
      })
      for (const { title } of selectRules({ ...environment, clientName }))
        test(title, () => expect(results[title], results[title]).toBe('passed'))
    })
  })
}
