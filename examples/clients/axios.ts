import axios from 'axios'
import { retryInfo } from 'forbear'
import { retryInterceptor } from 'forbear/axios'
import { startBusyServer } from './busy-server.ts'

await using server = await startBusyServer()

const api = axios.create({ baseURL: server.url, proxy: false })
api.interceptors.request.use(retryInterceptor({ maxDuration: 10_000 }))

const response = await api.get('/weather')
console.log(response.data, retryInfo(response)?.message)
