import axios from 'axios'
import ky from 'ky'
import { ofetch } from 'ofetch'

const createBareAxios =
  (adapter) =>
  (url, { body, ...config }) =>
    axios({ url, adapter, proxy: false, data: body, ...config })

/** Each of `CLIENTS` by name, with no forbear in it. */
export const BARE_CLIENTS = {
  fetch: (url, init) => fetch(url, init),
  ky,
  ofetch,
  'axios (http)': createBareAxios('http'),
  'axios (fetch)': createBareAxios('fetch'),
}
