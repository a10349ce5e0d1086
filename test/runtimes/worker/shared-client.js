import { getClient } from '../suite/clients.js'

const CLIENTS = ['fetch', 'ky', 'ofetch', 'axios (fetch)']

// Built at top level, where workerd allows no timer, no I/O and no random value.
const clients = new Map(CLIENTS.map((name) => [name, getClient(name).create({ maxDuration: 30_000 })]))

/**
 * Makes `calls` calls to `url`. With `tokenUrl` a 401 triggers a refresh from there. With `leaveOn` the request
 * ends, and workerd drops its calls, as soon as that URL responds.
 */
export default {
  async fetch(request) {
    const { client, url, calls = 1, tokenUrl, leaveOn, policy } = await request.json()
    const refresh = async () => ({ Authorization: await (await fetch(tokenUrl)).text() })
    const forbear = { ...policy, ...(tokenUrl && { reauthenticate: { origin: url, refresh } }) }
    const call = () => clients.get(client)(url, { headers: { Authorization: `Bearer ${url}` }, forbear })
    const settled = Promise.all(Array.from({ length: calls }, call))
    if (!leaveOn) return Response.json((await settled).map(({ status, error }) => status ?? String(error)))
    await fetch(leaveOn)
    return Response.json('left')
  },
}
