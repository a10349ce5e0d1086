// The position of each middleware, outermost first. It is fixed, so that the order of `use` cannot break an invariant.

// Once for each call.
export const OBSERVE_ORDER = 10
/** Outside the others, since it sends the rest of a download through them. */
export const RESUME_ORDER = 20
/** Outside `abort`, so that a campaign's signal that is also the caller's reports the campaign's reason. */
export const CAMPAIGN_ORDER = 30
export const ABORT_ORDER = 40
/** Later middleware must see the request as the client's hooks leave it. */
export const INITIAL_CLIENT_HOOKS_ORDER = 50
export const IDEMPOTENT_ORDER = 60
export const AUTHENTICATOR_ORDER = 70
export const MIRROR_MATCH_ORDER = 70
export const RETRY_ORDER = 100

// Once for each attempt.
export const REFRESH_EVENT_ORDER = 105
export const CAMPAIGN_WAIT_ORDER = 110
export const ONLINE_ORDER = 120
export const MIRRORS_ORDER = 130
/** Inside the router, which plans by the wait, and outside the limiter, which has seen it already. */
export const RANGE_WAIT_ORDER = 135
/** Before the hooks, so that a queued call holds no open file and no stale signature. */
export const LIMITER_QUEUE_ORDER = 140
export const CLIENT_HOOKS_ORDER = 150
export const MIRROR_ADDRESS_ORDER = 155
export const RETRY_COUNT_ORDER = 160
export const REAUTHENTICATE_ORDER = 170
export const IDEMPOTENCY_KEY_ORDER = 180
export const BEFORE_ATTEMPT_ORDER = 190
export const CALLER_IDENTITY_ORDER = 195
export const MIRROR_HOOK_CHANGES_ORDER = 200
/** After the hooks, so that none holds a permit, and outside `classify`, to see the result of `shouldRetry`. */
export const LIMITER_PERMIT_ORDER = 210
/** Inside the limiter, which must not take a lost network for a server's outage. */
export const OFFLINE_FAILURE_ORDER = 220
/** Inside the limiter too, since an expired token is no outage, whatever its status. */
export const REJECTED_CREDENTIALS_ORDER = 230
export const PLATFORM_TIMEOUT_ORDER = 280
export const STREAM_RETRY_ORDER = 290
export const CLASSIFY_ORDER = 300
export const LIMITER_RESPONSE_ORDER = 305
/** Inside `classify`, so that the key is on the client's request before its response hooks run. */
export const KEYED_SEND_ORDER = 310
export const FOLLOW_REDIRECTS_ORDER = 320
export const IDLE_TIMEOUT_ORDER = 350
export const ATTEMPT_TIMEOUT_ORDER = 360
