import { beforeAll, expect, test } from 'vitest'
import { runExample } from './run-example.js'

let sections
beforeAll(async () => {
  const [, retries, deferral, deadline, keyed, unkeyed, bucket] = (await runExample('demo/main.ts')).split(/^\d\. /m)
  sections = { retries, deferral, deadline, keyed, unkeyed, bucket }
}, 100_000)

const getEventSeconds = (text, event) => Number(new RegExp(`([\\d.]+) s .*${event}`).exec(text)[1])

test.each(['axios', 'ky', 'ofetch', 'fetch'])(
  '%s shows its attempts, their headers, and whose each wait was',
  (client) => {
    const timeline = sections.retries.split('\n\n').find((block) => block.includes(`  ${client} `))
    expect(timeline.split('\n').map((line) => line.slice(20).replace(/\d+ ms/, 'N ms'))).toEqual([
      'GET /report',
      'attempt 1 -> 503',
      'waits N ms for the backoff',
      'attempt 2 [x-retry-count: 1] -> 429, Retry-After: 2',
      'waits N ms for the server',
      'attempt 3 [x-retry-count: 2] -> 200',
      'resolves with 200',
      'succeeded: Succeeded after 3 attempts.',
    ])
    expect(getEventSeconds(timeline, 'attempt 3') - getEventSeconds(timeline, 'attempt 2')).toBeGreaterThan(1.98)
  },
)

test('the deferral makes no wait, and shows when to come back', () => {
  expect(sections.deferral).toMatch(/throws HTTPError\n.*deferred: .*after 1 attempt.*\n.*retryAt: \d{4}-/)
  expect(sections.deferral).not.toContain('waits')
})

test('a server that never responds ends in the deadline', () => {
  expect(sections.deadline).toMatch(/never responds.*throws FetchError\n.*deadline: /s)
})

test('the keyed POST goes twice with one key, and creates one order', () => {
  const keys = sections.keyed.match(/(?<=\[idempotency-key: )[\w-]{36}/g)
  expect(keys).toEqual([keys[0], keys[0]])
  expect(sections.keyed).toMatch(/resolves with 201.*Orders on the server: 1\n/s)
})

test('the POST whose key may be ignored goes once', () => {
  expect(sections.unkeyed).toMatch(/unsafe-to-repeat: .*after 1 attempt.*Orders on the server: 1\n/s)
})

test('the default completes more calls than `gate: false`', () => {
  const getCompletedCount = (name) =>
    Number(new RegExp(`${name} +(\\d+) of 300 +[\\d.]+ +[\\d.]+ s`).exec(sections.bucket)[1])
  expect(getCompletedCount('default')).toBeGreaterThan(getCompletedCount('gate: false'))
})

test('the progress bar fills as the calls leave the rate limiter', () => {
  const bars = sections.bucket.match(/[█░]{30}/g).map((bar) => bar.replaceAll('░', '').length)
  expect(bars.length).toBeGreaterThan(2)
  expect(bars).toEqual(bars.toSorted((a, b) => a - b))
  expect(bars.at(-1)).toBe(30)
  expect(sections.bucket).toMatch(/paced, \d+ waiting, \d+ a second, \d+ s left/)
})
