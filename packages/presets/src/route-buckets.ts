/** Bounds memory if a route contains an identifier that was not recognized as one. */
const MAX_ROUTE_COUNT = 1000

/** Maps routes to buckets by the quota names in their responses, so that routes with one quota share a bucket. */
export class RouteBuckets {
  readonly #bucketByRoute = new Map<string, string>()
  readonly #bucketByQuotaName = new Map<string, string>()

  getBucket(route: string): string | undefined {
    return this.#bucketByRoute.get(route)
  }

  /** A new quota is assigned to `bucket`, the one that its first request used, which keeps that bucket's state. */
  recordQuotaName(route: string, quotaName: string, bucket: string): void {
    if (this.#bucketByRoute.size >= MAX_ROUTE_COUNT) this.#bucketByRoute.clear()
    if (this.#bucketByQuotaName.size >= MAX_ROUTE_COUNT) this.#bucketByQuotaName.clear()
    if (!this.#bucketByQuotaName.has(quotaName)) this.#bucketByQuotaName.set(quotaName, bucket)
    this.#bucketByRoute.set(route, this.#bucketByQuotaName.get(quotaName) as string)
  }
}
