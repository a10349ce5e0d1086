import { readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { startApiServer } from '../support.js'

export const API = 'https://api.test/'

/** One test for each row of the tables under a heading. `checks` is keyed by the rows' first cells. */
export function testRows(page, heading, checks) {
  test(`each row of "${heading}" has a test`, () => {
    const text = readFileSync(new URL(`../../../${page}`, import.meta.url), 'utf8')
    const [section] = text.split(`# ${heading}\n`)[1].split('\n## ')
    const rows = Array.from(section.matchAll(/^\| (.*?) \|.*\n(?!\|-)/gm), ([, cell]) => cell)
    expect(rows).toEqual(Object.keys(checks))
  })
  for (const [row, check] of Object.entries(checks)) test(row, check)
}

/**
 * Runs `call(fetch)` on fake timers with no jitter, since the other libraries take no clock.
 * A step of the script is a status, `{ status, headers, delay }` or 'hang', and the last one repeats.
 */
export async function simulate(script, call, random = () => 0) {
  vi.useFakeTimers()
  const randomSpy = vi.spyOn(Math, 'random').mockImplementation(random)
  const start = Date.now()
  const run = { times: [], requests: [] }
  async function fetch(input, init) {
    const request = new Request(input, init)
    run.requests.push(request)
    const step = script[Math.min(run.times.push(Date.now() - start), script.length) - 1]
    const { status = step, headers, delay } = step
    await new Promise((resolve, reject) => {
      request.signal.throwIfAborted()
      request.signal.onabort = () => reject(request.signal.reason)
      if (delay) setTimeout(resolve, delay)
      else if (step !== 'hang') resolve()
    })
    return Response.json({}, { status, headers })
  }
  try {
    Promise.try(call, fetch)
      .then(
        (value) => ({ value }),
        (error) => ({ error }),
      )
      .then((outcome) => Object.assign(run, outcome, { endedAt: Date.now() - start }))
    await vi.advanceTimersByTimeAsync(0)
    while (run.endedAt === undefined) await vi.advanceTimersToNextTimerAsync()
    return run
  } finally {
    randomSpy.mockRestore()
    vi.useRealTimers()
  }
}

/** How many requests `call(url)` makes to a real server. */
export async function countRequests(script, call) {
  const { url, requests } = await startApiServer(...script)
  await call(url).catch(() => {})
  return requests.length
}

export const getRequestTimes = (runs) => runs.map(({ times }) => times)
export const getRequestCounts = (runs) => runs.map(({ times }) => times.length)
export const getAddedHeaders = ({ requests }) =>
  requests.map(({ headers }) => [...headers.keys()].filter((name) => name.startsWith('x-')))
export const NO_HEADERS_THEN_BOTH = [
  [[], []],
  [['x-idempotency-key'], ['x-idempotency-key', 'x-retry-count']],
]
export const repeatTwice = (value) => [value, value]
