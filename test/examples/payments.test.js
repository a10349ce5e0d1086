import { expect, test } from 'vitest'
import { Payments } from '../../examples/payments/client.ts'
import { startProcessorServer } from '../../examples/payments/server.ts'

const CHARGE = { order: 'order_1', cents: 500 }
const RESPONSE_FAULTS = ['lose the response', 'truncate the response']

test.each(RESPONSE_FAULTS)('if the server were to %s, the one record comes back', async (fault) => {
  await using processor = await startProcessorServer({ fault: (_, retry) => (retry === 0 ? fault : undefined) })
  const payment = await new Payments(processor.url, processor.tokens).pay(CHARGE)
  expect([...processor.records]).toEqual([[expect.stringMatching(/^pay_/), payment]])
  expect(processor.counts).toMatchObject({ requests: 2, replayed: 1 })
})

test("the server's delay replaces the longer backoff", async () => {
  await using processor = await startProcessorServer({ fault: () => 'busy' })
  const { info } = await new Payments(processor.url, processor.tokens).pay(CHARGE).catch((error) => error)
  expect(info).toMatchObject({ reason: 'retries-exhausted', mayHaveActed: true })
  const waits = info.attempts.slice(0, -1).map(({ wait }) => wait)
  expect(waits).toHaveLength(3)
  for (const wait of waits) expect(wait).toSatisfy((ms) => ms >= 40 && ms <= 44)
})

test.each(RESPONSE_FAULTS)(
  "if it were to %s every time, the error's key settles it without a second record",
  async (responseFault) => {
    let fault = responseFault
    await using processor = await startProcessorServer({ fault: () => fault })
    const payments = new Payments(processor.url, processor.tokens)
    const { info } = await payments.pay(CHARGE).catch((error) => error)
    expect(info.mayHaveActed).toBe(true)
    fault = undefined
    expect([await payments.pay(CHARGE, info.idempotencyKey)]).toEqual([...processor.records.values()])
  },
)

test('a refused refresh fails the payment, and nothing is sent again', async () => {
  await using processor = await startProcessorServer({ fault: () => undefined })
  const error = await new Payments(processor.url, { access: 'old', refresh: 'spent' }).pay(CHARGE).catch((e) => e)
  expect([error.info.reason, error.cause.message]).toEqual(['hook-failed', expect.stringContaining('refused')])
  expect([processor.counts.requests, processor.records.size]).toEqual([1, 0])
})
