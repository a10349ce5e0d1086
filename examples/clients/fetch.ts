import { retryInfo } from 'forbear'
import { retryFetch } from 'forbear/fetch'
import { startBusyServer } from './busy-server.ts'

await using server = await startBusyServer()

const fetch = retryFetch({ maxDuration: 10_000 })

const response = await fetch(`${server.url}/weather`)
console.log(await response.json(), retryInfo(response)?.message)
