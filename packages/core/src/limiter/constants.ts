// Constants that several controllers share. Throughout the limiter, times are in ms and rates in requests per ms.

/** The attempts that may be unconfirmed at first. Small batches are not delayed, and small limits reject few. */
export const INITIAL_WINDOW = 32
/** The assumed time until a rejection arrives. A shorter one overloads slow servers. */
export const DOUBLING_TIME_MS = 250
/** The repetitions that separate a pattern from chance. */
export const CONFIRMATION_COUNT = 3
/** The weight of the past in a moving average, which then covers about ten samples. */
export const SMOOTHING = 0.9
/** Network jitter explains a relative difference this small. */
export const TOLERANCE = 0.1
/** Retry-After and reset headers are rounded up to whole seconds. */
export const HEADER_RESOLUTION_MS = 1000
/** The longest common window, a minute, plus the rounding of its headers. */
export const LONGEST_WINDOW_MS = 62_000
/** Learned state is dropped after this long without use. */
export const STATE_TTL_MS: number = 2 * LONGEST_WINDOW_MS
/** An attempt with no sign of life for this long is lost, as when its workerd request has ended. */
export const LEASE_MS = 600_000
