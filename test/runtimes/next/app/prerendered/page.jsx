import { getProduct } from '../../api.js'

export default async function Prerendered() {
  return <output>{(await getProduct('prerendered')).name}</output>
}
