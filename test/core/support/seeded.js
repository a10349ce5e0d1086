import * as fc from 'fast-check'

const seed = Number(process.env.FORBEAR_SEED ?? 9110)
const scale = Number(process.env.FORBEAR_RUNS_FACTOR ?? 1)

/** Checks a property on the same inputs every time. `FORBEAR_SEED` and `FORBEAR_RUNS_FACTOR` search further. */
export function assertProperty(arbitrary, runs, predicate) {
  return fc.assert(
    fc.asyncProperty(arbitrary, async (value) => void (await predicate(value))),
    {
      seed,
      numRuns: runs * scale,
    },
  )
}
