import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { encodeDelta, escapeToAscii } from '../../packages/redis/src/delta.ts'

/** A reference model of the script's decoder, which works on bytes. */
const decodeDelta = (delta, base) =>
  delta.replace(/\n(\d+)-(\d+)\n/g, (_, first, last) =>
    Buffer.from(base)
      .subarray(first - 1, last)
      .toString(),
  )

test('a delta decodes to the record, whatever its strings contain', async () => {
  const element = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.string({ unit: 'binary' }),
    fc.constant('\n1-20\n'),
  )
  const list = fc.array(element)
  const property = fc.property(list, list, list, (removed, kept, added) => {
    const [base, text] = [
      [removed, kept],
      [kept, added],
    ].map((lists) => escapeToAscii(JSON.stringify(lists.flat())))
    expect(JSON.parse(decodeDelta(encodeDelta(text, base), base))).toEqual(
      JSON.parse(JSON.stringify([...kept, ...added])),
    )
  })
  await fc.assert(property, { seed: 1 })
})

test('a log that moves on by one entry costs about one entry', () => {
  const createLog = (start) => JSON.stringify(Array.from({ length: 64 }, (_, index) => [100_000.25 + start + index, 3]))
  expect(encodeDelta(createLog(1), createLog(0)).length).toBeLessThan(50)
})
