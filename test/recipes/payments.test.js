import { describe, expect, test } from 'vitest'
import { createPayments } from '../../examples/recipes/payments.ts'
import { createJsonResponse, getRejection } from '../support/fixture.js'
import { closeConnection, createTruncatedResponse } from '../support/loopback.js'
import { skipDefaultWaits, startApiServer } from './support.js'

const PAYMENT = { amount: '1200', currency: 'eur' }
const CREATED = createJsonResponse(200, { id: 'pi_1' })
const getKeys = (requests) => [...new Set(requests.map(({ headers }) => headers.get('idempotency-key')))]

describe('payments', () => {
  const pay = (url) => createPayments(url, 'sk')(PAYMENT, 'order-7')

  test('a lost response and a conflict are retried with one key and one body', async () => {
    skipDefaultWaits()
    const { url, requests } = await startApiServer(closeConnection, 409, CREATED)
    expect(await pay(url)).toEqual({ outcome: 'created', id: 'pi_1' })
    expect(getKeys(requests)).toEqual(['order-7'])
    expect(requests.map(({ body }) => body)).toEqual(Array(3).fill('amount=1200&currency=eur'))
  })

  test.each([
    ['a 500 that the server says not to retry', { status: 500, headers: { 'Stripe-Should-Retry': 'false' } }],
    ['a success whose body breaks off', createTruncatedResponse(200)],
    ['a conflict with an earlier click', 409],
  ])('%s is unknown, and the same key settles it', async (_, step) => {
    const { url } = await startApiServer(step, CREATED)
    expect([await pay(url), await pay(url)]).toEqual([{ outcome: 'unknown' }, { outcome: 'created', id: 'pi_1' }])
  })

  test('a declined card is an error, and is not retried', async () => {
    const { url, requests } = await startApiServer(createJsonResponse(402, { code: 'card_declined' }))
    expect((await getRejection(pay(url))).data).toEqual({ code: 'card_declined' })
    expect(requests).toHaveLength(1)
  })
})
