// The stored form of the limiter's state: tuples of the fields that are listed here, in this order. A field that is
// renamed keeps its position, so a rename does not split a fleet.
import {
  CircuitBreaker,
  ConcurrencyLimit,
  type LocalScope,
  LossDetector,
  Partition,
  Partitioner,
  Pattern,
  QuotaTracker,
  RateEstimator,
  Semaphore,
  SlidingWindowLog,
  WindowEstimator,
} from '@forbear/core/internal'

/** Changes with the position or the meaning of any field. */
export const SNAPSHOT_VERSION = 4

/** The names of the records for the partitioner, and for `latency` with `idleAt`. Any other is a limit's. */
export const PARTITIONER_RECORD = ''
export const SUMMARY_RECORD = 'summary'

type Snapshot = readonly unknown[]

interface Codec {
  save(value: unknown): unknown
  load(snapshot: unknown): unknown
}

/** A copy, since the limiter changes its arrays in place. */
const PLAIN: Codec = { save: copyValue, load: copyValue }

function copyValue(value: unknown): unknown {
  return typeof value === 'object' ? structuredClone(value) : value
}

function createMapCodec(codec: Codec): Codec {
  return {
    save: (map) => [...(map as Map<unknown, unknown>)].map(([key, value]) => [key, codec.save(value)]),
    load: (entries) => new Map((entries as [unknown, unknown][]).map(([key, value]) => [key, codec.load(value)])),
  }
}

function createObjectCodec<Instance extends object>(
  create: () => Instance,
  codecByField: Record<string, Codec>,
  onLoad?: (instance: Instance) => void,
): Codec {
  const fields = Object.entries(codecByField)
  return {
    save: (instance) => fields.map(([field, codec]) => codec.save((instance as Record<string, unknown>)[field])),
    load(snapshot) {
      const entries = fields.map(([field, codec], index) => [field, codec.load((snapshot as Snapshot)[index])])
      const instance = Object.assign(create(), Object.fromEntries(entries))
      onLoad?.(instance)
      return instance
    },
  }
}

const CIRCUIT_BREAKER = createObjectCodec(() => new CircuitBreaker(), {
  isOpen: PLAIN,
  failureCount: PLAIN,
  failureOdds: PLAIN,
  firstFailureAt: PLAIN,
  lastFailureAt: PLAIN,
  isRateLimited: PLAIN,
  maxAttemptCount: PLAIN,
  retryAfter: PLAIN,
  retryAt: PLAIN,
  trustsRetryAfter: PLAIN,
  declaredCount: PLAIN,
})

const CONCURRENCY_LIMIT = createObjectCodec(() => new ConcurrencyLimit(), {
  limit: PLAIN,
  sendCount: PLAIN,
  inFlightCount: PLAIN,
  acceptCount: PLAIN,
  maxAcceptedIndex: PLAIN,
  minLatency: PLAIN,
  meanLatency: PLAIN,
  baseLatency: PLAIN,
  activeAt: PLAIN,
  decreasedAt: PLAIN,
  capOccupancy: PLAIN,
  capScore: PLAIN,
  capAcceptCount: PLAIN,
  busyTime: PLAIN,
  integratedAt: PLAIN,
  minBusyTime: PLAIN,
  isSaturated: PLAIN,
})

const LOSS_DETECTOR = createObjectCodec(() => new LossDetector(), {
  score: PLAIN,
  threshold: PLAIN,
  shortfall: PLAIN,
  shortfallCount: PLAIN,
  extraShortfallCount: PLAIN,
  isRandom: PLAIN,
})

const RATE_ESTIMATOR = createObjectCodec(() => new RateEstimator(), {
  detector: LOSS_DETECTOR,
  baseRate: PLAIN,
  measuredRate: PLAIN,
  provenRate: PLAIN,
  horizon: PLAIN,
  growthCount: PLAIN,
  recentAcceptCount: PLAIN,
  burst: PLAIN,
  acceptedAt: PLAIN,
  sentAt: PLAIN,
  decreasedAt: PLAIN,
  sampleStartedAt: PLAIN,
  sampleAcceptCount: PLAIN,
  sampleBlockedDuration: PLAIN,
})

const WINDOW_ESTIMATOR = createObjectCodec(() => new WindowEstimator(), {
  startedAt: PLAIN,
  acceptCount: PLAIN,
  limit: PLAIN,
  minPeriod: PLAIN,
  maxPeriod: PLAIN,
})

const QUOTA_TRACKER = createObjectCodec(() => new QuotaTracker(), {
  isWeighted: PLAIN,
  limit: PLAIN,
  remaining: PLAIN,
  sentAt: PLAIN,
  resetAt: PLAIN,
  refillRate: PLAIN,
  overdraftCount: PLAIN,
  estimatedCost: PLAIN,
  chargedCost: PLAIN,
})

const PARTITION = createObjectCodec(() => new Partition(0, 0), {
  breaker: CIRCUIT_BREAKER,
  concurrencyLimit: CONCURRENCY_LIMIT,
  pacer: RATE_ESTIMATOR,
  windowEstimator: WINDOW_ESTIMATOR,
  quotaTrackers: createMapCodec(QUOTA_TRACKER),
  pendingAttempts: PLAIN,
  slowStartWindow: PLAIN,
  acceptCount: PLAIN,
  inFlightCost: PLAIN,
  rejectionLatency: PLAIN,
  retryAt: PLAIN,
  retryRunLength: PLAIN,
  neededAttemptCount: PLAIN,
  hasAcceptedRetry: PLAIN,
  usedAt: PLAIN,
})

const SLIDING_WINDOW_LOG = createObjectCodec(() => new SlidingWindowLog(), {
  usedCost: PLAIN,
  log: PLAIN,
  sliceEndsAt: PLAIN,
  unanswered: createMapCodec(PLAIN),
  fullAt: PLAIN,
  responseCount: PLAIN,
  minLatency: PLAIN,
  nextMinLatency: PLAIN,
  maxLatency: PLAIN,
  slowSince: PLAIN,
  idleAt: PLAIN,
})

const SEMAPHORE = createObjectCodec(() => new Semaphore(), {
  heldCount: PLAIN,
})

// Its conditions follow from its examples, and a merge derives them.
const PATTERN = createObjectCodec(
  () => new Pattern(),
  {
    examples: PLAIN,
    isOutage: PLAIN,
    credentials: PLAIN,
  },
  (pattern) => pattern.merge(new Pattern()),
)

const PARTITIONER = createObjectCodec(() => new Partitioner(), {
  learned: createMapCodec(PATTERN),
  fallbackNumber: PLAIN,
  fallbackPattern: PATTERN,
})

/** A limit's snapshot begins with its index in this list. */
const LIMIT_CODECS = [
  [Partition, PARTITION],
  [SlidingWindowLog, SLIDING_WINDOW_LOG],
  [Semaphore, SEMAPHORE],
] as const

/** Undefined for a record that has been deleted. */
export function getScopeRecord(scope: LocalScope, name: string): Snapshot | undefined {
  if (name === PARTITIONER_RECORD) return PARTITIONER.save(scope.partitioner) as Snapshot
  if (name === SUMMARY_RECORD) return [scope.latency, scope.idleAt]
  const limit = scope.limitsByName.entries.get(name)
  const index = LIMIT_CODECS.findIndex(([type]) => limit instanceof type)
  return limit && [index, LIMIT_CODECS[index]?.[1].save(limit)]
}

/** With no `snapshot`, a record that every scope has is reset, and any other is deleted. */
export function restoreScopeRecord(scope: LocalScope, name: string, snapshot: Snapshot | undefined): void {
  const { entries } = scope.limitsByName
  if (name === PARTITIONER_RECORD)
    scope.partitioner = snapshot ? (PARTITIONER.load(snapshot) as Partitioner) : new Partitioner()
  else if (name === SUMMARY_RECORD) [scope.latency, scope.idleAt] = (snapshot ?? [0, -Infinity]) as [number, number]
  else if (snapshot) entries.set(name, LIMIT_CODECS[snapshot[0] as 0][1].load(snapshot[1]) as Partition)
  else entries.delete(name)
}
