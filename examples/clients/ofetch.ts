import { retryInfo } from 'forbear'
import { retryOptions } from 'forbear/ofetch'
import { ofetch } from 'ofetch'
import { startBusyServer } from './busy-server.ts'

await using server = await startBusyServer()

const api = ofetch.create({ baseURL: server.url, ...retryOptions({ maxDuration: 10_000 }) })

const response = await api.raw('/weather')
console.log(response._data, retryInfo(response)?.message)
