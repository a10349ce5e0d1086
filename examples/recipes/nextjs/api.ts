import { retryFetch } from 'forbear/fetch'

export const api = retryFetch({ maxDuration: 5000 })

async function get<Body>(path: string, init?: RequestInit): Promise<Body> {
  const response = await api(`${process.env.API_URL}${path}`, init)
  if (!response.ok) throw new Error(`${path} answered ${response.status}`)
  return response.json()
}

/** Cached for an hour, for all visitors. */
export const getProduct = (id: string) =>
  get<{ name: string }>(`/products/${id}`, { next: { revalidate: 3600, tags: ['products'] } })

/** Fetched once for each render, however many components ask. */
export const getStock = (id: string) => get<{ count: number }>(`/stock/${id}`)
