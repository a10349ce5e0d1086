import { setTimeout as sleep } from 'node:timers/promises'
import { Redis } from 'ioredis'
import { getBottleneckSettings, readBody, wrapFetch, wrapLimiter } from '../limits/clients.js'

export const NO_STORE = 'forbear, no store'
const host = '127.0.0.1'

async function createForbearClient({ port, name, fetch }, gate) {
  const [{ retryFetch }, { redisStore }] = await Promise.all([import('forbear/fetch'), import('forbear/redis')])
  const store =
    port &&
    redisStore(
      new Redis({ host, port }).on('error', () => {}),
      { prefix: name },
    )
  await sleep(200)
  return wrapFetch(retryFetch({ fetch, gate: { ...gate, store } }))
}

/** Each entry returns a function that GETs a URL, in a fleet of the given `name`. */
export const CLIENTS = {
  [NO_STORE]: (fleet) => createForbearClient({ ...fleet, port: undefined }),
  forbear: (fleet) => createForbearClient(fleet),
  'forbear, configured': (fleet) => createForbearClient(fleet, { rate: fleet.rate }),
  async 'Bottleneck, configured'({ port, name, fetch, rate }) {
    const { default: Bottleneck } = await import('bottleneck')
    const store = { id: name, datastore: 'ioredis', Redis, clientOptions: { host, port } }
    const limiter = new Bottleneck({ ...getBottleneckSettings(rate), ...store })
    limiter.on('error', () => {})
    await limiter.ready()
    return wrapLimiter(limiter.wrap((url) => readBody(fetch(url))))
  },
}
