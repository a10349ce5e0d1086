const { once } = require('node:events')
const { createServer } = require('node:http')
const { Redis } = require('ioredis')

/** Calls servers that fail every other request through each entry point, and prints what came back. */
module.exports = async ({
  axios,
  ky,
  ofetch,
  retry,
  retryInfo,
  retryInterceptor,
  retryHooks,
  retryOptions,
  retryFetch,
  mirrors,
  graphql,
  redisStore,
}) => {
  let requestCount = 0
  const servers = [1, 2].map(() =>
    createServer((_, response) => response.writeHead(requestCount++ % 2 ? 200 : 503).end()),
  )
  for (const server of servers) await once(server.listen(0, '127.0.0.1'), 'listening')
  const [url, mirror] = servers.map((server) => `http://127.0.0.1:${server.address().port}`)
  const policy = { backoff: { initial: 1 } }
  const statuses = (subject) => retryInfo(subject).attempts.map(({ status }) => status)

  const api = axios.create({ proxy: false })
  api.interceptors.request.use(retryInterceptor(policy))
  const query = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: '{"query":"{ me }"}' }
  const redis = new Redis(Number(process.env.REDIS_PORT), '127.0.0.1')
  const prefix = crypto.randomUUID()
  const gate = { store: redisStore(redis, { prefix }), rate: { limit: 100, interval: 60_000 } }
  const seen = {
    axios: statuses(await api.get(url)),
    ky: statuses(await ky.create({ hooks: retryHooks(policy) }).get(url)),
    ofetch: statuses(await ofetch.create(retryOptions(policy)).raw(url)),
    fetch: statuses(await retryFetch(policy)(url)),
    preset: statuses(await retryFetch({ ...policy, use: [graphql()] })(url, query)),
    mirrors: retryInfo(await retryFetch({ ...policy, use: [mirrors([url, mirror])] })(url)).attempts.map(
      ({ origin }) => origin === url,
    ),
    redis: statuses(await retryFetch({ ...policy, gate })(url)),
    shared: (await redis.keys(`${prefix}*`)).length > 0,
    retry: await retry(({ attempt }) => (attempt < 2 ? Promise.reject(new Error('once')) : attempt), policy),
    // False if forbear has loaded a second copy of axios.
    sameAxios: await api.get(url, { forbear: { maxDuration: 0 } }).catch((error) => error instanceof axios.AxiosError),
  }
  for (const server of servers) server.close().closeAllConnections()
  redis.disconnect()
  console.log(JSON.stringify(seen))
}
