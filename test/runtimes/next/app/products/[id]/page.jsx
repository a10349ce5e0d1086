import { getProduct, getStock } from '../../../api.js'

async function Stock({ id }) {
  return <output>{(await getStock(id)).count}</output>
}

export default async function Product({ params }) {
  const { id } = await params
  const { name } = await getProduct(id)
  return (
    <>
      <output>{name}</output>
      <Stock id={id} />
      <Stock id={id} />
    </>
  )
}
