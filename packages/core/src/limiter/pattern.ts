import { CONFIRMATION_COUNT } from './constants.ts'
import type { Attributes } from './scope.ts'

/** A pattern can then list four values of an attribute. */
export const EXAMPLE_COUNT = 12
/** Credentials are remembered for longer, so that up to half this many throttled users do not hold up the rest. */
const CREDENTIAL_COUNT = 64

type Example = [callId: number, attributes: Attributes]

/** The requests that share a limit, learned from the last rejected calls by Find-S with disjunction. */
export class Pattern {
  /** Newest first. */
  private examples: Example[] = []
  /** The values of each attribute that repeats in the examples. */
  private conditions: [name: string, values: (string | undefined)[]][] = []
  /** Whether the last example failed with a server error, and not with a rate limit. */
  isOutage = false
  /** The credentials of the last rejected calls, newest first. */
  private credentials: string[] = []

  matches(attributes: Attributes): boolean {
    return this.conditions.every(([name, values]) => values.includes(attributes[name]))
  }

  /** Whether an example has the same credential and differs in at most one other attribute, such as an id. */
  hasNeighbor(attributes: Attributes): boolean {
    return this.examples.some(
      ([, example]) =>
        example.credential === attributes.credential &&
        Object.keys(attributes).filter((name) => example[name] !== attributes[name]).length <= 1,
    )
  }

  addExample(callId: number, attributes: Attributes, isOutage: boolean): void {
    this.isOutage = isOutage
    this.#addExamples([[callId, attributes]])
  }

  merge(other: Pattern): void {
    this.#addExamples(other.examples)
  }

  #addExamples(added: Example[]): void {
    const older = this.examples.filter(([olderId]) => added.every(([callId]) => callId !== olderId))
    const examples = [...added, ...older].slice(0, EXAMPLE_COUNT)
    this.examples = examples
    this.conditions = []
    const credentials = [...added.map(([, { credential }]) => credential as string), ...this.credentials]
    this.credentials = credentials.slice(0, CREDENTIAL_COUNT)
    for (const name in examples[0]?.[1]) {
      const isCredential = name === 'credential' && !this.isOutage
      const values = [...new Set(isCredential ? this.credentials : examples.map(([, attributes]) => attributes[name]))]
      const maxCount = isCredential
        ? Math.max(EXAMPLE_COUNT, this.credentials.length / 2)
        : Math.max(1, examples.length / CONFIRMATION_COUNT)
      if (values.length <= maxCount) this.conditions.push([name, values])
    }
  }
}
