import { refreshCredentials, waitForOnline } from 'forbear'
import { retryFetch } from 'forbear/lite/fetch'
import { showRetryCountdown } from './banner.ts'
import { getCredentials, refresh } from './session.ts'

const api = retryFetch({
  use: [waitForOnline(), refreshCredentials({ origin: location.origin, refresh, getCredentials })],
  onRetry: ({ wait }) => showRetryCountdown(wait),
})

async function sendRequest(method: string, path: string): Promise<void> {
  const item = document.createElement('li')
  item.textContent = `${method} ${path}: pending`
  document.querySelector('#results')?.append(item)
  const result = await api(path, { method, headers: getCredentials() })
    .then(async (response) => `${response.status} ${await response.text()}`)
    .catch(String)
  item.textContent = `${method} ${path}: ${result}`
}

const tabs = new BroadcastChannel('tabs')
tabs.onmessage = () => sendRequest('GET', '/api/session')

document.querySelector('#busy')?.addEventListener('click', () => sendRequest('GET', '/api/busy'))
document.querySelector('#save')?.addEventListener('click', () => sendRequest('POST', '/api/notes'))
document.querySelector('#expire')?.addEventListener('click', async () => {
  await api('/api/expire', { method: 'POST', headers: getCredentials() })
  tabs.postMessage('expired')
  await sendRequest('GET', '/api/session')
})
