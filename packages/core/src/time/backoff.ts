/** An exponential backoff: `min(initial * factor^n, max)`, less up to `jitter` of it. */
export interface BackoffCurve {
  /**
   * The wait before the first retry, in ms.
   * @default 500
   * @example backoff: { initial: 100 }
   */
  initial: number
  /**
   * What each wait is multiplied by.
   * @default 2
   * @example backoff: { factor: 1 } // flat
   */
  factor: number
  /**
   * The longest backoff, in ms. It never shortens a server's wait.
   * @default 8000
   * @example backoff: { max: 30_000 }
   */
  max: number
  /**
   * The share of a wait, from 0 to 1, that may be taken off at random.
   * @default 0.25
   * @example backoff: { jitter: 1 } // full jitter
   */
  jitter: number
}

export const DEFAULT_CURVE: BackoffCurve = { initial: 500, factor: 2, max: 8000, jitter: 0.25 }

export function getBackoffDelay({ initial, factor, max, jitter }: BackoffCurve, retry: number, random: number): number {
  // 0 * Infinity is NaN, and a long run of retries overflows the power.
  return Math.min(initial * factor ** retry || 0, max) * (1 - jitter * random)
}
