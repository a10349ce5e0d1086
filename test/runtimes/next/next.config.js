const cacheComponents = process.env.CACHE_COMPONENTS === 'true'

export default {
  cacheComponents,
  partialPrefetching: cacheComponents,
  // The app is built in a temporary directory, and its packages are links to the checkout.
  turbopack: { root: '/' },
  experimental: { cpus: 1 },
}
