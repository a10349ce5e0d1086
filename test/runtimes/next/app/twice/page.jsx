import { retryInfo } from 'forbear'
import { api } from '../../api.js'

async function Call({ path, init }) {
  const outcome = await api(`${process.env.API_URL}${path}`, JSON.parse(init))
    .then(async (response) => (response.ok ? (await response.json()).count : retryInfo(response).reason))
    .catch((error) => error.name)
  return <output>{outcome}</output>
}

/** Makes the call that the query describes, from two components. The second may have an `init` of its own. */
export default async function Twice({ searchParams }) {
  const query = await searchParams
  return (
    <>
      <Call {...query} />
      <Call {...query} init={query.second ?? query.init} />
    </>
  )
}
