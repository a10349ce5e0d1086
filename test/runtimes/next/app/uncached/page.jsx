import { api } from '../../api.js'

/** Only the `cache` option tells Next.js not to prerender this page, which it does through the promise of `fetch`. */
export default async function Uncached() {
  const response = await api(`${process.env.API_URL}/uncached`, { cache: 'no-store' })
  return <output>{(await response.json()).count}</output>
}
