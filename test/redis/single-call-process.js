// Makes one call through a store. With no `responseInit` it holds its slot for ever, and otherwise closes its client and ends.
import { CLIENTS } from '@forbear/harness/redis-clients.js'
import { retryFetch } from 'forbear/fetch'
import { redisStore } from 'forbear/redis'

const { client, ports, prefix, gate, url, responseInit } = JSON.parse(process.argv[2])
const connection = await CLIENTS[client](ports)
// Opening the client's own connection on a loaded machine must not use up the store's connect timeout.
await connection.get('ready')
async function fetch() {
  console.log('sent')
  return responseInit ? new Response(null, responseInit) : new Promise(() => {})
}
await retryFetch({ fetch, gate: { ...gate, store: redisStore(connection, { prefix }) } })(url).catch(() => {})
await ('status' in connection ? connection.quit() : connection.close())
// Only a timer or a socket that is still open lets this one fire.
setTimeout(() => console.log('still running', process.getActiveResourcesInfo()), 1500).unref()
