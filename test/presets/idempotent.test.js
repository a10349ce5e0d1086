import { describe, expect, test } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { stallFor } from '../support/fixture.js'
import { resetConnection, runCall } from '../support/loopback.js'
import { post } from './support.js'

const SEARCH = post({ find: 'boots' })

describe.each(CLIENTS)('$name', (client) => {
  test('an idempotent POST is repeated as a GET is, with the same body and no key', async () => {
    const options = { idempotent: true, attemptTimeout: 100 }
    const { status, getRequestBodies, getHeaderValues } = await runCall(
      client,
      [500, resetConnection, stallFor(100), 200],
      options,
      SEARCH,
    )
    expect([status, getRequestBodies()]).toEqual([200, Array(4).fill(SEARCH.body)])
    expect(getHeaderValues('X-Idempotency-Key')).toEqual(Array(4).fill(null))
  })

  test('one request may say that it is idempotent, or that it is not', async () => {
    const read = await runCall(client, [500, 200], {}, { ...SEARCH, forbear: { idempotent: true } })
    const write = await runCall(client, [500, 200], { idempotent: true }, { ...SEARCH, forbear: { idempotent: false } })
    expect([read.status, write.info.reason]).toEqual([200, 'unsafe-to-repeat'])
  })

  test.for([
    ['at once', ({ body }) => body.includes('find')],
    ['later', async ({ json }) => 'find' in (await json())],
  ])('a function that returns %s distinguishes a read from a write', async ([, idempotent]) => {
    const read = await runCall(client, [500, 200], { idempotent }, SEARCH)
    const write = await runCall(client, [500, 200], { idempotent }, post({ buy: 'boots' }))
    expect([read.status, read.getHeaderValues('X-Idempotency-Key')]).toEqual([200, [null, null]])
    expect([write.info.reason, write.getHeaderValues('X-Idempotency-Key')]).toEqual([
      'unsafe-to-repeat',
      [expect.any(String)],
    ])
  })

  test('a function that throws ends the call before anything is sent', async () => {
    const idempotent = () => Promise.reject(new Error('No rule for this route'))
    const { ok, requests, info } = await runCall(client, [200], { idempotent }, SEARCH)
    expect([ok, requests.length, info.reason]).toEqual([false, 0, 'hook-failed'])
  })

  test('a function that says no does not make a write of a GET', async () => {
    expect((await runCall(client, [500, 200], { idempotent: () => false })).status).toBe(200)
  })

  test('the message of an unsafe write names the option', async () => {
    expect((await runCall(client, [500], {}, SEARCH)).info.message).toContain('`idempotent')
  })
})

test('a bad value is refused by name', () => {
  expect(() => CLIENTS[0].create({ idempotent: 'yes' })).toThrow('`idempotent` must be')
})
