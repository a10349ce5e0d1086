import { expect, test } from 'vitest'
import { runExample } from './run-example.js'

test.for(['axios', 'ky', 'ofetch', 'fetch'])('the %s example gets through a reset and a 429', async (client) => {
  expect(await runExample(`clients/${client}.ts`)).toBe("{ forecast: 'sunny' } Succeeded after 3 attempts.\n")
})

test('an update survives truncated responses, a deferral, a new process and a newer release', async () => {
  const [, first, second, ...more] = (await runExample('ota/main.ts')).split('A new process starts')
  expect(first).toMatch(/mirror\/2\.0\.0 \(bytes=[1-9]\d*-\) -> 503\n.*device: deferred/)
  expect(Number(/with (\d+) s of 600 left/.exec(second)[1])).toBeLessThanOrEqual(597)
  expect(second).toMatch(/mirror\/2\.0\.0 \(bytes=[1-9]\d*-\) -> 206.*mirror\/2\.0\.1 -> 200.*mirror\/2\.0\.1 \(.*206/s)
  expect(second.match(/\S+(?= matches its checksum)/g)).toEqual(['2.0.1'])
  expect([second.trim().split('\n').at(-1), more]).toEqual(['The firmware is the latest image.', []])
})

test('200 payments with lost responses and an expiring token create 200 records, on one refresh', async () => {
  const output = await runExample('payments/main.ts')
  expect(output).toMatch(/^200 payments took/)
  expect(output).toMatch(/^([1-9]\d) responses were lost, and \1 replayed/m)
  expect(output).toMatch(/^[1-9]\d* requests met an expired token. Refreshes: 1\./m)
  expect(output).toContain('holds 200 records')
})

test('no event is lost or doubled, and a stream that outlasts the budget is not aborted', async () => {
  const output = await runExample('sse/main.ts')
  expect(output.match(/^ti.*/gm)).toEqual(Array.from({ length: 12 }, (_, index) => `tick ${index + 1}`))
  expect(output.match(/(?<=after event )\d+/g).map(Number)).toEqual([0, 3, 3, 3, 10, 12])
})
