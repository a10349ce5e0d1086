import { retryInfo } from 'forbear'
import { withRetry } from 'forbear/ky'
import ky from 'ky'
import { startBusyServer } from './busy-server.ts'

await using server = await startBusyServer()

const api = withRetry(ky.create({ baseUrl: server.url }), { maxDuration: 10_000 })

const response = await api.get('/weather')
console.log(await response.json(), retryInfo(response)?.message)
