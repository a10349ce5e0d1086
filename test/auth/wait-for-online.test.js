// The cases that need a real browser are in runtimes/browser.test.js.
import { retryInfo, waitForOnline } from 'forbear'
import { retryFetch } from 'forbear/fetch'
import { manualClock } from 'forbear/testing'
import { afterEach, expect, test, vi } from 'vitest'

const URL = 'https://api.test/notes?private'

afterEach(() => void vi.unstubAllGlobals())

/** A simulated browser whose `fetch`, which the probe also uses, fails while it is offline. */
function createBrowser(options) {
  const clock = manualClock()
  const events = new EventTarget()
  const navigator = { onLine: true }
  const requests = []
  const respond = vi.fn(() => (navigator.onLine ? new Response() : Promise.reject(new TypeError('Failed to fetch'))))
  vi.stubGlobal('navigator', navigator)
  vi.stubGlobal('addEventListener', vi.fn(events.addEventListener.bind(events)))
  vi.stubGlobal('removeEventListener', vi.fn(events.removeEventListener.bind(events)))
  vi.stubGlobal('fetch', async (url, { method = 'GET' }) => {
    requests.push({ method, url, at: clock.now() })
    return respond(method)
  })
  function setOnline(isOnline) {
    navigator.onLine = isOnline
    if (isOnline) events.dispatchEvent(new Event('online'))
  }
  const getTimes = (method) => requests.filter((request) => request.method === method).map(({ at }) => at)
  return {
    clock,
    requests,
    respond,
    setOnline,
    getTimes,
    fetch: retryFetch({ clock, use: [waitForOnline()], ...options }),
  }
}

test('held calls are sent at reconnection, beyond `maxWait`, and report the time as `queueDuration`', async () => {
  const { clock, fetch, setOnline, getTimes } = createBrowser({ retries: 0 })
  setOnline(false)
  const pending = fetch(URL, { method: 'POST' })
  await clock.advance(100_000)
  setOnline(true)
  expect(retryInfo(await pending)).toMatchObject({ reason: 'succeeded', queueDuration: 100_000 })
  expect([getTimes('POST'), clock.pendingTimers()]).toEqual([[100_000], 0])
  expect(removeEventListener).toHaveBeenCalledWith(...addEventListener.mock.calls[0])
})

test('100 held calls share the probes, which name only the origin', async () => {
  const { clock, fetch, setOnline, requests, getTimes } = createBrowser()
  setOnline(false)
  for (let index = 0; index < 100; index++) fetch(URL)
  await clock.advance(12_000)
  expect([...new Set(getTimes('HEAD'))]).toEqual([1000, 6000, 11_000])
  expect(requests.map(({ url }) => url)).toEqual(Array(6).fill('https://api.test'))
})

test('reads in flight when the network fails use no retry, open no circuit, and are announced at reconnection', async () => {
  const onRetry = vi.fn()
  const { clock, fetch, respond, setOnline, getTimes } = createBrowser({ retries: 0, onRetry })
  const connection = Promise.withResolvers()
  for (let index = 0; index < 5; index++) respond.mockReturnValueOnce(connection.promise)
  const pending = Promise.all([1, 2, 3, 4, 5].map(() => fetch(URL)))
  await clock.advance(10)
  setOnline(false)
  connection.reject(new TypeError('Failed to fetch'))
  await clock.advance(490)
  expect(onRetry).not.toHaveBeenCalled()
  setOnline(true)
  await pending
  expect([getTimes('GET').slice(5), onRetry.mock.calls.length]).toEqual([Array(5).fill(500), 5])
})

test('a write in flight when the network fails is not repeated', async () => {
  const { fetch, respond, setOnline } = createBrowser()
  respond.mockImplementationOnce(() => {
    setOnline(false)
    throw new TypeError('Failed to fetch')
  })
  expect(await fetch(URL, { method: 'POST' }).catch(retryInfo)).toMatchObject({ reason: 'unsafe-to-repeat' })
})

test('a write is held if the network fails during its `beforeAttempt`', async () => {
  const { clock, fetch, setOnline, getTimes } = createBrowser({ beforeAttempt: () => setOnline(false) })
  const pending = fetch(URL, { method: 'POST' })
  await clock.advance(500)
  setOnline(true)
  expect([(await pending).status, getTimes('POST')]).toEqual([200, [500]])
})

test('a call ends with `retries` if only the probes succeed', async () => {
  const { clock, fetch, respond, setOnline, getTimes } = createBrowser({ retries: 2 })
  respond.mockImplementation((method) =>
    method === 'HEAD' ? new Response() : Promise.reject(new TypeError('Failed to fetch')),
  )
  setOnline(false)
  const pending = fetch(URL).catch(retryInfo)
  await clock.advance(60_000)
  expect([(await pending).reason, getTimes('GET').length]).toEqual(['retries-exhausted', 3])
})

test('a `data:` URL is not held', async () => {
  const { fetch, respond, setOnline } = createBrowser()
  respond.mockReturnValue(new Response())
  setOnline(false)
  expect((await fetch('data:,text')).status).toBe(200)
})
