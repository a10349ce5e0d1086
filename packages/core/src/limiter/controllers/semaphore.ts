import type { Charge } from '../scope.ts'

/** A configured concurrency limit. */
export class Semaphore {
  private heldCount = 0

  /** The time from which it restricts no request. */
  get idleAt(): number {
    return this.heldCount ? Infinity : -Infinity
  }

  getSendTime({ limit }: Charge): number {
    return this.heldCount < limit ? -Infinity : Infinity
  }

  recordSend(): void {
    this.heldCount++
  }

  release(): void {
    this.heldCount--
  }
}
