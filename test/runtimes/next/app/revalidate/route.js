import { revalidateTag } from 'next/cache'

export function POST() {
  revalidateTag('products', { expire: 0 })
  return new Response()
}
