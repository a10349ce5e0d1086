import { type Attempt, type Demand, LocalScope, type Quota, type Sample } from '@forbear/core/internal'
import { mayShowLimit } from './protocol.ts'
import { PARTITIONER_RECORD, SUMMARY_RECORD } from './snapshots.ts'

/** A scope that names each record which an operation may have changed or deleted. */
export class TrackedScope extends LocalScope {
  readonly #onChange: (name: string) => void

  constructor(onChange: (name: string) => void) {
    super()
    this.#onChange = onChange
  }

  override recordSend(demand: Demand, now: number): Attempt {
    const attempt = super.recordSend(demand, now)
    this.#markCharges(attempt)
    this.#markPartition(attempt)
    return attempt
  }

  override recordResponse(attempt: Attempt, wasSent: boolean, now: number): void {
    super.recordResponse(attempt, wasSent, now)
    this.#markCharges(attempt)
  }

  override recordSample(attempt: Attempt, sample: Sample, now: number): void {
    super.recordSample(attempt, sample, now)
    this.#markPartition(attempt)
    if (mayShowLimit(sample)) this.#onChange(PARTITIONER_RECORD)
  }

  override recordQuotas(attempt: Attempt, quotas: readonly Quota[], now: number): void {
    // First, since the quotas may replace the fallback partition.
    this.#markPartition(attempt)
    super.recordQuotas(attempt, quotas, now)
    this.#onChange(PARTITIONER_RECORD)
  }

  override release(attempt: Attempt, now: number): void {
    super.release(attempt, now)
    this.#markCharges(attempt)
  }

  protected override forgetLimit(name: string): void {
    super.forgetLimit(name)
    this.#onChange(name)
    this.#onChange(PARTITIONER_RECORD)
  }

  #markCharges({ demand }: Attempt): void {
    for (const { name } of demand.charges) this.#onChange(name)
    this.#onChange(SUMMARY_RECORD)
  }

  #markPartition({ partition }: Attempt): void {
    if (partition) this.#onChange(this.resolveName(partition))
    this.#onChange(SUMMARY_RECORD)
  }
}
